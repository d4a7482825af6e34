"""A worker's own copy of the archive, in SQLite. Every method blocks, so replica.py calls them in threads."""

import json
import sqlite3
import threading
import time
from collections.abc import Sequence
from dataclasses import dataclass
from pathlib import Path

from bot.features.archive import vectors
from bot.features.archive.coverage import END, START
from bot.features.archive.index_writing import Update, Writer
from bot.features.archive.message import read
from bot.features.archive.store import channel_of
from bot.features.archive.vectors import ThreadId, Vectors
from bot.features.archive.words import Words
from bot.slack.archived import Query
from bot.slack.client import Identity
from core.types import Json

VERSION = 4  # of the tables and of words.py; a file of another version is built again
_TABLES = """
CREATE TABLE messages (
    id INTEGER PRIMARY KEY, channel TEXT, ts TEXT, root TEXT, is_top_level INTEGER, user TEXT, app TEXT
);
CREATE TABLE records (id INTEGER PRIMARY KEY, record TEXT);  -- apart, so that filtering reads small rows
CREATE UNIQUE INDEX by_time ON messages (channel, ts);
CREATE INDEX by_thread ON messages (channel, root, ts);
CREATE VIRTUAL TABLE words USING fts5(
    text, content='', tokenize="porter unicode61 remove_diacritics 0 categories 'L* M* N*'"
);
CREATE TABLE position (change TEXT);
CREATE TABLE remains (due REAL);  -- by when the words of deleted messages must be gone from the files
"""
_LET_THROUGH = """
channel IN (SELECT value FROM json_each(:channels)) AND ts > :oldest AND ts < :latest
AND NOT (ts = :request AND channel = :place)
AND (:people IS NULL OR user IN (SELECT value FROM json_each(:people)) OR instr(' ' || app, ' ' || :app))
"""
FREQUENT = 10_000  # a word that so many messages have says little by itself
_MOST_MATCHES = 600
_MOST_NEAREST = 50
_PAGES_MERGED_AT_ONCE = 500


@dataclass(frozen=True)
class Match:
    channel: str
    root: str
    ts: str
    score: float


