"""Stopping a run, from any process: a mark that its next check finds, and the end of its open form."""

from bot.slack.thread import Thread
from bot.store import edits, form_copies, forms, runs, threads
from bot.views.forms import closed_form
from core.jobs.queue import WorkQueue
from core.planexec.execution import Abandon


async def stop_run(queue: WorkQueue, thread: Thread, run_id: str, user: str) -> None:
    database = queue.database
    await database.write(runs.request_stop(run_id, user), threads.wake_worker(thread))
    for form in await forms.open_in(database, thread):
        if form.run_id == run_id:
            run = await runs.get(database, run_id)
            record = closed_form(
                form, "Its request was deleted" if user == runs.DELETED else f"Stopped by <@{user}>"
            )
            redraw = edits.put(thread.channel, run.form_ts if run else "", record, last=True)
            await forms.close(queue, form, Abandon(), [*redraw, *form_copies.close(form, record)])
