"""Rows of totals inside a table, which would double its sums.

A row is left out only on two signs, such as its label and its figures. On one sign it stays, with a warning.
"""

import re
from collections.abc import Collection, Mapping, Sequence
from dataclasses import dataclass, field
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


@dataclass(frozen=True)
class _Comparison:
    """Which of some rows are a sum of other rows, in at least half of their figures."""

    whole: _Sums  # of all other rows
    of_all: set[int] = field(default_factory=set)
    of_several: set[int] = field(default_factory=set)  # those just above it, those just below it, or all
    of_one: set[int] = field(default_factory=set)

    def all_add_up(self, ids: set[int]) -> bool:
        """One row, or a few of many, may add up by chance."""
        is_mostly_so = len(ids & self.of_several) > max(len(ids) / 2, 1)
        return is_mostly_so and ids <= self.of_several | self.of_one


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
    nameless = {id for id in _without_any_of(sql, others) if id not in labelled}
    sure, unsure = _judge_nameless(table, nameless, labelled)
    sure |= _judge_labelled(table, labelled, sure)
    unsure |= labelled.keys() - sure
    cells, rest = table.cells({*sure, *unsure, *ends}), table.compare({*sure, *unsure}).whole
    with_a_gap = table.with_a_gap({*sure, *unsure, *ends})
    for id, own in table.figures(set(ends) - sure - unsure).items():
        share = own.share_given_by(rest.plus(own, -1), fewest_rows=2)
        if share >= 0.5 and id in with_a_gap and cells[id][0] is None:
            sure.add(id)
        elif (share and id in with_a_gap) or (share > 0.5 and rest.rows > 3):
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


def _judge_nameless(
    table: "_Table", nameless: set[int], labelled: Collection[int]
) -> tuple[set[int], set[int]]:
    """Those that surely are totals, and those that may be."""
    if not nameless:
        return set(), set()
    found = table.compare({*nameless, *labelled})
    if found.all_add_up(nameless):
        return nameless, set()
    sure, adding_up = nameless & found.of_all, nameless & found.of_several
    is_a_pattern = sure or len(adding_up) > len(nameless) / 2
    return sure, nameless - sure if is_a_pattern else set()


def _judge_labelled(table: "_Table", labelled: Mapping[int, Cells], totals: set[int]) -> set[int]:
    """Those that surely are totals."""
    if not labelled:
        return set()
    ids = set(labelled)
    found, with_a_gap = table.compare(ids | totals), table.with_a_gap(ids | totals) & ids
    if found.all_add_up(ids):
        return ids
    exact = {id for id in ids if any(_EXACT_LABEL.fullmatch(cell.strip()) for cell in labelled[id] if cell)}
    # Where some rows with a gap add up, the others are totals of one row, or of other totals.
    return (ids & found.of_all) | (with_a_gap if with_a_gap & found.of_several else with_a_gap & exact)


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
        """A row's own number is no figure, although 3 is 1 and 2."""
        figures = ", ".join(f"if({each} = rowid + 1, 0, {each})" for each in self._figures)
        query = f"SELECT rowid, {figures} FROM raw WHERE {_among(ids)}"
        return {row[0]: _Sums(1, row[1:]) for row in self._sql.execute(query).fetchall()}

    def with_a_gap(self, ids: Collection[int]) -> set[int]:
        """Those that leave a column empty which every other row fills."""
        if not (rows := {id: cells for id, cells in self.cells(ids).items() if None in cells}):
            return set()
        counts = f"SELECT count(*), count(COLUMNS(*)) FROM raw WHERE NOT {_among(rows)}"
        [[others, *filled]] = self._sql.execute(counts).fetchall()
        full = [place for place, count in enumerate(filled) if count == others > 0]
        return {id for id, cells in rows.items() if any(cells[place] is None for place in full)}

    def compare(self, ids: Collection[int]) -> _Comparison:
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
        figures, found = self.figures(marks), _Comparison(whole)
        for id, following in zip(marks, [*marks[1:], None], strict=False):
            own, groups = figures[id], [above.get(id, nothing), above.get(following, nothing), whole]
            if own.share_given_by(whole, fewest_rows=2) >= 0.5:
                found.of_all.add(id)
            if any(own.share_given_by(each, fewest_rows=2) >= 0.5 for each in groups):
                found.of_several.add(id)
            elif any(own.share_given_by(each, fewest_rows=1) >= 0.5 for each in groups):
                found.of_one.add(id)
        return found
