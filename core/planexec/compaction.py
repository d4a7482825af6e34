"""Making room in a context by replacing old turns with a summary."""

from collections.abc import Sequence

from core.models import ContextOverflow, Message, ModelError, ModelRequest
from core.models.tokens import estimate_tokens
from core.planexec.prompts import render
from core.planexec.run import Run
from core.planexec.state import MOST_MEMOS, Remembered
from core.references import mentioned_in

_SMALLEST_PIECE = 1000
_RECENT_RUNS_KEPT = 3


async def summarise(run: Run, messages: Sequence[Message]) -> Message:
    """Reads in pieces, each with the summary so far, so that the input may be longer than the context."""
    text = "\n\n".join(
        f"{m.role}: {m.text} {' '.join(f'{call.name}({call.arguments})' for call in m.tool_calls)}"
        for m in messages
        if not m.scaffold and not m.transient
    )
    system = render("compaction", words=min(1200, run.budget.context_tokens // 20))
    summary, piece_size = "", run.budget.context_tokens
    while text:
        piece = Message(role="user", text=render("transcript", summary=summary, text=text[:piece_size]))
        try:
            reply = await run.call_model("compaction", run.task_model, ModelRequest(system, [piece]))
        except ContextOverflow:
            piece_size = min(piece_size, len(text)) // 2
            if piece_size < _SMALLEST_PIECE:
                raise
            continue
        if not reply.message.text.strip():
            raise ModelError("the model gave an empty summary of this long conversation")
        summary, text = reply.message.text, text[piece_size:]
    return Message(role="user", text=render("transcript", summary=summary, text=""))


async def compact_past(run: Run) -> bool:
    """Summarise earlier runs, keeping the latest whole if they are small. False if none is left to."""
    past = run.journal.conversation.past
    cut, room = len(past), run.budget.context_tokens // 8
    while cut > max(2, len(past) - _RECENT_RUNS_KEPT) and estimate_tokens(past[cut - 1].messages) < room:
        cut -= 1
        room -= estimate_tokens(past[cut].messages)
    old = past[:cut]
    if all(earlier.is_summary for earlier in old):
        return False
    summary = await summarise(run, [message for earlier in old for message in earlier.messages])
    links = tuple(mentioned_in(summary.text, {url: None for earlier in old for url in earlier.links}))
    memos = tuple(memo for earlier in old for memo in earlier.memos)[-MOST_MEMOS:]
    merged = Remembered(run_id=old[-1].run_id, messages=(summary,), links=links, memos=memos, is_summary=True)
    await run.journal.replace_past([merged, *past[cut:]])
    return True
