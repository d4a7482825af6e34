"""Feedback in Redis.

A request's words stay in its run's record, so they expire and are forgotten with that.
"""

import time
from collections.abc import Sequence

from pydantic import TypeAdapter

from bot.slack.thread import Thread
from bot.store.runs import RunRecord
from core.records import Record, parse
from core.store.database import Command, Database

DISLIKES, GAPS = "sw:feedback:dislikes", "sw:feedback:gaps"  # sorted sets, by time
MOST_KEPT = 2000  # of each


class Dislike(Record):
    run_id: str
    user: str
    asker: str
    thread: Thread
    ts: str  # of the answer
    at: float
    reason: str = ""
    shows_question: bool = False  # its asker lets admins read that, wherever it was put

    @property
    def id(self) -> str:
        return f"{self.run_id}:{self.user}"


_DISLIKE = TypeAdapter(Dislike)


def _key(id: str) -> str:
    return f"sw:feedback:dislike:{id}"


def _list(index: str, id: str, at: float, retention: int) -> list[Command]:
    return [
        ("ZADD", index, at, id),
        ("ZREMRANGEBYSCORE", index, "-inf", time.time() - retention),
        ("EXPIRE", index, retention),
    ]


def add_gap(run: RunRecord, retention: int) -> list[Command]:
    return [*_list(GAPS, run.id, run.started, retention), ("ZREMRANGEBYRANK", GAPS, 0, -MOST_KEPT - 1)]


async def gaps_kept_from(database: Database) -> float:
    """Earlier ones may have been dropped."""
    last_kept = await database.redis.zrange(GAPS, -MOST_KEPT, -MOST_KEPT, withscores=True)
    return max([time.time() - database.retention, *(float(at) for _, at in last_kept)])


async def put(database: Database, dislike: Dislike) -> None:
    """No record outlasts its place in the list, because `forget` could not find it then."""
    id, retention = dislike.id, database.retention
    record = ("SET", _key(id), dislike.model_dump_json(), "EXAT", int(dislike.at) + retention)
    await database.write(record, *_list(DISLIKES, id, dislike.at, retention))
    await remove(database, await database.redis.zrange(DISLIKES, 0, -MOST_KEPT - 1))


async def remove(database: Database, ids: Sequence[str]) -> None:
    if ids:
        await database.write(("DEL", *map(_key, ids)), ("ZREM", DISLIKES, *ids))


async def get(database: Database, id: str) -> Dislike | None:
    raw = await database.redis.get(_key(id))
    return parse(_DISLIKE, raw) if raw else None


async def dislikes(database: Database) -> list[Dislike]:
    """The newest first."""
    ids = await database.redis.zrange(DISLIKES, 0, -1, desc=True)
    stored = await database.redis.mget(list(map(_key, ids))) if ids else []
    return [parse(_DISLIKE, raw) for raw in stored if raw]


async def dislikes_about(database: Database, subject: Thread | str) -> list[Dislike]:
    return [each for each in await dislikes(database) if subject in (each.user, each.asker, each.thread)]
