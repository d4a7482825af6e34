"""The archive's truth, in Redis. Every key starts with `sw:archive:`.

day:CHANNEL:DAY  a hash of one channel's messages of one UTC day, by timestamp; and under VECTOR and
                 the timestamp, the meaning of each thread that began on that day
days             the names of those hashes, as CHANNEL:DAY, by day
sizes, counts    bytes and messages for each of them; messages for each channel
changes          a capped stream that tells which messages have changed, but holds none of their words
forgotten        for a person or a thread, the time before which nothing of it may be kept
channels         see coverage.py
choices          the channels that an admin has switched on or off
state            the fields of `State`
"""

import asyncio
import time
from collections.abc import Callable, Mapping, Sequence
from functools import partial
from typing import Any

from pydantic import BaseModel
from pydantic_core import to_json

from bot.features.archive.message import Change, Kept, day_of, read
from bot.slack.thread import Thread
from core.store.database import Argument, Command, Database
from core.types import Json

PREFIX = "sw:archive:"
CHANGES, CHANNELS, CHOICES, COUNTS, STATE, _DAYS, _FORGOTTEN = (
    PREFIX + name for name in ("changes", "channels", "choices", "counts", "state", "days", "forgotten")
)
VECTOR = "v"
SILENCE_SECONDS = 15  # with no listener for this long, events may have been missed
_MOST_CHANGES = 20_000  # a worker that falls further behind builds its index again
_OVERHEAD = 110  # the bytes that Redis needs for a message besides its record
_MESSAGES_AT_ONCE = 500  # so that no script holds Redis for long
_DAYS_AT_ONCE = 20


class ArchiveFull(Exception):
    """It takes no new message until a worker has shed the oldest."""


class State(BaseModel):
    bytes: int = 0
    limit: int = 0
    first_day: int = 0  # nothing earlier is kept
    shed_until: int = 0  # the first day that there was room for
    limit_when_shed: int = 0
    heard_at: float = 0  # when a listener last said that it hears Slack
    missed_until: float = 0  # events before this time may have been missed
    moves: int = 0  # counts the bot's joining and leaving of channels

    @property
    def is_hearing(self) -> bool:
        return time.time() - self.heard_at < SILENCE_SECONDS


def day_key(name: str) -> str:
    return f"{PREFIX}day:{name}"


def channel_of(day_name: str) -> str:
    return day_name.partition(":")[0]


def set_state(**fields: float) -> Command:
    return ("HSET", STATE, *(part for pair in fields.items() for part in pair))


