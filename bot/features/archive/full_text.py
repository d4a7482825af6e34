"""What the full-text tables of messages and of passages have in common. Every function blocks."""

import math
import sqlite3
from collections.abc import Collection, Sequence
from contextlib import closing

from bot.features.archive.words import Words, indexed

FREQUENT = 10_000  # a word that so many rows have says little by itself
_RARE = 3  # no word counts as rarer than this
Counts = dict[str, int]


def table(name: str) -> str:
    tokenizer = "porter unicode61 remove_diacritics 0 categories 'L* M* N*'"
    return f"""CREATE VIRTUAL TABLE {name} USING fts5(text, content='', tokenize="{tokenizer}");"""


def counts(sql: sqlite3.Connection, name: str, words: Words) -> Counts:
    """How many rows have each word, up to FREQUENT."""
    count = f"SELECT count(*) FROM (SELECT 1 FROM {name} WHERE {name} MATCH ? LIMIT {FREQUENT})"
    return {term: sql.execute(count, [words.for_term(term)]).fetchone()[0] for term in words.all}


def telling(words: Words, counted: Counts) -> str:
    """Matches any rare word, or two frequent ones. Scoring all that have one frequent word is slow."""
    frequent = [words.for_term(term) for term in words.terms if counted[term] == FREQUENT]
    if words.phrases or not frequent:
        return ""
    rare = [words.for_term(term) for term in words.terms if counted[term] < FREQUENT]
    pairs = [
        f"({term} AND ({' OR '.join(frequent[:place])}))" for place, term in enumerate(frequent) if place
    ]
    return " OR ".join([*rare, *pairs])


def weights(counted: Counts, rows: int, absent: Collection[str]) -> dict[str, float]:
    """The rarer a word, the more it weighs, and a phrase weighs that much for each of its words.

    Of the `absent` ones, nothing tells what others may read.
    """
    return {
        term: len(term.split()) * math.log(2 + rows / max(0 if term in absent else count, _RARE))
        for term, count in counted.items()
    }


def shares_matched(texts: Sequence[str], words: Words, weighed: dict[str, float]) -> list[float]:
    """For each text, how much of the query's weight it has: from 0 to 1."""
    shares, whole = [0.0] * len(texts), sum(weighed.values())
    with closing(sqlite3.connect(":memory:")) as sql:
        sql.execute(table("texts"))
        sql.executemany("INSERT INTO texts (rowid, text) VALUES (?, ?)", enumerate(map(indexed, texts)))
        for term, weight in weighed.items():
            for [row] in sql.execute("SELECT rowid FROM texts WHERE texts MATCH ?", [words.for_term(term)]):
                shares[row] += weight / whole
    return shares
