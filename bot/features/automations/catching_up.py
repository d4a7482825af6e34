"""Giving the watches the messages whose events did not arrive."""

import time
from dataclasses import dataclass

import structlog

from bot.features.automations import store
from bot.features.automations.clock import LATEST_HOURS
from bot.features.automations.watching import Watching
from bot.slack.client import Slack, SlackError
from bot.store import hearing
from core.store.database import Database
from core.types import Json

log = structlog.get_logger()
_MARGIN_SECONDS = 30  # Slack's clock is not ours
_LOOK_ANYWAY_SECONDS = 300
_MOST_MESSAGES = 999  # of each channel, which is one call


@dataclass(frozen=True)
class CatchingUp:
    slack: Slack
    database: Database
    watching: Watching
    is_over_http: bool  # then nothing may tell that Slack could not reach us, so it reads now and then anyway

    async def step(self) -> None:
        """The time is stored last, so that a crash leaves the gap for the next listener to find."""
        now, heard = time.time(), await hearing.load(self.database)
        read_at = float(await self.database.redis.get(store.READ_AT) or 0)
        missed_from = heard.missed_since(read_at)
        if self.is_over_http and now - read_at > _LOOK_ANYWAY_SECONDS:
            missed_from = read_at
        if not heard.is_hearing or missed_from is None:
            return
        if missed_from:  # or else no listener has run before
            oldest = max(missed_from - _MARGIN_SECONDS, now - LATEST_HOURS * 3600)
            for channel in await store.watched_channels(self.database):
                await self._read(channel, oldest)
        await self.database.redis.set(store.READ_AT, now)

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
