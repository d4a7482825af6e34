"""The archive's truth, in Redis. Every key starts with `sw:archive:`.

day:CHANNEL:DAY  a hash of one channel's messages of one UTC day, by timestamp; and under VECTOR and
                 the timestamp, the meaning of each thread that began on that day
days             the names of those hashes, as CHANNEL:DAY, by day
sizes, counts    bytes and messages for each of them; messages for each channel
changes          a capped stream that tells which messages have changed, but holds none of their words
channels         see coverage.py, also for `missed`, `exports` and `asked`
choices          the channels that an admin has switched on or off
waiting          see waiting.py
settings         see limits.py
confirmed        see channels.py
document:NAME    a hash of one document; see documents/record.py
documents        their names, those that give way first when room is short coming first
document-counts  how many each source has in each state
sources          see documents/handbook.py
state            the fields of `State`

The marks of what is forgotten are the spine's. See bot/slack/door.py.
"""

import asyncio
import time
from collections.abc import Callable, Iterable, Mapping, Sequence
from typing import Any

from pydantic import BaseModel
from pydantic_core import to_json

from bot.features.archive.message import DAY, Archived, Change, day_of, read
from bot.slack.directory import CLOSED_CHANNELS
from bot.slack.door import Door, Marks
from bot.slack.thread import Thread
from core.store.database import Argument, Command, Database
from core.types import Json

PREFIX = "sw:archive:"
CHANGES, CHANNELS, CHOICES, COUNTS, STATE, _DAYS = (
    PREFIX + name for name in ("changes", "channels", "choices", "counts", "state", "days")
)
ASKED, CONFIRMED, EXPORTS, MISSED, SETTINGS, WAITING = (
    PREFIX + name for name in ("asked", "confirmed", "exports", "missed", "settings", "waiting")
)
DOCUMENTS, DOCUMENT_COUNTS, SOURCES = (PREFIX + name for name in ("documents", "document-counts", "sources"))
VECTOR = "v"
_MOST_CHANGES = 20_000  # a worker that falls further behind builds its index again
_OVERHEAD = 110  # the bytes that Redis needs for a message besides its record
_MESSAGES_AT_ONCE = 500  # so that no script holds Redis for long
_DAYS_AT_ONCE = 20
_SPARE_ROOM_UNDER = 0.7  # of the limit


class NotTaking(Exception):
    """It takes no new message just now: it is full or paused, or the channel is hidden."""


class State(BaseModel):
    bytes: int = 0  # of the messages and their vectors
    document_bytes: int = 0
    days: int | None = None  # the setting that is in force
    stated_limit: int | None = None  # likewise
    limit: int = 0  # this and `first_day` follow a lowered setting only after the wait
    first_day: int = 0  # nothing earlier is kept
    is_paused: bool = False  # because Redis is filling
    shed_until: int = 0  # the first day that there was room for
    limit_when_shed: int = 0
    vectors_from: int = 0  # threads that began before this day have lost theirs, for lack of room
    moves: int = 0  # counts the bot's joining and leaving of channels

    @property
    def first_wanted_day(self) -> int:
        return self.first_day if self.days is None else max(self.first_day, today() - self.days)

    @property
    def all_bytes(self) -> int:
        return self.bytes + self.document_bytes

    @property
    def has_spare_room(self) -> bool:
        """Enough to take back some of what has given way."""
        return self.all_bytes < self.limit * _SPARE_ROOM_UNDER

    @property
    def is_taking(self) -> bool:
        return not self.is_paused and self.bytes < self.limit


def today() -> int:
    return int(time.time()) // DAY


def day_key(name: str) -> str:
    return f"{PREFIX}day:{name}"


def document_key(name: str) -> str:
    return f"{PREFIX}document:{name}"


def channel_of(day_name: str) -> str:
    return day_name.partition(":")[0]


def set_state(**fields: float) -> Command:
    return ("HSET", STATE, *(part for pair in fields.items() for part in pair))


