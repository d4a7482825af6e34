"""The Stop button and the word "stop": whose runs they end."""

from bot.controls.base import Declined, reply, require_owner, thread_of
from bot.services import Services
from bot.slack.thread import Thread
from bot.store import forms, inbox
from bot.store.errands import Errand
from bot.turns.stopping import stop_run


async def open_runs(services: Services, thread: Thread) -> dict[str, str]:
    """The thread's running, queued and waiting runs, in that order, each with its asker."""
    queued = {item.run_id: item.ask.user for item in await inbox.pending(services.database, thread)}
    return queued | {form.run_id: form.ask.user for form in await forms.open_in(services.database, thread)}


async def stop(services: Services, errand: Errand) -> None:
    """The button stops its run. The word stops all that the speaker has asked for here so far."""
    thread = thread_of(errand)
    askers = await open_runs(services, thread)
    if errand.value:
        targets = [errand.value] if errand.value in askers else []
    else:
        later = {
            i.run_id
            for i in await inbox.pending(services.database, thread)
            if errand.ts and i.ask.ts > errand.ts
        }
        earlier = [run_id for run_id in askers if run_id not in later]
        targets = [run_id for run_id in earlier if askers[run_id] == errand.user] or earlier[:1]
    if not targets:
        raise Declined("That has already ended." if errand.value else "Nothing is running here.")
    await require_owner(services, errand, askers[targets[0]], "stop this")
    for run_id in reversed(targets):  # the queued ones first, so that none starts when the running one ends
        await stop_run(services, thread, run_id, errand.user)
    if errand.value and not (await services.schedule.backlog()).workers:
        await reply(services, errand, "It will do nothing more. The card changes when a worker is back.")
