"""The documents in a worker's index. Every method blocks."""

import json
import sqlite3
import time
from collections import Counter
from collections.abc import Callable, Collection
from dataclasses import dataclass
from typing import NamedTuple

from bot.features.archive import full_text, vectors
from bot.features.archive.coverage import END
from bot.features.archive.documents.record import SLACK, About, Content, State, source_of
from bot.features.archive.documents.shelf import Entry
from bot.features.archive.full_text import Counts
from bot.features.archive.vectors import PASSAGES
from bot.features.archive.words import Words, indexed
from bot.slack.archived import Query
from bot.slack.markup import escape
from core.types import Json

WORDS = "passage_words"
TABLES = f"""
CREATE TABLE documents (
    id INTEGER PRIMARY KEY, name TEXT UNIQUE, source TEXT, look_at REAL, date REAL, owner TEXT, url TEXT,
    state TEXT, needs_vector INTEGER, about TEXT
);
CREATE INDEX by_turn ON documents (source, look_at, date DESC);
CREATE INDEX by_url ON documents (url);
CREATE INDEX unembedded_documents ON documents (date) WHERE needs_vector;
CREATE TABLE places (place TEXT, document INTEGER, state TEXT, PRIMARY KEY (place, document)) WITHOUT ROWID;
CREATE INDEX places_by_document ON places (document);
CREATE TABLE passages (id INTEGER PRIMARY KEY, heading TEXT, place TEXT, text TEXT);
{full_text.table(WORDS)}
CREATE TABLE shares (message INTEGER, file TEXT, channel TEXT, ts TEXT);  -- the files that messages name
CREATE INDEX shares_by_message ON shares (message);
CREATE INDEX shares_by_file ON shares (file, channel);
"""
# A passage's id is its document's id times this, plus its number. So a filter needs to read no passage.
_SPAN = 1_000_000
_IN_PLACES = "SELECT document FROM places WHERE place IN (SELECT value FROM json_each(:places))"
_FILTERED = f"""SELECT id FROM documents WHERE id IN ({_IN_PLACES}) AND date >= :oldest AND date < :latest
    AND (:people IS NULL OR owner IN (SELECT value FROM json_each(:people)))"""
_MOST_MATCHES = 40
PassageId = tuple[str, int]  # its document's name, and its number


@dataclass(frozen=True)
class Stored:
    """What Redis now has of one document."""

    name: str
    about: str = ""
    content: str = ""
    vector: str = ""


class KeptPassage(NamedTuple):
    name: str
    about: About
    heading: str
    place: str
    text: str

    @property
    def with_context(self) -> str:
        return _with_context(self.about.title, self.heading, self.text)


