"""The buttons under an answer or a failure."""

from collections.abc import Sequence
from dataclasses import dataclass

from bot.commands.lists import require_owner
from bot.delivery.files import send_file
from bot.delivery.posting import PosterFor
from bot.delivery.private import Declined, reply, show_privately
from bot.features import Feature
from bot.interactions.access import run_here
from bot.slack.client import Slack
from bot.slack.directory import Directory
from bot.slack.ground import of_post
from bot.store import attachments, edits, grounds, inbox, runs, threads, usage
from bot.store.interactions import Interaction
from bot.store.outbox import Post
from bot.store.runs import RunRecord
from bot.views.answer import markdown_messages
from bot.views.blocks import notice
from core.jobs.queue import WorkQueue
from core.store.database import Database
from core.store.once import first_claimant, write_once

_RETRIED = "That has already been retried."
_POSTING_SECONDS = 360  # longer than a post is tried for; a click after that looks for it first


@dataclass(frozen=True)
class AnswerButtons:
    slack: Slack
    database: Database
    queue: WorkQueue
    directory: Directory
    poster_for: PosterFor
    features: Sequence[Feature]

    async def retry(self, interaction: Interaction) -> None:
        run_id, _, item_id = interaction.value.partition(" ")
        run = await run_here(self.database, interaction, run_id)
        await require_owner(self.directory, interaction, run.origin.user, "retry this")
        database, name = self.database, f"retry:{interaction.value}"
        if (first := await first_claimant(database, name)) is None:
            if run.status != "failed" or run.item_id != item_id or run.retry_step is None:
                raise Declined(_RETRIED)
            if await threads.is_working(database, run.thread) or await self._has_moved_on(run):
                raise Declined(
                    "The conversation has moved on since then. Ask again, and I'll use what was found."
                )
            await inbox.accept_step(
                self.queue,
                inbox.next_step(run.id, run.origin, run.retry_step),
                once=name,
                claimant=interaction.id,
                only_if=[threads.still_exists(run.thread)],
                also=[runs.clear_stop(run.id)],
            )
            first = await first_claimant(database, name)
        if first != interaction.id:
            raise Declined(_RETRIED)
        await reply(self.slack, interaction, "Trying again.")

    async def _has_moved_on(self, run: RunRecord) -> bool:
        last = await threads.last_run(self.database, run.thread)
        later = [
            each for each in await runs.of_thread(self.database, run.thread) if each.started > run.started
        ]
        only_remarks_since = last in {each.id for each in later} and all(each.was_remark for each in later)
        return last != run.id and not only_remarks_since

    async def show_held(self, interaction: Interaction) -> None:
        """Post what was held back: after Stop, or as Share under a private answer."""
        run = await run_here(self.database, interaction, interaction.value)
        await require_owner(self.directory, interaction, run.origin.user, "show this")
        if run.is_open:
            raise Declined("That run has gone on since then.")
        name = f"show:{run.id}:{run.item_id}"
        if not await write_once(self.database, name, seconds=_POSTING_SECONDS, claimant=interaction.id):
            raise Declined("That answer is on its way, or already in the thread.")
        for post in run.held:
            if post.attachment:
                await self._send_held_file(run, post)
            else:
                ts = await self.poster_for(run.thread).post(post, maybe_posted=True)
                said = of_post(run.thread, ts, self.slack.identity.user)
                await self.database.write(*grounds.add(run.thread, run.history_scope, [said]))
        files = [post.attachment for post in run.held if post.attachment]
        await self.database.write(*attachments.delete(run.thread, run.id, files))
        if run.is_private:
            await self.database.write(*threads.join(run.thread, run.origin.user))
            return await reply(self.slack, interaction, "It is in the thread.", replace=True)
        await self.database.write(
            *edits.put(run.thread.channel, interaction.ts, notice("Stopped. The answer is below."), last=True)
        )

    async def _send_held_file(self, run: RunRecord, post: Post) -> None:
        database, name = self.database, f"file:{post.key}"

        async def keep_first(file_id: str) -> str:
            await write_once(database, name, seconds=database.retention, claimant=file_id)
            return await first_claimant(database, name) or file_id

        post.file_id = await first_claimant(database, name) or ""
        await send_file(database, self.slack, self.poster_for(run.thread), run.thread, post, keep_first)

    async def show_privately(self, interaction: Interaction) -> None:
        await show_privately(self.slack, await self._run_for_its_asker(interaction))

    async def _run_for_its_asker(self, interaction: Interaction) -> RunRecord:
        """A private run is refused to anyone else."""
        run = await run_here(self.database, interaction, interaction.value)
        if run.is_private and interaction.user != run.origin.user:
            raise Declined(f"That is for <@{run.origin.user}> alone.")
        return run

    async def show_workings(self, interaction: Interaction) -> None:
        """For anyone who can see the answer, unless that was private at first."""
        run = await self._run_for_its_asker(interaction)
        for content in markdown_messages("\n\n".join(run.workings), links=()):
            await reply(self.slack, interaction, content)

    async def feedback(self, interaction: Interaction) -> None:
        """A person's first vote on an answer counts."""
        run_id, _, vote = interaction.value.partition(" ")
        run = await run_here(self.database, interaction, run_id)
        tally = usage.Totals(helpful=int(vote == "helpful"), unhelpful=int(vote == "unhelpful"))
        counters = usage.add(usage.scopes(interaction.user, run.thread.channel), tally)
        name, seconds = f"vote:{run.id}:{interaction.user}", self.database.retention
        if not await write_once(self.database, name, *counters, seconds=seconds, claimant=interaction.id):
            raise Declined("You have already rated this answer, and your first vote counts.")
        for feature in self.features:
            await feature.after_vote(run, interaction, is_helpful=vote == "helpful")
        await reply(self.slack, interaction, "Thanks. Your feedback is counted.")
