"""Stopping a run, from any process: a mark that its next check finds, and the end of its open form."""

from bot.slack.origin import Origin
from bot.slack.thread import Thread
from bot.store import edits, forms, inbox, runs, threads
from bot.store.inbox import Item
from bot.turns.kinds import Open, kind_of
from bot.views.forms import closed_form
from core.jobs.schedule import Schedule
from core.planexec.execution import Abandon, Begin
from core.store.database import Database


async def open_runs(database: Database, thread: Thread) -> dict[str, Origin]:
    """The thread's running, queued and waiting runs, in that order, each with its origin."""
    queued = {item.run_id: item.origin for item in await inbox.pending(database, thread)}
    return queued | {form.run_id: form.origin for form in await forms.open_in(database, thread)}


async def stop_with_corrections(schedule: Schedule, thread: Thread, run_id: str, user: str) -> None:
    """A correction that came too late for its run would otherwise start the work again."""
    pending = await inbox.pending(schedule.database, thread)
    if pending and pending[0].run_id == run_id:
        for item in pending:
            if is_correction(item, pending[0].origin):
                await stop_run(schedule, thread, item.run_id, user)
    await stop_run(schedule, thread, run_id, user)


def is_correction(item: Item, of: Origin) -> bool:
    """Whether an item corrects the run of that origin, given that the run is working."""
    if not isinstance(item.step, Begin) or item.origin.ts == of.ts:
        return False
    # Its words no longer matter: a stop, a side question or talk would not be in the inbox.
    return kind_of(item.origin.trigger, "", Open(own_run=item.origin.user == of.user)) == "correction"


async def stop_run(schedule: Schedule, thread: Thread, run_id: str, user: str) -> None:
    database = schedule.database
    await database.write(runs.request_stop(run_id, user), threads.wake_worker(thread))
    for form in await forms.open_in(database, thread):
        if form.run_id == run_id:
            run = await runs.get(database, run_id)
            record = closed_form(
                form, "Its request was deleted" if user == runs.DELETED else f"Stopped by <@{user}>"
            )
            redraw = edits.put(thread.channel, run.form_ts if run else "", record, last=True)
            await forms.close(schedule, form, Abandon(), redraw)
