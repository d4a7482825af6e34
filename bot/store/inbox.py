"""Accepted work. An item stays here until its outcome is in the outbox."""

import hashlib
import time
from collections.abc import Sequence
from typing import Annotated

from pydantic import TypeAdapter

from bot.slack.origin import Origin
from bot.slack.thread import Thread
from bot.store import threads
from core.jobs.schedule import Acceptance, Schedule
from core.planexec.execution import Begin, Step
from core.records import Record, parse, stored_as
from core.store.database import Command, Database
from core.store.lease import Lease

INBOX_LIMIT = 200


class Item(Record):
    id: str  # a Slack timestamp, which orders the inbox
    run_id: str
    origin: Annotated[Origin, stored_as("ask")]
    step: Step = Begin()
    action_token: str = ""


_ITEM = TypeAdapter(Item)


def new_request(origin: Origin, action_token: str = "") -> Item:
    run_id = hashlib.sha256(f"{origin.thread.id}/{origin.ts}".encode()).hexdigest()[:12]
    return Item(id=origin.ts, run_id=run_id, origin=origin, action_token=action_token)


def next_step(run_id: str, origin: Origin, step: Step) -> Item:
    return Item(id=f"{time.time():.6f}", run_id=run_id, origin=origin, step=step)


def post_name(origin: Origin) -> str:
    """One post may arrive as several events. Under this name it is acted on once."""
    return f"post:{origin.thread.channel}:{origin.ts}"


async def accept_request(schedule: Schedule, item: Item) -> Acceptance:
    """A plain reply counts only from someone who has addressed the bot in this thread."""
    thread, user = item.origin.thread, item.origin.user
    return await schedule.accept(
        thread.id,
        user,
        item.id,
        item.model_dump_json(),
        once=post_name(item.origin),
        only_if=[threads.has_joined(thread, user)] if item.origin.trigger == "reply" else [],
        also=threads.join(thread, user),
        inbox_limit=INBOX_LIMIT,
    )


async def accept_step(
    schedule: Schedule,
    item: Item,
    *,
    once: str,
    only_if: Sequence[Command],
    also: Sequence[Command] = (),
    lease: Lease | None = None,
) -> bool:
    outcome = await schedule.accept(
        item.origin.thread.id,
        item.origin.user,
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
        ("HVALS", thread.key("inbox")),
        ("HGET", thread.key("meta"), "item"),
    )
    items = [parse(_ITEM, raw, thread=thread) for raw in stored]
    return sorted(items, key=lambda item: (item.id != started, item.id))


def start(item: Item) -> Command:
    return ("HSET", item.origin.thread.key("meta"), "item", item.id, "last_run", item.run_id)


def remove(thread: Thread, *item_ids: str) -> Command:
    return ("HDEL", thread.key("inbox"), *item_ids)
