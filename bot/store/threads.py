"""What the bot knows about a thread: who is in it, and how far it has been read."""

import time
from collections.abc import Sequence

from bot.slack.thread import Thread
from bot.store import grounds, kept
from core.store.conversation import conversation_key
from core.store.database import Command, Database
from core.store.history import log_key

# "people" is the set of those who have addressed the bot here. "known" is a sorted set of the
# messages that a history has taken in already, and so must not be read again as context.
PARTS = ("people", "known")


def _conversations_of(user: str) -> str:
    return f"sw:person:{user}:conversations"


async def is_working(database: Database, thread: Thread) -> bool:
    return bool(await database.redis.exists(thread.key("inbox")))


async def is_active(database: Database, thread: Thread) -> bool:
    """Working, or waiting for a person."""
    return bool(await database.redis.exists(*(thread.key(p) for p in ("inbox", "forms"))))


async def people(database: Database, thread: Thread) -> set[str]:
    return await database.redis.smembers(thread.key("people"))


async def contributors(database: Database, thread: Thread) -> set[str]:
    """Whose requests its history holds: its people, and those of any thread that it branched from."""
    fields = await database.redis.hkeys(thread.key("meta"))
    return {field.removeprefix("from:") for field in fields if field.startswith("from:")}


def index(thread: Thread, user: str) -> list[Command]:
    return [
        ("HSET", thread.key("meta"), f"from:{user}", 1),
        ("SADD", _conversations_of(user), thread.id),
    ]


def drop_index(user: str) -> Command:
    return ("DEL", _conversations_of(user))


def join(thread: Thread, user: str) -> list[Command]:
    return [("SADD", thread.key("people"), user), *index(thread, user)]


def has_joined(thread: Thread, user: str) -> Command:
    return ("SISMEMBER", thread.key("people"), user)


def delete(thread: Thread) -> Command:
    return ("DEL", *map(thread.key, PARTS))


async def exists(database: Database, thread: Thread) -> bool:
    return bool(await database.redis.exists(*(thread.key(p) for p in ("meta", "runs"))))


async def of_person(database: Database, user: str) -> list[Thread]:
    return [Thread.from_id(id) for id in await database.redis.smembers(_conversations_of(user))]


async def prune_index(database: Database, user: str) -> None:
    """Drop expired conversations from a person's index. A few at each turn keep up with its growth."""
    index = _conversations_of(user)
    for id in await database.redis.srandmember(index, 2):
        if not await database.redis.exists(conversation_key(id, "meta")):
            await database.redis.srem(index, id)


async def last_run(database: Database, thread: Thread) -> str | None:
    return await database.redis.hget(thread.key("meta"), "last_run")


def still_exists(thread: Thread) -> Command:
    return ("EXISTS", thread.key("meta"))


async def read_up_to(database: Database, thread: Thread, history_scope: str) -> str:
    return await database.redis.hget(thread.key("meta"), f"read:{history_scope}") or ""


def mark_read(thread: Thread, history_scope: str, ts: str) -> Command:
    return ("HSET", thread.key("meta"), f"read:{history_scope}", ts)


def mark_unread(thread: Thread, history_scope: str) -> Command:
    return ("HDEL", thread.key("meta"), f"read:{history_scope}")


async def known(database: Database, thread: Thread) -> set[str]:
    return set(await database.redis.zrange(thread.key("known"), 0, -1))


def mark_known(thread: Thread, timestamps: Sequence[str], retention: int) -> list[Command]:
    key = thread.key("known")
    return [
        *(("ZADD", key, ts, ts) for ts in timestamps),
        ("ZREMRANGEBYSCORE", key, "-inf", time.time() - retention),
    ]


def wake_worker(thread: Thread) -> Command:
    return ("HINCRBY", thread.key("meta"), "bell", 1)


def expire(thread: Thread, history_scope: str, seconds: int) -> list[Command]:
    """For a conversation that no worker has released yet, which is what normally sets this."""
    parts = [thread.key(part) for part in ("meta", "people", "logs")]
    parts += [log_key(thread.history_key(history_scope)), grounds.key(thread, history_scope)]
    parts.append(kept.key(thread, history_scope))
    return [("EXPIRE", key, seconds) for key in parts]


async def last_refusal(database: Database, thread: Thread) -> str | None:
    return await database.redis.hget(thread.key("meta"), "refused")


def note_refusal(thread: Thread, reason: str) -> Command:
    """Empty for a turn that was not refused."""
    return ("HSET", thread.key("meta"), "refused", reason)
