"""Rows of totals inside a table, which would double its sums.

A row is left out only on two signs, such as its label and its figures. On one sign it stays, with a warning.
"""

import re
from collections.abc import Collection, Mapping, Sequence
from dataclasses import dataclass
from typing import Any

from core.formats.tables.database import Connection

_WORD = (
    "totals?|sub-?totals?|sum|summe|zwischensumme|gesamt(?:summe|ergebnis|betrag)?|insgesamt"
    "|totaal|totale|totaux|summa|итого|всего|合計|合计|总计|総計|小計|합계"
)
_EXACT_LABEL = re.compile(rf"(?:grand )?(?:{_WORD})(?: ?\(.*\))?:?", re.IGNORECASE)
# "Total Energies" and "Fix order total" are among these.
_LABEL = rf"(?i)^(?:(?:{_WORD})(?:[ (].{{0,30}})?|.{{0,40}} (?:total|ergebnis)):?$"
# In the middle of a table, these are ordinary values.
_LABEL_AT_THE_END = re.compile(r"(all|overall|average|avg|mean|median|durchschnitt):?", re.IGNORECASE)
_MOST = 10_000

Cells = Sequence[Any]


@dataclass(frozen=True)
class _Sums:
    """Of some rows, for each column of numbers."""

    rows: int
    values: Sequence[float]

    def plus(self, other: "_Sums", sign: int = 1) -> "_Sums":
        values = [ours + sign * theirs for ours, theirs in zip(self.values, other.values, strict=True)]
        return _Sums(self.rows + sign * other.rows, values)

    def share_given_by(self, parts: "_Sums", fewest_rows: int) -> float:
        """Of its figures. Each of the parts may have been rounded to a cent."""
        pairs = [(own, sum) for own, sum in zip(self.values, parts.values, strict=True) if own]
        if not pairs or parts.rows < fewest_rows:
            return 0
        agree = [abs(own - sum) < 0.011 + min(parts.rows * 0.005, abs(own) / 1000) for own, sum in pairs]
        return agree.count(True) / len(agree)


def find_labelled(sql: Connection, columns: Sequence[str]) -> dict[int, Cells]:
    """Rows of `raw` that call themselves a total, as they are written, by rowid."""
    labels = []
    for column in columns:  # a column has few different values, so this is far quicker than looking at rows
        found = (
            f"SELECT {column} FROM (SELECT DISTINCT {column} FROM raw) WHERE regexp_matches({column}, $label)"
        )
        if sql.execute(f"{found} LIMIT 1", {"label": _LABEL}).fetchone():
            labels.append(f"{column} IN ({found})")
    rows = []
    if labels:
        rows = sql.execute(
            f"SELECT rowid, * FROM raw WHERE {' OR '.join(labels)} LIMIT {_MOST}", {"label": _LABEL}
        ).fetchall()
    last = sql.execute("SELECT rowid, * FROM raw ORDER BY rowid DESC LIMIT 3").fetchall()
    rows += [row for row in last if _LABEL_AT_THE_END.fullmatch(next(filter(None, row[1:]), ""))]
    return {row[0]: row[1:] for row in rows}


def leave_out(
    sql: Connection, labelled: Mapping[int, Cells], numbers: Sequence[str], others: Sequence[str]
) -> list[str]:
    """Delete the rows that are surely totals, and return notes on those and on any that may be."""
    [ends] = sql.execute("SELECT min(rowid), max(rowid) FROM raw").fetchall()
    if not numbers or ends[0] is None:
        return []
    table = _Table(sql, numbers)
    nameless = [id for id in _without_any_of(sql, others) if id not in labelled]
    sure = set(nameless) if nameless and _all_add_up(table, nameless, labelled) else set()
    shares, rest = table.shares({*labelled, *sure}, fewest_rows=1)
    cells, with_a_gap = table.cells({*labelled, *sure, *ends}), table.with_a_gap({*labelled, *sure, *ends})
    unsure: set[int] = set()
    for id, written in labelled.items():
        is_exact = any(_EXACT_LABEL.fullmatch(cell.strip()) for cell in written if cell)
        is_sure = shares[id] > 0.5 or (is_exact and (shares[id] > 0 or id in with_a_gap))
        (sure if is_sure else unsure).add(id)
    for id, own in table.figures(set(ends) - sure - unsure).items():
        share = own.share_given_by(rest.plus(own, -1), fewest_rows=2)
        if share and (id in with_a_gap or id in nameless):
            sure.add(id)
        elif share > 0.5 and rest.rows > 3:
            unsure.add(id)

    def some(ids: Collection[int]) -> str:
        rows = [labelled.get(id) or cells[id] for id in sorted(ids)[-3:]]
        return " / ".join(", ".join(filter(None, row))[:120] for row in rows)

    notes = []
    if unsure:
        notes.append(
            f"CHECK: these rows ({len(unsure):,}) may be totals, but are counted as data: {some(unsure)}"
        )
    if sure:
        sql.execute(f"DELETE FROM raw WHERE {_among(sure)}")
        notes.append(f"Left out as totals ({len(sure):,}): {some(sure)}")
    return notes


