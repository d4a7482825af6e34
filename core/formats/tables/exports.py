"""A query's result as a CSV or xlsx file, in which text never becomes a formula."""

import csv
import re
from contextlib import suppress
from datetime import datetime
from typing import Any

from core.formats import Refusal
from core.formats.tables.loaded import SourceFile
from core.formats.tables.querying import Result, run

MOST_ROWS = 200_000
_LONGEST_CELL = 32_767  # in Excel
_EXACT_DIGITS = 15  # likewise
_STARTS_A_FORMULA = re.compile(r"\s*[-=+@＝＋－＠]|[\t\r]")


def export(sources: list[SourceFile], sql: str, zone: str, format: str, output: int) -> str:
    result = run(sources, sql, zone, MOST_ROWS)
    if result.has_more:
        raise Refusal(f"The result has more than {MOST_ROWS:,} rows, the most that are exported.")
    if format == "xlsx":
        _write_workbook(result, output)
    else:
        _write_csv(result, output)
    return result.reply(f"Rows in the file: {len(result.rows):,}\n{result.shown(5)}")


def _write_csv(result: Result, output: int) -> None:
    def as_text(cell: str) -> str:
        return f"'{cell}" if _STARTS_A_FORMULA.match(cell) else cell

    numbers = [result.is_number(place) for place in range(len(result.names))]
    # The mark at the start tells Excel that it is UTF-8. Text is quoted, so no other separator can split it.
    with open(output, "w", encoding="utf-8-sig", newline="", closefd=False) as file:
        writer = csv.writer(file, quoting=csv.QUOTE_ALL)
        writer.writerow(map(as_text, result.names))
        for row in result.rows:
            writer.writerow(
                cell if is_number or cell is None else as_text(cell)
                for cell, is_number in zip(row, numbers, strict=True)
            )


def _write_workbook(result: Result, output: int) -> None:
    import xlsxwriter

    with (
        open(output, "wb", closefd=False) as file,
        xlsxwriter.Workbook(file, {"in_memory": True}) as workbook,
    ):
        sheet, bold = workbook.add_worksheet(), workbook.add_format({"bold": True})
        for place, name in enumerate(result.names):
            _write_text(sheet, 0, place, name, bold)
            shape = "yyyy-mm-dd" if result.types[place] == "DATE" else "yyyy-mm-dd hh:mm:ss"
            _write_column(sheet, result, place, workbook.add_format({"num_format": shape}))
            widest = max(len(cell or "") for cell in [name, *(row[place] for row in result.rows[:200])])
            sheet.set_column(place, place, min(widest + 2, 60))
        sheet.freeze_panes(1, 0)


def _write_column(sheet: Any, result: Result, place: int, date_format: Any) -> None:
    is_number, is_moment = result.is_number(place), result.is_moment(place)
    for number, row in enumerate(result.rows, 1):
        if (cell := row[place]) is None:
            continue
        if len(cell) > _LONGEST_CELL:
            raise Refusal(f"Row {number} has a cell of over {_LONGEST_CELL:,} characters. Use CSV for that.")
        with suppress(ValueError, TypeError):  # such as infinity, which stays text
            if is_moment:
                sheet.write_datetime(
                    number, place, datetime.fromisoformat(cell).replace(tzinfo=None), date_format
                )
                continue
            if is_number and len(cell.lstrip("-").partition(".")[0]) <= _EXACT_DIGITS:
                sheet.write_number(number, place, float(cell))
                continue
        _write_text(sheet, number, place, cell)


def _write_text(sheet: Any, row: int, place: int, text: str, *style: Any) -> None:
    if text.startswith("<r>") and text.endswith("</r>"):  # XlsxWriter would take it for XML of its own
        sheet.write_rich_string(row, place, text[0], text[1], text[2:], *style)
    else:
        sheet.write_string(row, place, text, *style)
