"""Emptying a conversation's outbox, in order."""

import time
from contextlib import suppress
from functools import partial

import structlog

from bot.delivery.files import send_file
from bot.delivery.posting import Poster
from bot.delivery.private import tell_privately
from bot.slack.client import Slack, SlackError
from bot.slack.ground import of_post
from bot.slack.thread import Thread
from bot.store import attachments, edits, form_copies, forms, grounds, outbox, runs, usage
from bot.store.outbox import Post
from bot.views.answer import failure
from bot.views.card import card
from core.store.database import Command, Database
from core.store.lease import Lease

log = structlog.get_logger()
# Outlasts an outage. Without it, one post that Slack chokes on would block its thread for good.
GIVE_UP_SECONDS = 6 * 3600


async def flush(lease: Lease, slack: Slack, poster: Poster, posts: list[Post], *, inherited: bool) -> None:
    """An `inherited` outbox comes from a worker that may have sent its first post without recording it."""
    database, thread = lease.database, Thread.from_id(lease.conversation_id)
    for index, post in enumerate(posts):
        receipt: list[Command] = []
        try:
            if post.kind == "card":
                ts = await poster.find_card(post)
                receipt = [
                    *edits.put(thread.channel, ts, post.content, last=True),
                    *await _note(database, post, card_ts=ts),
                ]
            elif post.kind == "note":
                await lease.confirm()
                await tell_privately(slack, thread.top_level, post.only_for, post.content)
            elif post.attachment:
                await send_file(database, slack, poster, thread, post, partial(_keep_file_id, lease, post))
            else:
                ts = await poster.post(post, maybe_posted=inherited and index == 0)
                if post.kind == "form":
                    receipt = await _note(database, post, form_ts=ts)
                    for form in await forms.open_in(database, thread):
                        receipt += form_copies.send(form) if form.run_id == post.run_id else []
                else:
                    receipt = grounds.add(
                        thread, post.history_scope, [of_post(thread, ts, slack.identity.user)]
                    )
        except SlackError as error:
            if error.work_can_wait and time.time() - post.created < GIVE_UP_SECONDS:
                raise  # the post stays in the outbox, and the conversation is queued again
            log.error("post_undeliverable", run=post.run_id, code=error.code)
            if post.kind in ("message", "form"):
                receipt = await _give_up(database, poster, thread, post, error)
        receipt += attachments.delete(thread, post.run_id, filter(None, [post.attachment]))
        await lease.write(outbox.pop(lease), lease.progress(), *receipt)


async def _keep_file_id(lease: Lease, post: Post, file_id: str) -> str:
    post.file_id = file_id
    await lease.write(outbox.replace_first(lease, post))
    return file_id


async def _note(database: Database, post: Post, **timestamps: str) -> list[Command]:
    run = await runs.get(database, post.run_id)
    return runs.save(run.model_copy(update=timestamps), database.retention) if run else []


async def _give_up(
    database: Database, poster: Poster, thread: Thread, post: Post, error: SlackError
) -> list[Command]:
    run = await runs.get(database, post.run_id)
    if run is None or run.status == "undeliverable":
        return []
    run.status, run.problem = "undeliverable", f"Slack refused my message ({error})"
    if error.bad_content:  # the thread itself still works, so say so there
        instead = post.model_copy(update={"content": failure(run), "key": f"{post.key}:refused"})
        with suppress(SlackError):
            await poster.post(instead, maybe_posted=True)
    unseen = [form for form in await forms.open_in(database, thread) if form.run_id == run.id]
    return [
        *runs.save_and_index(run, database.retention),
        *(forms.remove(form) for form in unseen),
        *edits.put(thread.channel, run.card_ts, card(run), last=True),
        usage.count_run(run.status),
    ]
