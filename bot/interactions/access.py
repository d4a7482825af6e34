"""What a control may act on, and who may use it."""

from bot.delivery.private import Declined
from bot.slack.thread import Thread
from bot.store import policy, runs
from bot.store.interactions import Interaction
from bot.store.runs import RunRecord
from bot.views.answer import TURNED_OFF
from core.store.database import Database


def thread_of(interaction: Interaction) -> Thread:
    if interaction.thread is None:
        raise Declined("That works only in its conversation.")
    return interaction.thread


async def run_here(database: Database, interaction: Interaction, run_id: str) -> RunRecord:
    run = await runs.get(database, run_id)
    here = thread_of(interaction)
    under_it = here.model_copy(update={"ts": interaction.ts})  # an automatic answer starts its own thread
    if run is None or run.thread not in (here, under_it):
        raise Declined("I no longer have that run.")
    return run


async def require_turned_on(database: Database, thread: Thread) -> None:
    if not (await policy.load(database)).answers_in(thread.channel):
        raise Declined(TURNED_OFF)
