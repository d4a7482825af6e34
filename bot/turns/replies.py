"""What a message means when a worker takes it up: it may answer a question, but decides no approval."""

import json
import re

from bot.slack.origin import TYPED, Origin
from bot.store import audit, edits, form_copies, forms, grounds, inbox, runs, threads
from bot.store.forms import Form
from bot.store.inbox import Item
from bot.store.runs import RunRecord
from bot.turns.context import ThreadReader
from bot.turns.engine import Engine
from bot.turns.kinds import Open, kind_of
from bot.views.forms import closed_form
from core.jobs.queue import WorkQueue
from core.planexec import Answer, PendingWrite, Question
from core.planexec.execution import Abandon, Begin, Resume
from core.store.database import Database
from core.store.lease import Lease
from core.text import clip

# Whoever writes this under an approval may think that they have approved, so they must get a reply.
ASSENT = re.compile(
    r"(\W*\b(y|yes|yep|yeah|ok|okay|sure|fine|approved?|go|ahead|do|send|ship|post|it|lgtm|looks|good|please"
    r"|thanks?)\b)+\W*",
    re.IGNORECASE,
)
APPROVAL_IS_OPEN = (
    "As this was written, a change was waiting for approval and had not run. Only its Approve "
    "and Deny buttons decide it: if they agree or refuse in words, tell them to press the button. If they "
    "want it altered, have the tool called again. A call for the same place replaces the waiting one."
)


async def needs_no_turn(database: Database, item: Item) -> bool:
    """A message that was deleted before its turn, or whose mention was added after it had its reply."""
    origin = item.origin
    if not isinstance(item.step, Begin):
        return False
    is_deleted = await runs.stopped_by(database, item.run_id) == runs.DELETED
    if not is_deleted and not item.is_by_edit:
        return False
    if run := await runs.get(database, item.run_id):
        return not run.is_open
    before_the_edit = await runs.get(database, inbox.new_request(origin).run_id)
    had_reply = before_the_edit is not None and before_the_edit.status != "silent"
    return is_deleted or had_reply or origin.ts in await threads.known(database, origin.thread)


async def answers_a_form(
    reader: ThreadReader, engine: Engine, queue: WorkQueue, lease: Lease, item: Item
) -> bool:
    """If it does, the item is replaced by the waiting run's next step."""
    database, origin = lease.database, item.origin
    if not isinstance(item.step, Begin):
        return False
    seen = await forms.seen_by(database, origin)
    questions = [(ts, form, form.subject) for ts, form in seen.items() if isinstance(form.subject, Question)]
    words = await reader.current_words(origin) if questions else ""
    if not words or kind_of(origin.trigger, words, Open(own_question=True)) != "answer":
        return False

    form_ts, form, question = questions[-1]
    if origin.trigger == "reply" and not await engine.is_an_answer(question, words, form.run_id, origin):
        return False
    record = closed_form(form, f"Answered by <@{origin.user}> in a reply")
    run = await runs.get(database, form.run_id)
    also = [
        *threads.mark_known(origin.thread, [origin.ts], database.retention),
        *grounds.add(origin.thread, run.history_scope if run else "", origin.grounds),
        *edits.put(origin.thread.channel, form_ts, record, last=True),
    ]
    step = Resume(question=question, answers=(Answer(id=None, free_text=words),))
    if not await forms.close(queue, form, step, also, lease, at=item.id):
        await lease.confirm()  # a click came first, so the next look finds no form
    return True


async def waiting_writes(database: Database, origin: Origin) -> list[tuple[Form, PendingWrite]]:
    """The approvals that a message may be about."""
    if origin.trigger not in TYPED:
        return []
    seen = await forms.seen_by(database, origin)
    return [(form, form.subject) for form in seen.values() if isinstance(form.subject, PendingWrite)]


async def describe_waiting(database: Database, form: Form, write: PendingWrite, run: RunRecord) -> str:
    """Without its arguments if the history that they came from has been dropped."""
    waiting = await runs.get(database, form.run_id)
    is_current = waiting is not None and waiting.history_restarted_at == run.history_restarted_at
    arguments = clip(json.dumps(write.arguments, ensure_ascii=False), 12_000) if is_current else ""
    return f"Waiting for approval: {write.tool} {arguments}"


async def withdraw_replaced(queue: WorkQueue, lease: Lease, origin: Origin, new: PendingWrite) -> None:
    """A new write replaces the latest one that does the same in the same place, or any if asked to."""
    if origin.trigger not in TYPED:
        return
    says_instead = re.search(r"\binstead\b", origin.text, re.IGNORECASE)
    for form_ts, form in reversed((await forms.seen_by(lease.database, origin)).items()):
        if isinstance(form.subject, PendingWrite) and (form.subject.title == new.title or says_instead):
            record = closed_form(form, "Withdrawn, and never run. The one below replaces it")
            also = [
                *edits.put(origin.thread.channel, form_ts, record, last=True),
                *form_copies.close(form, closed_form(form, "Withdrawn, and never run")),
                *audit.add(origin.user, f"withdrew `{form.subject.tool}`", form.run_id),
            ]
            await forms.close(queue, form, Abandon(reason="Replaced by a later proposal"), also, lease)
            return
