"""The buttons of a question or an approval."""

from collections.abc import Sequence
from dataclasses import dataclass

from bot.commands.lists import require_owner
from bot.delivery.private import Declined, reply
from bot.interactions.access import require_turned_on, thread_of
from bot.slack.client import Slack
from bot.slack.directory import Directory
from bot.store import audit, edits, forms, runs
from bot.store.forms import Form
from bot.store.interactions import Interaction
from bot.store.outbox import Content
from bot.views.approval import whole_write
from bot.views.forms import BadSubmission, closed_form, read_answers
from bot.views.sign_in import link_note
from core.jobs.queue import WorkQueue
from core.planexec import PendingWrite, Question, Verdict
from core.planexec.execution import Abandon, Decide, Resume, Step
from core.planexec.result import PendingSignIn
from core.store.database import Command, Database

_CLOSED = "That is already settled, so nothing was changed."


@dataclass(frozen=True)
class FormButtons:
    slack: Slack
    database: Database
    queue: WorkQueue
    directory: Directory

    async def submit(self, interaction: Interaction) -> None:
        form = await self._open_form(interaction, "answer this")
        if not isinstance(form.subject, Question):
            raise Declined(_CLOSED)
        try:
            answers = read_answers(form.subject, interaction.state)
        except BadSubmission as problem:
            raise Declined(str(problem)) from None
        record = closed_form(form, f"Answered by <@{interaction.user}>", answers)
        await self._close(interaction, form, Resume(question=form.subject, answers=tuple(answers)), record)

    async def dismiss(self, interaction: Interaction) -> None:
        form = await self._open_form(interaction, "dismiss this")
        await self._close(
            interaction, form, Abandon(), closed_form(form, f"Dismissed by <@{interaction.user}>")
        )

    async def rule(self, interaction: Interaction) -> None:
        form = await self._open_form(interaction, "approve or deny this")
        if isinstance(subject := form.subject, Question):
            raise Declined(_CLOSED)
        approved = interaction.kind == "approve"
        if approved and (isinstance(subject, PendingSignIn) or subject.is_personal):
            _require_asker(interaction, form)
        outcome = "Approved" if approved else "Denied"
        step = Decide(verdict=Verdict(key=subject.key, approved=approved))
        what = f"`{subject.tool}`" if isinstance(subject, PendingWrite) else f"the use of `{subject.account}`"
        entry = audit.add(interaction.user, f"{outcome.lower()} {what}", form.run_id)
        await self._close(
            interaction, form, step, closed_form(form, f"{outcome} by <@{interaction.user}>"), entry
        )

    async def show_write(self, interaction: Interaction) -> None:
        """For anyone who can see the form, since they can see its first part too. A link is its asker's."""
        for form in await forms.open_in(self.database, thread_of(interaction)):
            if form.nonce == interaction.value and isinstance(form.subject, PendingSignIn):
                _require_asker(interaction, form)
                return await reply(self.slack, interaction, link_note(form.subject))
            if form.nonce == interaction.value and isinstance(form.subject, PendingWrite):
                for part in whole_write(form.subject):
                    await reply(self.slack, interaction, part)
                return
        raise Declined(_CLOSED)

    async def _open_form(self, interaction: Interaction, doing: str) -> Form:
        for form in await forms.open_in(self.database, thread_of(interaction)):
            if form.nonce == interaction.value:
                await require_owner(self.directory, interaction, form.origin.user, doing)
                return form
        if await forms.closed_by(self.database, interaction.value) == interaction.id:
            raise Declined("Done.")  # by this very click, before its process died
        raise Declined(_CLOSED)

    async def _close(
        self, interaction: Interaction, form: Form, step: Step, record: Content, also: Sequence[Command] = ()
    ) -> None:
        thread = thread_of(interaction)
        if not isinstance(step, Abandon):
            await require_turned_on(self.database, thread)  # the form stays open for when it is on again
        run = await runs.get(self.database, form.run_id) if form.is_private else None
        redraw = edits.put(thread.channel, run.form_ts if run else interaction.ts, record, last=True)
        if not await forms.close(self.queue, form, step, [*redraw, *also], claimant=interaction.id):
            raise Declined(_CLOSED)
        if form.is_private:
            await reply(self.slack, interaction, record, replace=True)


def _require_asker(interaction: Interaction, form: Form) -> None:
    if interaction.user != form.origin.user:
        raise Declined(f"Only <@{form.origin.user}> can do that, because it is their account.")
