"""What each history rests on, and which messages have since been edited or deleted."""

import time
from collections.abc import Collection, Iterable
from dataclasses import dataclass

from pydantic import TypeAdapter

from bot.slack.ground import Ground
from bot.slack.thread import Thread
from core.records import Record, parse
from core.store.database import Command, Database

OUTDATED = Ground("outdated", "")  # a history with this is known to rest on something that has changed


class _Read(Record):
    grounds: list[Ground]


_READ = TypeAdapter(_Read)


@dataclass(frozen=True)
class Basis:
    """Of one history."""

    grounds: set[Ground]
    checked_at: float  # no ground had changed by then; 0 for a history that has never been checked
    checked_for: str  # the id of the inbox item
    restarted_at: float  # when it was last begun afresh, if ever
    has_turns: bool


def key(thread: Thread, scope: str) -> str:
    return f"sw:grounds:{thread.history_key(scope)}"


async def load(database: Database, thread: Thread, scope: str) -> Basis:
    reads, (checked, restarted_at, read_up_to) = await database.read(
        ("LRANGE", key(thread, scope), 0, -1),
        ("HMGET", thread.key("meta"), f"checked:{scope}", f"restarted:{scope}", f"read:{scope}"),
    )
    checked_at, _, item_id = (checked or "0").partition(" ")
    grounds = {ground for raw in reads for ground in parse(_READ, raw).grounds}
    return Basis(grounds, float(checked_at), item_id, float(restarted_at or 0), bool(read_up_to))


def add(thread: Thread, scope: str, grounds: Iterable[Ground]) -> list[Command]:
    if not (read := _Read(grounds=sorted(grounds))).grounds:
        return []
    # Listed with the conversation's logs, it expires and is forgotten with them.
    return [
        ("RPUSH", key(thread, scope), read.model_dump_json()),
        ("SADD", thread.key("logs"), key(thread, scope)),
    ]


def replace(thread: Thread, scope: str, grounds: Iterable[Ground]) -> list[Command]:
    return [("DEL", key(thread, scope)), *add(thread, scope, grounds)]


def mark_checked(thread: Thread, scope: str, at: float, item_id: str = "") -> Command:
    return ("HSET", thread.key("meta"), f"checked:{scope}", f"{at} {item_id}")


def restart(thread: Thread, scope: str, at: float) -> list[Command]:
    return [("DEL", key(thread, scope)), ("HSET", thread.key("meta"), f"restarted:{scope}", at)]


def copy(basis: Basis, to: Thread, scope: str, item_id: str = "") -> list[Command]:
    return [*add(to, scope, basis.grounds), mark_checked(to, scope, basis.checked_at, item_id)]


def _changes_key(channel: str) -> str:
    return f"sw:changed:{channel}"


def note_change(channel: str, ts: str, retention: int) -> list[Command]:
    changes, now = _changes_key(channel), time.time()
    return [
        ("ZADD", changes, now, ts),
        ("ZREMRANGEBYSCORE", changes, "-inf", now - retention),
        ("EXPIRE", changes, retention),
    ]


async def changed_since(database: Database, channels: Collection[str], at: float) -> dict[str, set[str]]:
    """By channel, the timestamps of the messages."""
    found = await database.read(*(("ZRANGEBYSCORE", _changes_key(each), at, "+inf") for each in channels))
    return dict(zip(channels, map(set, found), strict=True))
