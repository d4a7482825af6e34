"""The progress card: the reasoning, then a row for each task. It shrinks when the run is over."""

from bot.store.outbox import Content
from bot.store.runs import Row, RunRecord
from bot.views.blocks import actions, button, context, duration, section, short
from core.text import counted
from core.types import Json

_MARKS = {"running": "⏳", "completed": "✅", "failed": "❌", "cancelled": "⏹️"}
_ROWS_IN_A_SUMMARY = 20


def card(run: RunRecord) -> Content:
    rows = run.card.rows
    done = sum(row.status == "completed" for row in rows)
    tally = f" · {done} of {counted(len(rows), 'task')} done" if rows else ""
    if run.status == "answered":
        heading = f"Finished in {duration(run.seconds)}{tally}"
        return Content(text=heading, blocks=[context(f"{heading} · run `{run.id}`"), *_summary(rows)])
    if run.status == "waiting":
        heading = "Waiting for your reply below"
        return Content(text=heading, blocks=[context(f"{heading} · run `{run.id}`"), *_summary(rows)])

    latest = [row for row in rows if row.phase == rows[-1].phase]
    tasks = [*_summary(rows[: len(rows) - len(latest)]), *(block for row in latest for block in _row(row))]
    if run.status != "running":
        heading = ("Stopped" if run.status == "stopped" else "Ended early") + tally
        return Content(text=heading, blocks=[section(f"*{heading}*"), *tasks, context(f"Run `{run.id}`")])
    return Content(
        text=f"Working on it{tally}",
        blocks=[
            section(short(run.card.reasoning, 500) or "Working on it."),
            *tasks,
            *(context(f"↳ {short(note, 250)}") for note in run.card.notes),
            *(context(f"⏳ Waiting, because {short(reason, 200)}.") for reason in run.card.waits[:3]),
            actions(button("Stop", "stop", run.id), button("Branch from here", "branch", run.id)),
            context(f"Reply to correct me, or start with “btw” to ask on the side · run `{run.id}`"),
        ],
    )


def _row(row: Row) -> list[Json]:
    title = section(f"{_MARKS[row.status]} *{short(row.title, 120)}*")
    return [title, context(short(row.line, 200))] if row.line.strip() else [title]


def _summary(rows: list[Row]) -> list[Json]:
    marks = {**_MARKS, "running": "⏸️"}
    lines = [f"{marks[row.status]} {short(row.title, 120)}" for row in rows[-_ROWS_IN_A_SUMMARY:]]
    return [context("\n".join(lines))] if lines else []
