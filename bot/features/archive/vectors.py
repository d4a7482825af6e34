"""A thread's meaning as a short list of numbers, and the table of those in a worker's index."""

import sqlite3
import threading
from base64 import b64decode, b64encode
from collections.abc import Collection, Mapping, Sequence
from functools import cache
from itertools import islice
from typing import Any

from pydantic import TypeAdapter

from core.records import Record, parse

TABLE = (
    "CREATE TABLE vectors (channel TEXT, root TEXT, model TEXT, numbers BLOB, PRIMARY KEY (channel, root));"
)
_MOST_NUMBERS = 576  # of one byte each; in base64 and with its record, that is under 1 kB
ThreadId = tuple[str, str]  # a channel, and the timestamp of the first message


class Vector(Record):
    model: str  # or a claim, while a worker is having the thread embedded
    numbers: str = ""  # base64; empty for a thread without words


_VECTOR = TypeAdapter(Vector)


@cache
def _numpy() -> Any:
    import numpy  # slow to import, so only with an embedding model

    return numpy


@cache
def _projection(length: int) -> Any:
    """Random directions keep angles roughly as they were. RandomState is the same in every version."""
    return _numpy().random.RandomState(0).standard_normal((length, _MOST_NUMBERS)).astype("float32")


def shrunk(embedding: Sequence[float]) -> bytes:
    numpy = _numpy()
    numbers = numpy.asarray(embedding, "float32")
    if len(numbers) > _MOST_NUMBERS:
        numbers = numbers @ _projection(len(numbers))
    return bytes((numbers * 127 / (abs(numbers).max() or 1)).round().astype("int8"))


def stored(model: str, numbers: bytes = b"") -> str:
    return Vector(model=model, numbers=b64encode(numbers).decode()).model_dump_json()


class Vectors:
    """The methods block. A channel's vectors stay in memory from its first search until they change."""

    def __init__(self) -> None:
        self._in_memory: dict[str, tuple[list[str], Any, Any]] = {}
        self._lock = threading.Lock()

    def replace(self, sql: sqlite3.Connection, channel: str, records: Mapping[str, str | None]) -> None:
        for root, raw in records.items():
            sql.execute("DELETE FROM vectors WHERE channel = ? AND root = ?", [channel, root])
            if raw:
                vector = parse(_VECTOR, raw)
                row = [channel, root, vector.model, b64decode(vector.numbers)]
                sql.execute("INSERT INTO vectors VALUES (?, ?, ?, ?)", row)

    def have_changed(self, channels: Collection[str]) -> None:
        with self._lock:
            for channel in channels:
                self._in_memory.pop(channel, None)

    def nearest(
        self,
        sql: sqlite3.Connection,
        model: str,
        numbers: bytes,
        among: Mapping[str, set[str] | None],
        most: int,
    ) -> list[ThreadId]:
        """`among` has, by channel, the threads to choose from, or None for all."""
        wanted, scored = _numpy().frombuffer(numbers, "int8").astype("float32"), []
        for channel, only in among.items():
            roots, matrix, lengths = self._of(sql, model, len(numbers), channel)
            closeness = (matrix @ wanted) / lengths
            best = (row for row in closeness.argsort()[::-1] if only is None or roots[row] in only)
            scored += [(closeness[row], channel, roots[row]) for row in islice(best, most)]
        return [(channel, root) for _, channel, root in sorted(scored, reverse=True)[:most]]

    def _of(
        self, sql: sqlite3.Connection, model: str, length: int, channel: str
    ) -> tuple[list[str], Any, Any]:
        numpy = _numpy()
        with self._lock:
            if channel not in self._in_memory or self._in_memory[channel][1].shape[1] != length:
                rows = sql.execute(
                    """SELECT root, numbers FROM vectors
                    WHERE channel = ? AND model = ? AND length(numbers) = ?""",
                    [channel, model, length],
                ).fetchall()
                matrix = numpy.frombuffer(b"".join(numbers for _, numbers in rows), "int8").reshape(
                    -1, length
                )
                lengths = numpy.linalg.norm(matrix.astype("float32"), axis=1).clip(min=1)
                self._in_memory[channel] = [root for root, _ in rows], matrix, lengths
            return self._in_memory[channel]
