"""A table's row as a line of Markdown."""

from collections.abc import Iterable


def as_row(cells: Iterable[object]) -> str:
    texts = ("" if cell is None else " ".join(str(cell).split()).replace("|", "\\|") for cell in cells)
    return f"| {' | '.join(texts)} |"
