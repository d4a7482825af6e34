"""Documents keep their headings and tables, in order."""

import gzip
import io
import zipfile
from email.message import EmailMessage

import pptx
import pytest
from pptx.chart.data import CategoryChartData
from pptx.enum.chart import XL_CHART_TYPE

from core.formats.documents import as_text
from core.formats.tables.database import path_of, temporary
from tests.core.formats.test_tables import workbook


def zipped(**members):
    file = io.BytesIO()
    with zipfile.ZipFile(file, "w") as packed:
        for name, content in members.items():
            packed.writestr(name, content)
    return file.getvalue()


def word():
    def paragraph(text):
        return f"<w:p><w:r><w:t>{text}</w:t></w:r></w:p>"

    table = f"<w:tbl><w:tr><w:tc>{paragraph('second')}</w:tc></w:tr></w:tbl>"
    body = f"<w:body>{paragraph('first')}{table}{paragraph('third')}</w:body>"
    space = 'xmlns:w="http://schemas.openxmlformats.org/wordprocessingml/2006/main"'
    return zipped(
        **{"[Content_Types].xml": "<Types/>", "word/document.xml": f"<w:document {space}>{body}</w:document>"}
    )


def slides():
    deck, file = pptx.Presentation(), io.BytesIO()
    slide = deck.slides.add_slide(deck.slide_layouts[5])
    slide.shapes.title.text = "first"
    slide.shapes.add_table(1, 1, 0, 2_000_000, 900_000, 900_000).table.cell(0, 0).text = "second"
    slide.notes_slide.notes_text_frame.text = "third"
    deck.save(file)
    return file.getvalue()


def email():
    message = EmailMessage()
    message["Subject"] = "first"
    message.set_content("second")
    message.add_attachment("third", filename="note.txt")
    return bytes(message)


@pytest.mark.parametrize(
    ("name", "make"),
    [
        ("a.docx", word),
        ("a.pptx", slides),
        ("a.eml", email),
        ("a.xlsx", lambda: workbook(A=[["first", "second"]], B=[["third"]])),
        ("a.log.gz", lambda: gzip.compress("first second third".encode("utf-16"))),
        ("a.zip", lambda: zipped(**{"a.txt": "first", "b.txt": "second", "c.txt": "third"})),
    ],
)
def test_its_parts_are_read_in_order(name, make):
    text = read(name, make())
    assert text.index("first") < text.index("second") < text.index("third")


def read(name, data):
    with temporary(data) as file:
        path_of(file)
        return as_text(file=file.fileno(), name=name, markup=None, url="")


def test_a_merged_cell_or_a_bar_shifts_no_column():
    page = "<table><tr><th>Region</th><th>Q1</th></tr>"
    page += '<tr><td rowspan="2">EU</td><td>a | b</td></tr><tr><td>2 * 3</td></tr>'
    message = EmailMessage()
    message.set_content(page, subtype="html")
    assert "| EU | a \\| b |\n| (as above) | 2 * 3 |" in read("a.eml", bytes(message))


def test_a_chart_in_three_dimensions_is_read_with_its_title():
    deck, file, figures = pptx.Presentation(), io.BytesIO(), CategoryChartData()
    figures.categories = ["EU", "US"]
    figures.add_series("Sales", [1, 2])
    shapes = deck.slides.add_slide(deck.slide_layouts[5]).shapes
    shapes.add_chart(
        XL_CHART_TYPE.PIE, 0, 0, 9, 9, figures
    ).chart.chart_title.text_frame.text = "In thousands"
    deck.save(file)
    with zipfile.ZipFile(file) as packed:
        members = {
            name: packed.read(name).replace(b"c:pieChart", b"c:pie3DChart") for name in packed.namelist()
        }
    assert "Chart: In thousands\n| x | EU | US |\n| Sales | 1 | 2 |" in read("a.pptx", zipped(**members))
