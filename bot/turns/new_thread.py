"""Giving a thread to a run that began without one.

A recurring run may have nothing to say, so it works in a conversation that Slack does not know. If it has,
the start of that is posted, and the run moves into the thread of the post. There it is taken up again as
after a crash: the engine finds its saved ending, and the outcome is delivered in the usual way.
"""

import time

from bot.delivery.posting import Poster
from bot.store import attachments, grounds, inbox, kept, runs
from bot.store.outbox import Post
from bot.turns.turn import Finished
from bot.views import answer
from bot.views.blocks import notice
from core.jobs.queue import WorkQueue
from core.store.database import Command
from core.store.history import log_key
from core.store.lease import Lease, LeaseLost


def needs_a_thread(finished: Finished) -> bool:
    result = finished.result
    if not finished.run.thread.is_unposted or finished.failure or result is None:
        return False
    return bool(result.text or result.waits_for)


async def move_to_a_thread(queue: WorkQueue, lease: Lease, top_level: Poster, finished: Finished) -> None:
    item, old, result = finished.item, finished.run, finished.result
    assert result and old.origin.automatic
    parts = answer.markdown_messages(result.text, result.links) or [
        notice("I need its owner, in the thread.")
    ]
    first = Post(
        key=f"{old.id}:first",
        run_id=old.id,
        content=answer.marked(old.origin.automatic, old.started, parts[0]),
        after=old.origin.before_posts,
        history_scope=old.history_scope,
    )
    ts = await top_level.post(first, maybe_posted=old.attempts > 1)
    thread = old.thread.model_copy(update={"ts": ts})
    origin = old.origin.model_copy(update={"thread": thread, "ts": ts})
    new = old.model_copy(update={"origin": origin, "item_id": ts})
    if result.text:  # the whole answer then replaces that post, as it would a streamed draft
        new.stream_ts, new.stream_tried_at = ts, time.time()
    await lease.write()
    basis = await grounds.load(lease.database, old.thread, old.history_scope)
    moves: list[Command] = [
        *grounds.copy(basis, thread, old.history_scope, item_id=ts),
        *kept.copy(old.thread, thread, old.history_scope),
        ("COPY", log_key(old.history_key), log_key(new.history_key)),
        ("SADD", thread.key("logs"), log_key(new.history_key)),
        ("COPY", old.thread.key(attachments.PART), thread.key(attachments.PART)),
        (
            "DEL",
            log_key(old.history_key),
            old.thread.key(attachments.PART),
            grounds.key(old.thread, old.history_scope),
            kept.key(old.thread, old.history_scope),
        ),
        runs.drop_list(old.thread),
        inbox.remove(old.thread, item.id),
        *runs.save_and_index(new, lease.database.retention),
    ]
    moved = item.model_copy(update={"id": ts, "origin": origin})
    if not await inbox.accept_automatic(queue, moved, also=moves, lease=lease):
        raise LeaseLost(lease.conversation_id)
