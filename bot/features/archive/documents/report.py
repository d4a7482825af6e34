"""How far the reading of documents has come, for `/spadework archive` and `doctor`."""

from collections import Counter
from collections.abc import Callable

from bot.features.archive.documents.handbook import announced
from bot.features.archive.documents.record import SLACK, About, State
from bot.features.archive.documents.shelf import Shelf
from bot.features.archive.documents.slack_files import SlackFiles
from bot.features.archive.store import document_key
from bot.views.blocks import duration

_MOST_NAMED = 3


async def progress(shelf: Shelf, quoted: Callable[[str], str] = str) -> list[str]:
    """A line for each source. `quoted` makes a name safe to show."""
    counts, is_reading = await shelf.counts(), await shelf.takes_more()
    lines = [f"Files and canvases: {_in_words(counts[SLACK], SlackFiles.per_minute, is_reading)}"]
    for id, source in (await announced(shelf.store)).items():
        line = f"From {quoted(source.label)}: {_in_words(counts[id], source.per_minute, is_reading)}"
        if counts[id]["unreadable"]:  # every member may read these, so their names are no secret
            line += f" Not read: {quoted(await _unreadable_in(shelf, id))}"
        lines.append(line)
    return lines


def _in_words(counts: Counter[State], per_minute: int, is_reading: bool) -> str:
    words = f"{counts['read']:,} read, {counts['waiting']:,} waiting and {counts['unreadable']:,} unreadable."
    if counts["waiting"] and not is_reading:
        words += " None is read while documents are switched off or the archive takes nothing new."
    elif counts["waiting"]:
        words += (
            f" The rest takes about {duration(60 * counts['waiting'] / per_minute)}, if no runs are working."
        )
    if counts["crowded out"]:
        words += f" For lack of room, {counts['crowded out']:,} are left out. Raise SPADEWORK_ARCHIVE_MB."
    return words


async def _unreadable_in(shelf: Shelf, source: str) -> str:
    names = (await shelf.store.documents_of(source))[::-1][:1000]  # those without content come last
    stored = await shelf.store.database.read(*(("HGET", document_key(name), "about") for name in names))
    found = [
        f"{name.partition(':')[2]} ({about.problem.partition('. ')[0].rstrip('.')})"
        for name, raw in zip(names, stored, strict=True)
        if raw and (about := About.read(raw)).state == "unreadable"
    ]
    return "; ".join(found[:_MOST_NAMED]) + ("; and others." if found[_MOST_NAMED:] else ".")
