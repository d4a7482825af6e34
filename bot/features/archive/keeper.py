"""The archive's upkeep, which one worker at a time sees to."""

import asyncio
import time
from contextlib import suppress
from uuid import uuid4

import structlog
from redis import RedisError

from bot.features.archive.backfill import Backfill
from bot.features.archive.meaning import Meaning
from bot.features.archive.replica import NotReady
from bot.features.archive.store import PREFIX, ArchiveFull, Store
from bot.features.archive.tidying import Tidying
from bot.slack.client import SlackError
from core.records import UnreadableRecord
from core.tasks import alongside, race

log = structlog.get_logger()
_KEEPER = f"{PREFIX}keeper"
_HOLD_SECONDS = 10
_IDLE_SECONDS = 1
_TROUBLE_SECONDS = 5
_STUCK_SECONDS = 30


class Keeper:
    def __init__(self, store: Store, tidying: Tidying, backfill: Backfill, meaning: Meaning | None) -> None:
        self._store = store
        self._tidying = tidying
        self._backfill = backfill
        self._meaning = meaning
        self._name = uuid4().hex

    async def run(self) -> None:
        while True:
            with suppress(RedisError):
                if await self._hold():
                    async with alongside(*([self._meaning.keep_up()] if self._meaning else [])):
                        await race(self._keep_holding(), self._work())
                    await asyncio.sleep(_HOLD_SECONDS)
            await asyncio.sleep(1)

    async def _hold(self) -> bool:
        return bool(await self._store.script("hold", _KEEPER, self._name, _HOLD_SECONDS))

    async def _keep_holding(self) -> None:
        while await self._hold():  # noqa: ASYNC110
            await asyncio.sleep(_HOLD_SECONDS / 3)

    async def _work(self) -> None:
        """Returns if this worker has long been without an index, so that another can take over."""
        worked_at = time.monotonic()
        while True:
            try:
                await self._tidying.settle_days()
                await self._tidying.settle_channels()
                if not await self._backfill.step():
                    await asyncio.sleep(_IDLE_SECONDS)
                worked_at = time.monotonic()
            except (NotReady, ArchiveFull):
                if time.monotonic() - worked_at > _STUCK_SECONDS:
                    return
                await asyncio.sleep(_IDLE_SECONDS)
            except (RedisError, SlackError, UnreadableRecord) as error:
                log.warning("archive_upkeep_postponed", error=type(error).__name__)
                await asyncio.sleep(_TROUBLE_SECONDS)
            except Exception:
                log.exception("archive_upkeep_crashed")
                await asyncio.sleep(_TROUBLE_SECONDS)
