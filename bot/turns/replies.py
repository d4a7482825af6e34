"""A plain reply from someone with an open form answers that form."""

import re

from bot.delivery.private import tell_privately
from bot.services import Services
from bot.slack.thread import Thread
from bot.store import audit, edits, forms, inbox, runs, threads
from bot.store.forms import Form
from bot.store.inbox import Item
from bot.turns.context import words_of
from bot.views.blocks import notice
from bot.views.forms import closed_form
from core.planexec import Answer, Question, Verdict
from core.planexec.execution import Begin, Decide, Resume, Step
from core.store.lease import Lease

_ASSENT = re.compile(
    r"\W*(y|yes|yep|ok|okay|sure|approved?|go ahead|do it|lgtm)(\W+please)?\W*", re.IGNORECASE
)


async def answers_a_form(services: Services, lease: Lease, item: Item) -> bool:
    """If it does, the item is replaced by the waiting run's next step."""
    thread, user = Thread.from_id(lease.conversation_id), item.ask.user
    if not isinstance(item.step, Begin):
        return False
    # Only forms that the person could have seen: an earlier message is a request of its own.
    seen: dict[str, Form] = {}
    for form in await forms.open_in(services.database, thread):
        run = await runs.get(services.database, form.run_id)
        if form.ask.user == user and run and run.form_ts < item.ask.ts:
            seen[run.form_ts] = form
    if not seen or not (words := await words_of(services, item.ask.text)):
        return False

    form = seen[form_ts := max(seen)]
    step: Step
    also = threads.mark_known(thread, [item.id], services.retention)
    if isinstance(form.subject, Question):
        step = Resume(question=form.subject, answers=(Answer(id=None, free_text=words),))
        outcome = f"Answered by <@{user}> in a reply"
    elif _ASSENT.fullmatch(words):
        await tell_privately(
            services, thread, user, notice("To approve it, press *Approve* above. Nothing has run yet.")
        )
        await lease.write(inbox.remove(thread, item.id), *also)
        return True
    else:
        step = Decide(verdict=Verdict(key=form.subject.key, approved=False, comment=words))
        outcome = f"Not run: <@{user}> replied instead"
        also += audit.add(user, f"denied `{form.subject.tool}`", form.run_id)
    also += edits.put(thread.channel, form_ts, closed_form(form, outcome), last=True)
    if not await forms.close(services.schedule, thread, form, step, also, lease, at=item.id):
        await lease.confirm()  # a click came first, so the next look finds no form
    services.edits_waiting.set()
    return True
