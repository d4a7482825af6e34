"""What is hidden now and will be deleted later, unless its cause is undone first.

Each entry is named by the id of a channel or of a source of documents, or by a setting that was lowered, with
its earlier value.
"""

import time
from collections.abc import Mapping

from pydantic import TypeAdapter

from bot.delivery.private import send_dm
from bot.features.archive.message import DAY
from bot.features.archive.store import WAITING, Store
from bot.slack.client import Slack
from bot.slack.directory import Directory
from bot.store import interactions
from bot.store.interactions import Interaction
from bot.views.blocks import notice, when
from core.records import Record, parse
from core.store.database import Command

WAIT_DAYS = 7
NOTE = "archive_note"
DAYS, BYTES = "days:", "bytes:"
SOURCE = "docs-"  # starts the id of a source
HOW_TO_HURRY = "`/spadework archive purge` deletes it now."
_MOST_ADMINS_TOLD = 25


class Waiting(Record):
    since: float
    why: str
    is_public: bool = False  # a channel whose name any admin may be told
    is_purged: bool = False  # an admin has said not to wait, and there is no way back

    @property
    def due(self) -> float:
        return 0 if self.is_purged else self.since + WAIT_DAYS * DAY

    @property
    def is_due(self) -> bool:
        return self.due <= time.time()

    def in_words(self, what: str) -> str:
        return f"{what} will be deleted {when(self.due)}, because {self.why}"


_WAITING = TypeAdapter(Waiting)


def read(stored: Mapping[str, str]) -> dict[str, Waiting]:
    return {name: parse(_WAITING, raw) for name, raw in stored.items()}


async def load(store: Store) -> dict[str, Waiting]:
    return read(await store.redis.hgetall(WAITING))


def is_setting(name: str) -> bool:
    return name.startswith((DAYS, BYTES))


def what_falls_outside(name: str) -> str:
    if name.startswith(DAYS):
        return "The days outside the new setting"
    return "The oldest days, as far as they are over the new limit,"


def put(name: str, entry: Waiting) -> Command:
    return ("HSET", WAITING, name, entry.model_dump_json())


def remove(name: str) -> Command:
    return ("HDEL", WAITING, name)


def tell_admins(lines: list[str]) -> list[Command]:
    """Stored with the change that it tells of."""
    ending = f"If that is undone before then, nothing is lost. {HOW_TO_HURRY}"
    text = "\n".join(["*Part of the archive is about to be deleted.*", *lines, ending])
    return interactions.store(Interaction(kind=NOTE, user="", value=text))


async def send_note(slack: Slack, directory: Directory, note: Interaction) -> None:
    for admin in (await directory.admins())[:_MOST_ADMINS_TOLD]:
        await send_dm(slack, admin, notice(note.value))