class Store:
    def __init__(self, database: Database, door: Door, is_own: Callable[[Archived], bool]) -> None:
        """`is_own` tells the bot's own messages, which are no part of a thread's meaning."""
        self._is_own = is_own
        self.door = door
        self.database = database
        self.redis = database.redis

    async def script(self, name: str, *arguments: Argument) -> Any:
        return await self.database.script(f"archive_{name}", *arguments, package="bot.features.archive")

    async def state(self) -> State:
        return State.model_validate(await self.redis.hgetall(STATE))

    async def days(self, before: float = float("inf")) -> list[str]:
        """Oldest first."""
        return await self.redis.zrangebyscore(_DAYS, "-inf", f"({before}")

    async def liveliest_channels(self, most: int) -> set[str]:
        return set(map(channel_of, await self.redis.zrange(_DAYS, -most, -1)))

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
        marks, stored = await asyncio.gather(
            self.door.marks(),
            self.database.read(
                *(("HMGET", day_key(f"{channel}:{day}"), *timestamps) for day, timestamps in by_day.items())
            ),
        )
        writes: list[Json] = []
        reworded = set()
        for (day, timestamps), records in zip(by_day.items(), stored, strict=True):
            for ts, raw in zip(timestamps, records, strict=True):
                old = read(raw) if raw else None
                new = changes[ts](old)
                if new and not new.gone and marks.cover(channel, ts, new.thread, new.user):
                    new = Archived(v=1, gone="forgotten", thread=new.thread, checked=new.checked)
                elif new and new.forwards:
                    new = new.model_copy(update={"text": marks.without_covered(new.text, new.forwards)})
                if new is None or new == old:
                    continue
                more = int(not new.gone) - int(old is not None and not old.gone)
                writes.append(
                    {"day": day, "ts": ts, "old": raw or "", "new": new.stored(), "more_messages": more}
                )
                if (old is None or old.text != new.text) and not self._is_own(old or new):
                    reworded.add((old or new).thread or ts)
        if not writes:
            return 0
        outcome = await self._put(channel, marks, [*writes, *(_vector(root, "") for root in reworded)])
        if outcome == "not taking":
            raise NotTaking
        return {"done": len(writes), "not kept": 0, "changed": None}[outcome]

    async def _put(self, channel: str, marks: Marks, writes: list[Json]) -> str:
        arguments = (channel, marks.version, to_json(writes), _OVERHEAD, _MOST_CHANGES)
        outcome: str = await self.script("put", *arguments)
        return outcome

    async def put_vectors(self, vectors: Mapping[tuple[str, str], str], only_over: str | None = None) -> None:
        """By channel and thread. Any change to a thread's words deletes what is stored here."""
        marks = await self.door.marks()
        condition = {} if only_over is None else {"old": only_over}
        await asyncio.gather(
            *(
                self._put(channel, marks, [_vector(root, record) | condition])
                for (channel, root), record in vectors.items()
            )
        )

    async def drop_vectors(self, day: int) -> None:
        for name in await self.redis.zrangebyscore(_DAYS, day, day):
            fields = [each for each in await self.redis.hkeys(day_key(name)) if each.startswith(VECTOR)]
            writes = [_vector(each.removeprefix(VECTOR), "") for each in fields]
            while writes and await self._put(channel_of(name), await self.door.marks(), writes) == "changed":
                pass

    async def put_document(
        self, name: str, old: str, marks: Marks | None = None, **fields: str | float
    ) -> bool:
        """False if its `about` is no longer `old`, or something has been forgotten since `marks`."""
        checks = (old, marks.version if marks else "any")
        changes = (part for pair in fields.items() for part in pair)
        return bool(await self.script("document", name, *checks, _MOST_CHANGES, *changes))

    async def drop_documents(self, names: Sequence[str]) -> None:
        for start in range(0, len(names), _MESSAGES_AT_ONCE):
            some = names[start : start + _MESSAGES_AT_ONCE]
            await asyncio.gather(*(self.put_document(name, "any", about="") for name in some))

    async def documents_of(self, source: str) -> list[str]:
        return [name for name in await self.redis.zrange(DOCUMENTS, 0, -1) if name.startswith(f"{source}:")]

    async def drop(self, day_names: Sequence[str]) -> None:
        for start in range(0, len(day_names), _DAYS_AT_ONCE):
            some = day_names[start : start + _DAYS_AT_ONCE]
            await asyncio.gather(
                *(self.script("drop", name, channel_of(name), _MOST_CHANGES) for name in some)
            )

    async def drop_channel(self, channel: str) -> None:
        """Or a source of documents. What tells that it was kept goes last, in case of a crash."""
        await self.drop_documents(await self.documents_of(channel))
        await self.drop([name for name in await self.days() if channel_of(name) == channel])
        hashes = (ASKED, CHANNELS, CONFIRMED, COUNTS, EXPORTS, MISSED, SOURCES, WAITING, CLOSED_CHANNELS)
        await self.database.write(*(("HDEL", key, channel) for key in hashes))

    async def written_by(self, user: str) -> dict[str, dict[str, Archived]]:
        """By channel and timestamp."""
        return await self._find(await self.days(), f'"user":"{user}"')

    async def forwarding(self) -> dict[str, dict[str, Archived]]:
        """Likewise, the messages that share another."""
        return await self._find(await self.days(), '"forwards":')

    async def replies_in(self, thread: Thread) -> dict[str, Archived]:
        days = [name for name in await self.days() if channel_of(name) == thread.channel]
        return (await self._find(days, f'"thread":"{thread.ts}"')).get(thread.channel, {})

    async def _find(self, day_names: Sequence[str], stored_text: str) -> dict[str, dict[str, Archived]]:
        found: dict[str, dict[str, Archived]] = {}
        for start in range(0, len(day_names), _DAYS_AT_ONCE):
            some = day_names[start : start + _DAYS_AT_ONCE]
            days = await asyncio.gather(*(self.script("find", name, stored_text) for name in some))
            for name, records in zip(some, days, strict=True):
                for ts, raw in records:
                    found.setdefault(channel_of(name), {})[ts] = read(raw)
        return found

    async def apply_marks(self, channel: str, timestamps: Iterable[str]) -> None:
        """Every update applies the marks of forgetting, also one that changes nothing else."""
        await self.update(channel, dict.fromkeys(timestamps, lambda old: old))

    async def delete_everything(self) -> None:
        """Apart from what admins have decided, which must still hold if the archive is turned on again."""
        await self.database.write(("DEL", CHANNELS))
        await self.drop(await self.days())
        await self.drop_documents(await self.redis.zrange(DOCUMENTS, 0, -1))
        keys = (ASKED, CHANGES, CLOSED_CHANNELS, CONFIRMED, COUNTS, EXPORTS, MISSED, STATE, WAITING)
        await self.database.write(("UNLINK", *keys, DOCUMENT_COUNTS, SOURCES))


def _vector(root: str, record: str) -> Json:
    return {"day": day_of(root), "ts": VECTOR + root, "new": record, "more_messages": 0}
