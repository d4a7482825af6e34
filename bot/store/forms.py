"""Open questions and approvals. Removing one is what makes it resume its run only once."""

from collections.abc import Sequence

from pydantic import TypeAdapter

from bot.slack.thread import Thread
from bot.store import inbox
from core.jobs.schedule import Schedule
from core.planexec import PendingWrite, Question
from core.planexec.execution import Step
from core.records import Record, parse
from core.store import keys
from core.store.database import Command, Database
from core.store.lease import Lease


class Form(Record):
    nonce: str
    run_id: str
    ask: inbox.Ask
    subject: Question | PendingWrite
    action_token: str = ""


_FORM = TypeAdapter(Form)


def save(thread: Thread, form: Form) -> Command:
    return ("HSET", keys.conversation(thread.id, "forms"), form.nonce, form.model_dump_json())


def remove(thread: Thread, form: Form) -> Command:
    return ("HDEL", keys.conversation(thread.id, "forms"), form.nonce)


async def open_in(database: Database, thread: Thread) -> list[Form]:
    return [parse(_FORM, raw) for raw in await database.redis.hvals(keys.conversation(thread.id, "forms"))]


async def close(
    schedule: Schedule,
    thread: Thread,
    form: Form,
    step: Step,
    also: Sequence[Command],
    lease: Lease | None = None,
    at: str = "",
) -> bool:
    """Close the form and queue the run's next step, in one step. False if it was closed already."""
    item = inbox.next_step(form.run_id, form.ask, step)
    item = item.model_copy(update={"id": at or item.id, "action_token": form.action_token})
    return await inbox.accept_step(
        schedule,
        thread,
        item,
        once=f"form:{form.nonce}",
        only_if=[("HEXISTS", keys.conversation(thread.id, "forms"), form.nonce)],
        also=[remove(thread, form), *also],
        lease=lease,
    )
