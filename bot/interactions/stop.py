"""The Stop button and the word "stop": whose runs they end."""

from dataclasses import dataclass

from bot.commands.lists import require_owner
from bot.delivery.private import Declined, reply
from bot.delivery.stopping import stop_run
from bot.interactions.access import thread_of
from bot.slack.client import Slack
from bot.slack.directory import Directory
from bot.store.interactions import Interaction
from bot.turns.stopping import open_runs, stop_with_corrections
from core.jobs.queue import WorkQueue
from core.store.database import Database


@dataclass(frozen=True)
class Stopping:
    slack: Slack
    database: Database
    queue: WorkQueue
    directory: Directory

    async def stop(self, interaction: Interaction) -> None:
        """A button names its run. The word, and Slack's own Stop, name none."""
        if interaction.value:
            await self._by_button(interaction)
        else:
            await self._by_word(interaction)

    async def _by_button(self, interaction: Interaction) -> None:
        thread, run_id = thread_of(interaction), interaction.value
        origin = (await open_runs(self.database, thread)).get(run_id)
        if origin is None:
            raise Declined("That has already ended.")
        await require_owner(self.directory, interaction, origin.user, "stop this")
        await stop_with_corrections(self.queue, thread, run_id, interaction.user)
        if not (await self.queue.backlog()).workers:
            await reply(
                self.slack, interaction, "It will do nothing more. The card changes when a worker is back."
            )

    async def _by_word(self, interaction: Interaction) -> None:
        """It stops all that the speaker has asked for here so far, or else the run that is working."""
        thread, user, said_at = thread_of(interaction), interaction.user, interaction.ts
        found = await open_runs(self.database, thread)
        earlier = {id: origin for id, origin in found.items() if not said_at or origin.ts < said_at}
        if own := [id for id, origin in earlier.items() if origin.user == user]:
            for run_id in reversed(own):  # the queued ones first, so that none starts when the first ends
                await stop_run(self.queue, thread, run_id, user)
        elif earlier and not interaction.state.get("is_plain_reply"):
            run_id, origin = next(iter(earlier.items()))
            await require_owner(self.directory, interaction, origin.user, "stop this")
            await stop_with_corrections(self.queue, thread, run_id, user)
        elif said_at and said_at == thread.ts:
            raise Declined("To stop a run, say *stop* in its thread, or press *Stop* on its card.")
        else:
            raise Declined("Nothing of yours is running here." if earlier else "Nothing is running here.")
