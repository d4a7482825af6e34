"""Keeping the archive current from Slack's events, in a listener."""

import asyncio
import time
from collections.abc import Awaitable, Callable
from contextlib import suppress

import structlog
from redis import RedisError

from bot.config.logs import Scrubber
from bot.features.archive.message import Change, Kept, deleted, edited, is_worth_keeping, posted, reacted
from bot.features.archive.store import CHANNELS, STATE, ArchiveFull, Store, set_state
from bot.slack.client import Slack
from core.records import UnreadableRecord
from core.types import Json

log = structlog.get_logger()
_PATIENCE_SECONDS = 1  # of the three in which Slack wants its acknowledgement
_BEAT_SECONDS = 3
_LOOK_SECONDS = 0.25


class Events:
    def __init__(self, slack: Slack, store: Store, scrub: Scrubber) -> None:
        self._slack = slack
        self._store = store
        self._scrub = scrub
        self._has_missed_some = True

    async def hear(self, event: Json) -> None:
        """An event that cannot be stored is acknowledged all the same, and the archive catches up later."""
        try:
            async with asyncio.timeout(_PATIENCE_SECONDS):
                await self._apply(event)
        except (RedisError, TimeoutError, ArchiveFull, UnreadableRecord) as error:
            if not self._has_missed_some:
                log.warning("archive_missed_an_event", error=type(error).__name__)
            self._has_missed_some = True

    async def _apply(self, event: Json) -> None:
        kind = event["type"]
        is_invitation = kind == "member_joined_channel" and event["user"] == self._slack.identity.user
        if kind == "app_rate_limited":
            self._has_missed_some = True
        elif is_invitation or kind in ("channel_left", "group_left"):
            # Whatever is known of its coverage no longer holds, even if no worker sees the bot gone.
            await self._store.database.write(
                ("HDEL", CHANNELS, event["channel"]), ("HINCRBY", STATE, "moves", 1)
            )
        elif kind in ("reaction_added", "reaction_removed") and (item := event["item"])["type"] == "message":
            change = reacted(event["reaction"], event["user"], is_added=kind == "reaction_added")
            await self._store.update(item["channel"], {item["ts"]: change})
        elif kind == "message" and event.get("channel_type") not in ("im", "mpim"):
            await self._store.update(event["channel"], self._changes_in(event))

    def _changes_in(self, event: Json) -> dict[str, Change]:
        if event.get("subtype") == "message_deleted":
            return {event["deleted_ts"]: deleted}
        if event.get("subtype") == "message_changed":
            message = event["message"]
            new = Kept.from_slack(message, self._scrub)
            return {message["ts"]: deleted if new.gone else edited(new, at=event["ts"])}
        if event.get("hidden") or not is_worth_keeping(event):
            return {}
        return {event["ts"]: posted(Kept.from_slack(event, self._scrub))}

    async def vouch_for_them(self, hears_slack: Callable[[], Awaitable[bool]]) -> None:
        """Say all the time that events are arriving, and say so when some may not have."""
        beat_at = 0.0
        while True:
            if not await hears_slack():
                self._has_missed_some = True
            elif self._has_missed_some or time.monotonic() - beat_at > _BEAT_SECONDS:
                with suppress(RedisError):
                    await self._beat()
                    beat_at = time.monotonic()
            await asyncio.sleep(_LOOK_SECONDS)

    async def _beat(self) -> None:
        has_missed_some, self._has_missed_some = self._has_missed_some, False
        try:
            was_hearing = (await self._store.state()).is_hearing
            gap = {"missed_until": time.time()} if has_missed_some or not was_hearing else {}
            await self._store.database.write(set_state(heard_at=time.time(), **gap))
        except RedisError:
            self._has_missed_some = True
            raise
