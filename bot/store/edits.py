"""What a posted message should look like. Only the latest state is kept, so edits coalesce."""

import time
from collections.abc import Sequence
from dataclasses import dataclass
from uuid import uuid4

from pydantic import TypeAdapter

from bot.store.outbox import Content
from core.records import Record, parse
from core.store.database import Command, Database
from core.store.rates import Rate

DUE = "sw:edits"  # the two scripts use these keys too
_KEEP_SECONDS = 7 * 86_400
_HOLD_MS = 12_000  # longer than a call to Slack can take


class Edit(Record):
    channel: str
    ts: str
    content: Content


_EDIT = TypeAdapter(Edit)


@dataclass(frozen=True)
class TakenEdit:
    sender: str
    id: str
    raw: str

    @property
    def edit(self) -> Edit:
        return parse(_EDIT, self.raw)


def put(channel: str, ts: str, content: Content, *, last: bool) -> list[Command]:
    """A message keeps its place in the line. Last states go ahead of all progress."""
    if not ts:
        return []
    id, edit = f"{channel}:{ts}", Edit(channel=channel, ts=ts, content=content)
    place = time.time() / 1e6 if last else time.time()
    return [
        ("SET", f"sw:edit:{id}", edit.model_dump_json(), "EX", _KEEP_SECONDS),
        ("ZADD", DUE, "LT", place, id),
    ]


async def forget_if_sent(database: Database, channel: str, timestamps: Sequence[str]) -> list[Command]:
    """A message's last state is kept for some minutes after it has been sent."""
    ids = [f"{channel}:{ts}" for ts in timestamps]
    waits = await database.redis.zmscore(DUE, ids)
    return [("DEL", f"sw:edit:{id}") for id, place in zip(ids, waits, strict=True) if place is None]


async def take(database: Database, budget: Rate) -> TakenEdit | None:
    sender = uuid4().hex
    taken = await database.script("take_edit", sender, _HOLD_MS, *budget.arguments, package="bot.store")
    return TakenEdit(sender, *taken) if taken else None


async def finish(database: Database, taken: TakenEdit, *, settled: bool, rest_seconds: int = 0) -> None:
    await database.script(
        "finish_edit",
        taken.sender,
        taken.id,
        taken.raw,
        int(settled),
        rest_seconds * 1000,
        package="bot.store",
    )
