"""Answers, and what is said instead of one."""

import re
from collections.abc import Collection, Mapping, Sequence

from bot.slack.markup import mention, mentions_in
from bot.slack.origin import Automatic
from bot.store.outbox import Content
from bot.store.runs import RunRecord
from bot.views.blocks import (
    SECTION_LIMIT,
    actions,
    button,
    context,
    duration,
    link,
    notice,
    plain,
    section,
    short,
)
from bot.views.safety import defuse, make_safe, preview, seal
from bot.views.split import split_markdown
from core.planexec import RunResult
from core.planexec.result import Write
from core.references import cited_in
from core.text import as_sentence, one_line
from core.types import Json

MOST_FOOTERS = 10
_MOST_SOURCES = 6
_MOST_NOTICES = 4
_MOST_DOUBTS = 6
_FILE_NAME = re.compile(r"[\w -]+\.(?:csv|tsv|xls[xmb]?|ods|json|txt)(?:, [\w -]+)?", re.IGNORECASE)
_LATE_SECONDS = 120
_MOST_WRITES = 5  # each approval shows those before it, so none goes unnamed
_LONGEST_SOURCE_URL = 350
TURNED_OFF = "An admin hasn't turned me on here."
HINT = (
    "Tell me what you need, such as _why did checkout fail last night?_ or _summarise this channel since "
    "Monday_. In a thread, a mention alone asks me to look at that thread."
)


def markdown_messages(markdown: str, links: Collection[str]) -> list[Content]:
    known = frozenset(links)
    parts = [seal(part, known) for part in split_markdown(make_safe(markdown, known))]
    return [
        Content(text=short(preview(part, 200), 200) or "Answer", blocks=[{"type": "markdown", "text": part}])
        for part in parts
    ]


def answer(run: RunRecord, result: RunResult) -> list[Content]:
    *earlier, last = markdown_messages(result.text, result.links) or [notice("I have nothing to add.")]
    footer = [*([context(doubt_lines(run.doubts))] if run.doubts else []), *_notices(run), *_sources(result)]
    if result.unconfirmed:
        missing = "; ".join(short(defuse(each), 200) for each in result.unconfirmed)
        footer.insert(0, context(f"⚠️ I could not confirm {missing}."))
    if result.tools_unused:
        footer.append(context("⚠️ I used none of my tools for this, so I checked no source."))
    if run.status == "failed":
        footer += [
            context(f"⚠️ I had to stop early: {short(run.problem, 300)}. Run `{run.id}`."),
            *_retry(run, *_workings(run)),
        ]
    else:
        footer += [_feedback(run), actions(button("Branch from here", "branch", run.id), *_workings(run))]
    return [*earlier, Content(text=last.text, blocks=[*last.blocks, *footer])]


def failure(run: RunRecord) -> Content:
    text = as_sentence(f"I couldn't finish this: {short(run.problem, 400)}")
    return notice(text, *_notices(run), context(f"Run `{run.id}`"), *_retry(run, *_workings(run)))


def not_read(run: RunRecord) -> str:
    """For a plain reply that may have been meant for the others."""
    text = as_sentence(f"I couldn't read your message: {short(run.problem, 300)}")
    return f"{text} If it was meant for me, please send it again later."


def refusal(run: RunRecord, text: str) -> Content:
    return notice(text, *_notices(run), *_retry(run))


def stopped(run: RunRecord, by: str) -> Content:
    text = f"Stopped by {short(by, 80)}. Reply here to go on from what was found."
    return notice(text, *_notices(run), *([actions(*_workings(run))] if run.workings else []))


def without_answer(run: RunRecord, text: str) -> list[Content]:
    """For a turn that would post nothing: a message only if there is a change that people must know of."""
    return [notice(text, *_notices(run))] if run.writes else []


def held(run: RunRecord, by: str) -> Content:
    text = f"Stopped by {short(by, 80)}, just as the answer was finished."
    return notice(text, *_notices(run), actions(button("Show answer", "show_answer", run.id)))


def marked(automatic: Automatic, began: float, content: Content) -> Content:
    mark = automatic.mark
    if automatic.due and began - automatic.due > _LATE_SECONDS:
        mark += f" · {duration(began - automatic.due)} late"
    pings = [mention(id) for id in mentions_in(mark)]  # a notification is made from the text
    return Content(text=" ".join([*pings, content.text]), blocks=[context(mark), *content.blocks])


def with_buttons(content: Content, labels: Mapping[str, str], run: RunRecord) -> Content:
    """They take the place of the usual ones."""
    buttons = [button(label, action, run.id) for action, label in labels.items()]
    return Content(text=content.text, blocks=[*content.blocks[:-1], actions(*buttons, *_workings(run))])


