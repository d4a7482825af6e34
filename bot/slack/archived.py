"""Messages that the bot keeps itself, as the tools that read Slack may ask for them.

Messages come in Slack's own shape. The caller applies the audience rule: it names only channels that may be
read. An answer of None means that Slack must be asked instead. A message has `is_unchecked` if an edit, a
deletion or a reply may have been missed, and Slack could not be asked about it just now.
"""

from collections.abc import Collection, Mapping, Sequence
from dataclasses import dataclass, field
from datetime import datetime, tzinfo
from typing import Protocol

from core.types import Json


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
    most_threads: int = 10
    skip: int = 0  # so many of them have been shown already
    named: Mapping[str, Sequence[str]] = field(default_factory=dict)  # people's ids, by a word in lower case
    # Of the request, which is no evidence, and which is billed for any model call:
    asker: str = ""
    place: str = ""
    request_ts: str = ""


@dataclass(frozen=True)
class FoundThread:
    channel: str
    messages: Sequence[Json]  # at least the first, the best matches and the latest; oldest first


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


class Unavailable(Exception):
    """There are kept messages, but this worker cannot search them just now."""


class MessageArchive(Protocol):
    async def channels(self) -> Collection[str]:
        """Those that it keeps, and that the bot is in."""

    async def search(self, query: Query) -> Found | None: ...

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
