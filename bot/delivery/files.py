"""Sending a run's file to its thread, once."""

import asyncio

import structlog

from bot.delivery.posting import Poster
from bot.slack.client import Slack, SlackError
from bot.slack.thread import Thread
from bot.slack.uploads import shared_in, sharing, upload
from bot.store import attachments, outbox
from bot.store.attachments import Attachment
from bot.store.outbox import Post
from bot.views.answer import upload_failed
from core.store.lease import Lease

log = structlog.get_logger()
_PAUSES = (0, 0.5, 1, 2, 4, 8)  # Slack shares a file some seconds after it has said yes, or never


async def send_file(lease: Lease, slack: Slack, poster: Poster, post: Post, attachment: Attachment) -> None:
    """`post` is the first in the outbox. If the file cannot be sent, the thread is told."""
    thread = Thread.from_id(lease.conversation_id)
    try:
        if not post.file_id:
            content = await attachments.load(lease.database, thread, post.run_id, attachment)
            post.file_id = await upload(slack, attachment.name, content, attachment.alt)
            await lease.write(outbox.replace_first(lease, post))
        await _share(slack, thread, post.file_id, attachment.title)
    except SlackError as error:
        log.warning("file_undeliverable", run=post.run_id, code=error.code)
        note = post.model_copy(update={"content": upload_failed(attachment.name, str(error))})
        await poster.post(note, maybe_posted=True)


async def _share(slack: Slack, thread: Thread, file_id: str, title: str) -> None:
    problem = SlackError("it took the file, but did not show it")
    try:
        await slack.call("files.completeUploadExternal", **sharing(file_id, title, thread.channel, thread.ts))
    except SlackError as error:  # perhaps only because an earlier attempt went through
        problem = error
    for pause in _PAUSES:
        await asyncio.sleep(pause)
        try:
            if thread.channel in shared_in((await slack.call("files.info", file=file_id))["file"]):
                return
        except SlackError as error:
            if error.code != "file_not_found":
                raise
    raise problem
