"""A worker's own copy of the archive, in SQLite. Every method blocks, so replica.py calls them in threads."""

import json
import sqlite3
import threading
import time
from collections.abc import Collection, Sequence
from dataclasses import dataclass
from pathlib import Path
from uuid import uuid4

from bot.features.archive import full_text, vectors
from bot.features.archive.coverage import END, START
from bot.features.archive.documents import tables
from bot.features.archive.documents.tables import DocumentTables, Stored
from bot.features.archive.full_text import Counts
from bot.features.archive.index_writing import Update, Writer
from bot.features.archive.message import read
from bot.features.archive.vectors import THREADS, ThreadId
from bot.features.archive.words import Words
from bot.slack.archived import Query
from bot.slack.client import Identity
from core.types import Json

VERSION = 5  # of the tables and of words.py; a file of another version is built again
_TABLES = f"""
CREATE TABLE messages (
    id INTEGER PRIMARY KEY, channel TEXT, ts TEXT, root TEXT, is_top_level INTEGER, user TEXT, app TEXT,
    asks TEXT  -- see index_writing.py
);
CREATE TABLE records (id INTEGER PRIMARY KEY, record TEXT);  -- apart, so that filtering reads small rows
CREATE UNIQUE INDEX by_time ON messages (channel, ts);
CREATE INDEX by_thread ON messages (channel, root, ts);
{full_text.table("words")}
CREATE TABLE unembedded (root TEXT, channel TEXT, PRIMARY KEY (root, channel)) WITHOUT ROWID;
CREATE TABLE position (change TEXT, model TEXT);
CREATE TABLE remains (due REAL);  -- by when the words of deleted messages must be gone from the files
"""
_LET_THROUGH = """
channel IN (SELECT value FROM json_each(:channels)) AND ts > :oldest AND ts < :latest
AND NOT (ts = :request AND channel = :place)
AND (:people IS NULL OR user IN (SELECT value FROM json_each(:people)) OR instr(' ' || app, ' ' || :app))
"""
# The bot's own words are no evidence. Nor is a question that was put to it, unless someone else has answered.
_IS_EVIDENCE = """
said.user != :own AND (said.asks = '' OR EXISTS (
    SELECT 1 FROM messages AS later INDEXED BY by_thread
    WHERE later.channel = said.channel AND later.root = said.root AND later.ts > said.ts
    AND later.user NOT IN (said.user, :own)
) OR said.asks = 'anyone' AND NOT EXISTS (
    SELECT 1 FROM messages AS later INDEXED BY by_thread
    WHERE later.channel = said.channel AND later.root = said.root AND later.ts > said.ts AND later.user = :own
))
"""
_MOST_MATCHES = 600
_PAGES_MERGED_AT_ONCE = 500


@dataclass(frozen=True)
class Match:
    channel: str
    root: str
    ts: str
    score: float