class Index:
    def __init__(self, path: Path, identity: Identity) -> None:
        self._path = path
        self._identity = identity
        self._connections: dict[int, sqlite3.Connection] = {}  # by thread
        self._vectors = Vectors()
        self.last_change: dict[str, str] = {}  # by channel, for those that have changed since it was opened

    @property
    def _sql(self) -> sqlite3.Connection:
        if (thread := threading.get_ident()) not in self._connections:
            self._connections[thread] = sqlite3.connect(self._path, check_same_thread=False)
            self._connections[thread].executescript(
                "PRAGMA journal_mode = WAL; PRAGMA synchronous = NORMAL; PRAGMA secure_delete = ON;"
                "PRAGMA cache_size = -32000; PRAGMA wal_autocheckpoint = 10000;"
            )
        return self._connections[thread]

    def position(self) -> str | None:
        """The latest change that it holds. None if it must be built."""
        if self._sql.execute("PRAGMA user_version").fetchone() != (VERSION,):
            return None
        row = self._sql.execute("SELECT change FROM position").fetchone()
        return row[0] if row else None

    def create(self) -> None:
        self._sql.executescript(f"{_TABLES} {vectors.TABLE} PRAGMA user_version = {VERSION};")

    def apply(self, updates: Sequence[Update], position: str | None) -> None:
        with self._sql as sql:
            writer = Writer(sql, self._vectors, own_bot=self._identity.bot)
            changed = {channel_of(each.day_name) for each in updates if writer.apply_vectors(each)}
            for update in updates:
                writer.apply_messages(update)
            writer.note_remains()
            if position is not None:
                sql.execute("DELETE FROM position")
                sql.execute("INSERT INTO position VALUES (?)", [position])
        self._vectors.have_changed(changed)
        self.last_change |= dict.fromkeys((channel_of(each.day_name) for each in updates), position or "")

    def erase_remains(self) -> bool:
        """One step of it, if that is due. True if there are more.

        The full-text index only notes that words were deleted, until its parts are merged. The log of
        changes holds old pages until it is emptied.
        """
        sql = self._sql
        if not sql.execute("SELECT 1 FROM remains WHERE due <= ?", [time.time()]).fetchone():
            return False
        with sql:
            changes = sql.total_changes
            sql.execute("INSERT INTO words (words, rank) VALUES ('merge', ?)", [-_PAGES_MERGED_AT_ONCE])
            if sql.total_changes - changes > 1:
                return True
        is_being_read, *_ = sql.execute("PRAGMA wal_checkpoint(TRUNCATE)").fetchone()
        if not is_being_read:
            with sql:
                sql.execute("DELETE FROM remains")
        return False

    def matches(self, words: Words, query: Query) -> list[Match]:
        """The best messages, among only those that the query's filters let through."""
        if (telling := self._telling(words)) and (found := self._scored(words, query, only=telling)):
            return found
        return self._scored(words, query)

    def _telling(self, words: Words) -> str:
        """Matches any rare word, or two frequent ones. Scoring all that have one frequent word is slow."""
        count = f"SELECT count(*) FROM (SELECT 1 FROM words WHERE words MATCH ? LIMIT {FREQUENT})"
        terms = [words.for_term(term) for term in words.terms]
        frequent = [term for term in terms if self._sql.execute(count, [term]).fetchone() == (FREQUENT,)]
        if words.phrases or not frequent:
            return ""
        rare = [term for term in terms if term not in frequent]
        pairs = [
            f"({term} AND ({' OR '.join(frequent[:place])}))" for place, term in enumerate(frequent) if place
        ]
        return " OR ".join([*rare, *pairs])

    def _scored(self, words: Words, query: Query, only: str = "") -> list[Match]:
        # The plus sign keeps SQLite from starting the full-text search again for each row.
        narrowed = "AND +words.rowid IN (SELECT rowid FROM words WHERE words MATCH :only)" if only else ""
        rows = self._sql.execute(
            f"""SELECT channel, root, ts, -bm25(words) AS score
            FROM words CROSS JOIN messages ON id = words.rowid
            WHERE words MATCH :match {narrowed} AND {_LET_THROUGH}
            ORDER BY score DESC, ts DESC LIMIT {_MOST_MATCHES}""",
            {"match": words.match, "only": only, **_filters(query)},
        )
        return [Match(*row) for row in rows]

    def absent(self, words: Words, query: Query) -> list[str]:
        """The words that no message has, among only those that the query's filters let through."""
        first = f"""SELECT 1 FROM words CROSS JOIN messages ON id = words.rowid
            WHERE words MATCH :match AND {_LET_THROUGH} LIMIT 1"""
        filters = _filters(query)
        return [
            term
            for term in (*words.phrases, *words.terms)
            if not self._sql.execute(first, {"match": words.for_term(term), **filters}).fetchone()
        ]

    def nearest(self, model: str, numbers: bytes, query: Query) -> list[Match]:
        """Of each thread that is most alike, the first messages that the filters let through."""
        among: dict[str, set[str] | None] = dict.fromkeys(query.channels)
        if query.author or query.oldest or query.latest:
            roots: dict[str, set[str]] = {}
            allowed = f"SELECT DISTINCT channel, root FROM messages WHERE {_LET_THROUGH}"
            for channel, root in self._sql.execute(allowed, _filters(query)):
                roots.setdefault(channel, set()).add(root)
            among = dict(roots)
        found = []
        for channel, root in self._vectors.nearest(self._sql, model, numbers, among, _MOST_NEAREST):
            rows = self._sql.execute(
                f"""SELECT ts FROM messages INDEXED BY by_thread
                WHERE channel = :channel AND root = :root AND user != :own
                AND {_LET_THROUGH} ORDER BY ts LIMIT 3""",
                {"channel": channel, "root": root, "own": self._identity.user, **_filters(query)},
            )
            found += [Match(channel, root, ts, score=0) for [ts] in rows]
        return found

    def without_a_vector(self, model: str, channels: Sequence[str], most: int) -> list[ThreadId]:
        return self._sql.execute(
            """SELECT channel, root FROM (
                SELECT DISTINCT channel, root FROM messages WHERE channel IN (SELECT value FROM json_each(?))
            ) AS thread WHERE NOT EXISTS (
                SELECT 1 FROM vectors WHERE channel = thread.channel AND root = thread.root AND model = ?
            ) ORDER BY root DESC LIMIT ?""",
            [json.dumps(list(channels)), model, most],
        ).fetchall()

    def texts_of(self, channel: str, root: str, most: int) -> list[str]:
        rows = self._sql.execute(
            """SELECT record FROM messages JOIN records USING (id)
            WHERE channel = ? AND root = ? ORDER BY ts LIMIT ?""",
            [channel, root, most],
        )
        return [kept.text for [raw] in rows if (kept := read(raw)).bot != self._identity.bot]

    def _messages(self, where: str, **values: object) -> list[Json]:
        """In Slack's shape. A thread's first message has its count of replies."""
        rows = self._sql.execute(
            f"""SELECT ts, record, (
                SELECT count(*) FROM messages AS reply
                WHERE reply.channel = :channel AND reply.root = messages.ts AND reply.ts != messages.ts
            ) FROM messages JOIN records USING (id) WHERE channel = :channel AND {where}""",
            values,
        )
        return [read(record).as_slack(ts) | {"reply_count": replies} for ts, record, replies in rows]

    def chosen(self, channel: str, timestamps: Sequence[str]) -> list[Json]:
        where = "ts IN (SELECT value FROM json_each(:chosen)) ORDER BY ts"
        return self._messages(where, channel=channel, chosen=json.dumps(list(timestamps)))

    def before(self, channel: str, ts: str, most: int) -> list[Json]:
        return self._messages("ts < :ts ORDER BY ts DESC LIMIT :most", channel=channel, ts=ts, most=most)

    def latest_evidence(self, channel: str, root: str, but_not: str, most: int) -> list[str]:
        rows = self._sql.execute(
            """SELECT ts FROM messages INDEXED BY by_thread
            WHERE channel = ? AND root = ? AND user != ? AND ts != ? ORDER BY ts DESC LIMIT ?""",
            [channel, root, self._identity.user, but_not, most],
        )
        return [ts for [ts] in rows]

    def root_of(self, channel: str, ts: str) -> str | None:
        row = self._sql.execute(
            "SELECT root FROM messages WHERE channel = ? AND ts = ?", [channel, ts]
        ).fetchone()
        return row[0] if row else None

    def thread(self, channel: str, root: str, after: str | None, most: int) -> list[Json]:
        where = "root = :root AND ts > :after ORDER BY ts LIMIT :most"
        return self._messages(where, channel=channel, root=root, after=_padded(after or START), most=most)

    def channel(
        self, channel: str, oldest: str | None, latest: str | None, involving: str, most: int
    ) -> list[Json]:
        """See MessageArchive.channel."""
        rows = self._sql.execute(
            """SELECT ts, root, is_top_level FROM messages AS listed
            WHERE channel = :channel AND ts > :oldest AND ts < :latest AND (is_top_level OR (
                (root <= :oldest OR NOT EXISTS (
                    SELECT 1 FROM messages WHERE channel = :channel AND ts = listed.root
                )) AND NOT EXISTS (
                    SELECT 1 FROM messages
                    WHERE channel = :channel AND root = listed.root AND ts > :oldest AND ts < listed.ts
                )
            )) AND (:person = '' OR EXISTS (
                SELECT 1 FROM messages JOIN records USING (id) WHERE channel = :channel AND root = listed.root
                AND (user = :person OR instr(record, '<@' || :person))
            )) ORDER BY ts DESC LIMIT :most""",
            {
                "channel": channel,
                "oldest": _padded(oldest or START),
                "latest": _padded(latest or END),
                "person": involving,
                "most": most,
            },
        ).fetchall()
        listed = []
        for ts, root, is_top_level in rows:
            # The reply stands for its thread if the first message is not kept.
            listed.append(self.chosen(channel, [ts] if is_top_level else [root, ts])[0])
            if not is_top_level:
                [count] = self._sql.execute(
                    "SELECT count(*) FROM messages WHERE channel = ? AND root = ? AND ts >= ? AND ts < ?",
                    [channel, root, ts, _padded(latest or END)],
                ).fetchone()
                listed[-1] |= {"listed_at": ts, "new_replies": count}
            if listed[-1]["reply_count"]:
                listed[-1]["last_replies"] = self._last_replies(channel, root, latest or END, involving)
        return listed

    def _last_replies(self, channel: str, root: str, before: str, naming: str) -> list[Json]:
        """The latest, and the latest that names a person. One that is at the top level too is left out."""
        row = self._sql.execute(
            """SELECT max(ts), max(ts) FILTER (WHERE :person != '' AND instr(record, '<@' || :person))
            FROM messages INDEXED BY by_thread JOIN records USING (id)
            WHERE channel = :channel AND root = :root AND ts < :before AND NOT is_top_level""",
            {"channel": channel, "root": root, "before": _padded(before), "person": naming},
        ).fetchone()
        return self.chosen(channel, row)

    def top_level_between(self, channel: str, oldest: str, before: str) -> list[str]:
        rows = self._sql.execute(
            "SELECT ts FROM messages WHERE channel = ? AND ts >= ? AND ts < ? AND ts = root",
            [channel, oldest, before],
        )
        return [ts for [ts] in rows]

    def timestamps_in(self, channel: str, root: str) -> list[str]:
        rows = self._sql.execute("SELECT ts FROM messages WHERE channel = ? AND root = ?", [channel, root])
        return [ts for [ts] in rows]

    def thread_sizes(self, channel: str, oldest: str, before: str) -> dict[str, tuple[int, str]]:
        """For each thread that began in the range: the number of its replies, and the time of the latest."""
        rows = self._sql.execute(
            """SELECT root, count(*), max(ts) FROM messages
            WHERE channel = ? AND root >= ? AND root < ? AND ts != root GROUP BY root""",
            [channel, oldest, before],
        )
        return {root: (count, latest) for root, count, latest in rows}


def _filters(query: Query) -> dict[str, str | None]:
    return {
        "channels": json.dumps(list(query.channels)),
        "oldest": _padded(query.oldest or START),
        "latest": _padded(query.latest or END),
        "place": query.place,
        "request": query.request_ts,
        "people": json.dumps(list(query.author.people)) if query.author else None,
        "app": query.author.app.casefold() if query.author else "",
    }


def _padded(moment: str) -> str:
    """Timestamps are compared as text, so a time before 2001 or after 2286 needs ten digits too."""
    seconds, _, fraction = moment.partition(".")
    return f"{min(max(int(seconds), 0), 9_999_999_999):010d}.{fraction:0<6}"
