"""The archive's upkeep, which one worker at a time sees to."""

import asyncio
import math
import time
from typing import NoReturn
from uuid import uuid4

from bot.features.archive.backfill import Backfill
from bot.features.archive.channels import Channels
from bot.features.archive.documents.handbook import ANNOUNCE_SECONDS, Handbook
from bot.features.archive.documents.slack_files import SlackFiles
from bot.features.archive.limits import Limits
from bot.features.archive.meaning import Meaning
from bot.features.archive.replica import NotReady
from bot.features.archive.store import PREFIX, NotTaking, Store
from bot.store.loops import repeat, take_the_lead
from core.tasks import alongside

_LEAD = f"{PREFIX}keeper"
_HOLD_SECONDS = 10
_STUCK_SECONDS = 30


class Upkeep:
    def __init__(
        self,
        store: Store,
        limits: Limits,
        channels: Channels,
        backfill: Backfill,
        files: SlackFiles,
        handbook: Handbook,
        meaning: Meaning | None,
    ) -> None:
        self._store = store
        self._limits = limits
        self._channels = channels
        self._backfill = backfill
        self._files = files
        self._handbook = handbook
        self._meaning = meaning
        self._name = uuid4().hex
        self._stuck_since = math.inf

    async def run(self) -> NoReturn:
        await repeat(
            self._store.database, "Choosing a worker for the archive's upkeep", self._keep_if_free, every=1
        )

    async def _keep_if_free(self) -> None:
        """It lets go if this worker has long been without an index, so that another can take over."""
        if not await self._hold():
            return
        database, self._stuck_since = self._store.database, math.inf
        loops = [
            repeat(database, "The archive's upkeep", self._work, every=1),
            repeat(database, "Reading shared files", self._files.step, every=1),
            repeat(database, "Hiding documents", self._handbook.hide_unnamed, ANNOUNCE_SECONDS),
        ]
        if self._meaning:
            loops.append(self._meaning.keep_up())
        async with alongside(*loops):
            while time.monotonic() - self._stuck_since < _STUCK_SECONDS and await self._hold():  # noqa: ASYNC110
                await asyncio.sleep(_HOLD_SECONDS / 3)
        await asyncio.sleep(_HOLD_SECONDS)

    async def _hold(self) -> bool:
        return await take_the_lead(self._store.database, _LEAD, self._name, _HOLD_SECONDS)

    async def _work(self) -> bool:
        await self._limits.enforce()
        await self._channels.settle()
        try:
            has_more = await self._backfill.step()
        except (NotReady, NotTaking):
            self._stuck_since = min(self._stuck_since, time.monotonic())
            return False
        self._stuck_since = math.inf
        return has_more
