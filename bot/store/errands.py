"""Small jobs that a listener commits before its ack and does after it. If it dies, another takes over."""

import time
from uuid import uuid4

from pydantic import Field, TypeAdapter

from bot.slack.thread import Thread
from core.records import Record, parse
from core.store import keys
from core.store.database import Command, Database
from core.types import Json

HOLD_SECONDS = 10


class Errand(Record):
    id: str = Field(default_factory=lambda: uuid4().hex)
    kind: str  # an action id, or a name in bot/controls/dispatch.py
    user: str
    thread: Thread | None = None  # None in App Home
    ts: str = ""  # of the message that was clicked or sent
    value: str = ""  # a button's value, or the words typed
    state: Json = {}  # what a form holds
    response_url: str = ""


_ERRAND = TypeAdapter(Errand)


def add(errand: Errand) -> list[Command]:
    key = keys.errand(errand.id)
    return [
        ("HSET", key, "errand", errand.model_dump_json()),
        ("EXPIRE", key, 86_400),
        ("ZADD", keys.ERRANDS_DUE, time.time() + HOLD_SECONDS, errand.id),
    ]


def hold(errand: Errand) -> Command:
    return ("ZADD", keys.ERRANDS_DUE, "XX", time.time() + HOLD_SECONDS, errand.id)


def done(errand: Errand) -> list[Command]:
    return [("DEL", keys.errand(errand.id)), ("ZREM", keys.ERRANDS_DUE, errand.id)]


async def take_over(database: Database) -> list[tuple[str, int]]:
    """Abandoned errands, each with the number of times that it has been taken over."""
    return [(raw, count) for raw, count in await database.script("take_errands", time.time(), HOLD_SECONDS)]


def read(raw: str) -> Errand:
    return parse(_ERRAND, raw)
