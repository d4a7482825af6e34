"""Whether a figure follows from others by one step of arithmetic, and not just by chance."""

import re
from collections import defaultdict
from collections.abc import Iterable, Iterator, Sequence
from dataclasses import replace
from itertools import combinations

from core.checks import vocabulary
from core.checks.figures import Number, Time, figures_in

_MOST_OPERANDS, _MOST_ROWS = 24, 200
_MOST_CHANCE = 0.1  # that a figure picked at random near it would follow too


def follows(number: Number, operands: Sequence[Number]) -> bool:
    """All are read with a decimal point, and then all with a decimal comma."""
    for reading in (0, -1):
        known = [each for each in operands[:_MOST_OPERANDS] if each.readings]
        values = list({(each.readings[reading][0], each.is_a_share) for each in known})
        as_read = replace(number, readings=(number.readings[reading],))
        if _is_among(as_read, _results(values, number.is_a_share)):
            return True
    return False


def _is_among(number: Number, results: Iterable[float]) -> bool:
    """Among many results is almost any figure. So the more there are, the more exact it must be."""
    near = {round(each, 9) for each in results if 0 < 0.8 * number.value <= each <= 1.25 * number.value}
    hits = [each for each in near if number.rounds(each, readings=1)]
    if not hits:
        return False
    return (len(near) - len(hits)) * 2 * number.room(*number.readings[0]) < _MOST_CHANCE * 0.45 * number.value


def _results(values: Sequence[tuple[float, bool]], wants_a_share: bool) -> Iterator[float]:
    for (a, a_is_a_share), (b, b_is_a_share) in combinations(sorted(values, reverse=True), 2):
        if a_is_a_share and b_is_a_share:
            yield from (a - b, a + b)  # in points
        elif a_is_a_share or b_is_a_share:
            whole, share = (b, a / 100) if a_is_a_share else (a, b / 100)
            yield from () if wants_a_share else (whole * share, whole * (1 + share), whole * (1 - share))
        elif b and wants_a_share:
            yield from (100 * b / a, 100 * (a - b) / a, 100 * (a - b) / b)
        elif b:
            yield from (a + b, a - b, a * b, a / b, b / a)
    if not wants_a_share and 2 < len(values) < 7:
        yield sum(value for value, is_a_share in values if not is_a_share)


def follows_from_table(number: Number, text: str) -> bool:
    """It is a column's total, a cell's share of that, or one cell's share of another in its row."""
    lines = [line.strip().strip("|").split("|") for line in text.split("\n") if line.count("|") > 1]
    rows = [_numbers_by_place(cells) for cells in lines[:_MOST_ROWS]]
    totals = defaultdict[int, float](float)
    for row in rows:
        for place, cell in row.items():
            totals[place] += cell
    if not number.is_a_share:
        return any(number.fits(Number("", ((total, 0),))) for total in totals.values())
    parts = [
        (cell, whole)
        for row in rows
        for place, cell in row.items()
        for whole in (*row.values(), totals[place])
    ]
    return _is_among(number, (100 * cell / whole for cell, whole in parts if cell < whole))


def _numbers_by_place(cells: Sequence[str]) -> dict[int, float]:
    found = {
        place: figures_in(cell).numbers for place, cell in enumerate(cells) if cell.strip()[:1].isdigit()
    }
    return {place: numbers[0].value for place, numbers in found.items() if numbers}


def is_a_span_between(number: Number, times: Sequence[Time]) -> bool:
    spans = {abs(a.minutes[0] - b.minutes[0]) for a, b in combinations(times[:8], 2)}
    is_a_span = number.unit in vocabulary.SECONDS_IN
    return is_a_span and any(number.fits(Number("", ((span, 1),), "min")) for span in spans)


def is_a_slip_for(number: Number, other: Number) -> bool:
    """It has the same digits, in another order."""
    own = re.sub(r"\D", "", number.written)
    theirs = re.sub(r"\D", "", other.written)[: len(own)]
    return len(own) > 2 and own != theirs and sorted(own) == sorted(theirs)
