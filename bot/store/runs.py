"""One record for each run: who asked, where, how it stands, and its progress card."""

import time
from collections.abc import Sequence
from typing import Annotated, Any, Literal

from pydantic import BaseModel, TypeAdapter, computed_field, model_validator

from bot.slack.origin import Origin
from bot.slack.thread import Thread
from bot.store.attachments import Attachment
from bot.store.outbox import Post
from core.planexec.execution import Step
from core.planexec.result import Outcome, Write
from core.records import Record, parse, stored_as
from core.store.database import Command, Database
from core.types import Json

Status = Literal["running", "waiting", "answered", "silent", "failed", "stopped", "refused", "undeliverable"]
Hindrance = Literal["", "no access", "message gone", "switched off", "too late", "answered by a person"]
# Sorted sets of run ids, by the time at which each run started.
ALL, RUNNING, WAITING = "sw:runs", "sw:running", "sw:waiting"
PART = "runs"  # of each conversation
DELETED = "deleted"  # stands for who stopped a run, when it was its request's deletion
_STOP_SECONDS = 7 * 86_400
_POST_IN_DM_SECONDS = 7 * 86_400


class Row(BaseModel):
    phase: int
    id: str
    title: str
    status: Literal["running", "completed", "failed", "cancelled"] = "running"
    outcome: Outcome | None = None
    line: str = ""


class Card(BaseModel):
    reasoning: str = ""
    rows: list[Row] = []
    corrections: list[str] = []
    notes: list[str] = []
    skills: list[str] = []
    waits: list[str] = []  # each completes "Waiting, because …"


class RunRecord(Record):
    id: str
    origin: Annotated[Origin, stored_as("ask")]
    started: float
    status: Status = "running"
    history_scope: Annotated[str, stored_as("view")] = ""  # see Audience.history_scope
    item_id: str = ""
    attempts: int = 0  # at that item
    seconds: float = 0
    problem: str = ""
    hindrance: Hindrance = ""  # the kind of that problem, if it kept an automatic run from going ahead
    notices: list[str] = []  # shown under the answer
    writes: list[Write] = []  # likewise
    attachments: dict[str, Attachment] = {}  # by name; they follow the answer
    workings: list[str] = []  # Markdown for each calculation, which a button under the answer shows
    doubts: list[str] = []  # what may bear on its figures, which stands under the answer
    footers: dict[str, Json] = {}  # blocks that its tools put under the answer, by any name
    said: str = ""  # the answer of an automatic run, for the next one
    card: Card = Card()
    card_ts: str = ""
    card_tried_at: float = 0
    stream_ts: str = ""
    stream_tried_at: float = 0
    form_ts: str = ""
    was_remark: bool = False  # its message was meant for the others, as far as is known
    found_nothing: bool = False  # it has looked for an answer, and has no source for one
    retries: int = 0
    retry_step: Step | None = None
    held: list[Post] = []  # what is not posted unasked, because Stop was pressed or the run is private
    is_private: bool = False  # it has read something that a guest in its channel may not
    history_restarted_at: float = 0  # as it was when the run began; see bot/turns/taking_back.py

    @model_validator(mode="before")
    @classmethod
    def _give_origin_its_thread(cls, stored: Any) -> Any:
        match stored:
            case {"thread": thread, "ask": dict(origin)}:
                return {**stored, "ask": {**origin, "thread": thread}}
        return stored

    @computed_field  # type: ignore[prop-decorator]  # stored, because format 1 has it here
    @property
    def thread(self) -> Thread:
        return self.origin.thread

    @property
    def history_key(self) -> str:
        return self.thread.history_key(self.history_scope)

    @property
    def is_unasked(self) -> bool:
        return self.origin.automatic is not None and self.origin.automatic.is_unasked

    @property
    def left_a_change_undone(self) -> bool:
        return self.status in ("answered", "silent") and any(each.outcome != "done" for each in self.writes)

    @property
    def is_open(self) -> bool:
        return self.status in ("running", "waiting")


_RUN = TypeAdapter(RunRecord)


def _key(run_id: str) -> str:
    return f"sw:run:{run_id}"


def stop_key(run_id: str) -> str:
    return f"sw:stop:{run_id}"


def of_person(user: str, index: Literal["runs", "waiting"]) -> str:
    return f"sw:person:{user}:{index}"


def save(run: RunRecord, retention: int) -> list[Command]:
    return [("SET", _key(run.id), run.model_dump_json(), *(() if run.is_open else ("EX", retention)))]


def save_and_index(run: RunRecord, retention: int) -> list[Command]:
    in_thread = run.thread.key(PART)
    commands = [
        *save(run, retention),
        ("ZADD", in_thread, "+inf" if run.is_open else time.time(), run.id),
        ("ZREMRANGEBYSCORE", in_thread, "-inf", time.time() - retention),
    ]
    for index in (ALL, of_person(run.origin.user, "runs")):
        commands += [
            ("ZADD", index, run.started, run.id),
            ("ZREMRANGEBYSCORE", index, "-inf", time.time() - retention),
            ("EXPIRE", index, retention),
        ]
    by_status = (
        (RUNNING, "running"),
        (WAITING, "waiting"),
        (of_person(run.origin.user, "waiting"), "waiting"),
    )
    for index, status in by_status:
        commands.append(
            ("ZADD", index, run.started, run.id) if run.status == status else ("ZREM", index, run.id)
        )
    return commands


def delete(run_id: str, user: str) -> list[Command]:
    indexes = (ALL, RUNNING, WAITING, of_person(user, "runs"), of_person(user, "waiting"))
    removals: list[Command] = [("ZREM", index, run_id) for index in indexes]
    return [("DEL", _key(run_id), stop_key(run_id)), *removals]


async def get(database: Database, id: str) -> RunRecord | None:
    return next(iter(await get_many(database, [id])), None)


async def get_many(database: Database, ids: Sequence[str]) -> list[RunRecord]:
    stored = await database.redis.mget([_key(id) for id in ids]) if ids else []
    return [parse(_RUN, raw) for raw in stored if raw]


def _post_in_dm_key(channel: str) -> str:
    return f"sw:dm:{channel}:automatic"


def note_post_in_dm(run: RunRecord) -> Command:
    """People answer a report in a DM by writing below it, and not in its thread."""
    return ("SET", _post_in_dm_key(run.thread.channel), run.id, "EX", _POST_IN_DM_SECONDS)


async def latest_post_in_dm(database: Database, channel: str) -> RunRecord | None:
    id = await database.redis.get(_post_in_dm_key(channel))
    return await get(database, id) if id else None


async def of_thread(database: Database, thread: Thread) -> list[RunRecord]:
    return await get_many(database, await database.redis.zrange(thread.key(PART), 0, -1))


def drop_list(thread: Thread) -> Command:
    return ("DEL", thread.key(PART))


async def latest(database: Database, index: str, count: int) -> list[RunRecord]:
    """A count of 0 gives all."""
    return await get_many(database, await database.redis.zrange(index, 0, count - 1, desc=True))


async def count(database: Database, index: str) -> int:
    return await database.redis.zcard(index)


def request_stop(run_id: str, user: str) -> Command:
    return ("SET", stop_key(run_id), user, "EX", _STOP_SECONDS)


def clear_stop(run_id: str) -> Command:
    return ("DEL", stop_key(run_id))


async def stopped_by(database: Database, run_id: str) -> str | None:
    return await database.redis.get(stop_key(run_id))
