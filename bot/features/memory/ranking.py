"""Choosing, among the facts that may be known, those that bear on a request."""

import heapq
import math
from collections import defaultdict
from collections.abc import Iterable, Iterator
from dataclasses import dataclass
from datetime import tzinfo
from itertools import chain, islice

from bot.features import Notes
from bot.features.memory.fact import Fact
from core.words import UNSPACED, words_in

ROOM = 4000  # characters
_ROOM_FOR_HERE = 3000  # so that a full shelf leaves room for a good match from elsewhere
_ROOM_FOR_COUNT = 70  # of the facts that are not shown
_MOST_WORDS = 40
_MOST_SCORED = 600


def _words(text: str) -> list[str]:
    """Their starts, so that "deploys" finds "deployment"."""
    found = [word for word in words_in(text) if len(word) > 1 or not word.isascii()]
    found += [letter for run in UNSPACED.findall(text) for letter in run]  # one may be a word
    return list(dict.fromkeys(word if word.isdigit() else word.removesuffix("s")[:6] for word in found))


class Group:
    """Facts with the same audience, newest first."""

    def __init__(self, facts: Iterable[Fact]) -> None:
        self.facts = sorted(facts, key=_age)
        self.by_word: dict[str, list[Fact]] = defaultdict(list)
        for fact in self.facts:
            for word in _words(fact.text):
                self.by_word[word].append(fact)


@dataclass
class Known:
    here: list[Group]
    elsewhere: list[Group]
    places: dict[str, str]  # the name of each shelf's place
    left_out: int = 0  # facts that only `recall` finds

    def all(self) -> Iterator[Fact]:
        return chain(_newest(self.here), _newest(self.elsewhere))

    def matching(self, query: str) -> list[Fact]:
        return _best([*self.here, *self.elsewhere], query)

    def for_request(self, request: str, zone: tzinfo) -> Notes:
        here = chain(_best(self.here, request), _newest(self.here))
        chosen = self._fit({}, here, _ROOM_FOR_HERE, zone)
        chosen = self._fit(chosen, _best(self.elsewhere, request), ROOM, zone)
        return self._as_notes(self._fit(chosen, self.all(), ROOM, zone))

    def recall(self, query: str, zone: tzinfo) -> Notes:
        return self._as_notes(self._fit({}, self.matching(query), ROOM, zone))

    def _fit(self, chosen: dict[str, Fact], more: Iterable[Fact], room: int, zone: tzinfo) -> dict[str, Fact]:
        """Facts by their line."""
        room -= sum(len(line) + 1 for line in chosen)
        for fact in more:
            if (line := fact.as_line(self.places[fact.shelf], zone)) not in chosen:
                if (room := room - len(line) - 1) < _ROOM_FOR_COUNT:
                    break
                chosen[line] = fact
        return chosen

    def _as_notes(self, chosen: dict[str, Fact]) -> Notes:
        others = (
            sum(len(group.facts) for group in (*self.here, *self.elsewhere)) - len(chosen) + self.left_out
        )
        rest = [f"({others:,} more are not shown. The recall tool searches them.)"] if others else []
        return Notes(
            "\n".join([*chosen, *rest]),
            [fact.link for fact in chosen.values()],
            [fact.ground for fact in chosen.values()],
        )


def _age(fact: Fact) -> float:
    return -fact.at


def _newest(groups: list[Group]) -> Iterator[Fact]:
    return heapq.merge(*(group.facts for group in groups), key=_age)


def _best(groups: list[Group], query: str) -> list[Fact]:
    """Rare words count for more. The commonest are left out once enough facts have matched."""
    words = set(_words(query)[:_MOST_WORDS])
    postings: dict[str, list[list[Fact]]] = defaultdict(list)
    for group in groups:
        for word in words & group.by_word.keys():
            postings[word].append(group.by_word[word])
    counts = {word: sum(map(len, lists)) for word, lists in postings.items()}
    total, budget = sum(len(group.facts) for group in groups), _MOST_SCORED
    scores: dict[str, float] = defaultdict(float)
    facts: dict[str, Fact] = {}
    for word in sorted(counts, key=lambda word: (counts[word], word)):
        if (budget := budget - counts[word]) < 0 and facts:
            break
        weight = math.log(1 + total / counts[word])
        for fact in islice(chain(*postings[word]), _MOST_SCORED):
            scores[fact.id] += weight
            facts[fact.id] = fact
    return sorted(facts.values(), key=lambda fact: (-scores[fact.id], -fact.at))
