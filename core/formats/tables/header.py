"""Which of a table's first lines name its columns."""

import re
from collections.abc import Sequence
from dataclasses import dataclass, field
from itertools import pairwise
from statistics import median_high
from typing import Literal

from core.formats.tables.dates import read_date
from core.formats.tables.lines import Line
from core.formats.tables.notes import Note, Row, doubt, in_words, rows_named, was

_DEEPEST = 30
_YEAR = re.compile(r"(19|20)\d\d")
_UNIT = re.compile(r".{1,3}|[(\[].*[)\]]|in .{1,12}")


@dataclass
class Header:
    lines: list[Line]  # none, if it has no header
    first_data: int  # the index of a line
    figures: set[int]  # the places of the columns that hold some
    names: Row = field(default_factory=list)
    notes: list[Note] = field(default_factory=list)


def names_periods(line: Line, below: Sequence[Line]) -> Literal["surely", "perhaps", ""]:
    """Whether all of its figures are years or dates that head their columns, as in "Team, 2025, 2026"."""
    cells = [line.cells[place] for place in sorted(line.figures)]
    if cells and all(map(read_date, cells)):
        under = [each.cell(place) for each in below[:3] for place in line.figures & each.figures]
        return "surely" if under and not any(map(read_date, under)) else ""
    if not cells or not all(map(_YEAR.fullmatch, cells)):
        return ""
    steps = [later - earlier for earlier, later in pairwise(map(int, dict.fromkeys(cells)))]
    is_in_order = bool(steps) and (min(steps) > 0 or max(steps) < 0)
    return "surely" if is_in_order and (len(steps) > 1 or abs(steps[0]) <= 5) else "perhaps"


