"""Giving the watches the messages that were posted while no listener heard Slack."""

import asyncio
import time
from collections.abc import Awaitable, Callable
from dataclasses import dataclass

import structlog
from redis import RedisError

from bot.features.automations import store
from bot.features.automations.clock import LATEST_HOURS
from bot.features.automations.watching import Watching
from bot.slack.client import Slack, SlackError
from core.store.database import Database
from core.types import Json

log = structlog.get_logger()
_BEAT_SECONDS = 5
_SILENCE_SECONDS = 30  # Slack sends the events of a shorter gap again
_MOST_MESSAGES = 999  # of each channel, which is one call


@dataclass(frozen=True)
class CatchingUp:
    slack: Slack
    database: Database
    watching: Watching

    async def run(self, hears_slack: Callable[[], Awaitable[bool]]) -> None:
        while True:
            if not await hears_slack():
                await asyncio.sleep(0.25)
                continue
            try:
                await self._beat()
            except (RedisError, SlackError) as error:
                log.warning("watches_not_caught_up", error=type(error).__name__)
            await asyncio.sleep(_BEAT_SECONDS)

    async def _beat(self) -> None:
        """The time is stored last, so that a crash leaves the gap for the next listener to find."""
        now = time.time()
        heard_at = float(await self.database.redis.get(store.HEARD_AT) or now)
        if now - heard_at > _SILENCE_SECONDS:
            oldest = max(heard_at - _SILENCE_SECONDS, now - LATEST_HOURS * 3600)
            for channel in await store.watched_channels(self.database):
                await self._read(channel, oldest)
        await self.database.redis.set(store.HEARD_AT, time.time(), ex=self.database.retention)

    async def _read(self, channel: str, oldest: float) -> None:
        window: Json = {"oldest": f"{oldest:.6f}", "limit": _MOST_MESSAGES}
        try:
            page = await self.slack.call("conversations.history", channel=channel, **window)
        except SlackError as error:
            if error.work_can_wait:
                raise
            log.warning("watched_channel_not_read", channel=channel, code=error.code)
            return
        for message in reversed(page["messages"]):
            await self.watching.hear({**message, "type": "message", "channel": channel})
