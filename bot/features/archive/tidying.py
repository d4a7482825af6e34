"""Which channels and which days the archive holds."""

import time
from collections.abc import Collection, Mapping
from contextlib import suppress

import structlog
from redis import ResponseError

from bot.features.archive import coverage
from bot.features.archive.coverage import Coverage
from bot.features.archive.message import DAY, start_of
from bot.features.archive.store import CHANNELS, CHOICES, COUNTS, State, Store, channel_of, set_state
from bot.slack.directory import Channel, Directory
from bot.store import policy

log = structlog.get_logger()
_LISTING_SECONDS = 60  # Slack does not always send an event when the bot joins or leaves a channel
_SHED_AT = 0.9  # of the limit, so that new messages always have room
_MUCH_MORE = 1.2  # when the limit has grown by this factor, the days that were shed are read again
_SHARE_OF_REDIS = 0.25
_REDIS_IS_FILLING_AT = 0.7


def why_not_kept(channel: Channel, denied: Collection[str], choices: Mapping[str, str]) -> str:
    if channel.id in denied:
        return "it is denied"
    if choices.get(channel.id) == "off":
        return "an admin has switched it off"
    if channel.is_shared and choices.get(channel.id) != "on":
        return "it is shared with another organisation"
    return ""


class Tidying:
    def __init__(self, store: Store, directory: Directory, days: int, most_bytes: int) -> None:
        self._store = store
        self._directory = directory
        self._days = days
        self._most_bytes = most_bytes
        self._moves = -1

    async def settle_channels(self) -> None:
        store = self._store
        moves = (await store.state()).moves
        joined = await self._directory.channels(max_age=_LISTING_SECONDS if moves == self._moves else 0)
        self._moves = moves
        rules = await policy.load(store.database)
        choices, kept, counted = await store.database.read(
            ("HGETALL", CHOICES), ("HKEYS", CHANNELS), ("HKEYS", COUNTS)
        )
        wanted = {each.id for each in joined if not why_not_kept(each, rules.denied, choices)}
        # Its count goes last, so that a crash in between leaves the rest to be found.
        # Messages without coverage are from before the bot left, even if it has been invited again since.
        for id in {*kept, *counted} - (wanted & set(kept)):
            await store.database.write(("HDEL", CHANNELS, id))
            await store.drop([name for name in await store.days() if channel_of(name) == id])
            await store.database.write(("HDEL", COUNTS, id))
            log.info("archive_dropped_a_channel", channel=id)
        if new := wanted - set(kept):
            await store.database.write(
                *(("HSETNX", CHANNELS, id, Coverage().model_dump_json()) for id in new)
            )

    async def settle_limits(self) -> State:
        state = await self._store.state()
        limit = await self._limit(state)
        has_room_again = limit > state.limit_when_shed * _MUCH_MORE
        return await self._set_limits(state, limit, 0 if has_room_again else state.shed_until)

    async def _set_limits(self, state: State, limit: int, shed_until: int) -> State:
        first_day = max(int(time.time()) // DAY - self._days, shed_until)
        fields = {"limit": limit, "first_day": first_day, "shed_until": shed_until}
        if shed_until > state.shed_until:
            fields["limit_when_shed"] = limit
        if (settled := state.model_copy(update=fields)) != state:
            await self._store.database.write(set_state(**fields))
        return settled

    async def settle_days(self) -> None:
        state = await self.settle_limits()
        while True:
            await self._drop_before(state.first_day)
            state, oldest = await self._store.state(), await self._store.oldest_day()
            if state.bytes <= state.limit * _SHED_AT or oldest is None:
                return
            log.warning("archive_shed_a_day", bytes=state.bytes, limit=state.limit)
            state = await self._set_limits(state, state.limit, shed_until=oldest + 1)

    async def _drop_before(self, first_day: int) -> None:
        names = await self._store.days(before=first_day)
        for channel in set(map(channel_of, names)):
            if covered := await coverage.load(self._store, channel):
                covered.since, covered.page = max(covered.since, start_of(first_day)), None
                covered.has_hidden_past = False
                await coverage.save(self._store, channel, covered)
        await self._store.drop(names)

    async def _limit(self, state: State) -> int:
        memory = {}
        with suppress(ResponseError):  # an ACL may forbid it
            memory = await self._store.redis.info("memory")
        if not (most := memory.get("maxmemory")):
            return self._most_bytes
        left_for_us = most * _REDIS_IS_FILLING_AT - (memory["used_memory"] - state.bytes)
        limit = min(self._most_bytes, most * _SHARE_OF_REDIS, max(left_for_us, 0))
        return int(limit) // 100_000 * 100_000  # rounded, so that it is not stored anew at every look
