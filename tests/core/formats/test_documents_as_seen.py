"""A document reads as a person sees it. What cannot be read is marked, or refused by name."""

import io

import pptx
import pytest
from PIL import Image
from pptx.opc.package import Part
from pptx.opc.packuri import PackURI
from reportlab.lib.utils import ImageReader
from reportlab.pdfgen.canvas import Canvas

from core.formats import Refusal, pages, text_file
from core.formats.word.markup import M, W
from tests.core.formats.test_formats_read import read, slides, zipped

SPACES = f'xmlns:w="{W.strip("{}")}" xmlns:m="{M.strip("{}")}"'
RAISED = '<w:rPr><w:vertAlign w:val="superscript"/></w:rPr>'


def run(text, style=""):
    return f'<w:r>{style}<w:t xml:space="preserve">{text}</w:t></w:r>'


def word(*paragraphs, **others):
    body = "".join(f"<w:p>{each}</w:p>" for each in paragraphs)
    members = {f"word/{name}.xml": f"<w:{name} {SPACES}>{xml}</w:{name}>" for name, xml in others.items()}
    members["word/document.xml"] = f"<w:document {SPACES}><w:body>{body}</w:body></w:document>"
    return read("a.docx", zipped(**{"[Content_Types].xml": "<Types/>", **members}))


def field(kind):
    start = f'<w:r><w:fldChar w:fldCharType="begin"><w:ffData>{kind}</w:ffData></w:fldChar></w:r>'
    code = f"<w:r><w:instrText> FORM{'CHECKBOX' if 'checkBox' in kind else 'DROPDOWN'} </w:instrText></w:r>"
    return f'{start}{code}<w:r><w:fldChar w:fldCharType="end"/></w:r>'


@pytest.mark.parametrize(
    ("xml", "seen"),
    [
        (run("$450") + run("1", RAISED), "$450¹"),
        (run("10") + run("6", RAISED), "10⁶"),
        (run("Pay ") + f'<w:fldSimple w:instr="MERGEFIELD Fee">{run("$5,000")}</w:fldSimple>', "Pay $5,000"),
        (run("20") + '<w:r><w:br w:type="column"/></w:r>' + run("30"), "20  \n30"),
        (run("900", "<w:rPr><w:dstrike/></w:rPr>"), "~~900~~"),
        (field("<w:checkBox><w:checked/></w:checkBox>") + run("Juice"), "☒ Juice"),
        (field('<w:checkBox><w:default w:val="0"/></w:checkBox>') + run("Tea"), "☐ Tea"),
        ('<w:r><w:sym w:font="Wingdings" w:char="F0FE"/></w:r>' + run(" Juice"), "☒ Juice"),
        (
            field(
                '<w:ddList><w:result w:val="1"/>'
                '<w:listEntry w:val="No"/><w:listEntry w:val="Yes"/></w:ddList>'
            ),
            "Yes",
        ),
        (
            f"<w:del><w:r><w:delText>30</w:delText></w:r></w:del><w:ins>{run('60')}</w:ins>{run(' days')}",
            "[deleted: 30][inserted: 60] days",
        ),
        (
            "<m:oMath><m:r><m:t>E=m</m:t></m:r><m:sSup><m:e><m:r><m:t>c</m:t></m:r></m:e>"
            "<m:sup><m:r><m:t>2</m:t></m:r></m:sup></m:sSup></m:oMath>",
            "[equation: E=mc²]",
        ),
        (run("See ") + "<w:r><w:pict/></w:r>" + run(" here"), "See [picture, not shown] here"),
    ],
)
def test_word(xml, seen):
    assert word(xml) == seen


def test_clauses_count_on_past_other_paragraphs_and_margins_are_read():
    def clause(depth, text):
        return f'<w:pPr><w:numPr><w:ilvl w:val="{depth}"/><w:numId w:val="1"/></w:numPr></w:pPr>{run(text)}'

    levels = "".join(
        f'<w:lvl w:ilvl="{depth}"><w:numFmt w:val="{kind}"/><w:lvlText w:val="{text}"/></w:lvl>'
        for depth, (kind, text) in enumerate([("decimal", "%1."), ("lowerLetter", "%1(%2)")])
    )
    numbering = f'<w:abstractNum w:abstractNumId="0">{levels}</w:abstractNum>'
    numbering += '<w:num w:numId="1"><w:abstractNumId w:val="0"/></w:num>'
    paragraphs = clause(0, "Term"), run("Text"), clause(0, "Fees"), clause(1, "Late"), clause(0, "Law")
    assert word(*paragraphs, numbering=numbering, header1=f"<w:p>{run('Draft')}</w:p>").split("\n\n") == [
        *("[Page header: Draft]", "1. Term", "Text", "2. Fees", "2(a) Late", "3. Law")
    ]