class Index:
    def __init__(self, path: Path, identity: Identity, model: str = "") -> None:
        """It holds the vectors of that embedding model, and no others."""
        self.path = path
        self.opening = uuid4().hex  # tells it from an earlier file of the same name
        self.documents = DocumentTables(lambda: self._sql, model)
        self.share_changes = 0  # counts the changes to which messages name which files
        self._identity = identity
        self._model = model
        self._connections: dict[int, sqlite3.Connection] = {}  # by thread

    @property
    def _sql(self) -> sqlite3.Connection:
        if (thread := threading.get_ident()) not in self._connections:
            self._connections[thread] = sqlite3.connect(self.path, check_same_thread=False)
            self._connections[thread].executescript(
                "PRAGMA journal_mode = WAL; PRAGMA synchronous = NORMAL; PRAGMA secure_delete = ON;"
                "PRAGMA cache_size = -32000; PRAGMA wal_autocheckpoint = 10000;"
            )
        return self._connections[thread]

    def position(self) -> str | None:
        """The latest change that it holds. None if it must be built."""
        if self._sql.execute("PRAGMA user_version").fetchone() != (VERSION,):
            return None
        row = self._sql.execute("SELECT change FROM position WHERE model = ?", [self._model]).fetchone()
        return row[0] if row else None

    def create(self) -> None:
        self._sql.executescript(
            f"{_TABLES} {vectors.TABLES} {tables.TABLES} PRAGMA user_version = {VERSION};"
        )

    def apply(self, updates: Sequence[Update | Stored], position: str | None) -> None:
        with self._sql as sql:
            writer = Writer(sql, self._identity, self._model)
            for update in updates:
                if isinstance(update, Update):
                    writer.apply(update)
                elif self.documents.apply(update):
                    writer.erase_soon()
            writer.finish()
            if position is not None:
                sql.execute("DELETE FROM position")
                sql.execute("INSERT INTO position VALUES (?, ?)", [position, self._model])
        self.share_changes += writer.share_changes

    def erase_remains(self) -> bool:
        """One step of it, if that is due. True if there are more.

        The full-text index only notes that words were deleted, until its parts are merged. The log of
        changes holds old pages until it is emptied.
        """
        sql = self._sql
        if not sql.execute("SELECT 1 FROM remains WHERE due <= ?", [time.time()]).fetchone():
            return False
        with sql:
            for name in ("words", tables.WORDS):
                changes = sql.total_changes
                sql.execute(
                    f"INSERT INTO {name} ({name}, rank) VALUES ('merge', ?)", [-_PAGES_MERGED_AT_ONCE]
                )
                if sql.total_changes - changes > 1:
                    return True
        is_being_read, *_ = sql.execute("PRAGMA wal_checkpoint(TRUNCATE)").fetchone()
        if not is_being_read:
            with sql:
                sql.execute("DELETE FROM remains")
        return False

    def counts(self, words: Words) -> Counts:
        return full_text.counts(self._sql, "words", words)

    def matches(self, words: Words, counts: Counts, query: Query) -> list[Match]:
        """The best messages, among only those that the query's filters let through."""
        telling = full_text.telling(words, counts)
        if telling and (found := self._scored(words, query, only=telling)):
            return found
        return self._scored(words, query)

    def _scored(self, words: Words, query: Query, only: str = "") -> list[Match]:
        # The plus sign keeps SQLite from starting the full-text search again for each row.
        narrowed = "AND +words.rowid IN (SELECT rowid FROM words WHERE words MATCH :only)" if only else ""
        rows = self._sql.execute(
            f"""SELECT channel, root, ts, score FROM (
                SELECT channel, root, ts, user, asks, -bm25(words) AS score
                FROM words CROSS JOIN messages ON id = words.rowid
                WHERE words MATCH :match {narrowed} AND {_LET_THROUGH}
                ORDER BY score DESC, ts DESC LIMIT {_MOST_MATCHES}
            ) AS said WHERE {_IS_EVIDENCE} ORDER BY score DESC, ts DESC""",
            {"match": words.match, "only": only, "own": self._identity.user, **_filters(query)},
        )
        return [Match(*row) for row in rows]

    def absent(self, words: Words, query: Query) -> list[str]:
        """The words that no message has, among only those that the query's filters let through."""
        first = f"""SELECT 1 FROM words CROSS JOIN messages ON id = words.rowid
            WHERE words MATCH :match AND {_LET_THROUGH} LIMIT 1"""
        filters = _filters(query)
        return [
            term
            for term in words.all
            if not self._sql.execute(first, {"match": words.for_term(term), **filters}).fetchone()
        ]

    def size(self) -> int:
        """About how many messages it has."""
        return int(self._sql.execute("SELECT coalesce(max(id), 0) FROM messages").fetchone()[0])

    def vector_filter(self, query: Query) -> tuple[str, Json]:
        """A query for the ids of the vectors that may be chosen, if the channels are not the only filter."""
        if not (query.author or query.oldest or query.latest):
            return "", {}
        joined = f"messages CROSS JOIN {THREADS} ON scope = channel AND owner = root"
        return f"SELECT DISTINCT {THREADS}.id FROM {joined} WHERE {_LET_THROUGH}", _filters(query)

    def evidence_in(
        self, thread: ThreadId, start: str, most: int, query: Query | None = None
    ) -> dict[str, str]:
        """The texts of its messages from that one on, by timestamp."""
        rows = self._sql.execute(
            f"""SELECT ts, record FROM messages AS said INDEXED BY by_thread JOIN records USING (id)
            WHERE channel = :channel AND root = :root AND ts >= :start AND {_IS_EVIDENCE} AND {_LET_THROUGH}
            ORDER BY ts LIMIT {most}""",
            {
                "channel": thread[0],
                "root": thread[1],
                "start": start,
                "own": self._identity.user,
                **_filters(query or Query("", [thread[0]])),
            },
        )
        return {ts: text for ts, raw in rows if (text := read(raw).text)}

    def without_a_vector(self, channels: Collection[str], oldest: str, most: int) -> list[ThreadId]:
        """The newest first."""
        return self._sql.execute(
            """SELECT channel, root FROM unembedded
            WHERE root >= ? AND channel IN (SELECT value FROM json_each(?)) ORDER BY root DESC LIMIT ?""",
            [oldest, json.dumps(list(channels)), most],
        ).fetchall()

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
        """The latest two, and the latest that names a person. One at the top level too is left out."""
        rows = self._sql.execute(
            """WITH replies AS NOT MATERIALIZED (
                SELECT ts, record FROM messages INDEXED BY by_thread JOIN records USING (id)
                WHERE channel = :channel AND root = :root AND ts < :before AND NOT is_top_level
            )
            SELECT ts FROM (SELECT ts FROM replies ORDER BY ts DESC LIMIT 2)
            UNION SELECT max(ts) FROM replies WHERE :person != '' AND instr(record, '<@' || :person)""",
            {"channel": channel, "root": root, "before": _padded(before), "person": naming},
        )
        return self.chosen(channel, [ts for (ts,) in rows])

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


def _filters(query: Query) -> Json:
    return {
        "channels": json.dumps(list(query.channels)),
        "oldest": max(_padded(query.oldest or START), query.first_day_shown),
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
