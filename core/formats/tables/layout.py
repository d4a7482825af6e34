"""Finding the tables in a sheet, one below another, and what stands between them.

In doubt, a row is data. Whatever is left out is named, and the sheet as it was saved can always be queried.
"""

from collections.abc import Sequence
from dataclasses import dataclass
from itertools import dropwhile, takewhile

from core.formats.tables.header import Header, find_header, names_periods
from core.formats.tables.lines import Line
from core.formats.tables.notes import Note, Row, doubt, in_words, rows_named, was
from core.formats.tables.totals import is_total

MOST_IN_A_SHEET = 20
_HEADER_LINES = 3


@dataclass(frozen=True)
class Layout:
    names: Row  # empty if it has no header
    repeated: Row  # a row that is just this repeats the header
    first: int  # the numbers of its first and last rows of data
    last: int
    notes: list[Note]


def find_tables(lines: Sequence[Line]) -> list[Layout]:
    tables = _split(lines, joins_pages=False)
    # So many with one header are the pages of a report.
    return _split(lines, joins_pages=True) if len(tables) == MOST_IN_A_SHEET else tables


def _split(lines: Sequence[Line], *, joins_pages: bool) -> list[Layout]:
    tables: list[Layout] = []
    while lines and len(tables) < MOST_IN_A_SHEET:
        header = find_header(lines)
        end, notes = _end_of(header, lines, joins_pages=joins_pages)
        body, lines = lines[header.first_data : end], lines[end:]
        footer = _footer_of(header, body)
        if footer:
            text = f"{rows_named([each.number for each in footer])} below the table {was(footer)} left out."
            notes.append(doubt(text, in_words([each.cells for each in footer])))
        elif header.figures and (remarks := _may_be_remarks(body)):
            which = rows_named([each.number for each in remarks])
            text = f"{which} may be no part of the table, but {was(remarks)} counted as data."
            notes.append(doubt(text, in_words([each.cells for each in remarks])))
        data, repeated = body[: len(body) - len(footer)], header.lines[-1].cells if header.lines else []
        first, last = (data[0].number, data[-1].number) if data else (1, 0)
        tables.append(Layout(header.names, repeated, first, last, [*header.notes, *notes]))
    if lines:
        for each in tables:
            each.notes.append(
                doubt(f"The rows from {lines[0].number:,} on are in no table that I have loaded.")
            )
    return tables


def _end_of(header: Header, lines: Sequence[Line], *, joins_pages: bool) -> tuple[int, list[Note]]:
    """The index of the line with which the next table begins, or its title."""
    unsure, between_groups = [], 0  # so many empty rows have stood between its own rows
    start = header.first_data + 1  # where the present run of lines without figures began
    for index in range(start, len(lines)):
        line, below = lines[index], lines[index + 1 : index + 1 + _HEADER_LINES]
        start = index if line.gap or lines[index - 1].figures else start
        is_apart = lines[start].gap > between_groups or any(map(is_total, lines[start - 1].cells))
        if _repeats_the_header(line, header):
            if is_apart and below and not joins_pages:
                return start, []
        elif not line.figures:
            if _heads_a_table(header, line, below, is_apart=is_apart):
                return start, []
        elif is_apart and _stands_out_as_periods(line, below):
            if names_periods(line, below) == "surely":
                return start, []
            unsure.append(line)
        elif start == index and not any(map(is_total, line.cells)):
            between_groups = max(between_groups, line.gap)
    if not unsure:
        return len(lines), []
    which = rows_named([each.number for each in unsure])
    text = f"{which} may head another table, but {was(unsure)} counted as data."
    return len(lines), [doubt(text, in_words([each.cells for each in unsure]))]


def _repeats_the_header(line: Line, header: Header) -> bool:
    if not header.lines or line.filled != header.lines[-1].filled:
        return False
    return all(line.cells[place] == header.lines[-1].cells[place] for place in line.filled)


def _stands_out_as_periods(line: Line, below: Sequence[Line]) -> bool:
    """Above amounts that look like years too, a row of them says nothing."""
    data = next((each for each in below if each.figures & line.figures), None)
    has_a_corner = bool(line.words) or 0 not in line.filled
    return bool(data and has_a_corner and names_periods(line, below) and not names_periods(data, ()))


def _heads_a_table(header: Header, line: Line, below: Sequence[Line], *, is_apart: bool) -> bool:
    if len(line.words) < 2 and not (line.words and is_apart and line.words & header.figures):
        return False
    data = next((each for each in below if each.figures), None)
    headed = line.words & data.figures if data else set()
    if not is_apart:  # then it must be unlike a row with words in place of its figures
        return bool(headed) and len(line.filled) > len(header.names) > 0
    has_rows_of_words = (
        bool(below) and not below[0].gap and below[0].filled == line.filled and len(line.words) > 1
    )
    is_unlike_the_table = line.words & header.figures or (
        not header.figures and line.gap > 1 and max(line.filled) >= len(header.names)
    )
    return bool(headed) or bool(has_rows_of_words and is_unlike_the_table)


def _footer_of(header: Header, body: Sequence[Line]) -> Sequence[Line]:
    """The last lines, if they have no figures and something shows that they are no rows of the table."""
    start = len(body)
    while start > 1 and not body[start - 1].figures and (header.figures or len(body[start - 1].filled) == 1):
        start -= 1
    labels = {min(each.filled) for each in body[:start][-20:]}
    for index in range(start, len(body)):
        line, rest = body[index], body[index:]
        is_narrow = all(len(each.filled) <= max(len(header.names) / 2, 1) for each in rest)
        is_prose = is_narrow and len(line.filled) == 1
        is_scattered = any(min(each.filled) not in labels for each in rest) and len(rest) > 1
        is_after_a_total = any(map(is_total, body[index - 1].cells))
        is_apart = (
            line.gap
            and len(header.names) != 1
            and (is_prose or any(each.words & header.figures for each in rest))
        )
        if is_apart or is_after_a_total or (index == start and is_narrow and is_scattered):
            return rest
    return []


def _may_be_remarks(body: Sequence[Line]) -> list[Line]:
    """The last lines without figures, from one that stands apart or is a sentence."""

    def is_like_a_row(line: Line) -> bool:
        is_a_sentence = len(line.filled) == 1 and len(line.cells[min(line.filled)].split()) > 2
        return not line.gap and not is_a_sentence

    last = list(takewhile(lambda line: not line.figures, reversed(body)))
    return list(dropwhile(is_like_a_row, reversed(last)))