def pdf(draw):
    draw(page := Canvas(file := io.BytesIO()))
    page.save()
    return file.getvalue()


def scan(page):
    page.drawImage(ImageReader(Image.new("RGB", (60, 80), "grey")), 0, 0, 500, 700)


def test_an_empty_cell_of_a_pdf_table_keeps_its_place():
    def draw(page):
        page.beginForm("letterhead")
        page.drawString(50, 800, "Example Bank, High Street")
        page.endForm()
        page.doForm("letterhead")
        for top, row in enumerate(
            [["Item", "Paid out", "Paid in"], ["Rent", "900", ""], ["Pay", "", "2500"]]
        ):
            for left, text in enumerate(row):
                page.drawString(50 + left * 150, 700 - top * 20, text)

    _, header, rent, pay, letterhead = read("a.pdf", pdf(draw)).splitlines()
    assert letterhead == "Example Bank, High Street"
    assert abs(rent.index("900") - header.index("Paid out")) < 3
    assert abs(pay.index("2500") - header.index("Paid in")) < 3


def test_a_pdf_keeps_its_form_its_comments_and_its_raised_marks():
    def draw(page):
        page.drawString(50, 750, "Invoice 4501")
        text = page.beginText(50, 700)
        text.textOut("The fee is $450")
        text.setFont("Helvetica", 8)
        text.setRise(5)
        text.textOut("1")
        page.drawText(text)
        page.acroForm.textfield(name="Amount", value="1,200", x=50, y=600)
        page.acroForm.checkbox(name="Agreed", checked=True, x=50, y=500)
        page.textAnnotation("Too high?", Rect=(50, 400, 90, 420))
        page.showPage()
        scan(page)

    text = read("a.pdf", pdf(draw))
    for seen in (
        "Invoice 4501",
        "$450¹",
        "“Amount”: 1,200",
        "“Agreed”: ☒",
        "[Comment: Too high?]",
        "Page 2 is a scan",
    ):
        assert seen in text
    assert "1 of its pages are scans" in text_file.read(text.encode(), False, 1, "fee")


def test_a_comment_on_a_slide_is_read():
    deck, file = pptx.Presentation(io.BytesIO(slides())), io.BytesIO()
    xml = b'<cmLst xmlns="urn:p"><cm authorId="0"><text>Is this net?</text></cm></cmLst>'
    part = Part(PackURI("/ppt/comments/comment1.xml"), "application/xml", deck.part.package, xml)
    deck.slides[0].part.relate_to(
        part, "http://schemas.openxmlformats.org/officeDocument/2006/relationships/comments"
    )
    deck.save(file)
    assert "[Comment by someone: Is this net?]" in read("a.pptx", file.getvalue())


def test_an_html_file_is_read_without_its_markup():
    assert read("a.html", b"<h1>Fees</h1><p>$450<sup>1</sup></p><script>x()</script>") == "# Fees\n\n$450¹"


def test_the_menu_of_a_page_can_be_followed():
    page = f'<nav><a href="/leave">Leave</a></nav><main><p>{"Welcome to the handbook. " * 20}</p></main>'
    assert "[Leave](https://wiki.example/leave)" in pages.article(page, "https://wiki.example/")


@pytest.mark.parametrize(
    ("name", "data", "said"),
    [
        ("a.doc", rb"{\rtf1\ansi Hello}", "Rich Text"),
        (
            "a.odt",
            zipped(**{"mimetype": "application/vnd.oasis.opendocument.text", "content.xml": ""}),
            "odt",
        ),
        ("a.7z", b"7z\xbc\xaf\x27\x1c", "7z"),
        ("a.bin", bytes(range(256)) * 4, "binary"),
    ],
    ids=range(4),
)
def test_a_format_that_is_not_read_is_refused_by_name(name, data, said):
    with pytest.raises(Refusal, match=said):
        read(name, data)


@pytest.mark.parametrize("flaw", [b"\0" * 30, b"\x1b[31m"])
def test_a_log_with_one_flaw_keeps_its_letters(flaw):
    line = "2026-01-05 Zürich paid 12 €\n".encode()
    cut_short = (line * 200 + flaw + line * 201)[:-2]
    assert read("a.log", cut_short).count("Zürich paid 12 €") == 400