def find_header(lines: Sequence[Line]) -> Header:
    head = lines[:_DEEPEST]
    label = min(min(each.filled) for each in head[len(head) // 2 :])  # the table's first column
    if (index := _main_line(lines, label)) is None:
        first = next((index for index, each in enumerate(head) if each.figures), 0)
        header = Header([], first, _figures_in(lines[first:]))
        header.notes.append(doubt("It has no header that I could find, so its first row counts as data."))
    else:
        header = Header([lines[index]], index + 1, _figures_in(lines[index + 2 :] or lines[index + 1 :]))
        if lines[index].figures and names_periods(lines[index], lines[index + 1 :]) != "surely":
            text = f"Row {lines[index].number} was taken for the header, although it may be data."
            header.notes.append(doubt(text, in_words([lines[index].cells])))
        _add_further_lines(header, lines, index, label)
        header.figures = _figures_in(lines[header.first_data :])
    start = header.lines[0].number if header.lines else lines[header.first_data].number
    header.notes += _about_those_above([each for each in head if each.number < start], header)
    return header


def _figures_in(lines: Sequence[Line]) -> set[int]:
    """The columns in which the first rows have figures, and more of those than words."""
    sample = [each for each in lines[:_DEEPEST] if each.figures][:5]
    places = {place for each in sample for place in each.figures}
    return {place for place in places if sum((place in x.figures) - (place in x.words) for x in sample) >= 0}


def _main_line(lines: Sequence[Line], label: int) -> int | None:
    """The widest line of names before the data begins. Of two that are as wide, the first."""
    head = lines[:_DEEPEST]

    def width(line: Line) -> int:
        return len(line.filled | {label})  # a header often leaves its corner empty

    if not any(each.figures for each in head):  # in a table of words, a header looks like any other row
        usual = median_high(map(width, head[len(head) // 2 :]))
        return next(index for index, each in enumerate(head) if width(each) > usual * 0.6)
    usual = median_high(width(each) for each in lines[:200] if each.figures)
    best, to_beat, data = None, 0, list[Line]()
    for index, line in enumerate(head):
        below = lines[index + 1 : index + 4]
        heads_figures = bool(below and line.words & below[0].figures)
        may_be_names = not line.figures or names_periods(line, below) or (index == 0 and heads_figures)
        starts_afresh = line.gap and width(line) == to_beat and heads_figures and (best is None or not data)
        if may_be_names and (width(line) > to_beat or starts_afresh):
            best, to_beat, data = index, width(line), []
        elif line.figures:
            # Details of an export, such as its date, may stand above a table. They are narrower.
            is_under_way = data and data[-1].figures == line.figures and to_beat > 1 and best is not None
            if best is not None and (width(head[best]) >= usual or is_under_way):
                break
            to_beat = max(to_beat, width(line))
            data.append(line)
    return best if best is not None and width(head[best]) > min(usual / 2, 1.5) else None


def _add_further_lines(header: Header, lines: Sequence[Line], index: int, label: int) -> None:
    """Such as Q1 above Budget and Actual, or units below the names."""
    main, figures = lines[index], header.figures - {label}
    has_twins = len({main.cells[place] for place in main.filled}) < len(main.filled)

    def may_join(other: Line) -> bool:
        return len({main.cell(label), other.cell(label)} - {""}) < 2

    if index and not main.gap and figures and (upper := lines[index - 1]).filled - {label}:
        is_over_a_group = may_join(upper) and min(figures) in upper.filled and len(figures) > 1
        if (has_twins or is_over_a_group) and (not upper.figures or names_periods(upper, lines[index + 1 :])):
            header.lines.insert(0, upper)
    lower, below = lines[index + 1] if lines[index + 2 :] else None, lines[index + 2 : index + 5]
    if lower and not lower.gap and figures and (not lower.figures or names_periods(lower, below)):
        names_all = figures <= lower.filled and bool(lower.words & figures or lower.figures)
        has_no_label = lower.filled <= figures and any(each.words for each in below)
        if (
            has_no_label
            and not lower.figures
            and all(_UNIT.fullmatch(lower.cells[at]) for at in lower.filled)
        ):
            header.notes.append(doubt(f"Row {lower.number} was left out, as units.", in_words([lower.cells])))
            header.first_data += 1
        elif names_all and _completes(main, lower, figures, has_twins, may_join(lower), has_no_label):
            header.lines.append(lower)
            header.first_data += 1
    header.names = _names(header.lines, figures, label)


def _completes(
    main: Line, lower: Line, figures: set[int], has_twins: bool, may_join: bool, is_bare: bool
) -> bool:
    lacks_names = has_twins or not figures <= main.filled
    if lacks_names:
        return may_join or (has_twins and not lower.figures)
    return is_bare and len(figures) > 1 and (not lower.figures or names_periods(lower, ()) == "surely")


def _names(lines: Sequence[Line], figures: set[int], label: int) -> Row:
    """A name in an upper line also heads the columns of figures to its right, if it starts their group."""
    *upper, last = lines
    parts: list[list[str]] = [[] for _ in range(max(max(each.filled) for each in lines) + 1)]
    for line in upper:
        spreads, current = min(line.filled - {label}, default=0) <= min(figures, default=0), ""
        for place, names in enumerate(parts):
            is_under_it = spreads and place in figures and place in last.filled
            names.append(line.cell(place) or (current if is_under_it else ""))
            if place != label and (line.cell(place) or place not in last.filled):
                current = line.cell(place)
    return [
        " ".join(dict.fromkeys(filter(None, [*names, last.cell(place)]))) for place, names in enumerate(parts)
    ]


def _about_those_above(above: Sequence[Line], header: Header) -> list[Note]:
    """A title changes no figure. A line that is much like the table's own may."""
    width = len([name for name in header.names if name])
    alike = [
        each for each in above if each.figures & header.figures or len(each.filled) >= max(width * 0.7, 2)
    ]
    words = in_words([each.cells for each in above])
    if alike:
        return [
            doubt(
                f"{rows_named([each.number for each in alike])} above the table {was(alike)} left out.", words
            )
        ]
    return [Note(f"Above the table: {words}")] if above else []
