"""The rows of an SQLite table whose vectors are most like a query's. They stay in memory between searches."""

import sqlite3
from typing import Any

import numpy

from core.types import Json

_ROWS_AT_ONCE = 1024  # so that their copy as floats stays in the processor's cache
_CANDIDATES = 10  # times what is asked for, because some may have been deleted


class Table:
    """It has the columns of bot/features/archive/vectors.py, and never uses an id again."""

    def __init__(self, name: str, length: int) -> None:
        self._name, self._length = name, length
        self._scopes: dict[str, int] = {}
        self._matrices: list[Any] = []
        self._ids = numpy.zeros(0, "int64")
        self._scope_numbers = numpy.zeros(0, "int64")
        self._lengths = numpy.zeros(0, "float32")

    def nearest(
        self, sql: sqlite3.Connection, numbers: bytes, places: set[str], only: str, values: Json, most: int
    ) -> list[tuple[str, str, str, float]]:
        """Among the rows whose scope has one of the `places`, and whose id the query `only` gives, if any."""
        self._load_new(sql)
        allowed = [number for scope, number in self._scopes.items() if not places.isdisjoint(scope.split())]
        is_allowed = numpy.isin(self._scope_numbers, allowed)
        if only:
            is_allowed &= numpy.isin(self._ids, [id for [id] in sql.execute(only, values)])
        if not len(rows := numpy.flatnonzero(is_allowed)):
            return []
        wanted = numpy.frombuffer(numbers, "int8").astype("float32")
        wanted /= numpy.linalg.norm(wanted) or 1
        closeness = (
            numpy.concatenate([each.astype("float32") @ wanted for each in self._matrices]) / self._lengths
        )
        rows = rows[numpy.argpartition(-closeness[rows], min(most * _CANDIDATES, len(rows) - 1))]
        rows = rows[: most * _CANDIDATES]
        found, look_up = [], f"SELECT scope, owner, part FROM {self._name} WHERE id = ?"
        for row in rows[numpy.argsort(-closeness[rows])]:
            if stored := sql.execute(look_up, [int(self._ids[row])]).fetchone():
                found.append((stored[0], stored[1], stored[2], float(closeness[row])))
            else:
                self._scope_numbers[row] = -1
        return found[:most]

    def _load_new(self, sql: sqlite3.Connection) -> None:
        new = sql.execute(
            f"""SELECT id, scope, numbers FROM {self._name} NOT INDEXED
            WHERE id > ? AND length(numbers) = ? ORDER BY id""",
            [int(self._ids[-1]) if len(self._ids) else 0, self._length],
        )
        ids, scopes, lengths = [self._ids], [self._scope_numbers], [self._lengths]
        while rows := new.fetchmany(_ROWS_AT_ONCE):
            matrix = numpy.frombuffer(b"".join(row[2] for row in rows), "int8").reshape(-1, self._length)
            self._matrices.append(matrix)
            ids.append(numpy.array([row[0] for row in rows]))
            scopes.append(numpy.array([self._scopes.setdefault(row[1], len(self._scopes)) for row in rows]))
            lengths.append(numpy.linalg.norm(matrix.astype("float32"), axis=1).clip(min=1))
        if len(ids) > 1:
            self._ids, self._scope_numbers, self._lengths = map(numpy.concatenate, (ids, scopes, lengths))
