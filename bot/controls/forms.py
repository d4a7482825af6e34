"""Submit, Dismiss, Approve and Deny."""

from collections.abc import Sequence

from bot.controls.access import require_owner, require_turned_on, thread_of
from bot.delivery.private import Declined
from bot.services import Services
from bot.store import audit, edits, forms
from bot.store.errands import Errand
from bot.store.forms import Form
from bot.store.outbox import Content
from bot.views.forms import BadSubmission, closed_form, read_answers
from core.planexec import PendingWrite, Question, Verdict
from core.planexec.execution import Abandon, Decide, Resume, Step
from core.store.database import Command

_CLOSED = "That is already settled, so nothing was changed."


async def submit(services: Services, errand: Errand) -> None:
    form = await _open_form(services, errand, "answer this")
    if not isinstance(form.subject, Question):
        raise Declined(_CLOSED)
    try:
        answers = read_answers(form.subject, errand.state)
    except BadSubmission as problem:
        raise Declined(str(problem)) from None
    record = closed_form(form, f"Answered by <@{errand.user}>", answers)
    await _close(services, errand, form, Resume(question=form.subject, answers=tuple(answers)), record)


async def dismiss(services: Services, errand: Errand) -> None:
    form = await _open_form(services, errand, "dismiss this")
    await _close(services, errand, form, Abandon(), closed_form(form, f"Dismissed by <@{errand.user}>"))


async def rule(services: Services, errand: Errand) -> None:
    form = await _open_form(services, errand, "approve or deny this")
    if not isinstance(form.subject, PendingWrite):
        raise Declined(_CLOSED)
    approved = errand.kind == "approve"
    outcome = "Approved" if approved else "Denied"
    step = Decide(verdict=Verdict(key=form.subject.key, approved=approved))
    entry = audit.add(errand.user, f"{outcome.lower()} `{form.subject.tool}`", form.run_id)
    await _close(services, errand, form, step, closed_form(form, f"{outcome} by <@{errand.user}>"), entry)


async def _open_form(services: Services, errand: Errand, doing: str) -> Form:
    for form in await forms.open_in(services.database, thread_of(errand)):
        if form.nonce == errand.value:
            await require_owner(services, errand, form.ask.user, doing)
            return form
    raise Declined(_CLOSED)


async def _close(
    services: Services, errand: Errand, form: Form, step: Step, record: Content, also: Sequence[Command] = ()
) -> None:
    thread = thread_of(errand)
    if not isinstance(step, Abandon):
        await require_turned_on(services, thread)  # the form stays open for when it is on again
    redraw = edits.put(thread.channel, errand.ts, record, last=True)
    if not await forms.close(services.schedule, thread, form, step, [*redraw, *also]):
        raise Declined(_CLOSED)
