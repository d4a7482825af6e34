"""What a message means for its writer's open forms: it answers a question, and decides no approval."""

import json
import re

from bot.slack.origin import Origin
from bot.store import audit, edits, forms, threads
from bot.store.inbox import Item
from bot.turns.context import ThreadReader
from bot.turns.kinds import Open, kind_of
from bot.views.forms import closed_form
from core.jobs.schedule import Schedule
from core.planexec import Answer, PendingWrite, Question
from core.planexec.execution import Abandon, Begin, Resume
from core.store.database import Database
from core.store.lease import Lease
from core.text import clip

# Whoever writes this under an approval may think that they have approved, so they must get a reply.
ASSENT = re.compile(r"\b(y|yes|yep|yeah|ok|okay|sure|approved?|go ahead|do it|send it|ship it|lgtm)\b", re.I)
APPROVAL_IS_OPEN = (
    "As this was written, a change was waiting for the asker's approval and had not run. Only its Approve "
    "and Deny buttons decide it: if they agree or refuse in words, tell them to press the button. If they "
    "want it altered, have the same tool called with the new content, which replaces the waiting one."
)


async def answers_a_form(reader: ThreadReader, schedule: Schedule, lease: Lease, item: Item) -> bool:
    """If it does, the item is replaced by the waiting run's next step."""
    database, origin = lease.database, item.origin
    if not isinstance(item.step, Begin):
        return False
    seen = await forms.seen_by(database, origin)
    questions = [(ts, form, form.subject) for ts, form in seen.items() if isinstance(form.subject, Question)]
    words = await reader.words_of(origin.text) if questions else ""
    if not words or kind_of(origin.trigger, words, Open(own_question=True)) != "answer":
        return False

    form_ts, form, question = questions[-1]
    record = closed_form(form, f"Answered by <@{origin.user}> in a reply")
    also = [
        *threads.mark_known(origin.thread, [origin.ts], database.retention),
        *edits.put(origin.thread.channel, form_ts, record, last=True),
    ]
    step = Resume(question=question, answers=(Answer(id=None, free_text=words),))
    if not await forms.close(schedule, form, step, also, lease, at=item.id):
        await lease.confirm()  # a click came first, so the next look finds no form
    return True


async def waiting_writes(database: Database, origin: Origin) -> list[PendingWrite]:
    """The approvals that a message may be about."""
    if origin.trigger == "shortcut":
        return []
    seen = await forms.seen_by(database, origin)
    return [form.subject for form in seen.values() if isinstance(form.subject, PendingWrite)]


def describe_waiting(write: PendingWrite) -> str:
    arguments = clip(json.dumps(write.arguments, ensure_ascii=False), 12_000)
    return f"Waiting for approval: {write.tool} {arguments}"


async def withdraw_replaced(schedule: Schedule, lease: Lease, origin: Origin, new: PendingWrite) -> None:
    """A reply that leads to another call of the same tool takes the place of the latest one."""
    if origin.trigger == "shortcut":
        return
    for form_ts, form in reversed((await forms.seen_by(lease.database, origin)).items()):
        if isinstance(form.subject, PendingWrite) and form.subject.tool == new.tool:
            record = closed_form(form, "Withdrawn, and never run. The one below replaces it")
            also = [
                *edits.put(origin.thread.channel, form_ts, record, last=True),
                *audit.add(origin.user, f"withdrew `{new.tool}`", form.run_id),
            ]
            await forms.close(schedule, form, Abandon(reason="Replaced by a later proposal"), also, lease)
            return
