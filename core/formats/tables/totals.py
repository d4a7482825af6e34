"""Rows of totals inside a table, which would double its sums."""

from collections.abc import Mapping, Sequence
from typing import Any

from core.formats.tables.database import Connection

_WORD = "totals?|sub-?totals?|sum|summe|zwischensumme|gesamt|gesamtsumme|gesamtergebnis|totaal|totale|summa"
_OTHER_SCRIPTS = "итого|всего|合計|合计|总计|小計|합계"
_LABEL = rf"(?i)^(?:(?:{_WORD})(?: .{{0,30}})?|.{{0,40}} (?:total|ergebnis)|{_OTHER_SCRIPTS}):?$"
_MOST = 10_000


def find_labelled(sql: Connection, columns: Sequence[str]) -> dict[int, str]:
    """Rows of `raw` that call themselves a total: the words of each, by its rowid."""
    labels = []
    for column in columns:  # a column has few different values, so this is far quicker than looking at rows
        found = (
            f"SELECT {column} FROM (SELECT DISTINCT {column} FROM raw) WHERE regexp_matches({column}, $label)"
        )
        if sql.execute(f"{found} LIMIT 1", {"label": _LABEL}).fetchone():
            labels.append(f"{column} IN ({found})")
    if not labels:
        return {}
    rows = sql.execute(
        f"SELECT rowid, * FROM raw WHERE {' OR '.join(labels)} LIMIT {_MOST}", {"label": _LABEL}
    )
    return {row[0]: _words(row[1:]) for row in rows.fetchall()}


def leave_out(sql: Connection, labelled: Mapping[int, str], numbers: Sequence[str]) -> list[str]:
    """Delete the rows that are surely totals, and return notes on those and on any that may be."""
    last = sql.execute("SELECT rowid, * FROM raw ORDER BY rowid DESC LIMIT 1").fetchone()
    if not numbers or last is None or not (labelled or None in last):
        return []
    suspects = {**labelled, last[0]: labelled.get(last[0]) or _words(last[1:])}
    among = f"rowid IN ({', '.join(map(str, suspects))})"
    others, *filled = sql.execute(
        f"SELECT count(*), count(COLUMNS(*)) FROM raw WHERE NOT {among}"
    ).fetchall()[0]
    adds_up = others > 1 and any(_adds_up(sql, column, last[0], among) for column in numbers)
    sure = {}
    for id, *cells in sql.execute(f"SELECT rowid, * FROM raw WHERE {among} ORDER BY rowid").fetchall():
        has_a_gap = any(cell is None and count == others for cell, count in zip(cells, filled, strict=True))
        signs = [id in labelled, has_a_gap, id == last[0] and adds_up]
        if sum(signs) >= 2:
            sure[id] = suspects[id]
    notes = []
    if sure:
        sql.execute(f"DELETE FROM raw WHERE rowid IN ({', '.join(map(str, sure))})")
        notes.append(f"Left out as totals ({len(sure):,}): {_some(list(sure.values()))}")
    if unsure := [words for id, words in labelled.items() if id not in sure]:
        notes.append(
            f"CHECK: these rows ({len(unsure):,}) may be totals, but are counted as data: {_some(unsure)}"
        )
    return notes


def _adds_up(sql: Connection, column: str, row: int, among: str) -> bool:
    own, others = sql.execute(
        f"""SELECT sum(value) FILTER (rowid = {row}), sum(value) FILTER (NOT {among})
        FROM (SELECT rowid, try_cast({column} AS DOUBLE) AS value FROM raw)"""
    ).fetchall()[0]
    return bool(own and others and abs(own - others) < 0.011)


def _words(cells: Sequence[Any]) -> str:
    return ", ".join(filter(None, cells))[:120]


def _some(rows: Sequence[str]) -> str:
    return " / ".join(rows[-3:])
