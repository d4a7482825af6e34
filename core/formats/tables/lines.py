"""A sheet's rows, as the search for its tables sees them."""

import re
from collections import deque
from dataclasses import dataclass
from functools import cached_property, lru_cache

from core.formats.tables.columns import ERROR, MISSING, is_typed
from core.formats.tables.notes import Row

_ALL_KEPT = 2000  # rows at the start
_KEPT_AFTER_A_CHANGE = 30
_MOST_KEPT = 20_000
_NO_WORD = re.compile(rf"{MISSING.pattern}|tb[acd]|unknown", re.IGNORECASE)
_MAY_HAVE_A_FIGURE = re.compile(r"\x1f[^\d\x1f]{0,4}\d")


@lru_cache(maxsize=50_000)
def _is_figure(cell: str) -> bool:
    return is_typed(cell) or bool(ERROR.fullmatch(cell))


@dataclass(frozen=True)
class Line:
    """A row that is not empty."""

    number: int
    cells: Row
    gap: int  # the empty rows just above it

    def cell(self, place: int) -> str:
        return self.cells[place] if place < len(self.cells) else ""

    @cached_property
    def filled(self) -> set[int]:
        return {place for place, cell in enumerate(self.cells) if cell}

    @cached_property
    def figures(self) -> set[int]:
        """The places of its numbers and dates, and of errors that stand for one."""
        return {place for place in self.filled if _is_figure(self.cells[place])}

    @cached_property
    def words(self) -> set[int]:
        return {place for place in self.filled - self.figures if not _NO_WORD.fullmatch(self.cells[place])}


class Outline:
    """Of a long sheet, only the lines around a place where a table may begin or end. The rest are data."""

    def __init__(self) -> None:
        self._kept: list[Line] = []
        self._latest: deque[tuple[int, Row, int]] = deque(maxlen=_KEPT_AFTER_A_CHANGE)
        self._keep_until = _ALL_KEPT
        self._last_number, self._had_a_figure = 0, False

    def add(self, number: int, cells: Row) -> None:
        gap, has_a_figure = (
            number - self._last_number - 1,
            bool(_MAY_HAVE_A_FIGURE.search("\x1f".join(["", *cells]))),
        )
        if (gap or has_a_figure != self._had_a_figure) and len(self._kept) < _MOST_KEPT:
            self._keep_until = max(self._keep_until, number + _KEPT_AFTER_A_CHANGE)
        self._last_number, self._had_a_figure = number, has_a_figure
        self._latest.append((number, cells, gap))
        if number <= self._keep_until:
            self._keep_latest()

    def _keep_latest(self) -> None:
        self._kept += [Line(*each) for each in self._latest]
        self._latest.clear()

    def lines(self) -> list[Line]:
        self._keep_latest()
        return self._kept
