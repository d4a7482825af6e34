"""The buttons of a question or an approval."""

from collections.abc import Sequence
from dataclasses import dataclass

from bot.commands.lists import require_owner
from bot.delivery.private import Declined, reply
from bot.interactions.access import require_turned_on, thread_of
from bot.slack.approvers import approver_ids
from bot.slack.client import Slack
from bot.slack.directory import Directory
from bot.slack.thread import Thread
from bot.store import audit, edits, form_copies, forms, policy, runs
from bot.store.forms import Form
from bot.store.interactions import Interaction
from bot.store.outbox import Content
from bot.views.approval import whole_write
from bot.views.blocks import short
from bot.views.forms import BadSubmission, closed_form, read_answers
from bot.views.safety import defuse
from bot.views.sign_in import link_note
from core.jobs.queue import WorkQueue
from core.planexec import PendingWrite, Question, Verdict
from core.planexec.execution import Abandon, Decide, Resume, Step
from core.planexec.result import PendingSignIn
from core.store.database import Command, Database
from core.store.once import first_claimant, write_once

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
        form = await self._find(interaction)
        if isinstance(subject := form.subject, Question):
            raise Declined(_CLOSED)
        approved, asker = interaction.kind == "approve", form.origin.user
        rules = await policy.load(self.database)
        if isinstance(subject, PendingWrite) and (named := rules.approvers.get(subject.tool_set)):
            await self._require_approver(interaction, form, subject, named)
        else:
            await require_owner(self.directory, interaction, asker, "approve or deny this")
            if approved and (isinstance(subject, PendingSignIn) or subject.is_personal):
                _require_asker(interaction, form)
        outcome = "Approved" if approved else "Denied"
        step = Decide(verdict=Verdict(key=subject.key, approved=approved))
        what = f"`{subject.tool}`" if isinstance(subject, PendingWrite) else f"the use of `{subject.account}`"
        whose = "" if interaction.user == asker else f" for <@{asker}>"
        entry = audit.add(interaction.user, f"{outcome.lower()} {what}{whose}", form.run_id)
        await self._close(
            interaction, form, step, closed_form(form, f"{outcome} by <@{interaction.user}>"), entry
        )

    async def _require_approver(
        self, click: Interaction, form: Form, write: PendingWrite, named: Sequence[str]
    ) -> None:
        """The asker and the admins may still deny it."""
        asker, directory, consent = form.origin.user, self.directory, f"consent:{form.nonce}"
        is_approver = click.user in await approver_ids(directory, named, asker)
        if click.kind == "deny":
            if not is_approver:
                await require_owner(directory, click, asker, "deny this")
            return
        if click.user == asker and write.is_personal:
            await write_once(self.database, consent, seconds=self.database.retention)
            raise Declined("You have allowed the use of your account. It now waits for an approver.")
        if not is_approver:
            who = short(defuse(await directory.spelled_out(", ".join(named))), 500)
            raise Declined(f"Only {who} can approve this, and nobody approves their own request.")
        if write.is_personal and not await first_claimant(self.database, consent):
            raise Declined(f"It uses the account of <@{asker}>, who must press *Approve* first.")

    async def show_write(self, interaction: Interaction) -> None:
        """For anyone who can see the form, since they can see its first part too. A link is its asker's."""
        form = await self._find(interaction)
        if isinstance(form.subject, PendingSignIn):
            _require_asker(interaction, form)
            await reply(self.slack, interaction, link_note(form.subject))
        elif isinstance(form.subject, PendingWrite):
            for part in whole_write(form.subject):
                await reply(self.slack, interaction, part)

    async def _open_form(self, interaction: Interaction, doing: str) -> Form:
        form = await self._find(interaction)
        await require_owner(self.directory, interaction, form.origin.user, doing)
        return form

    async def _find(self, interaction: Interaction) -> Form:
        nonce, _, of_a_copy = interaction.value.partition(" ")
        thread = Thread.from_id(of_a_copy) if of_a_copy else thread_of(interaction)
        for form in await forms.open_in(self.database, thread):
            if form.nonce == nonce:
                return form
        if await forms.closed_by(self.database, nonce) == interaction.id:
            raise Declined("Done.")  # by this very click, before its process died
        raise Declined(_CLOSED)

    async def _close(
        self, interaction: Interaction, form: Form, step: Step, record: Content, also: Sequence[Command] = ()
    ) -> None:
        thread = form.origin.thread
        if not isinstance(step, Abandon):
            await require_turned_on(self.database, thread)  # the form stays open for when it is on again
        is_clicked_elsewhere = form.is_private or interaction.thread != thread
        run = await runs.get(self.database, form.run_id) if is_clicked_elsewhere else None
        redraw = edits.put(thread.channel, run.form_ts if run else interaction.ts, record, last=True)
        redraw += form_copies.close(form, record)
        if not await forms.close(self.queue, form, step, [*redraw, *also], claimant=interaction.id):
            raise Declined(_CLOSED)
        if interaction.clicked_in == "note":
            await reply(self.slack, interaction, record, replace=True)


def _require_asker(interaction: Interaction, form: Form) -> None:
    if interaction.user != form.origin.user:
        raise Declined(f"Only <@{form.origin.user}> can do that, because it is their account.")
