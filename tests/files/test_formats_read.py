"""Documents keep their headings and tables, in order."""

import gzip
import io
import zipfile
from email.message import EmailMessage

import pptx
import pytest

from core.formats.documents import as_text
from core.formats.tables.database import path_of, temporary
from tests.files.test_tables import workbook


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
    with temporary(make()) as file:
        path_of(file)
        text = as_text(file=file.fileno(), name=name, markup=None, url="", charset="")
    assert text.index("first") < text.index("second") < text.index("third")