class DocumentTables:
    def __init__(self, connection: Callable[[], sqlite3.Connection], model: str) -> None:
        self._connection = connection
        self._model = model

    def apply(self, stored: Stored) -> bool:
        """True if it has deleted words."""
        sql, name = self._connection(), stored.name
        known = sql.execute("SELECT id, about FROM documents WHERE name = ?", [name]).fetchone()
        id, raw = known or sql.execute("SELECT coalesce(max(id), 0) + 1, '' FROM documents").fetchone()
        old, new = Entry(name, raw).about, Entry(name, stored.about).about
        sql.execute(f"DELETE FROM {PASSAGES} WHERE scope = ? AND owner = ?", [" ".join(old.places), name])
        sql.execute("DELETE FROM places WHERE document = ?", [id])
        sql.execute("DELETE FROM documents WHERE id = ?", [id])
        if has_deleted := bool(old.digest) and old.digest != new.digest:
            self._delete_passages(id, old.title)
        if not stored.about:
            return has_deleted
        has_vector = vectors.insert(sql, PASSAGES, " ".join(new.places), name, stored.vector, self._model)
        needs_vector = bool(self._model and new.digest and not has_vector)
        row = (name, source_of(name), new.look_at, new.date, new.owner, new.url, new.state, needs_vector)
        sql.execute("INSERT INTO documents VALUES (?, ?, ?, ?, ?, ?, ?, ?, ?, ?)", [id, *row, stored.about])
        sql.executemany("INSERT INTO places VALUES (?, ?, ?)", [(each, id, new.state) for each in new.places])
        if stored.content and old.digest != new.digest:
            self._insert_passages(id, new.title, Content.read(stored.content))
        return has_deleted

    def _insert_passages(self, id: int, title: str, content: Content) -> None:
        sql = self._connection()
        for row, passage in enumerate(content.passages, start=id * _SPAN):
            text = content.prose_of(passage)
            sql.execute(
                "INSERT INTO passages VALUES (?, ?, ?, ?)", [row, passage.heading, passage.place, text]
            )
            sql.execute(
                f"INSERT INTO {WORDS} (rowid, text) VALUES (?, ?)",
                [row, _words(title, passage.heading, text)],
            )

    def _delete_passages(self, id: int, title: str) -> None:
        sql = self._connection()
        deleted = sql.execute(
            "DELETE FROM passages WHERE id >= ? AND id < ? RETURNING id, heading, text",
            [id * _SPAN, (id + 1) * _SPAN],
        ).fetchall()
        sql.executemany(
            f"INSERT INTO {WORDS} ({WORDS}, rowid, text) VALUES ('delete', ?, ?)",
            [(row, _words(title, heading, text)) for row, heading, text in deleted],
        )

    def entries(self, source: str) -> list[Entry]:
        rows = self._connection().execute("SELECT name, about FROM documents WHERE source = ?", [source])
        return [Entry(*row) for row in rows]

    def next_due(self, source: str) -> tuple[Entry | None, float]:
        """What has changed comes first, and then the newest that waits. If none is due, when one will be."""
        first = "SELECT name, about, look_at FROM documents WHERE source = ? ORDER BY 3, date DESC LIMIT 1"
        name, raw, at = self._connection().execute(first, [source]).fetchone() or ("", "", float("inf"))
        return Entry(name, raw) if at <= time.time() else None, at

    def shares(self) -> dict[str, tuple[list[str], float]]:
        """By the name of a file's document: the channels whose messages name it, and when last."""
        rows = self._connection().execute(
            "SELECT file, group_concat(DISTINCT channel), max(ts) FROM shares GROUP BY file"
        )
        return {f"{SLACK}:{file}": (sorted(channels.split(",")), float(ts)) for file, channels, ts in rows}

    def channels_naming(self, file: str) -> set[str]:
        rows = self._connection().execute("SELECT channel FROM shares WHERE file = ?", [file])
        return {channel for [channel] in rows}

    def name_at(self, url: str, sources: Collection[str]) -> str | None:
        rows = self._connection().execute("SELECT name, source FROM documents WHERE url = ?", [url])
        return next((name for name, source in rows if source in sources), None)

    def without_a_vector(self, places: Collection[str]) -> tuple[Entry, list[str]] | None:
        """The newest, with the text to embed of each passage."""
        sql = self._connection()
        row = sql.execute(
            """SELECT id, name, about FROM documents INDEXED BY unembedded_documents
            WHERE needs_vector AND EXISTS (
                SELECT 1 FROM places
                WHERE document = documents.id AND place IN (SELECT value FROM json_each(?))
            ) ORDER BY date DESC LIMIT 1""",
            [json.dumps(list(places))],
        ).fetchone()
        if row is None:
            return None
        entry = Entry(*row[1:])
        title, span = entry.about.title, [row[0] * _SPAN, (row[0] + 1) * _SPAN]
        passages = sql.execute(
            "SELECT heading, text FROM passages WHERE id >= ? AND id < ? ORDER BY id", span
        )
        return entry, [_with_context(title, *each) for each in passages]

    def counts(self, places: Collection[str]) -> Counter[State]:
        rows = self._connection().execute(
            """SELECT state, count(DISTINCT document) FROM places
            WHERE place IN (SELECT value FROM json_each(?)) GROUP BY state""",
            [json.dumps(list(places))],
        )
        return Counter(dict(rows))

    def word_counts(self, words: Words) -> Counts:
        return full_text.counts(self._connection(), WORDS, words)

    def matches(self, words: Words, counts: Counts, query: Query, places: Collection[str]) -> list[PassageId]:
        """The best passages, among only those that the query's filters let through."""
        sql, telling = self._connection(), full_text.telling(words, counts)
        narrowed = f"AND +rowid IN (SELECT rowid FROM {WORDS} WHERE {WORDS} MATCH :only)"
        for condition in [narrowed, ""] if telling else [""]:
            if rows := sql.execute(
                f"""SELECT name, passage % {_SPAN} FROM (
                    SELECT rowid AS passage, bm25({WORDS}) AS score FROM {WORDS}
                    WHERE {WORDS} MATCH :match {condition}
                    AND rowid / {_SPAN} IN ({_allowed(query)}) ORDER BY score LIMIT {_MOST_MATCHES}
                ) CROSS JOIN documents ON id = passage / {_SPAN} ORDER BY score, date DESC""",
                {"match": words.match, "only": telling, **_filters(query, places)},
            ).fetchall():
                return rows
        return []

    def weights(self, words: Words, counts: Counts, places: Collection[str]) -> dict[str, float]:
        sql, shown = self._connection(), json.dumps(list(places))
        first = f"""SELECT 1 FROM {WORDS} CROSS JOIN places ON document = {WORDS}.rowid / {_SPAN}
            WHERE {WORDS} MATCH ? AND +place IN (SELECT value FROM json_each(?)) LIMIT 1"""
        absent = [term for term in counts if not sql.execute(first, [words.for_term(term), shown]).fetchone()]
        [rows] = sql.execute(f"SELECT count(*) FROM {WORDS}_docsize").fetchone()
        return full_text.weights(counts, rows, absent)

    def vector_filter(self, query: Query, places: Collection[str]) -> tuple[str, Json]:
        """See Index.vector_filter."""
        if _allowed(query) == _IN_PLACES:
            return "", {}
        names = f"SELECT name FROM documents WHERE id IN ({_FILTERED})"
        return f"SELECT id FROM {PASSAGES} WHERE owner IN ({names})", _filters(query, places)

    def passage(self, id: PassageId) -> KeptPassage | None:
        name, number = id
        found = f"""SELECT about, heading, place, text FROM documents CROSS JOIN passages
            ON passages.id = documents.id * {_SPAN} + ? WHERE name = ?"""
        row = self._connection().execute(found, [number, name]).fetchone()
        return KeptPassage(name, About.read(row[0]), *row[1:]) if row else None


def _with_context(title: str, heading: str, text: str) -> str:
    return "\n".join([heading if title in heading else f"{title}: {heading}", text])


def _words(title: str, heading: str, text: str) -> str:
    return indexed(escape(_with_context(title, heading, text)))


def _allowed(query: Query) -> str:
    return _FILTERED if query.author or query.oldest or query.latest else _IN_PLACES


def _filters(query: Query, places: Collection[str]) -> Json:
    return {
        "places": json.dumps(list(places)),
        "oldest": float(query.oldest or 0),
        "latest": float(query.latest or END),
        "people": json.dumps(list(query.author.people)) if query.author else None,
    }
