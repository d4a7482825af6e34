"""Accepted work. An item stays here until its outcome is in the outbox."""

import hashlib
import time
from collections.abc import Sequence

from pydantic import BaseModel, TypeAdapter

from bot.slack.thread import Thread
from bot.store import threads
from core.jobs.schedule import Acceptance, Schedule
from core.planexec.execution import Begin, Step
from core.records import Record, parse
from core.store import keys
from core.store.database import Command, Database
from core.store.lease import Lease

INBOX_LIMIT = 200


class Ask(BaseModel, frozen=True):
    """A person's message."""

    user: str
    ts: str
    text: str  # in Slack's markup


class Item(Record):
    id: str  # a Slack timestamp, which orders the inbox
    run_id: str
    ask: Ask  # the request that the run is for
    step: Step = Begin()
    action_token: str = ""


_ITEM = TypeAdapter(Item)


def new_request(thread: Thread, ask: Ask, action_token: str = "") -> Item:
    run_id = hashlib.sha256(f"{thread.id}/{ask.ts}".encode()).hexdigest()[:12]
    return Item(id=ask.ts, run_id=run_id, ask=ask, action_token=action_token)


def next_step(run_id: str, ask: Ask, step: Step) -> Item:
    return Item(id=f"{time.time():.6f}", run_id=run_id, ask=ask, step=step)


def post_name(thread: Thread, ts: str) -> str:
    """One post may arrive as several events. Under this name it is acted on once."""
    return f"post:{thread.channel}:{ts}"


async def accept_request(schedule: Schedule, thread: Thread, item: Item, *, addressed: bool) -> Acceptance:
    """A reply that does not address the bot counts only from someone who has done so in this thread."""
    user = item.ask.user
    return await schedule.accept(
        thread.id,
        user,
        item.id,
        item.model_dump_json(),
        once=post_name(thread, item.ask.ts),
        only_if=[] if addressed else [("SISMEMBER", keys.conversation(thread.id, "people"), user)],
        also=threads.join(thread, user),
        inbox_limit=INBOX_LIMIT,
    )


async def accept_step(
    schedule: Schedule,
    thread: Thread,
    item: Item,
    *,
    once: str,
    only_if: Sequence[Command],
    also: Sequence[Command] = (),
    lease: Lease | None = None,
) -> bool:
    outcome = await schedule.accept(
        thread.id,
        item.ask.user,
        item.id,
        item.model_dump_json(),
        once=once,
        only_if=only_if,
        also=also,
        lease=lease,
    )
    return outcome == "accepted"


async def pending(database: Database, thread: Thread) -> list[Item]:
    """Oldest first, except that an item which has been started comes before all others."""
    stored, started = await database.read(
        ("HVALS", keys.conversation(thread.id, "inbox")),
        ("HGET", keys.conversation(thread.id, "meta"), "item"),
    )
    return sorted((parse(_ITEM, raw) for raw in stored), key=lambda item: (item.id != started, item.id))


def start(thread: Thread, item: Item) -> Command:
    return ("HSET", keys.conversation(thread.id, "meta"), "item", item.id, "last_run", item.run_id)


def remove(thread: Thread, *item_ids: str) -> Command:
    return ("HDEL", keys.conversation(thread.id, "inbox"), *item_ids)
