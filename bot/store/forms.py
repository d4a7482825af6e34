"""Open questions and approvals. Removing one is what makes it resume its run only once."""

from collections.abc import Sequence
from typing import Annotated, Any

from pydantic import TypeAdapter, field_validator

from bot.slack.origin import Origin
from bot.slack.thread import Thread
from bot.store import inbox, runs
from core.jobs.queue import WorkQueue
from core.planexec import Question
from core.planexec.execution import Step
from core.planexec.result import Pause
from core.records import Record, parse, stored_as
from core.store.database import Command, Database
from core.store.lease import Lease
from core.store.once import first_claimant


class Form(Record):
    nonce: str
    run_id: str
    origin: Annotated[Origin, stored_as("ask")]
    subject: Question | Pause
    action_token: str = ""
    is_private: bool = False  # only its asker is shown it
    names: dict[str, str] = {}  # of the people and user groups that a question mentions
    approvers: str = ""  # in words, if an admin had named any when it was posted

    @field_validator("subject", mode="before")
    @classmethod
    def _read_sign_in(cls, stored: Any) -> Any:
        """Format 1 stored one as a write."""
        match stored:
            case {"is_personal": True, "summary": str(title), "shown": {"Who sees the results": readers}}:
                account = title.removeprefix("Use your ").removesuffix(" account")
                terms = f"{readers} will see the results."
                return {"key": stored["key"], "account": account, "terms": terms, "link": stored["link"]}
        return stored


_FORM = TypeAdapter(Form)


def save(form: Form) -> Command:
    return ("HSET", form.origin.thread.key("forms"), form.nonce, form.model_dump_json())


def remove(form: Form) -> Command:
    return ("HDEL", form.origin.thread.key("forms"), form.nonce)


async def open_in(database: Database, thread: Thread) -> list[Form]:
    return [parse(_FORM, raw, thread=thread) for raw in await database.redis.hvals(thread.key("forms"))]


async def closed_by(database: Database, nonce: str) -> str | None:
    return await first_claimant(database, f"form:{nonce}")


async def seen_by(database: Database, origin: Origin) -> dict[str, Form]:
    """The writer's own open forms that stood above their message, by timestamp, oldest first."""
    if origin.ts == origin.thread.ts:  # nothing stands above a thread's first message
        return {}
    own = [form for form in await open_in(database, origin.thread) if form.origin.user == origin.user]
    posted = {run.id: run.form_ts for run in await runs.get_many(database, [form.run_id for form in own])}
    by_ts = {posted[form.run_id]: form for form in own if form.run_id in posted}
    return {ts: by_ts[ts] for ts in sorted(by_ts) if ts < origin.ts}


async def close(
    queue: WorkQueue,
    form: Form,
    step: Step,
    also: Sequence[Command],
    lease: Lease | None = None,
    at: str = "",
    claimant: str = "",
) -> bool:
    """Close the form and queue the run's next step, in one step. False if it was closed already."""
    item = inbox.next_step(form.run_id, form.origin, step)
    item = item.model_copy(update={"id": at or item.id, "action_token": form.action_token})
    return await inbox.accept_step(
        queue,
        item,
        once=f"form:{form.nonce}",
        claimant=claimant,
        only_if=[("HEXISTS", form.origin.thread.key("forms"), form.nonce)],
        also=[remove(form), *also],
        lease=lease,
    )
