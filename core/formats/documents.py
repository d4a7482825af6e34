"""A document as text, with its headings and tables in order. Each library is imported only for its format."""

import io
import re
from collections.abc import Callable, Iterable, Iterator
from typing import Any

from core.formats import Refusal, whole
from core.formats.parts import Kind, Part, decoded, parts_of

MOST_PDF_PAGES = 2000


def as_text(file: int, name: str, markup: str | None, url: str, charset: str) -> str:
    """`markup` is "article" for the main text of a web page, and "html" to leave nothing out."""
    parts = parts_of(name, whole(file))
    if len(parts) != 1:
        return "\n\n".join(f"===== {part.name} =====\n{_text_or_problem(part)}" for part in parts)
    if parts[0].kind == "text" and markup:
        return _article(parts[0].data, url) if markup == "article" else _html(parts[0].data, charset)
    return _text(parts[0])


def _text_or_problem(part: Part) -> str:
    try:
        return _text(part)
    except Refusal as refusal:
        return f"[Not read. {refusal}]"


def _text(part: Part) -> str:
    readers: dict[Kind, Callable[[bytes], str]] = {
        "text": lambda data: decoded(data)[0],
        "html": _html,
        "pdf": _pdf,
        "docx": _docx,
        "pptx": _pptx,
        "workbook": _workbook,
        "parquet": _parquet,
    }
    if part.kind not in readers:
        raise Refusal(part.problem)
    try:
        return readers[part.kind](part.data)
    except (Refusal, MemoryError):
        raise
    except Exception:  # these libraries raise all kinds on damaged input
        raise Refusal(f"The {'PDF' if part.kind == 'pdf' else part.kind} is corrupt.") from None


def _pdf(data: bytes) -> str:
    import pypdf

    try:
        reader = pypdf.PdfReader(io.BytesIO(data))
        if len(reader.pages) > MOST_PDF_PAGES:
            raise Refusal(f"The PDF has more than {MOST_PDF_PAGES} pages.")
        pages = [page.extract_text() for page in reader.pages]
    except (pypdf.errors.FileNotDecryptedError, pypdf.errors.DependencyError):
        raise Refusal("The PDF is encrypted. Ask for a copy without a password.") from None
    if not any(page.strip() for page in pages):
        raise Refusal("The PDF holds no text; it may be a scan. Ask for its pages as images.")
    return "".join(f"[PDF page {number}]\n{text}\n" for number, text in enumerate(pages, 1))


def _article(data: bytes, url: str) -> str:
    import trafilatura

    text = trafilatura.extract(data, url=url, include_links=True, output_format="markdown", favor_recall=True)
    if not text:
        raise Refusal("The page holds no readable text; it may need JavaScript or a sign-in.")
    return text


def _html(data: bytes, charset: str = "") -> str:
    """All of it. An email or a canvas has no menus to leave out, and may be one line long."""
    from bs4 import BeautifulSoup
    from markdownify import MarkdownConverter

    page = BeautifulSoup(decoded(data, charset)[0], "html.parser")
    for table in page.find_all("table"):
        _keep_columns(page, table)
    converter = MarkdownConverter(
        heading_style="ATX",
        strip=["img"],
        escape_underscores=False,
        escape_asterisks=False,
        table_infer_header=True,
    )
    text: str = converter.convert_soup(page)
    return text


def _keep_columns(page: Any, table: Any) -> None:
    """In Markdown, a cell that is merged downwards, or that holds a bar, would shift those after it."""

    def span(cell: Any, name: str) -> int:
        return min(int(value), 1000) if (value := cell.get(name, "")).isdecimal() and len(value) < 9 else 1

    merged: dict[int, tuple[int, int]] = {}  # by column: its width, and the last row that it covers
    rows = [row for row in table.find_all("tr") if row.find_parent("table") is table]
    for number, row in enumerate(rows):
        place = 0
        for cell in row.find_all(["td", "th"], recursive=False):
            while place in merged and merged[place][1] >= number:
                cell.insert_before(page.new_tag("td", colspan=str(merged[place][0]), string="(as above)"))
                place += merged[place][0]
            merged[place] = (width := span(cell, "colspan") or 1), number + span(cell, "rowspan") - 1
            place += width
            for text in cell.find_all(string=re.compile(r"(?<!\\)\|")):
                text.replace_with(type(text)(text.replace("|", "\\|")))


def _docx(data: bytes) -> str:
    import mammoth

    page = mammoth.convert_to_html(
        io.BytesIO(data),
        style_map="p.Title => h1:fresh\ncomment-reference => sup",
        convert_image=lambda _: [],
    )
    return _html(page.value.encode())


def _pptx(data: bytes) -> str:
    import pptx

    lines = []
    for number, slide in enumerate(pptx.Presentation(io.BytesIO(data)).slides, 1):
        title = slide.shapes.title
        heading = f"\n## Slide {number}{' (hidden)' if slide.element.get('show') == '0' else ''}"
        lines.append(f"{heading}: {title.text}" if title else heading)
        lines += _shapes(shape for shape in slide.shapes if shape != title)
        # A shape that holds an equation is stored in a way that python-pptx passes over.
        lines += slide.element.xpath(".//*[local-name() = 'Choice']//a:t/text()")
        if slide.has_notes_slide and (notes := slide.notes_slide.notes_text_frame) and notes.text:
            lines.append(f"Speaker's notes: {notes.text}")
    return "\n".join(lines).replace("\v", "\n").strip()


def _shapes(shapes: Iterable[Any]) -> Iterator[str]:
    for shape in sorted(shapes, key=lambda shape: (shape.top or 0, shape.left or 0)):
        if hasattr(shape, "shapes"):
            yield from _shapes(shape.shapes)
        elif shape.has_text_frame:
            yield shape.text
        elif getattr(shape, "has_table", False):
            yield from (_row(cell.text for cell in row.cells) for row in shape.table.rows)
        elif getattr(shape, "has_chart", False):
            yield from _chart(shape.chart.part._element)


def _chart(chart: Any) -> Iterator[str]:
    """From its XML, because python-pptx cannot read a 3-D chart, or the x values of a scatter chart."""
    yield f"Chart: {' '.join(chart.xpath('c:chart/c:title//a:t/text()'))}"
    for series in chart.xpath(".//c:ser"):
        for name, where in (
            ("x", "c:cat | c:xVal"),
            (" ".join(series.xpath("c:tx//c:v/text()")), "c:val | c:yVal"),
        ):
            points = {
                int(each.get("idx")): "".join(each.itertext())
                for each in series.xpath(f"({where})//c:pt")[::-1]
            }
            yield _row([name, *map(points.get, range(min(max(points, default=-1) + 1, 10_000)))])


def _workbook(data: bytes) -> str:
    from core.formats.tables.sheets import sheets_of

    lines = []
    for sheet in sheets_of(data):
        lines.append(f"\n## Sheet: {sheet.name}{' (hidden)' if sheet.is_hidden else ''}")
        lines += [_row(row) for row in sheet.rows if any(row)]
    return "\n".join(lines).strip()


def _parquet(data: bytes) -> str:
    from core.formats.tables.database import connect, path_of, temporary

    with temporary(data) as file:
        rows = connect().execute("SELECT COLUMNS(*)::VARCHAR FROM read_parquet(?)", [path_of(file)])
        return "\n".join(map(_row, [[column[0] for column in rows.description], *rows.fetchall()]))


def _row(cells: Iterable[object]) -> str:
    texts = ("" if cell is None else " ".join(str(cell).split()).replace("|", "\\|") for cell in cells)
    return f"| {' | '.join(texts)} |"
