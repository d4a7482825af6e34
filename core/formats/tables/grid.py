"""A sheet as DuckDB can read it: the row's number as n, its count of cells as size, and c0, c1 and so on."""

import csv
import io
from dataclasses import dataclass
from typing import IO

from core.formats import Refusal
from core.formats.tables.database import path_of, temporary
from core.formats.tables.lines import Line, Outline
from core.formats.tables.sheet import Sheet

MOST_ROWS = 5_000_000
MOST_COLUMNS = 1000


@dataclass(frozen=True)
class Grid:
    file: IO[bytes]
    width: int
    lines: list[Line]  # see Outline

    @property
    def columns(self) -> list[str]:
        return [f"c{place}" for place in range(self.width)]

    @property
    def source(self) -> str:
        """For a FROM clause."""
        types = {"n": "BIGINT", "size": "BIGINT", **dict.fromkeys(self.columns, "VARCHAR")}
        return f"""read_csv(
            '{path_of(self.file)}', columns = {types}, auto_detect = false, header = false, quote = '"',
            escape = '"', new_line = '\\n', null_padding = true, parallel = false,
            max_line_size = 16000000, buffer_size = 16000000
        )"""


def grid_of(sheet: Sheet) -> Grid:
    """A sheet with a layout loses its empty rows, and the others keep their numbers."""
    file, outline, width = temporary(), Outline(), 1
    text = io.TextIOWrapper(file, "utf-8", errors="replace", newline="")
    writer = csv.writer(text, lineterminator="\n", quoting=csv.QUOTE_ALL)
    for number, row in enumerate(sheet.rows, 1):
        if number > MOST_ROWS + 1:
            raise Refusal(f"It has more than {MOST_ROWS:,} rows, the most that are loaded.")
        if sheet.has_layout and not any(row):
            continue
        size = used = len(row)
        while used > width and not row[used - 1]:
            used -= 1
        if (width := max(width, used)) > MOST_COLUMNS:
            raise Refusal(f"It has more than {MOST_COLUMNS:,} columns, the most that are loaded.")
        writer.writerow([number, size, *row[:width]])
        if sheet.has_layout or number == 1:
            outline.add(number, row)
    text.detach()
    return Grid(file, width, outline.lines())


def letters_of(place: int) -> str:
    """A column's name in a spreadsheet."""
    rest, last = divmod(place, 26)
    return (letters_of(rest - 1) if rest else "") + chr(ord("A") + last)
