"""What the bot knows about a thread: who is in it, and how far it has been read."""

import time
from collections.abc import Sequence

from bot.slack.thread import Thread
from core.store import keys
from core.store.database import Command, Database


async def is_working(database: Database, thread: Thread) -> bool:
    return bool(await database.redis.exists(keys.conversation(thread.id, "inbox")))


async def is_active(database: Database, thread: Thread) -> bool:
    """Working, or waiting for a person."""
    return bool(await database.redis.exists(*(keys.conversation(thread.id, p) for p in ("inbox", "forms"))))


async def people(database: Database, thread: Thread) -> set[str]:
    return set(await database.redis.smembers(keys.conversation(thread.id, "people")))


async def contributors(database: Database, thread: Thread) -> set[str]:
    """Whose requests its history holds: its people, and those of any thread that it branched from."""
    fields = await database.redis.hkeys(keys.conversation(thread.id, "meta"))
    return {field.removeprefix("from:") for field in fields if field.startswith("from:")}


def index(thread: Thread, user: str) -> list[Command]:
    return [
        ("HSET", keys.conversation(thread.id, "meta"), f"from:{user}", 1),
        ("SADD", keys.person(user, "conversations"), thread.id),
    ]


def drop_index(user: str) -> Command:
    return ("DEL", keys.person(user, "conversations"))


def join(thread: Thread, user: str) -> list[Command]:
    return [("SADD", keys.conversation(thread.id, "people"), user), *index(thread, user)]


async def exists(database: Database, thread: Thread) -> bool:
    return bool(await database.redis.exists(*(keys.conversation(thread.id, p) for p in ("meta", "runs"))))


async def of_person(database: Database, user: str) -> list[Thread]:
    return [Thread.from_id(id) for id in await database.redis.smembers(keys.person(user, "conversations"))]


async def prune_index(database: Database, user: str) -> None:
    """Drop expired conversations from a person's index. A few at each turn keep up with its growth."""
    index = keys.person(user, "conversations")
    for id in await database.redis.srandmember(index, 2):
        if not await database.redis.exists(keys.conversation(id, "meta")):
            await database.redis.srem(index, id)


async def last_run(database: Database, thread: Thread) -> str | None:
    run_id: str | None = await database.redis.hget(keys.conversation(thread.id, "meta"), "last_run")
    return run_id


def still_exists(thread: Thread) -> Command:
    return ("EXISTS", keys.conversation(thread.id, "meta"))


async def read_up_to(database: Database, thread: Thread, view: str) -> str:
    return await database.redis.hget(keys.conversation(thread.id, "meta"), f"read:{view}") or ""


def mark_read(thread: Thread, view: str, ts: str) -> Command:
    return ("HSET", keys.conversation(thread.id, "meta"), f"read:{view}", ts)


async def known(database: Database, thread: Thread) -> set[str]:
    return set(await database.redis.zrange(keys.conversation(thread.id, "known"), 0, -1))


def mark_known(thread: Thread, timestamps: Sequence[str], retention: int) -> list[Command]:
    key = keys.conversation(thread.id, "known")
    return [
        *(("ZADD", key, ts, ts) for ts in timestamps),
        ("ZREMRANGEBYSCORE", key, "-inf", time.time() - retention),
    ]


def ring(thread: Thread) -> Command:
    return ("HINCRBY", keys.conversation(thread.id, "meta"), "bell", 1)


def expire(thread: Thread, view: str, seconds: int) -> list[Command]:
    """For a conversation that no worker has released yet, which is what normally sets this."""
    parts = [keys.conversation(thread.id, part) for part in ("meta", "people", "logs")]
    return [("EXPIRE", key, seconds) for key in (*parts, keys.log(thread.history_key(view)))]
