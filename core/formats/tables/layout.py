"""Finding the table among a file's rows: its separator, its header, and what stands around it."""

import csv
import io
import re
from collections import Counter
from collections.abc import Iterator, Sequence
from dataclasses import dataclass, field
from itertools import islice
from statistics import median_high
from typing import Any

from core.formats.tables.columns import MISSING, is_typed
from core.formats.tables.dates import read_date
from core.formats.tables.numbers import read_number

Row = list[str]
HEAD_ROWS = 200  # the layout is judged by these
_DEEPEST_HEADER = 30
_HEAD_CHARACTERS = 200_000
_SEPARATORS = "\t;|,"  # a tie goes to the first, since a comma may be a decimal mark
NO_SEPARATOR = "\x1f"

csv.field_size_limit(10_000_000)


@dataclass
class Layout:
    names: Row  # empty if it has no header
    first_row: int  # of the data
    notes: list[str] = field(default_factory=list)


def rows_of(text: str, separator: str, *, has_quotes: bool = True) -> Iterator[Row]:
    """Raises csv.Error for quotes that do not pair up, which would otherwise swallow rows."""
    lines = (found[0] for found in re.finditer(r"[^\n]*\n|[^\n]+", text))
    quoting: Any = csv.QUOTE_MINIMAL if has_quotes else csv.QUOTE_NONE
    for row in csv.reader(lines, delimiter=separator, skipinitialspace=True, strict=True, quoting=quoting):
        yield [cell.strip() for cell in row]


def head_of(text: str, separator: str) -> list[Row]:
    reader = csv.reader(io.StringIO(text[:_HEAD_CHARACTERS]), delimiter=separator, skipinitialspace=True)
    return [[cell.strip() for cell in row] for row in islice(reader, HEAD_ROWS)]


def find_separator(text: str) -> tuple[str, float]:
    """The one that gives the most rows the same width, and their share of all rows."""
    lines = [
        line.strip() for line in text[:_HEAD_CHARACTERS].split("\n", HEAD_ROWS)[:HEAD_ROWS] if line.strip()
    ]
    if lines and not re.search(f"[{_SEPARATORS}]", lines[0]) and all(map(read_number, lines[1:])):
        return NO_SEPARATOR, 0  # one column, perhaps with decimal commas
    shares = {NO_SEPARATOR: 0.0}
    for separator in _SEPARATORS:
        widths = [len(row) for row in head_of(text, separator) if any(row)]
        alike = Counter(width for width in widths if width > 1)
        shares[separator] = max(alike.values()) / len(widths) if alike else 0
    best = max(shares, key=lambda separator: shares[separator])
    if best == "," and shares[";"] >= 0.5 and _has_decimal_commas(lines):
        best = ";"
    return (best, shares[best]) if shares[best] >= 0.25 else (NO_SEPARATOR, 0)


def _has_decimal_commas(lines: Sequence[str]) -> bool:
    """Under a header with semicolons. A comma in a title can make them look like separators."""
    header = next((line for line in lines if ";" in line), "0")
    return not re.search(r"\d", header) and not re.search(r"\D,|,\D", " ".join(lines[len(lines) // 2 :]))


def find_layout(head: Sequence[Row]) -> Layout:
    if not (filled := [index for index, row in enumerate(head) if any(row)]):
        return Layout([], 0)
    usual = median_high(_width(head[index]) for index in filled)
    full = [index for index in filled if _width(head[index]) > usual / 2]
    header = _find_header(head, full)
    if header is None:
        layout = Layout([], full[0], ["No header was found, so the first row counts as data."])
    else:
        layout = Layout(head[header], header + 1)
    if len(typed := [cell for cell in layout.names if is_typed(cell)]) == 1:
        layout.notes.append(f"CHECK: the first row was taken for the header, although it holds {typed[0]}.")
    if above := [_words(row) for row in head[: full[0] if header is None else header] if any(row)]:
        layout.notes.append(f"Skipped above the table: {' / '.join(above)[:300]}")
    if header is not None and _is_a_row_of_units(head[header + 1 :]):
        layout.notes.append(f"Skipped under the header, as units: {_words(head[header + 1])[:200]}")
        layout.first_row += 1
    return layout


def _find_header(head: Sequence[Row], full: list[int]) -> int | None:
    with_values = {index for index in full if any(map(is_typed, head[index]))}
    if len(with_values) < len(full) / 3:  # a table of words, in which a header looks like any other row
        widest = max(_width(head[index]) for index in full[:_DEEPEST_HEADER])
        return next(index for index in full if _width(head[index]) > widest * 2 / 3)
    # Export details above a table hold values too, but they are narrower or set apart by an empty row.
    best, best_score = None, (0, False)
    first_values = None
    for index in full[:_DEEPEST_HEADER]:
        row, is_after_a_gap = head[index], index > 0 and not any(head[index - 1])
        if index in with_values and not _names_periods(row, head[index + 1 : index + 2], index == full[0]):
            first_values = first_values or row
            continue
        score = (len(set(row) - {""}), is_after_a_gap)
        may_follow = (
            first_values is None or _width(row) > _width(first_values) or (is_after_a_gap and index < 6)
        )
        if score > best_score and may_follow and not (first_values and any(map(MISSING.fullmatch, row))):
            if first_values and best is not None and _width(head[best]) >= _width(first_values) > 2:
                break  # the table has begun, and this is one of its rows
            best, best_score, first_values = index, score, None
    return best


def _names_periods(row: Row, following: Sequence[Row], is_first: bool) -> bool:
    """Such as "Region, 2024, 2025", above a row of other values. In the first row, one year will do."""

    def is_period(cell: str) -> bool:
        return bool(re.fullmatch(r"(19|20)\d\d", cell) or read_date(cell))

    places = [place for place, cell in enumerate(row) if is_typed(cell)]
    periods = {row[place] for place in places}
    is_one_year = is_first and len(periods) == 1 and min(periods).isdecimal()
    if (len(periods) < 2 and not is_one_year) or not all(map(is_period, periods)):
        return False
    below = [cells[place] for cells in following for place in places if place < len(cells)]
    return any(is_typed(cell) and not is_period(cell) for cell in below)


def _is_a_row_of_units(rows: Sequence[Row]) -> bool:
    """Words only, and over every column of numbers that it touches or in place of a whole row of them."""
    units = [cell for cell in rows[0] if cell not in ("", "-")] if rows else []  # a dash: it has no unit
    if len(rows) < 3 or not units or any(is_typed(cell) or MISSING.fullmatch(cell) for cell in units):
        return False
    over_numbers = [
        cell
        for place, cell in enumerate(rows[0])
        if cell in units and all(place < len(row) and read_number(row[place]) for row in rows[1:3])
    ]
    return any(over_numbers) and all(len(cell) <= 12 for cell in rows[0])


def _width(row: Row) -> int:
    return sum(map(bool, row))


def _words(row: Row) -> str:
    return ", ".join(filter(None, row))
