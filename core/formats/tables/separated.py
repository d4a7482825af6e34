"""CSV and its kin, as rows."""

import csv
import re
from collections import Counter
from collections.abc import Iterator, Sequence
from itertools import islice

from core.formats.tables.notes import Row
from core.formats.tables.numbers import read_number

HEAD_ROWS, HEAD_CHARACTERS = 200, 200_000
NO_SEPARATOR = "\x1f"
_SEPARATORS = "\t;|,"  # a tie goes to the first, since a comma may be a decimal mark

csv.field_size_limit(10_000_000)


def rows_of(text: str, separator: str) -> Iterator[Row]:
    """A stray quotation mark affects only its own cell."""
    start = end = 0

    def lines() -> Iterator[str]:
        nonlocal end
        for found in re.compile(r"[^\n]*\n|[^\n]+").finditer(text, start):
            end = found.end()
            yield found[0]

    while start < len(text):
        try:
            for row in csv.reader(lines(), delimiter=separator, skipinitialspace=True, strict=True):
                start = end
                yield [cell.strip() for cell in row]
        except csv.Error:
            end = text.find("\n", start) + 1 or len(text)
            yield [cell.strip() for cell in _mended(text[start:end].removesuffix("\n"), separator)]
            start = end


def _mended(line: str, separator: str) -> Row:
    """A mark that stands at neither end of a cell is part of its text, and so is one that is never closed."""
    mark = re.escape(separator)
    cells = re.finditer(rf'{mark}(?: *"((?:(?!{mark}").)*?)" *(?={mark}|$)|([^{mark}]*))', separator + line)
    return [each[2] if each[1] is None else each[1].replace('""', '"') for each in cells]


def head_of(text: str, separator: str) -> list[Row]:
    return list(islice(rows_of(text[:HEAD_CHARACTERS], separator), HEAD_ROWS))


def find_separator(text: str) -> tuple[str, float]:
    """The one that gives the most rows the same width, and their share of all rows."""
    lines = [
        line.strip() for line in text[:HEAD_CHARACTERS].split("\n", HEAD_ROWS)[:HEAD_ROWS] if line.strip()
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
