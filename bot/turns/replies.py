"""A plain reply from someone with an open form answers that form."""

import re

from bot.delivery.private import tell_privately
from bot.store import audit, edits, forms, inbox, runs, threads
from bot.store.forms import Form
from bot.store.inbox import Item
from bot.turns.context import ThreadReader
from bot.views.blocks import notice
from bot.views.forms import closed_form
from core.jobs.schedule import Schedule
from core.planexec import Answer, Question, Verdict
from core.planexec.execution import Begin, Decide, Resume, Step
from core.store.lease import Lease

_ASSENT = re.compile(
    r"\W*(y|yes|yep|ok|okay|sure|approved?|go ahead|do it|lgtm)(\W+please)?\W*", re.IGNORECASE
)


async def answers_a_form(reader: ThreadReader, schedule: Schedule, lease: Lease, item: Item) -> bool:
    """If it does, the item is replaced by the waiting run's next step."""
    database, thread, user = lease.database, item.origin.thread, item.origin.user
    if not isinstance(item.step, Begin):
        return False
    # Only forms that the person could have seen: an earlier message is a request of its own.
    seen: dict[str, Form] = {}
    for form in await forms.open_in(database, thread):
        run = await runs.get(database, form.run_id)
        if form.origin.user == user and run and run.form_ts < item.origin.ts:
            seen[run.form_ts] = form
    if not seen or not (words := await reader.words_of(item.origin.text)):
        return False

    form = seen[form_ts := max(seen)]
    step: Step
    also = threads.mark_known(thread, [item.id], database.retention)
    if isinstance(form.subject, Question):
        step = Resume(question=form.subject, answers=(Answer(id=None, free_text=words),))
        outcome = f"Answered by <@{user}> in a reply"
    elif _ASSENT.fullmatch(words):
        await tell_privately(
            reader.slack, thread, user, notice("To approve it, press *Approve* above. Nothing has run yet.")
        )
        await lease.write(inbox.remove(thread, item.id), *also)
        return True
    else:
        step = Decide(verdict=Verdict(key=form.subject.key, approved=False, comment=words))
        outcome = f"Not run: <@{user}> replied instead"
        also += audit.add(user, f"denied `{form.subject.tool}`", form.run_id)
    also += edits.put(thread.channel, form_ts, closed_form(form, outcome), last=True)
    if not await forms.close(schedule, form, step, also, lease, at=item.id):
        await lease.confirm()  # a click came first, so the next look finds no form
    return True