class Store:
    def __init__(self, database: Database, is_own: Callable[[Kept], bool]) -> None:
        """`is_own` tells the bot's own messages, which are no part of a thread's meaning."""
        self._is_own = is_own
        self.database = database
        self.redis = database.redis

    async def script(self, name: str, *arguments: Argument) -> Any:
        return await self.database.script(f"archive_{name}", *arguments, package="bot.features.archive")

    async def state(self) -> State:
        return State.model_validate(await self.redis.hgetall(STATE))

    async def days(self, before: float = float("inf")) -> list[str]:
        """Oldest first."""
        names: list[str] = await self.redis.zrangebyscore(_DAYS, "-inf", f"({before}")
        return names

    async def oldest_day(self) -> int | None:
        oldest = await self.redis.zrange(_DAYS, 0, 0, withscores=True)
        return int(oldest[0][1]) if oldest else None

    async def update(self, channel: str, changes: Mapping[str, Change]) -> int:
        """Returns how many messages it changed. Nothing happens in a channel that is not kept."""
        timestamps, changed = list(changes), 0
        for start in range(0, len(timestamps), _MESSAGES_AT_ONCE):
            some = {ts: changes[ts] for ts in timestamps[start : start + _MESSAGES_AT_ONCE]}
            while (count := await self._try_update(channel, some)) is None:
                pass
            changed += count
        return changed

    async def _try_update(self, channel: str, changes: Mapping[str, Change]) -> int | None:
        """None if another process came between the reading and the writing."""
        by_day: dict[int, list[str]] = {}
        for ts in changes:
            by_day.setdefault(day_of(ts), []).append(ts)
        forgotten, *stored = await self.database.read(
            ("HGETALL", _FORGOTTEN),
            *(("HMGET", day_key(f"{channel}:{day}"), *timestamps) for day, timestamps in by_day.items()),
        )
        writes: list[Json] = []
        reworded = set()
        for (day, timestamps), records in zip(by_day.items(), stored, strict=True):
            for ts, raw in zip(timestamps, records, strict=True):
                old = read(raw) if raw else None
                new = _after(changes[ts], old, partial(_is_forgotten, forgotten, channel, ts))
                if new is None or new == old:
                    continue
                more = int(not new.gone) - int(old is not None)
                writes.append(
                    {"day": day, "ts": ts, "old": raw or "", "new": new.stored(), "more_messages": more}
                )
                if (old is None or old.text != new.text) and not self._is_own(old or new):
                    reworded.add((old or new).thread or ts)
        if not writes:
            return 0
        outcome = await self._put(channel, forgotten, [*writes, *(_vector(root, "") for root in reworded)])
        if outcome == "full":
            raise ArchiveFull
        return {"done": len(writes), "not kept": 0, "changed": None}[outcome]

    async def _put(self, channel: str, forgotten: Mapping[str, str], writes: list[Json]) -> str:
        forgets = forgotten.get("count", "")
        outcome: str = await self.script("put", channel, forgets, to_json(writes), _OVERHEAD, _MOST_CHANGES)
        return outcome

    async def put_vectors(self, vectors: Mapping[tuple[str, str], str], only_over: str | None = None) -> None:
        """By channel and thread. Any change to a thread's words deletes what is stored here."""
        forgotten = await self.redis.hgetall(_FORGOTTEN)
        condition = {} if only_over is None else {"old": only_over}
        await asyncio.gather(
            *(
                self._put(channel, forgotten, [_vector(root, record) | condition])
                for (channel, root), record in vectors.items()
            )
        )

    async def drop(self, day_names: Sequence[str]) -> None:
        for start in range(0, len(day_names), _DAYS_AT_ONCE):
            some = day_names[start : start + _DAYS_AT_ONCE]
            await asyncio.gather(
                *(self.script("drop", name, channel_of(name), _MOST_CHANGES) for name in some)
            )

    async def forget_person(self, user: str) -> None:
        await self._mark_forgotten(user)
        await self._apply_forgetting(await self.days(), f'"user":"{user}"')

    async def forget_thread(self, thread: Thread) -> None:
        await self._mark_forgotten(f"{thread.channel}:{thread.ts}")
        await self.update(thread.channel, {thread.ts: _as_it_is})
        days = [name for name in await self.days() if channel_of(name) == thread.channel]
        await self._apply_forgetting(days, f'"thread":"{thread.ts}"')

    async def _mark_forgotten(self, name: str) -> None:
        await self.database.write(
            ("HSET", _FORGOTTEN, name, f"{time.time():.6f}"), ("HINCRBY", _FORGOTTEN, "count", 1)
        )

    async def _apply_forgetting(self, day_names: Sequence[str], stored_text: str) -> None:
        for start in range(0, len(day_names), _DAYS_AT_ONCE):
            some = day_names[start : start + _DAYS_AT_ONCE]
            found = await asyncio.gather(*(self.script("find", name, stored_text) for name in some))
            for name, timestamps in zip(some, found, strict=True):
                await self.update(channel_of(name), dict.fromkeys(timestamps, _as_it_is))

    async def delete_everything(self) -> None:
        """Apart from what admins have decided, which must still hold if the archive is turned on again."""
        if not await self.redis.exists(STATE):
            return
        await self.database.write(("DEL", CHANNELS))
        await self.drop(await self.days())
        await self.database.write(("UNLINK", CHANGES, COUNTS, STATE))


def _vector(root: str, record: str) -> Json:
    return {"day": day_of(root), "ts": VECTOR + root, "new": record, "more_messages": 0}


def _after(change: Change, old: Kept | None, is_forgotten: Callable[[Kept], bool]) -> Kept | None:
    new = old if old and old.gone else change(old)
    if new and not new.gone and is_forgotten(new):
        return Kept(v=1, gone="forgotten", thread=new.thread)
    return new


def _as_it_is(old: Kept | None) -> Kept | None:
    """Every update applies the marks of forgetting."""
    return old


def _is_forgotten(marks: Mapping[str, str], channel: str, ts: str, message: Kept) -> bool:
    return ts < max(marks.get(message.user, ""), marks.get(f"{channel}:{message.thread or ts}", ""))
