"""What a reader must know of a table."""

from collections.abc import Collection, Sequence
from dataclasses import dataclass

Row = list[str]


@dataclass(frozen=True)
class Note:
    """The model reads every note. A doubt also stands under the answer, so it is in plain words."""

    text: str  # a sentence
    is_doubt: bool = False  # it may change a figure
    detail: str = ""
    column: str = ""  # if it bears only on a query that uses this


def doubt(text: str, detail: str = "") -> Note:
    return Note(text, is_doubt=True, detail=detail)


def rows_named(numbers: Collection[int]) -> str:
    """Such as "Row 7" or "Rows 3, 9 and 2 more"."""
    named = [f"{number:,}" for number in sorted(numbers)[:4]]
    if len(numbers) == 1:
        return f"Row {named[0]}"
    last = f"{len(numbers) - len(named):,} more" if len(numbers) > len(named) else named.pop()
    return f"Rows {', '.join(named)} and {last}"


def was(things: Collection[object]) -> str:
    return "was" if len(things) == 1 else "were"


def in_words(rows: Sequence[Sequence[str | None]]) -> str:
    shown = (" ".join(", ".join(filter(None, row)).split())[:150] for row in rows[:6])
    return " / ".join(shown) + (" / …" if rows[6:] else "")


def examples(texts: Collection[str]) -> str:
    shown = ", ".join(f"“{text[:30]}”" for text in list(texts)[:3])
    return f"{shown} and others" if len(texts) > 3 else shown
