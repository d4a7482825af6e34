"""Accepted work. An item stays here until its outcome is in the outbox."""

import hashlib
import time
from collections.abc import Sequence
from typing import Annotated

from pydantic import TypeAdapter

from bot.slack.origin import Origin
from bot.slack.thread import Thread
from bot.store import outbox, runs, threads
from core.jobs.queue import Acceptance, WorkQueue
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
    is_partial: bool = False  # it came from an event that may have left out the message's files
    is_by_edit: bool = False  # the mention was added to a message that had been sent without one


_ITEM = TypeAdapter(Item)


def new_request(origin: Origin, action_token: str = "") -> Item:
    run_id = run_ids_for(origin.thread, origin.ts)[0]
    return Item(id=origin.ts, run_id=run_id, origin=origin, action_token=action_token)


def request_by_edit(origin: Origin, edited_at: str, action_token: str = "") -> Item:
    """The message may have had a run before it named the bot, so this run has an id of its own."""
    run_id = run_ids_for(origin.thread, origin.ts)[1]
    return Item(id=edited_at, run_id=run_id, origin=origin, action_token=action_token, is_by_edit=True)


def run_ids_for(thread: Thread, ts: str) -> tuple[str, str]:
    """Of a message as it was sent, and of the edit that adds a mention to it."""
    return run_id_from(f"{thread.id}/{ts}"), run_id_from(f"{thread.id}/{ts}/edit")


def run_id_from(source: str) -> str:
    return hashlib.sha256(source.encode()).hexdigest()[:12]


def next_step(run_id: str, origin: Origin, step: Step) -> Item:
    return Item(id=f"{time.time():.6f}", run_id=run_id, origin=origin, step=step)


def post_name(origin: Origin) -> str:
    """One post may arrive as several events. Under this name it is acted on once."""
    return f"post:{origin.thread.channel}:{origin.ts}"


async def accept_request(queue: WorkQueue, item: Item) -> Acceptance:
    """A plain reply counts only from someone who has addressed the bot in this thread."""
    thread, user = item.origin.thread, item.origin.user
    return await queue.accept(
        thread.id,
        user,
        item.id,
        item.model_dump_json(),
        once=f"edit:{item.run_id}" if item.is_by_edit else post_name(item.origin),
        only_if=[threads.has_joined(thread, user)] if item.origin.trigger == "reply" else [],
        also=threads.join(thread, user),
        inbox_limit=INBOX_LIMIT,
    )


async def accept_step(
    queue: WorkQueue,
    item: Item,
    *,
    once: str,
    claimant: str = "",
    only_if: Sequence[Command],
    also: Sequence[Command] = (),
    lease: Lease | None = None,
) -> bool:
    outcome = await queue.accept(
        item.origin.thread.id,
        item.origin.user,
        item.id,
        item.model_dump_json(),
        once=once,
        claimant=claimant,
        only_if=only_if,
        also=also,
        lease=lease,
    )
    return outcome == "accepted"


async def accept_automatic(
    queue: WorkQueue,
    item: Item,
    only_if: Sequence[Command] = (),
    also: Sequence[Command] = (),
    lease: Lease | None = None,
) -> bool:
    """All such runs share one person's place in the fair queue, so people's own requests go first."""
    thread = item.origin.thread
    outcome = await queue.accept(
        thread.id,
        "automations",
        item.id,
        item.model_dump_json(),
        once=f"automatic:{item.run_id}:{thread.ts}",
        only_if=only_if,
        also=[*threads.index(thread, item.origin.user), *also],
        lease=lease,
    )
    return outcome == "accepted"


async def is_at_rest(database: Database, thread: Thread, item_id: str, run_id: str) -> bool:
    """Whether that item's run has ended or waits for a person, and has posted all that it had to say."""
    if await database.redis.hexists(thread.key("inbox"), item_id):
        return False
    run = await runs.get(database, run_id)  # it may have moved to another thread
    return run is None or not (run.status == "running" or await outbox.waiting(database, run.thread))


async def pending(database: Database, thread: Thread) -> list[Item]:
    """Oldest first, except that an item which has been started comes before all others."""
    stored, started = await database.read(
        ("HVALS", thread.key("inbox")),
        ("HGET", thread.key("meta"), "item"),
    )
    items = [parse(_ITEM, raw, thread=thread) for raw in stored]
    return sorted(items, key=lambda item: (item.id != started, item.id))


async def get(database: Database, thread: Thread, item_id: str) -> Item | None:
    raw = await database.redis.hget(thread.key("inbox"), item_id)
    return parse(_ITEM, raw, thread=thread) if raw else None


async def complete(database: Database, origin: Origin, action_token: str = "") -> None:
    """Give a partial item its whole text, if it is still waiting."""
    key = origin.thread.key("inbox")
    raw = await database.redis.hget(key, origin.ts)
    if raw and (item := parse(_ITEM, raw, thread=origin.thread)).is_partial:
        item.origin, item.is_partial = origin, False
        item.action_token = item.action_token or action_token
        await database.write_if({("HGET", key, item.id): raw}, replace(item))


def replace(item: Item) -> Command:
    return ("HSET", item.origin.thread.key("inbox"), item.id, item.model_dump_json())


def start(item: Item) -> Command:
    return ("HSET", item.origin.thread.key("meta"), "item", item.id, "last_run", item.run_id)


def remove(thread: Thread, *item_ids: str) -> Command:
    return ("HDEL", thread.key("inbox"), *item_ids)
