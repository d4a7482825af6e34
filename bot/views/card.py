"""The progress card: the reasoning, then a row for each task. It shrinks when the run is over."""

from bot.store.outbox import Content
from bot.store.runs import Row, RunRecord
from bot.views.blocks import actions, button, context, duration, section, short
from bot.views.private import WHY
from core.text import counted
from core.types import Json

_MARKS = {
    "running": "⏳",
    "paused": "⏸️",
    "cancelled": "⏹️",
    "done": "✅",
    "partly done": "🟡",
    "nothing found": "➖",
    "refused": "🚫",
    "failed": "❌",
}
_ROWS_IN_A_SUMMARY = 20
_SHORTFALLS = ("partly done", "nothing found", "refused", "failed")


def card(run: RunRecord) -> Content:
    return _card(_without_words(run) if run.is_private else run)


def _without_words(run: RunRecord) -> RunRecord:
    """Even a task's title may tell what an earlier one found."""
    rows = [
        row.model_copy(update={"title": f"Task {number}", "line": ""})
        for number, row in enumerate(run.card.rows, 1)
    ]
    reasoning = f"Working on it. I will answer privately, because {WHY}."
    return run.model_copy(
        update={"card": run.card.model_copy(update={"reasoning": reasoning, "rows": rows, "notes": []})}
    )


def _card(run: RunRecord) -> Content:
    rows = run.card.rows
    done = sum(_state(row) == "done" for row in rows)
    tally = f" · {done} of {counted(len(rows), 'task')} done" if rows else ""
    if names := ", ".join(id.removeprefix("skill:") for id in run.card.skills):
        tally += f" · following {short(names, 200)}"
    if run.status in ("answered", "silent", "waiting"):
        if run.status == "waiting":
            heading = "Waiting for you below"
        else:
            heading = f"Finished in {duration(run.seconds)}{tally}"
        return Content(text=heading, blocks=[context(f"{heading} · run `{run.id}`"), *_summary(rows)])

    latest = [row for row in rows if row.phase == rows[-1].phase]
    tasks = [*_summary(rows[: len(rows) - len(latest)]), *(block for row in latest for block in _row(row))]
    if run.status != "running":
        heading = ((run.problem or "Stopped") if run.status == "stopped" else "Ended early") + tally
        return Content(text=heading, blocks=[section(f"*{heading}*"), *tasks, context(f"Run `{run.id}`")])
    return Content(
        text=f"Working on it{tally}",
        blocks=[
            section(short(run.card.reasoning, 500) or "Working on it."),
            *([context(f"📖 Following {short(names, 200)}")] if names else []),
            *tasks,
            *(context(f"↳ Got your message: “{short(text, 120)}”") for text in run.card.corrections),
            *(context(f"↳ {short(note, 250)}") for note in run.card.notes),
            *(context(f"⏳ Waiting, because {short(reason, 200)}.") for reason in run.card.waits[:3]),
            actions(button("Stop", "stop", run.id), button("Branch from here", "branch", run.id)),
            context(f"Reply to correct me, or start with “btw” to ask on the side · run `{run.id}`"),
        ],
    )


def _state(row: Row) -> str:
    return row.outcome or ("done" if row.status == "completed" else row.status)


def _row(row: Row) -> list[Json]:
    state = _state(row)
    title = section(
        f"{_MARKS[state]} *{short(row.title, 120)}*" + (f" · {state}" if state in _SHORTFALLS else "")
    )
    return [title, context(short(row.line, 200))] if row.line.strip() else [title]


def _summary(rows: list[Row]) -> list[Json]:
    """A task that fell short keeps its reason."""
    lines = []
    for row in rows[-_ROWS_IN_A_SUMMARY:]:
        state = "paused" if row.status == "running" else _state(row)
        line = f"{_MARKS[state]} {short(row.title, 120)}"
        if state in _SHORTFALLS:
            line += f" · {state}. {short(row.line, 120)}"
        lines.append(line.strip())
    return [context("\n".join(lines[start : start + 10])) for start in range(0, len(lines), 10)]
