"""The rows of an SQLite table whose vectors are most like a query's.

Only the sign of each number stays in memory. Those choose the candidates, which are then compared exactly.
"""

import json
import sqlite3
from typing import Any

import numpy

from core.types import Json

_ROWS_AT_ONCE = 10_000
_CANDIDATES = 2000


class Table:
    """It has the columns of bot/features/archive/vectors.py, and never uses an id again."""

    def __init__(self, name: str, length: int) -> None:
        self._name, self._length = name, length
        self._scopes: dict[str, int] = {}
        self._ids = numpy.zeros(0, "int64")
        self._scope_numbers = numpy.zeros(0, "int64")
        self._signs = _signs_of(numpy.zeros((0, length), "int8"))

    def nearest(
        self, sql: sqlite3.Connection, numbers: bytes, places: set[str], only: str, values: Json, most: int
    ) -> list[tuple[str, str, str, float]]:
        """Among the rows whose scope has one of the `places`, and whose id the query `only` gives, if any."""
        self._load_new(sql)
        is_open = numpy.array([not places.isdisjoint(scope.split()) for scope in self._scopes], bool)
        is_allowed = is_open[self._scope_numbers]
        if only:
            is_allowed &= numpy.isin(self._ids, [id for [id] in sql.execute(only, values)])
        wanted, rows = self._matrix_of([numbers]), numpy.flatnonzero(is_allowed)
        if len(rows) > _CANDIDATES:
            differences = numpy.zeros(len(self._ids), "uint16")
            for signs, own in zip(self._signs, _signs_of(wanted), strict=True):
                differences += numpy.bitwise_count(signs ^ own)
            rows = rows[numpy.argpartition(differences[rows], _CANDIDATES)[:_CANDIDATES]]
        stored = sql.execute(
            f"SELECT scope, owner, part, numbers FROM {self._name} "
            "WHERE id IN (SELECT value FROM json_each(?))",
            [json.dumps(self._ids[rows].tolist())],
        ).fetchall()
        closeness = _unit(self._matrix_of([each[3] for each in stored])) @ _unit(wanted)[0]
        best = numpy.argsort(-closeness)[:most]
        return [(stored[at][0], stored[at][1], stored[at][2], float(closeness[at])) for at in best]

    def _matrix_of(self, vectors: list[bytes]) -> Any:
        return numpy.frombuffer(b"".join(vectors), "int8").reshape(-1, self._length)

    def _load_new(self, sql: sqlite3.Connection) -> None:
        new = sql.execute(
            f"SELECT id, scope, numbers FROM {self._name} NOT INDEXED "
            "WHERE id > ? AND length(numbers) = ? ORDER BY id",
            [int(self._ids[-1]) if len(self._ids) else 0, self._length],
        )
        ids, scopes, signs = [self._ids], [self._scope_numbers], [self._signs]
        while rows := new.fetchmany(_ROWS_AT_ONCE):
            ids.append(numpy.array([row[0] for row in rows]))
            scopes.append(numpy.array([self._scopes.setdefault(row[1], len(self._scopes)) for row in rows]))
            signs.append(_signs_of(self._matrix_of([row[2] for row in rows])))
        if ids[1:]:
            self._ids, self._scope_numbers = numpy.concatenate(ids), numpy.concatenate(scopes)
            self._signs = numpy.concatenate(signs, axis=1)


def _signs_of(matrix: Any) -> Any:
    """A column for each vector, of words with 64 signs each."""
    padded = numpy.pad(matrix > 0, ((0, 0), (0, -matrix.shape[1] % 64)))
    return numpy.ascontiguousarray(numpy.packbits(padded, axis=1).view("uint64").T)


def _unit(matrix: Any) -> Any:
    numbers = matrix.astype("float32")
    return numbers / numpy.linalg.norm(numbers, axis=1, keepdims=True).clip(min=1)
