"""What every source of documents does: it notices which there are, and looks at each when that is due."""

import asyncio
import math
import time
from abc import ABC, abstractmethod

from bot.features.archive.documents.record import About
from bot.features.archive.documents.shelf import Entry, Shelf
from bot.features.archive.index import Index
from bot.features.archive.message import DAY
from bot.features.archive.replica import NotReady, Replica
from bot.store import runs
from core.tools.documents.helpers import Helpers

_AT_ONCE = 200
_PAUSE_FOR_RUNS_SECONDS = 0.25
_LONGEST_REST_SECONDS = 10  # not all that it waits for shows in the index


class Source(ABC):
    id: str
    per_minute: int  # about how many documents it reads

    def __init__(self, shelf: Shelf, replica: Replica, helpers: Helpers) -> None:
        self._shelf = shelf
        self._store = shelf.store
        self._replica = replica
        self._helpers = helpers
        self._rests_at, self._rests_until = "", 0.0  # a position of the index, and a time

    @abstractmethod
    async def notice(self, index: Index) -> float:
        """Enter what is new or has changed, and drop what has gone. Returns by when to do so again."""

    @abstractmethod
    async def look_at(self, entry: Entry) -> bool:
        """Bring it up to date, with the time of the next look. False if that must wait a moment."""

    async def step(self) -> bool:
        """True if there may be more."""
        if self._replica.position == self._rests_at and time.time() < self._rests_until:
            return False
        try:
            index = await self._replica.current()
            position, notice_at = self._replica.position, await self.notice(index)
            index = await self._replica.current()
            entry, due_at = await self._replica.read(index.documents.next_due, self.id)
            if entry and await self._shelf.takes_more():
                return await self._take_up(entry)
        except NotReady:
            return False
        self._rests_at = position
        self._rests_until = min(notice_at, math.inf if entry else due_at, time.time() + _LONGEST_REST_SECONDS)
        return False

    async def _take_up(self, entry: Entry) -> bool:
        if await self._is_busy():
            await asyncio.sleep(_PAUSE_FOR_RUNS_SECONDS)
        about = entry.about
        if (
            about.state == "crowded out"
            and about.look_at > 0
            and not (await self._store.state()).has_spare_room
        ):
            await self._shelf.describe(entry, about.but(look_at=time.time() + DAY))
            return True
        try:
            return await self.look_at(entry)
        except (KeyError, TypeError, AttributeError, ValueError):  # it must not hold up the others
            await self._shelf.describe(entry, unreadable(about, "It is not as expected.", DAY))
            raise

    async def _is_busy(self) -> bool:
        return bool(await self._store.redis.zcard(runs.RUNNING))

    async def _enter(self, changes: list[tuple[Entry, About | None]]) -> bool:
        """None drops a document. False if something came in between."""
        outcomes = []
        for start in range(0, len(changes), _AT_ONCE):
            outcomes += await asyncio.gather(
                *(
                    self._shelf.describe(entry, about)
                    if about
                    else self._store.put_document(entry.name, entry.raw, about="")
                    for entry, about in changes[start : start + _AT_ONCE]
                )
            )
            await self._replica.current()  # so that it never falls too far behind
        return all(outcomes)


def unreadable(about: About, why: str, seconds: float) -> About:
    """It is tried again after so many seconds."""
    return about.but(state="unreadable", problem=why[:300], look_at=time.time() + seconds)
