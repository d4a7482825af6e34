"""Messages that the bot keeps itself, as the tools that read Slack may ask for them.

Messages come in Slack's own shape. The caller applies the audience rule: it names only channels that may be
read. An answer of None means that Slack must be asked instead.
"""

from collections.abc import Collection, Mapping, Sequence
from dataclasses import dataclass, field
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
class Reach:
    since: float  # nothing is missing from this time on; 0 for the channel's whole history
    is_current: bool  # no event has been missed since it last caught up


@dataclass(frozen=True)
class Found:
    threads: Sequence[FoundThread]  # the best first
    reach: Mapping[str, Reach]  # for each channel that was searched
    terms: Sequence[str]  # the words that counted
    note: str = ""


class KeptMessages(Protocol):
    async def channels(self) -> Collection[str]: ...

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

    async def reach(self, channel: str) -> Reach | None: ...

    async def before(self, channel: str, ts: str | None, most: int) -> list[Json] | None:
        """Messages and replies alike, newest first."""
