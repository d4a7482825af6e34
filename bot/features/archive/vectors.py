"""A thread's or a document's meaning as it is stored, in Redis and in a worker's index.

Each part of it has a vector of its own: a few messages that follow each other, or a passage.
"""

import sqlite3
from base64 import b64decode, b64encode
from collections.abc import Mapping

from pydantic import TypeAdapter

from core.records import Record, parse

THREADS, PASSAGES = "thread_vectors", "passage_vectors"
# `scope` has the places from which it may be read, and `owner` names the thread or the document.
TABLES = "".join(
    f"""CREATE TABLE {name} (
        id INTEGER PRIMARY KEY AUTOINCREMENT, scope TEXT, owner TEXT, part TEXT, numbers BLOB
    ); CREATE INDEX {name}_by_owner ON {name} (scope, owner);"""
    for name in (THREADS, PASSAGES)
)
ThreadId = tuple[str, str]  # a channel, and the timestamp of the first message


class Vector(Record):
    model: str  # or a claim, while a worker is having the thread embedded
    numbers: str = ""  # base64, of one part after the other; empty if there are no words
    parts: list[str] = []  # the timestamp of each one's first message, or a passage's number


_VECTOR = TypeAdapter(Vector)


def stored(model: str, parts: Mapping[str, bytes]) -> str:
    numbers = b64encode(b"".join(parts.values())).decode()
    return Vector(model=model, numbers=numbers, parts=list(parts)).model_dump_json()


def insert(sql: sqlite3.Connection, table: str, scope: str, owner: str, raw: str | None, model: str) -> bool:
    """False if that is no vector of this model's."""
    if not raw or (vector := parse(_VECTOR, raw)).model != model:
        return False
    numbers, parts = b64decode(vector.numbers), vector.parts or [owner]
    size = len(numbers) // len(parts)
    sql.executemany(
        f"INSERT INTO {table} (scope, owner, part, numbers) VALUES (?, ?, ?, ?)",
        [(scope, owner, part, numbers[at * size : (at + 1) * size]) for at, part in enumerate(parts)],
    )
    return True
