"""Everyone in the workspace, for names and for finding a person by name. Rights never come from here.

Slack lists about 20,000 people a minute, so the list is read in the background and used as it grows.
"""

import asyncio
import re
import time
from contextvars import Context
from dataclasses import dataclass

from bot.slack.client import Slack
from bot.slack.person import Person
from core.tasks import log_failure

FIND_SECONDS = 20
MOST_PEOPLE = 500_000
_PAGE = 1000
_MOST_NAMESAKES = 20
_FRESH_SECONDS = 3600


@dataclass(frozen=True)
class Matches:
    people: list[Person]
    are_exact: bool
    searched: int  # how many people
    is_complete: bool  # they are everyone


class Roster:
    def __init__(self, slack: Slack) -> None:
        self.people: dict[str, Person] = {}
        self._slack = slack
        self._read_at: float | None = None
        self._reading: asyncio.Task[None] | None = None

    def refresh(self, max_age: float = _FRESH_SECONDS) -> asyncio.Task[None]:
        """Start reading the list, unless that is under way or was done lately."""
        is_stale = self._read_at is None or time.monotonic() - self._read_at >= max_age
        if self._reading is None or (self._reading.done() and is_stale):
            # In a context of its own, so that its waits show on no run's card.
            self._reading = asyncio.create_task(self._read(), context=Context())
            self._reading.add_done_callback(log_failure)
        return self._reading

    async def find(self, words: str, *, also_former: bool = False) -> Matches:
        """Exact matches of a handle or a name if there are any, or else partial ones."""
        wanted = words.casefold().lstrip("@").strip()
        if not self._match(wanted, also_former).are_exact or self._read_at is None:
            # They may be new. The longer the list, the less often it is read again for that.
            reading = self.refresh(max_age=60 * (len(self.people) // _PAGE))
            await asyncio.wait([reading], timeout=FIND_SECONDS)
            if reading.done() and not self.people:
                reading.result()  # raises Slack's refusal
        self.refresh()
        return self._match(wanted, also_former)

    def named_in(self, text: str) -> dict[str, list[str]]:
        """The ids of those whose handle or whole name is one of its words, by that word."""
        words = set(re.findall(r"\w+(?:[.-]\w+)*", text.casefold()))
        named: dict[str, list[str]] = {}
        for person in self.people.values():
            if not words.isdisjoint(person.spellings) and not person.is_bot:
                for word in words.intersection(person.spellings):
                    named.setdefault(word, []).append(person.id)
        return {word: ids[:_MOST_NAMESAKES] for word, ids in named.items()}

    def _match(self, wanted: str, also_former: bool) -> Matches:
        present = [person for person in self.people.values() if also_former or not person.has_left]
        exact = [person for person in present if wanted in person.spellings]
        found = exact or [person for person in present if wanted in "\n".join(person.spellings)]
        is_complete = self._read_at is not None and len(self.people) < MOST_PEOPLE
        return Matches(found, bool(exact), len(present), is_complete)

    async def _read(self) -> None:
        async for raw in self._slack.each("users.list", "members", limit=_PAGE):
            if len(self.people) >= MOST_PEOPLE and raw["id"] not in self.people:
                break
            self.people[raw["id"]] = Person.from_slack(raw, self._slack.identity.team)
        self._read_at = time.monotonic()
