"""What a control may act on, and who may use it."""

from bot.delivery.private import Declined
from bot.services import Services
from bot.slack.thread import Thread
from bot.store import policy, runs
from bot.store.errands import Errand
from bot.store.runs import RunRecord
from bot.views.answer import TURNED_OFF


def thread_of(errand: Errand) -> Thread:
    if errand.thread is None:
        raise Declined("That works only in its conversation.")
    return errand.thread


async def run_here(services: Services, errand: Errand, run_id: str) -> RunRecord:
    run = await runs.get(services.database, run_id)
    if run is None or run.thread != thread_of(errand):
        raise Declined("I no longer have that run.")
    return run


async def require_owner(services: Services, errand: Errand, asker: str, doing: str) -> None:
    if errand.user != asker and not await services.is_admin(errand.user):
        raise Declined(f"Only <@{asker}> or an admin can {doing}.")


async def require_turned_on(services: Services, thread: Thread) -> None:
    if not (await policy.load(services.database)).answers_in(thread.channel):
        raise Declined(TURNED_OFF)
