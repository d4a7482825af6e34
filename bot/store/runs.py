"""One record for each run: who asked, where, how it stands, and its progress card."""

import time
from collections.abc import Sequence
from typing import Literal

from pydantic import BaseModel, TypeAdapter

from bot.slack.thread import Thread
from bot.store.inbox import Ask
from bot.store.outbox import Post
from core.planexec.execution import Step
from core.records import Record, parse
from core.store import keys
from core.store.database import Command, Database

Status = Literal["running", "waiting", "answered", "failed", "stopped", "refused", "undeliverable"]
_STOP_SECONDS = 7 * 86_400


class Row(BaseModel):
    phase: int
    id: str
    title: str
    status: Literal["running", "completed", "failed", "cancelled"] = "running"
    line: str = ""


class Card(BaseModel):
    reasoning: str = ""
    rows: list[Row] = []
    notes: list[str] = []


class RunRecord(Record):
    id: str
    thread: Thread
    ask: Ask
    started: float
    status: Status = "running"
    view: str = ""  # which of the thread's histories it belongs to; see Audience.view
    item_id: str = ""
    attempts: int = 0  # at that item
    seconds: float = 0
    problem: str = ""
    notices: list[str] = []  # shown under the answer
    card: Card = Card()
    card_ts: str = ""
    card_tried_at: float = 0
    stream_ts: str = ""
    stream_tried_at: float = 0
    form_ts: str = ""
    retries: int = 0
    retry_step: Step | None = None
    held: list[Post] = []  # an answer that finished just as Stop was pressed

    @property
    def is_open(self) -> bool:
        return self.status in ("running", "waiting")


_RUN = TypeAdapter(RunRecord)


def save(run: RunRecord, retention: int) -> list[Command]:
    return [("SET", keys.run(run.id), run.model_dump_json(), *(() if run.is_open else ("EX", retention)))]


def save_and_index(run: RunRecord, retention: int) -> list[Command]:
    in_thread = keys.conversation(run.thread.id, "runs")
    commands = [
        *save(run, retention),
        ("ZADD", in_thread, "+inf" if run.is_open else time.time(), run.id),
        ("ZREMRANGEBYSCORE", in_thread, "-inf", time.time() - retention),
    ]
    for index in (keys.RUNS, keys.person(run.ask.user, "runs")):
        commands += [
            ("ZADD", index, run.started, run.id),
            ("ZREMRANGEBYSCORE", index, "-inf", time.time() - retention),
            ("EXPIRE", index, retention),
        ]
    by_status = (
        (keys.RUNNING, "running"),
        (keys.WAITING, "waiting"),
        (keys.person(run.ask.user, "waiting"), "waiting"),
    )
    for index, status in by_status:
        commands.append(
            ("ZADD", index, run.started, run.id) if run.status == status else ("ZREM", index, run.id)
        )
    return commands


def delete(run_id: str, user: str) -> list[Command]:
    indexes = (keys.RUNS, keys.RUNNING, keys.WAITING, keys.person(user, "runs"), keys.person(user, "waiting"))
    removals: list[Command] = [("ZREM", index, run_id) for index in indexes]
    return [("DEL", keys.run(run_id), keys.trace(run_id), keys.stop(run_id)), *removals]


async def get(database: Database, id: str) -> RunRecord | None:
    return next(iter(await get_many(database, [id])), None)


async def get_many(database: Database, ids: Sequence[str]) -> list[RunRecord]:
    stored = await database.redis.mget([keys.run(id) for id in ids]) if ids else []
    return [parse(_RUN, raw) for raw in stored if raw]


async def of_thread(database: Database, thread: Thread) -> list[RunRecord]:
    return await get_many(database, await database.redis.zrange(keys.conversation(thread.id, "runs"), 0, -1))


def drop_list(thread: Thread) -> Command:
    return ("DEL", keys.conversation(thread.id, "runs"))


async def latest(database: Database, index: str, count: int) -> list[RunRecord]:
    return await get_many(database, await database.redis.zrange(index, 0, count - 1, desc=True))


async def count(database: Database, index: str) -> int:
    return int(await database.redis.zcard(index))


def request_stop(run_id: str, user: str) -> Command:
    return ("SET", keys.stop(run_id), user, "EX", _STOP_SECONDS)


def clear_stop(run_id: str) -> Command:
    return ("DEL", keys.stop(run_id))


async def stopped_by(database: Database, run_id: str) -> str | None:
    user: str | None = await database.redis.get(keys.stop(run_id))
    return user
