"""A page of threads that a search of the kept messages has found, as the model reads it."""

import asyncio
import re
from collections.abc import Mapping, Sequence
from datetime import tzinfo

from bot.features.workspace.live_search import joined
from bot.features.workspace.reading import MessageReader
from bot.slack.archived import Found, FoundThread
from bot.slack.directory import Channel
from core.text import counted
from core.tools import Source, ToolOutput

PAGE_THREADS = 10
PAGE_CHARACTERS = 8000
_ROOM_FOR_NOTES = 100
_LENGTHS = (600, 300, 160, 100)  # of a message; the first at which the whole page fits is taken
_MOST_NAMED = 6


async def as_page(
    reading: MessageReader, zone: tzinfo, found: Found, channels: Mapping[str, Channel], skip: int, room: int
) -> ToolOutput:
    heading = _coverage(found, channels, zone)
    room -= len(heading) + _ROOM_FOR_NOTES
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
        return ToolOutput(f"{heading}\nNo thread matches.")
    following = skip + len(shown)
    return joined(heading, shown, f"threads:{following}" if following < len(found.threads) else None)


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
    notes += [
        found.note,
        "Best first. A thread may show only its first message, its best matches and its latest reply.",
    ]
    return " ".join(filter(None, notes))
