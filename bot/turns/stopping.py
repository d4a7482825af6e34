"""Which of a thread's runs are open, and which of them a stop takes with it."""

from bot.delivery.stopping import stop_run
from bot.slack.origin import Origin
from bot.slack.thread import Thread
from bot.store import forms, inbox
from bot.store.inbox import Item
from bot.turns.kinds import Open, kind_of
from core.jobs.queue import WorkQueue
from core.planexec.execution import Begin
from core.store.database import Database


async def open_runs(database: Database, thread: Thread) -> dict[str, Origin]:
    """The thread's running, queued and waiting runs, in that order, each with its origin."""
    queued = {item.run_id: item.origin for item in await inbox.pending(database, thread)}
    return queued | {form.run_id: form.origin for form in await forms.open_in(database, thread)}


async def stop_with_corrections(queue: WorkQueue, thread: Thread, run_id: str, user: str) -> None:
    """A correction that came too late for its run would otherwise start the work again."""
    pending = await inbox.pending(queue.database, thread)
    if pending and pending[0].run_id == run_id:
        for item in pending:
            if is_correction(item, pending[0].origin):
                await stop_run(queue, thread, item.run_id, user)
    await stop_run(queue, thread, run_id, user)


def is_correction(item: Item, of: Origin) -> bool:
    """Whether an item corrects the run of that origin, given that the run is working."""
    if not isinstance(item.step, Begin) or item.origin.ts == of.ts:
        return False
    # Its words no longer matter: a stop, a side question or talk would not be in the inbox.
    return kind_of(item.origin.trigger, "", Open(own_run=item.origin.user == of.user)) == "correction"
