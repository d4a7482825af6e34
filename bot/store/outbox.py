"""Messages that must reach Slack. Each stays here until Slack has it or never can."""

import time
from typing import Annotated, Literal

from pydantic import BaseModel, Field, TypeAdapter

from bot.slack.thread import Thread
from bot.store.attachments import Attachment
from core.records import Record, parse, stored_as
from core.store.database import Command, Database
from core.store.lease import Lease
from core.types import Json


class Content(BaseModel, frozen=True):
    text: str  # for notifications
    blocks: list[Json]


class Post(Record):
    key: str  # travels in the message's metadata, where a look-up finds it
    run_id: str
    content: Content
    after: str  # a timestamp from before any attempt to post it
    history_scope: Annotated[str, stored_as("view")] = ""
    created: float = Field(default_factory=lambda: time.time())
    # "card" only edits: it closes a progress card that may or may not have been posted.
    kind: Literal["message", "form", "card", "file", "note"] = "message"
    # An earlier attempt at this time may have left a card or a streamed draft, which this takes over.
    tried_at: float = 0
    stream_ts: str = ""
    attachment: Attachment | None = None  # of a "file", which has no other content
    file_id: str = ""  # once Slack has its bytes
    only_for: str = ""  # of a "note": the person who sees it, in the channel and not in the thread


_POST = TypeAdapter(Post)


def push(lease: Lease, posts: list[Post]) -> list[Command]:
    return [("RPUSH", lease.key("outbox"), post.model_dump_json()) for post in posts]


async def waiting(database: Database, thread: Thread) -> list[Post]:
    return [parse(_POST, raw) for raw in await database.redis.lrange(thread.key("outbox"), 0, -1)]


def replace_first(lease: Lease, post: Post) -> Command:
    return ("LSET", lease.key("outbox"), 0, post.model_dump_json())


def pop(lease: Lease) -> Command:
    return ("LPOP", lease.key("outbox"))
