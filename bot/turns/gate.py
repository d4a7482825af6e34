"""May it go ahead? Asked once before a turn, and again before each model call and tool call."""

import asyncio

from bot.slack.audience import Audience
from bot.store import policy, runs
from bot.store.limits import check_limits
from bot.store.runs import RunRecord
from bot.views.answer import HINT, TURNED_OFF
from bot.views.blocks import short
from core.planexec.execution import Abandon, Begin, Retry, Step
from core.store.lease import Lease
from core.text import as_sentence


def refusal(run: RunRecord, step: Step, rules: policy.Policy, audience: Audience, words: str) -> str:
    """What the person is told instead of the turn, in mrkdwn. Empty if it may go ahead."""
    if not isinstance(step, Begin) and run.history_scope != audience.history_scope:
        return "Who may see this conversation has changed since this request began. Please ask again."
    if isinstance(step, Abandon) or run.attempts > 1:  # a turn that had begun is finished
        return ""
    if not rules.answers_in(audience.place.id):
        return TURNED_OFF
    if rules.paused and isinstance(step, Begin | Retry):
        note = f": {short(rules.pause_note, 300)}" if rules.pause_note else ""
        return f"{as_sentence(f'An admin has paused me{note}')} Please ask again later."
    return HINT if not words and run.thread.ts in ("", run.origin.ts) else ""


async def may_call(lease: Lease, run: RunRecord) -> bool:
    """It saves the work so far. False if someone has pressed Stop. Raises OutOfBudget at a limit."""
    database = lease.database
    _, (stop, stored_policy) = await asyncio.gather(
        lease.write(), database.redis.mget([runs.stop_key(run.id), policy.KEY])
    )
    if stop:
        return False
    await check_limits(database, policy.read(stored_policy), run.origin.user, run.thread.channel)
    return True
