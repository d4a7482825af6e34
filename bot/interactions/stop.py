"""The Stop button and the word "stop": whose runs they end."""

from dataclasses import dataclass

from bot.delivery.private import Declined, reply
from bot.interactions.access import require_owner, thread_of
from bot.slack.client import Slack
from bot.slack.directory import Directory
from bot.store import inbox
from bot.store.interactions import Interaction
from bot.turns.stopping import open_runs, stop_run
from core.jobs.schedule import Schedule
from core.store.database import Database


@dataclass(frozen=True)
class Stopping:
    slack: Slack
    database: Database
    schedule: Schedule
    directory: Directory

    async def stop(self, interaction: Interaction) -> None:
        """The button stops its run. The word stops all that the speaker has asked for here so far."""
        thread = thread_of(interaction)
        askers = {id: origin.user for id, origin in (await open_runs(self.database, thread)).items()}
        if interaction.value:
            targets = [interaction.value] if interaction.value in askers else []
        else:
            pending = await inbox.pending(self.database, thread)
            later = {item.run_id for item in pending if interaction.ts and item.origin.ts > interaction.ts}
            earlier = [run_id for run_id in askers if run_id not in later]
            targets = [run_id for run_id in earlier if askers[run_id] == interaction.user] or earlier[:1]
        if not targets and interaction.ts and interaction.ts == thread.ts:
            raise Declined("To stop a run, say *stop* in its thread, or press *Stop* on its card.")
        if not targets:
            raise Declined("That has already ended." if interaction.value else "Nothing is running here.")
        await require_owner(self.directory, interaction, askers[targets[0]], "stop this")
        for run_id in reversed(
            targets
        ):  # the queued ones first, so that none starts when the running one ends
            await stop_run(self.schedule, thread, run_id, interaction.user)
        if interaction.value and not (await self.schedule.backlog()).workers:
            await reply(
                self.slack, interaction, "It will do nothing more. The card changes when a worker is back."
            )
