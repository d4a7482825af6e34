"""The buttons under an answer or a failure."""

from bot.controls.access import require_owner, run_here
from bot.delivery.posting import Poster
from bot.delivery.private import Declined
from bot.services import Services
from bot.store import edits, inbox, runs, threads, usage
from bot.store.errands import Errand
from bot.views.blocks import notice
from core.store.once import comes_first, write_once

_POSTING_SECONDS = 360  # longer than a post is tried for; a click after that looks for it first


async def retry(services: Services, errand: Errand) -> None:
    run_id, _, item_id = errand.value.partition(" ")
    run = await run_here(services, errand, run_id)
    await require_owner(services, errand, run.ask.user, "retry this")
    if run.status != "failed" or run.item_id != item_id or run.retry_step is None:
        raise Declined("That has already been retried.")
    database = services.database
    if (
        await threads.is_working(database, run.thread)
        or await threads.last_run(database, run.thread) != run.id
    ):
        raise Declined("The conversation has moved on since then. Ask again, and I'll use what was found.")
    accepted = await inbox.accept_step(
        services.schedule,
        run.thread,
        inbox.next_step(run.id, run.ask, run.retry_step),
        once=f"retry:{errand.value}",
        only_if=[threads.still_exists(run.thread)],
        also=[runs.clear_stop(run.id)],
    )
    if not accepted:
        raise Declined("That has already been retried.")


async def show_held(services: Services, errand: Errand) -> None:
    run = await run_here(services, errand, errand.value)
    await require_owner(services, errand, run.ask.user, "show this")
    if not await comes_first(services.database, f"show:{run.id}", errand.id, _POSTING_SECONDS):
        raise Declined("That answer is on its way, or already in the thread.")
    for post in run.held:
        await Poster(services, run.thread).post(post, maybe_posted=True)
    await services.database.write(
        *edits.put(run.thread.channel, errand.ts, notice("Stopped. The answer is below."), last=True)
    )


async def feedback(services: Services, errand: Errand) -> None:
    """A person's first vote on an answer counts."""
    run_id, _, vote = errand.value.partition(" ")
    run = await run_here(services, errand, run_id)
    tally = usage.Totals(helpful=int(vote == "helpful"), unhelpful=int(vote == "unhelpful"))
    counters = usage.add(usage.scopes(errand.user, run.thread.channel), tally)
    await write_once(services.database, f"vote:{run.id}:{errand.user}", *counters, seconds=services.retention)
