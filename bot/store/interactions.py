"""Clicks and commands. A listener stores each before its ack, so that another can take over if it dies."""

import time
from collections.abc import Awaitable, Callable, Sequence
from typing import Literal
from uuid import uuid4

from pydantic import Field, TypeAdapter

from bot.slack.thread import Thread
from core.records import Record, parse
from core.store.database import Command, Database
from core.store.once import write_once
from core.types import Json

DUE = "sw:errands"  # take_interactions.lua uses these keys too
HOLD_SECONDS = 10


class Interaction(Record):
    id: str = Field(default_factory=lambda: uuid4().hex)
    kind: str  # names its handler in bot/cli/wiring.py
    user: str
    thread: Thread | None = None  # None in App Home
    ts: str = ""  # of the message that was clicked or sent
    value: str = ""  # a button's value, or the words typed
    state: Json = {}  # what a form holds
    response_url: str = ""
    trigger_id: str = ""  # opens a dialog, within three seconds
    clicked_in: Literal["", "home", "note"] = ""  # App Home, or a note that only this person sees


Handler = Callable[[Interaction], Awaitable[None]]

_INTERACTION = TypeAdapter(Interaction)


def _key(interaction: Interaction) -> str:
    return f"sw:errand:{interaction.id}"


def store(interaction: Interaction, wait: float = 0) -> list[Command]:
    """After the wait, whichever process looks first takes it."""
    return [
        ("HSET", _key(interaction), "errand", interaction.model_dump_json()),
        ("EXPIRE", _key(interaction), 86_400),
        ("ZADD", DUE, time.time() + wait, interaction.id),
    ]


async def add(
    database: Database, interaction: Interaction, once: str = "", also: Sequence[Command] = ()
) -> bool:
    """False, and nothing is written, if one with the same `once` came before."""
    commands = [*store(interaction, HOLD_SECONDS), *also]
    if once:
        return await write_once(database, once, *commands)
    await database.write(*commands)
    return True


def hold(interaction: Interaction) -> Command:
    return ("ZADD", DUE, "XX", time.time() + HOLD_SECONDS, interaction.id)


def done(interaction: Interaction) -> list[Command]:
    return [("DEL", _key(interaction)), ("ZREM", DUE, interaction.id)]


async def take_over(database: Database) -> list[tuple[str, int]]:
    """Abandoned interactions, each with the number of times that it has been taken over."""
    taken = await database.script("take_interactions", time.time(), HOLD_SECONDS, package="bot.store")
    return [(raw, count) for raw, count in taken]


def read(raw: str) -> Interaction:
    return parse(_INTERACTION, raw)
