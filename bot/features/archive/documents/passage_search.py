"""Choosing the passages for a query. Near-copies show once, and a newer version comes first. It blocks."""

import re
from collections import Counter
from collections.abc import Collection, Sequence
from dataclasses import dataclass

from bot.features.archive import full_text
from bot.features.archive.documents.tables import DocumentTables, KeptPassage, PassageId
from bot.features.archive.meaning import Near
from bot.features.archive.ranking import Chosen, Evidence, fused
from bot.features.archive.words import Words
from bot.slack.archived import Query
from bot.slack.markup import escape
from core.words import words_in

_MOST_PASSAGES, _MOST_WEAK = 8, 4
_OF_ONE_DOCUMENT = 5  # so that one which says otherwise still has room
_LOOKED_AT = 30
# How many of their words two passages share:
_COPY, _VERSION, _VERSION_BY_NAME = 0.9, 0.6, 0.2
_SAME_TIME_SECONDS = 600  # as for files that were unpacked together
_EDITION = re.compile(r"\d+|\b(v|final|draft|copy|old|new|updated|pdf|docx?|md|txt|html)\b")


@dataclass(frozen=True)
class ByWords:
    ranked: list[PassageId]
    weights: dict[str, float]


@dataclass
class Hit:
    passage: KeptPassage
    words: set[str]
    share: float  # of the query that it has, with its title and heading
    copies: int = 0  # in other documents

    def likeness(self, other: "Hit") -> float:
        return len(self.words & other.words) / (len(self.words | other.words) or 1)

    def is_copy_of(self, other: "Hit") -> bool:
        """One other figure, one "not", or one word that was asked for makes another text."""
        differences = self.words ^ other.words
        is_telling = any(re.search(r"\d", each) or each in ("not", "no", "never") for each in differences)
        return self.likeness(other) >= _COPY and not is_telling and self.share == other.share

    def is_version_of(self, other: "Hit") -> bool:
        names = [
            _EDITION.sub("", " ".join(words_in(each.passage.about.title))).split() for each in (self, other)
        ]
        return self.likeness(other) >= (_VERSION_BY_NAME if names[0] == names[1] else _VERSION)


def by_words(tables: DocumentTables, words: Words, query: Query, places: Collection[str]) -> ByWords:
    if not places or not words.all:
        return ByWords([], {})
    counts = tables.word_counts(words)
    return ByWords(tables.matches(words, counts, query, places), tables.weights(words, counts, places))


def choose(tables: DocumentTables, words: Words, worded: ByWords, near: Sequence[Near]) -> Chosen[Hit]:
    closeness = {(each.owner, int(each.part)): each.closeness for each in near}
    ranked = fused(worded.ranked, list(closeness))[:_LOOKED_AT]
    passages = {id: found for id in ranked if (found := tables.passage(id))}
    texts = [escape(each.with_context) for each in passages.values()]
    shares = dict(zip(passages, full_text.shares_matched(texts, words, worded.weights), strict=True))
    evidence = Evidence(shares, closeness)
    worth_showing, is_good = evidence.worth_showing(list(passages)), evidence.has_a_good_one(list(passages))
    hits = [
        Hit(passages[id], set(words_in(passages[id].text)), shares[id]) for id in worth_showing or passages
    ]
    hits = _newer_versions_first(_without_copies(hits))
    return Chosen(hits[: _MOST_PASSAGES if is_good else _MOST_WEAK], is_good, bool(worth_showing))


def _without_copies(hits: list[Hit]) -> list[Hit]:
    """The newest copy stands for all."""
    kept: list[Hit] = []
    taken = Counter[str]()
    for hit in hits:
        if same := next((each for each in kept if hit.is_copy_of(each)), None):
            same.copies += same.passage.name != hit.passage.name
            same.passage = max(same.passage, hit.passage, key=lambda each: each.about.date)
        elif taken[hit.passage.name] < _OF_ONE_DOCUMENT:
            taken[hit.passage.name] += 1
            kept.append(hit)
    return kept


def _newer_versions_first(hits: list[Hit]) -> list[Hit]:
    ordered: list[Hit] = []
    for hit in hits:
        older = (
            at
            for at, each in enumerate(ordered)
            if each.passage.about.date < hit.passage.about.date - _SAME_TIME_SECONDS
            and hit.is_version_of(each)
        )
        ordered.insert(next(older, len(ordered)), hit)
    return ordered