def _without_any_of(sql: Connection, columns: Sequence[str]) -> list[int]:
    is_blank = " AND ".join(f"{column} IS NULL" for column in columns) or "false"
    return [id for [id] in sql.execute(f"SELECT rowid FROM raw WHERE {is_blank} LIMIT {_MOST}").fetchall()]


def _all_add_up(table: "_Table", nameless: Sequence[int], labelled: Collection[int]) -> bool:
    """Among many rows that merely lack a name, some would add up by chance."""
    shares, _ = table.shares({*nameless, *labelled}, fewest_rows=1 if len(nameless) > 2 else 2)
    return all(shares[id] > 0.5 for id in nameless)


def _among(ids: Collection[int]) -> str:
    return f"rowid IN ({', '.join(map(str, ids))})" if ids else "false"


class _Table:
    def __init__(self, sql: Connection, numbers: Sequence[str]) -> None:
        self._sql = sql
        self._figures = [f"coalesce(try_cast({column} AS DOUBLE), 0)" for column in numbers]

    def cells(self, ids: Collection[int]) -> dict[int, Cells]:
        rows = self._sql.execute(f"SELECT rowid, * FROM raw WHERE {_among(ids)}").fetchall()
        return {row[0]: row[1:] for row in rows}

    def figures(self, ids: Collection[int]) -> dict[int, _Sums]:
        query = f"SELECT rowid, {', '.join(self._figures)} FROM raw WHERE {_among(ids)}"
        return {row[0]: _Sums(1, row[1:]) for row in self._sql.execute(query).fetchall()}

    def with_a_gap(self, ids: Collection[int]) -> set[int]:
        """Those that leave a column empty which every other row fills."""
        if not (rows := {id: cells for id, cells in self.cells(ids).items() if None in cells}):
            return set()
        counts = f"SELECT count(*), count(COLUMNS(*)) FROM raw WHERE NOT {_among(rows)}"
        [[others, *filled]] = self._sql.execute(counts).fetchall()
        full = [place for place, count in enumerate(filled) if count == others > 0]
        return {id for id, cells in rows.items() if any(cells[place] is None for place in full)}

    def shares(self, ids: Collection[int], fewest_rows: int) -> tuple[dict[int, float], _Sums]:
        """How far each is the sum of the rows above it, those below it or all; and the sums of all."""
        marks, nothing = sorted(ids), _Sums(0, [0] * len(self._figures))
        sums = f"count(*), {', '.join(f'coalesce(sum({each}), 0)' for each in self._figures)}"
        query = f"SELECT NULL, {sums} FROM raw"
        if marks:
            query = f"""SELECT mark, {sums} FROM (SELECT rowid AS place, * FROM raw WHERE NOT {_among(marks)})
                ASOF LEFT JOIN (SELECT unnest({marks}) AS mark) ON place < mark GROUP BY mark"""
        above = {row[0]: _Sums(row[1], row[2:]) for row in self._sql.execute(query).fetchall()}
        whole = nothing
        for each in above.values():
            whole = whole.plus(each)
        figures, shares = self.figures(marks), {}
        for id, following in zip(marks, [*marks[1:], None], strict=False):
            candidates = [above.get(id, nothing), above.get(following, nothing), whole]
            shares[id] = max(figures[id].share_given_by(each, fewest_rows) for each in candidates)
        return shares, whole
