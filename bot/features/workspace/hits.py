"""A page of the passages and threads that a search of the archive has found, as the model reads it."""

import asyncio
import re
from collections.abc import Mapping, Sequence
from datetime import datetime, tzinfo

from bot.features.workspace.live_search import joined
from bot.features.workspace.reading import MessageReader
from bot.slack.archived import Found, FoundPassage, FoundThread
from bot.slack.directory import Channel
from bot.slack.lines import WHAT_UNCHECKED_MEANS
from core.references import name_of
from core.text import counted, one_line, urls_in
from core.tools import Source, ToolOutput

PAGE_THREADS = 10
PAGE_CHARACTERS = 8000
_ROOM_FOR_NOTES = 100
_LENGTHS = (600, 300, 160, 100)  # of a message; the first at which the whole page fits is taken
_MOST_NAMED = 6
_WEAK = "Nothing matches well. Whatever follows is only the nearest, and may have nothing to do with it."
_HOW_TO_READ = "Best first. A thread may show only its first message, its best matches and its latest reply."


async def as_page(
    reading: MessageReader, zone: tzinfo, found: Found, channels: Mapping[str, Channel], skip: int, room: int
) -> ToolOutput:
    heading = _coverage(found, channels, zone)
    passages = [_passage(each, channels, zone) for each in found.passages]
    if passages:
        passages = [ToolOutput("\nDocuments:"), *passages, ToolOutput("\nThreads:")]
    room -= len(heading) + _ROOM_FOR_NOTES + sum(len(each.text) for each in passages) // 2
    threads = found.threads[skip : skip + PAGE_THREADS]
    shown: list[ToolOutput] = []
    for length in _LENGTHS:
        shown = await asyncio.gather(
            *(_thread(reading, each, channels[each.channel], found.terms, length) for each in threads)
        )
        if sum(len(each.text) + 1 for each in shown) <= room:
            break
    while sum(len(each.text) + 1 for each in shown) > room:
        shown.pop()
    if not shown:
        return joined(heading, [*passages, ToolOutput("No thread matches.")], None)
    following = skip + len(shown)
    return joined(
        heading, [*passages, *shown], f"threads:{following}" if following < len(found.threads) else None
    )


def _passage(found: FoundPassage, channels: Mapping[str, Channel], zone: tzinfo) -> ToolOutput:
    facts = [f"dated {datetime.fromtimestamp(found.date, zone):%Y-%m-%d}" if found.date else "undated"]
    if channel := channels.get(found.ground.channel):
        facts.append(f"file {found.ground.id}, shared in #{channel.name}")
    else:
        facts.append("in the handbook")
    title, heading = one_line(found.title, 150), one_line(found.heading, 150)
    part = heading.rpartition(" › ")[2]
    place = title if heading in title else f"{title} › {heading.removeprefix(f'{title} › ')}"
    about = f"[{name_of(found.url)}] {place} ({'; '.join([*facts, *found.remarks])})"
    label = re.sub(r" \(.*\)$", "", title) + (f", {part}" if part not in title else "")
    # Indented, so that a passage cannot pass for another hit.
    return ToolOutput(
        "\n    ".join([about, *found.text.splitlines()]),
        [Source(label=label, url=found.url)],
        urls_in(found.text),
    )


async def _thread(
    reading: MessageReader, thread: FoundThread, channel: Channel, terms: Sequence[str], length: int
) -> ToolOutput:
    messages = [{**each, "text": _excerpt(each["text"], terms, length)} for each in thread.messages]
    lines = await reading.lines(messages, channel)
    return ToolOutput(
        "\n".join([f"\n#{channel.name}", *(line.cited for line in lines)]),
        [Source(label=f"{channel.label}, {line.when}", url=line.permalink) for line in lines],
        [url for line in lines for url in line.links],
    )


def _excerpt(markup: str, terms: Sequence[str], length: int) -> str:
    """The part around the first word that matches. It cuts no link or mention in two."""
    text = " ".join(markup.split())
    if len(text) <= length:
        return text
    # A word's first letters will do, since its ending may differ.
    first = re.search("|".join(re.escape(term[:6]) for term in terms), text, re.IGNORECASE)
    start = min(max((first.start() if first else 0) - length // 4, 0), len(text) - length)
    end = start + length
    for reference in re.finditer(r"<[^<>]*>", text):
        if reference.start() < start < reference.end():
            start = reference.end()
        if reference.start() < end < reference.end():
            end = reference.start()
    return ("…" if start else "") + text[start:end] + ("…" if end < len(text) else "")


def _coverage(found: Found, channels: Mapping[str, Channel], zone: tzinfo) -> str:
    def named(ids: list[str]) -> str:
        more = f" and {len(ids) - _MOST_NAMED} more" if len(ids) > _MOST_NAMED else ""
        return ", ".join(f"#{channels[id].name}" for id in ids[:_MOST_NAMED]) + more

    by_start: dict[str, list[str]] = {}
    for id, completeness in sorted(found.completeness.items(), key=lambda each: each[1].since):
        if completeness.since:
            by_start.setdefault(completeness.in_words(zone), []).append(id)
    notes = [f"Searched {counted(len(found.completeness), 'channel')}, with replies."]
    notes += [f"{words}: {named(ids)}." for words, ids in list(by_start.items())[-3:]]
    if len(by_start) > 3:
        notes.append("Some others do not go back to their start either.")
    if behind := [id for id, completeness in found.completeness.items() if not completeness.is_current]:
        notes.append(f"Recent changes may be missing: {named(behind)}.")
    if left_out := [id for id in channels if id not in found.completeness]:
        notes.append(f"Not searched, unless you give it as `channel`: {named(left_out)}.")
    if any(message.get("is_unchecked") for thread in found.threads for message in thread.messages):
        notes.append(WHAT_UNCHECKED_MEANS)
    notes += [
        found.documents_note,
        found.note,
        _WEAK if found.is_weak else _HOW_TO_READ,
    ]
    return " ".join(filter(None, notes))
