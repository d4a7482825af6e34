"""A workbook's sheets, with each cell as a person sees it."""

import io
from collections.abc import Iterable, Iterator
from typing import Any

from core.formats import Refusal
from core.formats.tables.looks import Looks, looks_of
from core.formats.tables.notes import Row, doubt
from core.formats.tables.numbers import read_number
from core.formats.tables.sheet import Sheet, as_cell

_UNSEEN = doubt("Errors, percentages and hidden rows cannot be told in this format. An xlsx file shows them.")


def sheets_of(data: bytes) -> Iterator[Sheet]:
    """Those that hold anything, with the hidden ones last. A formula gives the value that was last saved."""
    import python_calamine as calamine

    try:
        workbook = calamine.CalamineWorkbook.from_filelike(io.BytesIO(data))
        listed = [each for each in workbook.sheets_metadata if each.typ == calamine.SheetTypeEnum.WorkSheet]
        all_looks = looks_of(data)
        for about in sorted(listed, key=lambda each: each.visible != calamine.SheetVisibleEnum.Visible):
            sheet, looks = workbook.get_sheet_by_name(about.name), all_looks.get(about.name, Looks())
            rows = _as_seen(sheet.to_python(skip_empty_area=False), looks)
            _repeat_merged_labels(rows, sheet.merged_cell_ranges or [])
            if any(map(any, rows)):
                yield Sheet(
                    about.name,
                    rows,
                    is_hidden=about.visible != calamine.SheetVisibleEnum.Visible,
                    hidden_rows=looks.hidden_rows,
                    currencies=looks.currencies,
                    notes=[] if about.name in all_looks else [_UNSEEN],
                )
    except calamine.PasswordError:
        raise Refusal("The workbook has a password. Ask for a copy without one.") from None
    except calamine.CalamineError:
        raise Refusal("The workbook is damaged.") from None


def _as_seen(values: list[list[Any]], looks: Looks) -> list[Row]:
    for number, place in looks.percentages:
        row = values[number - 1] if number <= len(values) else []
        if place < len(row) and type(row[place]) in (int, float):
            row[place] = f"{as_cell(row[place] * 100.0)}%"
    rows = [list(map(as_cell, row)) for row in values]
    for (number, place), text in looks.texts.items():
        rows += [[] for _ in range(number - len(rows))]
        rows[number - 1] += [""] * (place + 1 - len(rows[number - 1]))
        rows[number - 1][place] = text
    return rows


def _repeat_merged_labels(rows: list[Row], merged: Iterable[Any]) -> None:
    """A label that is merged down several rows belongs to each. A number must still count once."""
    for (top, left), (bottom, _) in merged:
        if top < len(rows) and left < len(rows[top]) and not read_number(rows[top][left]):
            for row in rows[top + 1 : bottom + 1]:
                row[left : left + 1] = [rows[top][left]] if left < len(row) else []