def doubt_lines(doubts: Sequence[str]) -> str:
    """They quote cells, which must not become a link or a ping."""
    lines = [f"⚠️ {short(_as_text(each), 300)}" for each in doubts[:_MOST_DOUBTS]]
    more = len(doubts) - len(lines)
    return "\n".join([*lines, f"…and {more:,} more, under *Show queries*."] if more else lines)


def _as_text(doubt: str) -> str:
    """The name of the file stays as it is written."""
    name, colon, rest = doubt.partition(": ")
    return f"{name if _FILE_NAME.fullmatch(name) else defuse(name)}{colon}{defuse(rest)}"


def upload_failed(name: str, reason: str) -> Content:
    return notice(f"I couldn't attach {short(name, 100)} (Slack: {short(reason, 150)}). The answer stands.")


def with_notices_first(run: RunRecord, form: Content) -> Content:
    """Someone who is asked to approve a write must know if an earlier one is in doubt."""
    return Content(text=form.text, blocks=[*_notices(run), *form.blocks])


def simpler(content: Content) -> Content | None:
    """For a workspace that refuses the newer kinds of block. None if it cannot be simpler."""
    kinds = {block["type"] for block in content.blocks}
    if "context_actions" in kinds:
        return Content(
            text=content.text, blocks=[b for b in content.blocks if b["type"] != "context_actions"]
        )
    if "markdown" not in kinds:
        return None
    blocks: list[Json] = []
    for block in content.blocks:
        if block["type"] == "markdown":
            starts = range(0, len(block["text"]), SECTION_LIMIT)
            blocks += [
                {**section(""), "text": plain(block["text"][at : at + SECTION_LIMIT])} for at in starts
            ]
        else:
            blocks.append(block)
    return Content(text=content.text, blocks=blocks)


def _notices(run: RunRecord) -> list[Json]:
    """What the code knows, which stands under whatever ends a turn."""
    warnings = [f"⚠️ {short(text, 220)}" for text in run.notices[:_MOST_NOTICES]]
    writes = [_write_line(each) for each in run.writes if each.outcome != "unknown"]  # those are warnings
    if len(writes) > _MOST_WRITES:
        writes = [f"{len(writes) - _MOST_WRITES} earlier changes are named above.", *writes[-_MOST_WRITES:]]
    known = [context("\n".join(lines)) for lines in (warnings, writes) if lines]
    return [*known, *list(run.footers.values())[-MOST_FOOTERS:]]


def _write_line(write: Write) -> str:
    if write.outcome != "done":
        return f"🚫 Not done: {short(write.label, 80)} ({short(write.reason.rstrip('.'), 200)})"
    has_link = 0 < len(write.url) <= _LONGEST_SOURCE_URL
    return f"✅ Done: {link(write.url, write.label) if has_link else short(write.label, 80)}"


def _workings(run: RunRecord) -> list[Json]:
    return [button("Show queries", "show_workings", run.id)] if run.workings else []


def _retry(run: RunRecord, *more: Json) -> list[Json]:
    if run.status != "failed":
        return []
    return [actions(button("Retry", "retry", f"{run.id} {run.item_id}"), *more)]


def _feedback(run: RunRecord) -> Json:
    buttons = {
        "type": "feedback_buttons",
        "action_id": "feedback",
        "positive_button": {"text": plain("Helpful"), "value": f"{run.id} helpful"},
        "negative_button": {"text": plain("Not helpful"), "value": f"{run.id} unhelpful"},
    }
    return {"type": "context_actions", "elements": [buttons]}


def _sources(result: RunResult) -> list[Json]:
    """What the answer rests on, or else what its tasks cite, or else, said to be so, what was read."""
    reports = " ".join(task.summary for phase in result.phases for task in phase.results)
    written = {write.url for write in result.writes}
    usable = [
        each for each in result.sources if len(each.url) <= _LONGEST_SOURCE_URL and each.url not in written
    ]
    by_url = {source.url: source for source in usable}
    cited = [url for url in dict.fromkeys([*result.cited, *result.also_from]) if url in by_url]
    chosen = [by_url[url] for url in cited or cited_in(reports, by_url)]
    heading = "Sources" if chosen else "Sources read, but not cited"
    links = list(dict.fromkeys(link(each.url, one_line(each.label, 50)) for each in chosen or usable))
    more = f" · and {len(links) - _MOST_SOURCES} more" if links[_MOST_SOURCES:] else ""
    return [context(f"{heading}: {' · '.join(links[:_MOST_SOURCES])}{more}")] if links else []
