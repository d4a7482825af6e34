"""Bringing the rows of the index into line with what Redis holds."""

import json
import re
import sqlite3
import time
from collections.abc import Mapping
from dataclasses import dataclass

from bot.features.archive import vectors
from bot.features.archive.message import Archived, read, start_of
from bot.features.archive.store import VECTOR
from bot.features.archive.vectors import THREADS, ThreadId
from bot.features.archive.words import indexed
from bot.slack.client import Identity
from bot.slack.content import files_in

# Erasing rewrites the whole full-text index, so after ordinary edits and deletions it waits for more of them.
_ERASED_WITHIN_SECONDS = 900
_LINK_WITH_A_QUERY = re.compile(r"\?\w+=")


@dataclass(frozen=True)
class Update:
    """What Redis now has of one channel's day."""

    day_name: str
    records: Mapping[str, str | None]  # by timestamp
    is_whole_day: bool


class Writer:
    def __init__(self, sql: sqlite3.Connection, identity: Identity, model: str) -> None:
        self.share_changes = 0
        self._sql = sql
        self._identity = identity
        self._model = model
        self._erase_within: list[float] = []
        self._touched: set[ThreadId] = set()

    def apply(self, update: Update) -> None:
        self._apply_messages(update)
        if self._model:
            self._apply_vectors(update)

    def erase_soon(self) -> None:
        self._erase_within.append(0)

    def finish(self) -> None:
        sql = self._sql
        if self._erase_within:
            sql.execute("INSERT INTO remains VALUES (?)", [time.time() + min(self._erase_within)])
        if self._model:
            sql.executemany("DELETE FROM unembedded WHERE channel = ? AND root = ?", self._touched)
            sql.executemany(
                f"""INSERT INTO unembedded SELECT :root, :channel
                WHERE EXISTS (SELECT 1 FROM messages WHERE channel = :channel AND root = :root)
                AND NOT EXISTS (SELECT 1 FROM {THREADS} WHERE scope = :channel AND owner = :root)""",
                [{"channel": channel, "root": root} for channel, root in self._touched],
            )

    def _apply_vectors(self, update: Update) -> None:
        sql, (channel, day) = self._sql, update.day_name.split(":")
        records = {name[1:]: raw for name, raw in update.records.items() if name.startswith(VECTOR)}
        if update.is_whole_day:
            earlier = f"SELECT owner FROM {THREADS} WHERE scope = ? AND owner >= ? AND owner < ?"
            for [root] in sql.execute(earlier, [channel, start_of(int(day)), start_of(int(day) + 1)]):
                records.setdefault(root, None)
        for root, raw in records.items():
            sql.execute(f"DELETE FROM {THREADS} WHERE scope = ? AND owner = ?", [channel, root])
            vectors.insert(sql, THREADS, channel, root, raw, self._model)
            self._touched.add((channel, root))

    def _apply_messages(self, update: Update) -> None:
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
            self.share_changes += sql.execute("DELETE FROM shares WHERE message = ?", [id]).rowcount
            self._touched.add((channel, old.thread or ts))
        new = {ts: raw for ts, raw in update.records.items() if raw and not ts.startswith(VECTOR)}
        self._insert(channel, {ts: raw for ts, raw in new.items() if ts not in unchanged})

    def _insert(self, channel: str, new: Mapping[str, str]) -> None:
        [last_id] = self._sql.execute("SELECT coalesce(max(id), 0) FROM messages").fetchone()
        messages, records, texts, shares = [], [], [], []
        for id, (ts, raw) in enumerate(sorted(new.items()), start=last_id + 1):
            if (kept := read(raw)).gone == "deleted":
                continue
            root, is_top_level = kept.thread or ts, not kept.thread or kept.is_broadcast
            asks = self._whom_it_asks(kept.text)
            messages.append((id, channel, ts, root, is_top_level, kept.user, kept.app.casefold(), asks))
            records.append((id, raw))
            self._touched.add((channel, root))
            if words := self._words_of(kept):
                texts.append((id, words))
                shares += [(id, file, channel, ts) for file in files_in(kept.text)]
        self._sql.executemany("INSERT INTO messages VALUES (?, ?, ?, ?, ?, ?, ?, ?)", messages)
        self._sql.executemany("INSERT INTO records VALUES (?, ?)", records)
        self._sql.executemany("INSERT INTO words (rowid, text) VALUES (?, ?)", texts)
        self._sql.executemany("INSERT INTO shares VALUES (?, ?, ?, ?)", shares)
        self.share_changes += len(shares)

    def _words_of(self, kept: Archived) -> str:
        """The bot's own messages are no evidence, so no search finds them."""
        return "" if kept.bot == self._identity.bot else indexed(kept.text)

    def _whom_it_asks(self, text: str) -> str:
        mention, is_question = f"<@{self._identity.user}", "?" in text or "\uff1f" in text
        if text.startswith(mention) or (is_question and mention in text):
            return "the bot"
        return "anyone" if is_question and not _LINK_WITH_A_QUERY.search(text) else ""
