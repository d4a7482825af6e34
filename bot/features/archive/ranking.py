"""Joining the ranking by words with that by meaning, and telling a good hit from padding."""

from collections import defaultdict
from collections.abc import Mapping, Sequence
from dataclasses import dataclass
from typing import Any, Generic, TypeVar

K = TypeVar("K")
_FUSION = 5  # the smaller, the more the top of each ranking counts against agreement between them
# A hit is worth showing if it has this much of the query's words, by their weight, or is this close in
# meaning and not far behind the closest. The second pair of figures makes it a good one.
_SOME_WORDS, _CLOSE, _BEHIND_THE_CLOSEST = 0.3, 0.25, 0.2
_MOST_WORDS, _VERY_CLOSE = 0.48, 0.45


def fused(*rankings: Sequence[K]) -> list[K]:
    scores: defaultdict[K, float] = defaultdict(float)
    for ranking in rankings:
        for place, each in enumerate(ranking, start=1):
            scores[each] += 1 / (_FUSION + place)
    return sorted(scores, key=lambda each: scores[each], reverse=True)


@dataclass(frozen=True)
class Evidence(Generic[K]):
    shares: Mapping[K, float]  # of the query's words
    closeness: Mapping[K, float]

    def has_words(self, hit: K) -> bool:
        return self.shares.get(hit, 0) >= _SOME_WORDS

    def worth_showing(self, ranked: Sequence[K]) -> list[K]:
        close = max(_CLOSE, max(self.closeness.values(), default=0) - _BEHIND_THE_CLOSEST)
        return [each for each in ranked if self.has_words(each) or self.closeness.get(each, 0) >= close]

    def has_a_good_one(self, ranked: Sequence[K]) -> bool:
        return any(
            self.shares.get(each, 0) >= _MOST_WORDS or self.closeness.get(each, 0) >= _VERY_CLOSE
            for each in ranked
        )


@dataclass(frozen=True)
class Chosen(Generic[K]):
    hits: list[K]
    has_a_good_one: bool
    are_worth_showing: bool

    def beside(self, others: "Chosen[Any]") -> list[K]:
        """The nearest misses are shown only if there is nothing better of either kind."""
        return self.hits if self.are_worth_showing or not others.are_worth_showing else []
