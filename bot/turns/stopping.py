"""Stopping a run, from any process: a mark that its next check finds, and the end of its open form."""

from bot.services import Services
from bot.slack.thread import Thread
from bot.store import edits, forms, inbox, runs, threads
from bot.views.forms import closed_form
from core.planexec.execution import Abandon


async def open_runs(services: Services, thread: Thread) -> dict[str, str]:
    """The thread's running, queued and waiting runs, in that order, each with its asker."""
    queued = {item.run_id: item.ask.user for item in await inbox.pending(services.database, thread)}
    return queued | {form.run_id: form.ask.user for form in await forms.open_in(services.database, thread)}


async def stop_run(services: Services, thread: Thread, run_id: str, user: str) -> None:
    await services.database.write(runs.request_stop(run_id, user), threads.ring(thread))
    for form in await forms.open_in(services.database, thread):
        if form.run_id == run_id:
            run = await runs.get(services.database, run_id)
            record = closed_form(form, f"Stopped by <@{user}>")
            redraw = edits.put(thread.channel, run.form_ts if run else "", record, last=True)
            await forms.close(services.schedule, thread, form, Abandon(), redraw)
