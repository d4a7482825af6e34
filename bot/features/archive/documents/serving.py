"""Handing out what a search has found, once Slack has said that each file still is as the index has it."""

import asyncio
from collections import Counter
from collections.abc import Collection, Sequence
from contextlib import suppress
from dataclasses import dataclass

from bot.features.archive.documents.handbook import announced
from bot.features.archive.documents.passage_search import Hit
from bot.features.archive.documents.record import HANDBOOK_PAGE, SLACK, About, State, source_of
from bot.features.archive.documents.shelf import Shelf
from bot.features.archive.documents.slack_files import readable_from
from bot.features.archive.index import Index
from bot.features.archive.replica import Replica
from bot.slack.archived import FoundPassage, KeptDocument, Query, at_place
from bot.slack.client import Slack, SlackError
from bot.slack.file_info import file_info, version_of
from bot.slack.ground import Ground
from core.text import counted
from core.types import Json

_CHECK_SECONDS = 3
_CHANGED = "it has changed since it was indexed, so read it with read_file"
_OUT_OF_DATE = "It has changed since it was read, so this text may be out of date."
_UNCHECKED = "not checked with Slack: it may have been changed or removed since"


@dataclass(frozen=True)
class Serving:
    slack: Slack
    shelf: Shelf
    replica: Replica

    async def places(self, query: Query) -> list[str]:
        sources = await announced(self.shelf.store) if query.with_handbook and not query.author else []
        return [*(query.channels if query.with_files else ()), *sources]

    async def checked(self, index: Index, hits: Sequence[Hit], query: Query) -> list[FoundPassage]:
        names = {each.passage.name for each in hits if source_of(each.passage.name) == SLACK}
        infos = dict(zip(names, await asyncio.gather(*map(self._ask_slack, names)), strict=True))
        found = []
        for hit in hits:
            name, about, heading, place, text = hit.passage
            remarks = [
                about.problem if name in infos else _doubt_about(about),
                f"much the same is in {counted(hit.copies, 'other document')}" if hit.copies else "",
            ]
            channels = set(about.places)
            if name in infos:
                named_in = await self.replica.read(index.documents.channels_naming, name.partition(":")[2])
                if (info := infos[name]) is None:
                    if about.look_at < 0:  # with a sign of a change and no word from Slack, it is not shown
                        continue
                    if not about.listed_as:
                        channels &= named_in
                    remarks.append(_UNCHECKED)
                else:
                    channels &= readable_from(info, await self.shelf.store.door.marks(), named_in)
                    if (version := version_of(info)) != about.version or channels != set(about.places):
                        await self.shelf.note_change(name)
                    if version != about.version:
                        about, remarks = about.but(version=version), [_CHANGED]
                        heading = place = text = ""
                if about.date < float(query.first_day_shown or 0) and not about.listed_as:
                    continue
                if not (channels := channels.intersection(query.channels)):
                    continue
            ground = about.ground(name, query.place if query.place in channels else min(channels))
            url = at_place(about.url, place)
            found.append(
                FoundPassage(about.title, url, about.date, heading, text, ground, list(filter(None, remarks)))
            )
        return found

    async def _ask_slack(self, name: str) -> Json | None:
        with suppress(SlackError, TimeoutError):
            async with asyncio.timeout(_CHECK_SECONDS):
                return await file_info(self.slack, name.partition(":")[2], patience=0)
        return None

    async def document(self, url: str) -> KeptDocument | None:
        if not (sources := await announced(self.shelf.store)):
            return None
        name = await self.replica.read((await self.replica.opened()).documents.name_at, url, sources)
        if not name or not (stored := await self.shelf.content(name)):
            return None
        about, content = stored
        text = f"{content.text}\n[{doubt}]" if (doubt := _doubt_about(about)) else content.text
        return KeptDocument(url, about.title, text, about.ground(name))

    async def still_hold(self, grounds: Collection[Ground]) -> bool:
        if not (pages := [each for each in grounds if each.kind == HANDBOOK_PAGE]):
            return True
        sources = await announced(self.shelf.store)
        entries = await asyncio.gather(*(self.shelf.entry(each.id) for each in pages))
        return all(
            source_of(entry.name) in sources and entry.about.digest == page.version
            for page, entry in zip(pages, entries, strict=True)
        )


def _doubt_about(page: About) -> str:
    """For one of the handbook's."""
    return f"{page.problem} {_OUT_OF_DATE}".strip() if page.look_at < 0 else page.problem


def coverage_in_words(counts: Counter[State]) -> str:
    """For a model. Empty if there are no documents."""
    missing = {
        "waiting": "not been read yet",
        "unreadable": "proved unreadable",
        "crowded out": "been left out for lack of room",
    }
    gaps = [
        f"{count:,} more {'has' if count == 1 else 'have'} {missing[state]}"
        for state, count in counts.items()
        if state in missing
    ]
    searched = f"Searched the text of {counted(counts['read'], 'document')}."
    if gaps:
        return f"{searched} {', and '.join(gaps)}, so the answer may be in a file that was not searched."
    return searched if counts["read"] else ""
