"""From a table of text to a table of numbers, dates and text.

The table is `raw`, with the row's number as n, and columns c0, c1 and so on.
Each value is first rewritten as DuckDB reads it.
"""

import json
import re
import unicodedata
from collections.abc import Sequence
from dataclasses import replace

from core.formats.tables import totals
from core.formats.tables.columns import ERROR, MISSING, TEXT, Column, is_typed, number_type, read_column
from core.formats.tables.database import Connection, quoted
from core.formats.tables.notes import Note
from core.formats.tables.numbers import decimal_marks, read_number

_SAMPLE = 1000
_PLAIN_NUMBER = r"-?(?:0|[1-9]\d{0,11})(?:\.\d{1,6})?"
_MAYBE_THOUSANDS = r"-?[1-9]\d{0,2}\.\d{3}|[^.]*"
_PLAIN_TIMES = {"DATE": r"\d{4}-\d\d-\d\d", "TIMESTAMP": r"\d{4}-\d\d-\d\d[ T]\d\d:\d\d:\d\d(?:\.\d+)?"}
_SERIAL_DATES = range(30_000, 60_000)


def typed(
    sql: Connection, header: Sequence[str], separator: str, *, has_totals: bool
) -> tuple[list[str], list[Note]]:
    """The typed table's columns as SQL, and what a reader must know of them."""
    rows = sql.execute(f"SELECT * EXCLUDE n FROM raw LIMIT {_SAMPLE}").fetchall()
    samples = [[row[place].strip() for row in rows if row[place]] for place in range(len(header))]
    numbers = [number for sample in samples for cell in sample[:100] if (number := read_number(cell))]
    marks = decimal_marks(numbers)
    is_continental = marks == {","} or (separator == ";" and not marks)

    columns = {f"c{place}": _if_plain(sql, f"c{place}", sample) for place, sample in enumerate(samples)}
    unplain = [id for id, plain in columns.items() if not plain]
    labelled = totals.find_labelled(sql, unplain) if has_totals else {}
    names, selected, notes, summable, others = unique(header), [], [], [], []
    for (id, plain), name, title, sample in zip(columns.items(), names, header, samples, strict=True):
        column = plain or _rewrite(sql, id, sample, list(labelled), is_continental)
        if not title and not sql.execute(f"SELECT 1 FROM raw WHERE trim({id}) != '' LIMIT 1").fetchone():
            continue
        value = f"nullif(nfc_normalize(trim({id})), '')" if column.type == TEXT else f"{id}::{column.type}"
        selected.append(f"{value} AS {quoted(name)}")
        if column.keeps_original:
            selected.append(f"{id}_original AS {quoted(f'{name} (as written)')}")
        if column.type == "BIGINT" and may_be_serial_dates(name, sample):
            column.notes.append(Note("may hold a spreadsheet's day numbers: add it to DATE '1899-12-30'"))
        notes += [
            replace(each, text=f"Column “{name[:60]}” {each.text}.", column=name) for each in column.notes
        ]
        if column.type.startswith(("BIGINT", "DECIMAL", "DOUBLE")):
            summable.append(id)
        else:
            others.append(id)
    return selected, [*(totals.leave_out(sql, labelled, summable, others) if has_totals else ()), *notes]


def _if_plain(sql: Connection, id: str, sample: Sequence[str]) -> Column | None:
    """Most columns of a large table are written plainly, and DuckDB can tell that far faster."""

    def all_match(pattern: str, also: str = "true") -> bool:
        if not sample or not all(re.fullmatch(pattern, cell) for cell in sample):
            return False
        other = f"SELECT 1 FROM raw WHERE NOT (regexp_full_match({id}, ?) AND {also}) LIMIT 1"
        return not sql.execute(other, [pattern]).fetchone()

    for type, pattern in _PLAIN_TIMES.items():
        if all_match(pattern, f"({id} IS NULL OR try_cast({id} AS {type}) IS NOT NULL)"):
            return Column(type)
    if all_match(r"-?(?:0|[1-9]\d{0,17})"):
        return Column("BIGINT")
    if all_match(_PLAIN_NUMBER) and not all_match(_MAYBE_THOUSANDS):
        decimals = f"length({id}) - instr({id}, '.')"
        [[fewest, most]] = sql.execute(
            f"SELECT min({decimals}), max({decimals}) FROM raw WHERE contains({id}, '.')"
        ).fetchall()
        twins = f"FROM raw WHERE {id} LIKE '%.%0' AND rtrim({id}, '0') IN (SELECT {id} FROM raw) LIMIT 1"
        if fewest == most or not sql.execute(twins).fetchone():  # or else they may be versions
            return Column(number_type(12, most))
    return None


def _rewrite(
    sql: Connection, id: str, sample: Sequence[str], totals_rows: list[int], is_continental: bool
) -> Column:
    counted = f"SELECT {id}, count(*) FROM raw WHERE {id} IS NOT NULL GROUP BY {id}"
    present = [cell for cell in sample if cell and not MISSING.fullmatch(cell)]
    is_words = len(present) > 100 and not any(
        is_typed(cell) or cell.lower() in ("true", "false") for cell in present
    )
    if is_words and not sql.execute(f"FROM raw WHERE {id} LIKE '#%' LIMIT 1").fetchone():
        return Column()
    as_written = dict(sql.execute(f"{counted} ORDER BY min(n)").fetchall())
    in_totals = sql.execute(f"SELECT {id} FROM raw WHERE n IN (SELECT unnest(?::BIGINT[]))", [totals_rows])
    labels = {
        cell for [cell] in in_totals.fetchall() if cell and not is_typed(cell) and not ERROR.fullmatch(cell)
    }
    counts: dict[str, int] = {}
    for text, count in as_written.items():
        if text.strip() and text not in labels:
            counts[text.strip()] = counts.get(text.strip(), 0) + count
    column = read_column(counts, is_continental=is_continental)
    if column.type == TEXT:
        return column
    if column.keeps_original:
        sql.execute(f"ALTER TABLE raw ADD {id}_original VARCHAR; UPDATE raw SET {id}_original = {id}")
    pairs = json.dumps([{"old": text, "new": column.values.get(text.strip())} for text in as_written])
    shape = json.dumps([{"old": "VARCHAR", "new": "VARCHAR"}])
    sql.execute(
        f"""UPDATE raw SET {id} = pair.new
        FROM (SELECT unnest(from_json(?, '{shape}'), recursive := true)) AS pair WHERE {id} = pair.old""",
        [pairs],
    )
    return column


def may_be_serial_dates(name: str, sample: Sequence[str]) -> bool:
    is_named_so = re.search(r"date|datum|\bday\b", name, re.IGNORECASE)
    return bool(is_named_so) and all(cell.isdecimal() and int(cell) in _SERIAL_DATES for cell in sample)


def unique(header: Sequence[str]) -> list[str]:
    """DuckDB ignores letter case in names."""
    names: dict[str, str] = {}
    for number, title in enumerate(header, 1):
        name = wanted = " ".join(unicodedata.normalize("NFC", title).split())[:200] or f"column{number}"
        copies = 1
        while name.lower() in names:
            copies += 1
            name = f"{wanted}_{copies}"
        names[name.lower()] = name
    return list(names.values())
