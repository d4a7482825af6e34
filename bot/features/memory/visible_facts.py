"""Which facts may be known in a place. Each process keeps the shelves that it has read."""

import asyncio
from collections import defaultdict

import structlog

from bot.features.memory import store
from bot.features.memory.fact import Fact, Reach, is_of_a_dm, shelf_of
from bot.features.memory.ranking import Group, Known
from bot.slack.audience import Audience
from bot.slack.client import SlackError
from bot.slack.directory import RIGHTS_SECONDS
from core.store.database import Database

log = structlog.get_logger()

Shelf = dict[Reach, Group]


class VisibleFacts:
    def __init__(self, database: Database) -> None:
        self._database = database
        self._read: dict[str, tuple[str, Shelf]] = {}  # with its version
        self._looked_up: set[str] = set()  # in the list of the bot's channels

    async def known_to(self, audience: Audience) -> Known:
        shelves = await self._current(audience.asker.id)
        here = list(shelves.pop(shelf_of(audience), {}).values())
        known = Known(here, [], {shelf_of(audience): audience.place.label})
        if any(not is_of_a_dm(id) for id in shelves) and not audience.has_outsiders:
            try:
                await _add_other_channels(
                    known, shelves, audience, has_new_shelf=bool(shelves.keys() - self._looked_up)
                )
                self._looked_up.update(shelves)
            except SlackError as error:  # fewer facts are better than no answer
                log.warning("facts_left_out", code=error.code)
        return known

    async def everything(self, person: str) -> list[Fact]:
        """In every channel and in that person's DM, whoever may know it."""
        shelves = await self._current(person)
        return [fact for shelf in shelves.values() for group in shelf.values() for fact in group.facts]

    async def _current(self, person: str) -> dict[str, Shelf]:
        versions = await store.versions(self._database, person)
        stale = [id for id, version in versions.items() if self._read.get(id, ("",))[0] != version]
        fresh = await asyncio.gather(*(store.on_shelf(self._database, id) for id in stale))
        for id, facts in zip(stale, fresh, strict=True):
            by_reach: dict[Reach, list[Fact]] = defaultdict(list)
            for fact in facts:
                by_reach[fact.reach].append(fact)
            self._read[id] = versions[id], {reach: Group(each) for reach, each in by_reach.items()}
        return {id: shelf for id in versions if (shelf := self._read[id][1])}


async def _add_other_channels(
    known: Known, shelves: dict[str, Shelf], audience: Audience, has_new_shelf: bool
) -> None:
    directory, is_dm = audience.directory, audience.place.is_dm
    # A new shelf may be of a channel that the bot has only just joined.
    listed = await directory.channels(max_age=0 if has_new_shelf else RIGHTS_SECONDS)
    channels = [each for each in listed if each.id in shelves]
    has_private = any(not each.is_public or "members" in shelves[each.id] for each in channels)
    joined = set()
    if audience.asker.is_guest or (is_dm and has_private):
        joined = {each.id for each in await directory.channels(audience.asker.id)}
    for channel in channels:
        if audience.allows(channel, channel.id in joined):
            known.places[channel.id] = channel.label
            for reach, group in shelves[channel.id].items():
                if reach == "readers" or (reach == "members" and is_dm and channel.id in joined):
                    known.elsewhere.append(group)
