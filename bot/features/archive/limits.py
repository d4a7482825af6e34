"""Which days the archive holds, by its settings and by the room in Redis.

Each worker says all the time what its settings are, and the most generous count. So one worker with a wrong
setting changes nothing. When they are all lowered, what falls outside waits before it is deleted.
"""

import math
import time
from collections.abc import Mapping
from contextlib import suppress
from uuid import uuid4

import structlog
from redis import ResponseError

from bot.features.archive import coverage, waiting
from bot.features.archive.documents.shelf import Shelf
from bot.features.archive.message import DAY, start_of
from bot.features.archive.store import SETTINGS, STATE, WAITING, State, Store, channel_of, set_state, today
from bot.features.archive.waiting import BYTES, DAYS, Waiting

log = structlog.get_logger()
ANNOUNCE_SECONDS = 3
_ALIVE_SECONDS = 10
_SHED_AT = 0.9  # of the limit, so that new messages always have room
_MUCH_MORE = 1.2  # when the limit has grown by this factor, the days that were shed are read again
_SHARE_OF_REDIS = 0.25
_REDIS_IS_FILLING_AT = 0.7


class Limits:
    def __init__(self, store: Store, days: int, most_bytes: int) -> None:
        self._store = store
        self._own = days, most_bytes
        self._announcement = f"{days} {most_bytes} {uuid4().hex}"

    async def announce(self) -> None:
        await self._store.database.write(
            ("ZADD", SETTINGS, time.time(), self._announcement),
            ("ZREMRANGEBYSCORE", SETTINGS, "-inf", time.time() - _ALIVE_SECONDS),
            ("EXPIRE", SETTINGS, _ALIVE_SECONDS),
        )

    async def keep_off(self) -> None:
        """For a worker whose archive is off. It acts only if no other worker wants one."""
        if await self._store.redis.exists(STATE) and not (await self._in_force())[0]:
            await self.enforce()

    async def enforce(self) -> None:
        state = await self.settle()
        if state.days == 0 and not any(name.startswith(DAYS) for name in await waiting.load(self._store)):
            return await self._store.delete_everything()
        while True:
            await self._drop_before(state.first_day)
            state, oldest = await self._store.state(), await self._store.oldest_day()
            if state.all_bytes <= state.limit * _SHED_AT:
                return
            if await self._shed_what_can_be_made_again(state, oldest):
                continue
            if state.bytes <= state.limit * _SHED_AT or oldest is None:
                return
            log.warning("archive_shed_a_day", bytes=state.bytes, limit=state.limit)
            state.first_day = oldest + 1
            shed = set_state(first_day=oldest + 1, shed_until=oldest + 1, limit_when_shed=state.limit)
            await self._store.database.write(shed)

    async def _shed_what_can_be_made_again(self, state: State, oldest_day: int | None) -> bool:
        """The oldest document or the oldest day's vectors. False if neither is left."""
        day = max(state.vectors_from, today() + 1 if oldest_day is None else oldest_day)
        has_vectors = day <= today()
        if await Shelf(self._store).crowd_out_one(before=day * DAY if has_vectors else math.inf):
            return True
        if has_vectors:
            await self._store.database.write(set_state(vectors_from=day + 1))  # first, so none is made anew
            await self._store.drop_vectors(day)
        return has_vectors

    async def settle(self) -> State:
        """Store the limits as they now are. It deletes nothing."""
        state = await self._store.state()
        days, stated = await self._in_force()
        most, used = await self._room_in_redis()
        share, is_filling = int(most * _SHARE_OF_REDIS), used > most * _REDIS_IS_FILLING_AT
        # If the rest alone does not fit, as after a typo in maxmemory, shedding would gain nothing.
        fills_redis = is_filling and state.all_bytes > share and used - state.all_bytes < most
        stated = min(stated, share)
        await self._wait_for_lowered(state, days, None if fills_redis else stated)

        entries = await waiting.load(self._store)
        earlier_days, earlier_limits = _still_held(entries, DAYS, days), _still_held(entries, BYTES, stated)
        limit = max([stated, *earlier_limits.values()])
        limit = min(limit, share) if fills_redis else limit
        shed_until = 0 if limit > state.limit_when_shed * _MUCH_MORE else state.shed_until
        fields = {
            "days": days,
            "stated_limit": stated,
            "limit": limit,
            "first_day": max(today() - max([days, *earlier_days.values()]), shed_until),
            "shed_until": shed_until,
            "vectors_from": 0 if state.has_spare_room else state.vectors_from,
            "is_paused": int(is_filling),
        }
        over = set(filter(waiting.is_setting, entries)) - {*earlier_days, *earlier_limits}
        if (settled := state.model_copy(update=fields)) != state or over:
            await self._store.database.write(set_state(**fields), *map(waiting.remove, over))
        return settled

    async def _in_force(self) -> tuple[int, int]:
        alive = await self._store.redis.zrangebyscore(SETTINGS, time.time() - _ALIVE_SECONDS, "+inf")
        settings = [self._own, *((int(each.split()[0]), int(each.split()[1])) for each in alive)]
        return max(days for days, _ in settings), max(most for _, most in settings)

    async def _room_in_redis(self) -> tuple[int, int]:
        """The most that it may hold, and what it holds."""
        memory = {}
        with suppress(ResponseError):  # an ACL may forbid it
            memory = await self._store.redis.info("memory")
        return memory.get("maxmemory") or 2**62, memory.get("used_memory", 0)

    async def _wait_for_lowered(self, state: State, days: int, limit: int | None) -> None:
        if (oldest := await self._store.oldest_day()) is None:
            return
        earlier_days = await self._days_of(state)
        earlier_limit = state.limit if state.stated_limit is None else state.stated_limit
        if days < earlier_days and (days == 0 or oldest < today() - days):
            await self._wait(
                f"{DAYS}{earlier_days}", f"SPADEWORK_ARCHIVE_DAYS went from {earlier_days} to {days}"
            )
        if limit is not None and limit < earlier_limit and state.bytes > limit * _SHED_AT:
            why = f"the archive's limit went from {earlier_limit / 1e6:g} to {limit / 1e6:g} MB"
            await self._wait(f"{BYTES}{earlier_limit}", why)

    async def _days_of(self, state: State) -> int:
        """Format 1 did not store the setting, but the first day and the time of its last work tell it."""
        if state.days is not None:
            return state.days
        worked_at = await self._store.redis.hget(STATE, "heard_at") or time.time()
        return int(float(worked_at)) // DAY - state.first_day

    async def _wait(self, name: str, why: str) -> None:
        entry = Waiting(since=time.time(), why=why)
        note = waiting.tell_admins([f"{entry.in_words(waiting.what_falls_outside(name))}."])
        if await self._store.database.write_if(
            {("HEXISTS", WAITING, name): 0}, waiting.put(name, entry), *note
        ):
            log.warning("archive_setting_lowered", problem=why, deleted_in_days=waiting.WAIT_DAYS)

    async def _drop_before(self, first_day: int) -> None:
        names = await self._store.days(before=first_day)
        for channel in set(map(channel_of, names)):
            if covered := await coverage.load(self._store, channel):
                covered.since, covered.page = max(covered.since, start_of(first_day)), None
                covered.has_hidden_past = False
                await coverage.save(self._store, channel, covered)
        await self._store.drop(names)


def _still_held(entries: Mapping[str, Waiting], setting: str, in_force: int) -> dict[str, int]:
    """A setting's earlier values whose wait is neither over nor needless."""
    earlier = {name: int(name.removeprefix(setting)) for name in entries if name.startswith(setting)}
    return {name: value for name, value in earlier.items() if value > in_force and not entries[name].is_due}
