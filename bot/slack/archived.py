"""Messages and documents that the bot keeps itself, as the tools that read Slack may ask for them.

Messages come in Slack's own shape. The caller applies the audience rule: it names only channels that may be
read. An answer of None means that Slack must be asked instead. A message has `is_unchecked` if an edit, a
deletion or a reply may have been missed, and Slack could not be asked about it just now.
"""

from collections.abc import Collection, Mapping, Sequence
from dataclasses import dataclass, field
from datetime import datetime, tzinfo
from typing import Protocol
from urllib.parse import quote

from bot.slack.ground import Ground
from core.types import Json

DOCUMENTS = "documents"  # the id by which an admin switches the search of documents on and off


@dataclass(frozen=True)
class Author:
    people: Collection[str]
    app: str  # the start of a word in an app's name


@dataclass(frozen=True)
class Query:
    words: str
    channels: Collection[str]
    author: Author | None = None
    oldest: str | None = None
    latest: str | None = None
    first_day_shown: str = ""  # the archive sets this, if it hides older messages for now
    most_threads: int = 10
    skip: int = 0  # so many of them have been shown already
    named: Mapping[str, Sequence[str]] = field(default_factory=dict)  # people's ids, by a word in lower case
    with_files: bool = False  # those that are shared in the channels
    with_handbook: bool = False  # what SPADEWORK_DOCS names, which only members may read
    # Of the request, which is no evidence, and which is billed for any model call:
    asker: str = ""
    place: str = ""
    request_ts: str = ""


@dataclass(frozen=True)
class FoundThread:
    channel: str
    messages: Sequence[Json]  # at least the first, the best matches and the latest; oldest first


@dataclass(frozen=True)
class FoundPassage:
    title: str  # of its document
    url: str  # of its place in that document
    date: float  # 0 if it is not known
    heading: str
    text: str
    ground: Ground
    remarks: Sequence[str] = ()


@dataclass(frozen=True)
class KeptDocument:
    url: str
    title: str
    text: str
    ground: Ground


def at_place(url: str, place: str) -> str:
    """See core/formats/passages.py."""
    return f"{url}#{quote(place, safe='=')}" if place else url


@dataclass(frozen=True)
class Completeness:
    since: float  # nothing is missing from this time on; 0 for the channel's whole history
    is_current: bool  # no event has been missed since it last caught up
    is_filling: bool  # its past is still being read
    exported: tuple[float, float] | None  # an import has added the time between these, which begins earlier

    def in_words(self, zone: tzinfo) -> str:
        """For a model. It may stand for several channels."""

        def day(at: float) -> str:
            return f"{datetime.fromtimestamp(at, zone):%Y-%m-%d}"

        words = f"Complete only from {day(self.since)}"
        if self.exported:
            words += f", and from {day(self.exported[0])} to {day(self.exported[1])} by an export"
        return f"{words}, while the rest is being read" if self.is_filling else words


@dataclass(frozen=True)
class Found:
    threads: Sequence[FoundThread]  # the best first
    completeness: Mapping[str, Completeness]  # for each channel that was searched
    terms: Sequence[str]  # the words that counted
    note: str = ""
    passages: Sequence[FoundPassage] = ()  # the best first, but a newer version before an older one
    documents_note: str = ""  # how many were searched, and what was not
    is_weak: bool = False  # nothing matches well, so these are only the nearest


class Unavailable(Exception):
    """There are kept messages, but this worker cannot search them just now."""


class MessageArchive(Protocol):
    async def channels(self) -> Collection[str]:
        """Those that it keeps, and that the bot is in."""

    async def search(self, query: Query) -> Found | None: ...

    async def document(self, url: str) -> KeptDocument | None:
        """One of the handbook's."""

    async def channel(
        self, channel: str, oldest: str | None, latest: str | None, involving: str, most: int
    ) -> list[Json] | None:
        """The top level, newest first, with older threads that got replies in the range.

        Such a thread has `new_replies`, and stands at `listed_at`, the time of the first of them. With
        `involving`, there are only threads in which that person wrote or was named. A thread has
        `last_replies`: its latest, and its latest that names that person.
        """

    async def thread(self, channel: str, ts: str, after: str | None, most: int) -> list[Json] | None: ...

    async def completeness(self, channel: str) -> Completeness | None: ...

    async def before(self, channel: str, ts: str | None, most: int) -> list[Json] | None:
        """Messages and replies alike, newest first."""
