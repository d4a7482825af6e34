"""Sending a run's file to its thread, once."""

import asyncio
from collections.abc import Awaitable, Callable

import structlog

from bot.delivery.posting import Poster
from bot.slack.client import Slack, SlackError
from bot.slack.thread import Thread
from bot.slack.uploads import shared_in, sharing, upload
from bot.store import attachments
from bot.store.attachments import Attachment
from bot.store.outbox import Post
from bot.views.answer import doubt_lines, upload_failed
from core.store.database import Database

log = structlog.get_logger()
_PAUSES = (0, 0.5, 1, 2, 4, 8)  # Slack shares a file some seconds after it has said yes, or never


async def send_file(
    database: Database,
    slack: Slack,
    poster: Poster,
    thread: Thread,
    post: Post,
    keep_id: Callable[[str], Awaitable[str]],
) -> None:
    """`keep_id` stores an upload's id, and gives the one to share. The thread is told of a failure."""
    attachment, file_id = post.attachment, post.file_id
    assert attachment
    try:
        if not file_id:
            content = await attachments.load(database, thread, post.run_id, attachment)
            file_id = await keep_id(await upload(slack, attachment.name, content, attachment.alt))
        await _share(slack, thread, file_id, attachment)
    except SlackError as error:
        log.warning("file_undeliverable", run=post.run_id, code=error.code)
        note = post.model_copy(update={"content": upload_failed(attachment.name, str(error))})
        await poster.post(note, maybe_posted=True)


async def _share(slack: Slack, thread: Thread, file_id: str, attachment: Attachment) -> None:
    problem = SlackError("it took the file, but did not show it")
    try:
        where = sharing(file_id, attachment.title, thread.channel, thread.ts)
        await slack.call(
            "files.completeUploadExternal", **where, initial_comment=doubt_lines(attachment.doubts) or None
        )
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
