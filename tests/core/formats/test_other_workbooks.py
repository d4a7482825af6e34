"""Excel's old format and LibreOffice's, each written by a library that does not share our reader."""

import io
from datetime import date
from decimal import Decimal

import pytest
import xlwt
from odf.opendocument import OpenDocumentSpreadsheet
from odf.table import Table, TableCell, TableRow
from odf.text import P

from tests.core.formats.test_formats_read import read
from tests.core.formats.test_tables import query

ROWS = [
    ["Sales report"],
    [],
    ["day", "city", "zip", "amount"],
    [date(2026, 3, 4), "Köln", "01067", 1.234],
    [date(2026, 3, 5), "Bonn", "53111", 1200.5],
    ["Total", "", "", 1201.734],
]


def xls():
    book, file = xlwt.Workbook(), io.BytesIO()
    sheet, as_a_day = book.add_sheet("Sales"), xlwt.easyxf(num_format_str="DD/MM/YYYY")
    for top, row in enumerate(ROWS):
        for left, value in enumerate(row):
            sheet.write(top, left, value, as_a_day if isinstance(value, date) else xlwt.Style.default_style)
    book.save(file)
    return file.getvalue()


def ods_cell(value):
    if isinstance(value, date):
        cell = TableCell(valuetype="date", datevalue=value.isoformat())
    elif isinstance(value, float):
        cell = TableCell(valuetype="float", value=value)
    else:
        cell = TableCell(valuetype="string")
    cell.addElement(P(text=f"{value:.0f} €" if isinstance(value, float) else str(value)))
    return cell


def ods():
    book, sheet, file = OpenDocumentSpreadsheet(), Table(name="Sales"), io.BytesIO()
    for row in ROWS:
        sheet.addElement(line := TableRow())
        for value in row:
            line.addElement(ods_cell(value))
    # LibreOffice ends a formatted sheet with all its empty rows and columns.
    sheet.addElement(rest := TableRow(numberrowsrepeated=1_048_570))
    rest.addElement(TableCell(numbercolumnsrepeated=1024))
    book.spreadsheet.addElement(sheet)
    book.write(file)
    return file.getvalue()


@pytest.mark.parametrize("make", [xls, ods])
def test_it_is_queried_and_read_like_any_workbook(make):
    name, data = f"sales.{make.__name__}", make()
    found, notes = query(name, data, "SELECT sum(amount), min(day), min(zip) FROM t")
    assert found == [(Decimal("1201.734"), date(2026, 3, 4), "01067")]
    assert "left out, as a total" in notes and "two ways" not in notes
    text = read(name, data)
    assert text.index("Sales report") < text.index("Köln") < text.index("Bonn")
