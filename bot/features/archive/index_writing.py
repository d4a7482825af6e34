"""Bringing the rows of the index into line with what Redis holds."""

import json
import sqlite3
import time
from collections.abc import Mapping
from dataclasses import dataclass

from bot.features.archive.message import Archived, read, start_of
from bot.features.archive.store import VECTOR
from bot.features.archive.vectors import Vectors
from bot.features.archive.words import indexed

# Erasing rewrites the whole full-text index, so after ordinary edits and deletions it waits for more of them.
_ERASED_WITHIN_SECONDS = 900


@dataclass(frozen=True)
class Update:
    """What Redis now has of one channel's day."""

    day_name: str
    records: Mapping[str, str | None]  # by timestamp
    is_whole_day: bool


class Writer:
    def __init__(self, sql: sqlite3.Connection, vectors: Vectors, own_bot: str) -> None:
        self._sql = sql
        self._vectors = vectors
        self._own_bot = own_bot
        self._erase_within: list[float] = []

    def apply_vectors(self, update: Update) -> bool:
        channel, day = update.day_name.split(":")
        records = {name[1:]: raw for name, raw in update.records.items() if name.startswith(VECTOR)}
        if update.is_whole_day:
            self._sql.execute(
                "DELETE FROM vectors WHERE channel = ? AND root >= ? AND root < ?",
                [channel, start_of(int(day)), start_of(int(day) + 1)],
            )
        self._vectors.replace(self._sql, channel, records)
        return update.is_whole_day or bool(records)

    def apply_messages(self, update: Update) -> None:
        sql, (channel, day) = self._sql, update.day_name.split(":")
        found = "SELECT ts, id, record FROM messages JOIN records USING (id) WHERE channel = ? AND "
        if update.is_whole_day:
            rows = sql.execute(
                f"{found} ts >= ? AND ts < ?", [channel, *map(start_of, (int(day), int(day) + 1))]
            )
        else:
            rows = sql.execute(
                f"{found} ts IN (SELECT value FROM json_each(?))", [channel, json.dumps(list(update.records))]
            )
        unchanged = set()
        for ts, id, record in rows.fetchall():
            raw = update.records.get(ts)
            if raw == record:
                unchanged.add(ts)
                continue
            old, now = read(record), read(raw) if raw else None
            if now and now.model_copy(update={"checked": old.checked, "reactions": old.reactions}) == old:
                sql.execute("UPDATE records SET record = ? WHERE id = ?", [raw, id])
                unchanged.add(ts)
                continue
            if words := self._words_of(old):  # such a table deletes only what it is told it had
                sql.execute("INSERT INTO words (words, rowid, text) VALUES ('delete', ?, ?)", [id, words])
            if now is None or now.gone == "forgotten":
                self._erase_within.append(0)
            elif words:
                self._erase_within.append(_ERASED_WITHIN_SECONDS)
            sql.execute("DELETE FROM messages WHERE id = ?", [id])
            sql.execute("DELETE FROM records WHERE id = ?", [id])
        new = {ts: raw for ts, raw in update.records.items() if raw and not ts.startswith(VECTOR)}
        self._insert(channel, {ts: raw for ts, raw in new.items() if ts not in unchanged})

    def note_remains(self) -> None:
        if self._erase_within:
            self._sql.execute("INSERT INTO remains VALUES (?)", [time.time() + min(self._erase_within)])

    def _insert(self, channel: str, new: Mapping[str, str]) -> None:
        [last_id] = self._sql.execute("SELECT coalesce(max(id), 0) FROM messages").fetchone()
        messages, records, texts = [], [], []
        for id, (ts, raw) in enumerate(sorted(new.items()), start=last_id + 1):
            if (kept := read(raw)).gone == "deleted":
                continue
            is_top_level = not kept.thread or kept.is_broadcast
            messages.append(
                (id, channel, ts, kept.thread or ts, is_top_level, kept.user, kept.app.casefold())
            )
            records.append((id, raw))
            if words := self._words_of(kept):
                texts.append((id, words))
        self._sql.executemany("INSERT INTO messages VALUES (?, ?, ?, ?, ?, ?, ?)", messages)
        self._sql.executemany("INSERT INTO records VALUES (?, ?)", records)
        self._sql.executemany("INSERT INTO words (rowid, text) VALUES (?, ?)", texts)

    def _words_of(self, kept: Archived) -> str:
        """The bot's own messages are no evidence, so no search finds them."""
        return "" if kept.bot == self._own_bot else indexed(kept.text)
