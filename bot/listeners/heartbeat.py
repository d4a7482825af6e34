"""Saying all the time that Slack's events are arriving, and saying so when some may not have."""

import time
from collections.abc import Awaitable, Callable

from bot.store import hearing
from bot.store.hearing import Gap
from core.store.database import Database

LOOK_SECONDS = 0.25
_BEAT_SECONDS = 3
_HANDOVER_SECONDS = 2  # Slack replaces a socket every few hours, which takes less and loses nothing


class Heartbeat:
    def __init__(self, database: Database) -> None:
        self._database = database
        self._heard_at = 0.0  # by this listener
        self.event_at = time.time()  # when an event last reached it at the first try
        self._is_deaf = False
        self._beat_at = 0.0
        self._missing_since: float | None = time.time()  # while no listener ran, for all that we know

    def note_refused_event(self) -> None:
        """It was not acknowledged, so Slack will send it again."""
        self._missing_since = self._missing_since or time.time()

    async def note_dropped_minute(self, minute: float) -> None:
        """Slack drops the rest of that minute's events too, so one gap ends now, and one with the minute."""
        now = time.time()
        ends = {now, max(now, min(minute, now) + 60)}
        gaps = [Gap(start=min(minute, now) - 60, end=end, is_final=True) for end in ends]
        await self._database.write(*(command for gap in gaps for command in hearing.add(gap)))

    async def note_last_retry(self, sent_at: float) -> None:
        """Slack could not reach us for six minutes, so it may have given up on earlier events."""
        heard = await hearing.load(self._database)
        if heard.is_hearing and not any(
            gap.start <= sent_at + 1 and sent_at <= gap.end for gap in heard.gaps
        ):
            gap = Gap(start=min(sent_at, self.event_at), end=time.time(), is_final=True)
            await self._database.write(*hearing.add(gap))

    async def look(self, hears_slack: Callable[[], Awaitable[bool]]) -> None:
        if not await hears_slack():
            self._is_deaf = True
            return
        now = time.time()
        if self._is_deaf and now - self._heard_at > _HANDOVER_SECONDS:
            self._missing_since, self._beat_at = self._missing_since or self._heard_at, 0
        self._heard_at, self._is_deaf = now, False
        if now - self._beat_at > _BEAT_SECONDS:
            await self._beat()
            self._beat_at = now

    async def _beat(self) -> None:
        heard = await hearing.load(self._database)
        since, commands = self._missing_since, [hearing.beat()]
        if since or not heard.is_hearing:
            commands += hearing.add(Gap(start=min(heard.heard_at, since or time.time()), end=time.time()))
        self._missing_since = None  # first, since an event may be refused while we write
        try:
            await self._database.write(*commands)
        except BaseException:
            self._missing_since = since or self._missing_since
            raise
