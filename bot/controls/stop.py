"""The Stop button and the word "stop": whose runs they end."""

from bot.controls.access import require_owner, thread_of
from bot.delivery.private import Declined, reply
from bot.services import Services
from bot.store import inbox
from bot.store.errands import Errand
from bot.turns.stopping import open_runs, stop_run


async def stop(services: Services, errand: Errand) -> None:
    """The button stops its run. The word stops all that the speaker has asked for here so far."""
    thread = thread_of(errand)
    askers = await open_runs(services, thread)
    if errand.value:
        targets = [errand.value] if errand.value in askers else []
    else:
        pending = await inbox.pending(services.database, thread)
        later = {item.run_id for item in pending if errand.ts and item.ask.ts > errand.ts}
        earlier = [run_id for run_id in askers if run_id not in later]
        targets = [run_id for run_id in earlier if askers[run_id] == errand.user] or earlier[:1]
    if not targets and errand.ts and errand.ts == thread.ts:
        raise Declined("To stop a run, say *stop* in its thread, or press *Stop* on its card.")
    if not targets:
        raise Declined("That has already ended." if errand.value else "Nothing is running here.")
    await require_owner(services, errand, askers[targets[0]], "stop this")
    for run_id in reversed(targets):  # the queued ones first, so that none starts when the running one ends
        await stop_run(services, thread, run_id, errand.user)
    if errand.value and not (await services.schedule.backlog()).workers:
        await reply(services, errand, "It will do nothing more. The card changes when a worker is back.")
