"""Files that a run has made. Their content waits here until they are uploaded under its answer."""

import base64
from collections.abc import Iterable

from pydantic import BaseModel

from bot.slack.thread import Thread
from core.store.database import Command, Database

PART = "attachments"  # of each conversation


class Attachment(BaseModel, frozen=True):
    name: str
    title: str
    size: int
    alt: str = ""  # describes a picture
    doubts: tuple[str, ...] = ()  # what may bear on its figures, which is posted with it
    key: str = ""  # tells another version of it from another file


def _field(run_id: str, attachment: Attachment) -> str:
    return f"{run_id}:{attachment.name}"


def save(thread: Thread, run_id: str, attachment: Attachment, content: bytes) -> Command:
    return ("HSET", thread.key(PART), _field(run_id, attachment), base64.b64encode(content).decode())


async def load(database: Database, thread: Thread, run_id: str, attachment: Attachment) -> bytes:
    return base64.b64decode(await database.redis.hget(thread.key(PART), _field(run_id, attachment)) or "")


def delete(thread: Thread, run_id: str, attachments: Iterable[Attachment]) -> list[Command]:
    return [("HDEL", thread.key(PART), _field(run_id, each)) for each in attachments]
