"""A PowerPoint presentation as text."""

import io
from collections.abc import Iterable, Iterator
from datetime import date, timedelta
from typing import Any

import pptx
from lxml import etree
from pptx.shapes.group import GroupShape

from core.formats.pages import mark_for
from core.formats.raised import lowered, raised
from core.formats.rows import as_row
from core.formats.word.equations import as_line
from core.formats.word.markup import M

_ONE_ROW = 228_600  # a quarter of an inch
_MOST_POINTS = 10_000
_A = "{http://schemas.openxmlformats.org/drawingml/2006/main}"


def as_text(data: bytes) -> str:
    lines, deck = [], pptx.Presentation(io.BytesIO(data))
    people = (each for tree in _related(deck.part, "authors") for each in tree)
    authors = {each.get("id"): each.get("name") for each in people}
    for number, slide in enumerate(deck.slides, 1):
        _show_formats(slide.element)
        title = slide.shapes.title
        heading = f"\n## Slide {number}{' (hidden)' if slide.element.get('show') == '0' else ''}"
        lines.append(f"{heading}: {title.text}" if title else heading)
        lines += _shapes(shape for shape in slide.shapes if shape != title)
        # A shape that holds an equation is stored in a way that python-pptx passes over.
        for paragraph in slide.element.xpath(".//*[local-name() = 'Choice']//a:p"):
            parts = paragraph.iter(f"{_A}t", f"{M}oMath")
            lines.append(
                "".join(
                    each.text or f"[equation: {as_line(each)}]" for each in parts if each.text or len(each)
                )
            )
        for diagram in _related(slide.part, "diagramdata"):
            lines.append(f"Diagram: {' / '.join(each.text for each in diagram.iter(f'{_A}t') if each.text)}")
        if slide.has_notes_slide and (notes := slide.notes_slide.notes_text_frame) and notes.text:
            lines.append(f"Speaker's notes: {notes.text}")
        lines += _comments(slide, authors)
    return "\n".join(lines).replace("\v", "\n").strip()


def _related(part: Any, kind: str) -> list[Any]:
    blobs = [each.target_part.blob for each in part.rels.values() if each.reltype.lower().endswith(kind)]
    return [etree.fromstring(blob, etree.XMLParser(resolve_entities=False)) for blob in blobs]


def _show_formats(slide: Any) -> None:
    for run in slide.xpath(".//a:r[a:rPr/@baseline != '0']"):
        run.text = (lowered if run.rPr.get("baseline").startswith("-") else raised)(run.text)
    for run in slide.xpath(".//a:r[a:rPr/@strike != 'noStrike']"):
        run.text = f"~~{run.text}~~"


def _comments(slide: Any, authors: dict[str, str]) -> Iterator[str]:
    """In the older form, and in the newer one with replies."""
    for tree in _related(slide.part, "comments"):
        for each in tree.iter("{*}cm", "{*}reply"):
            text = each.findtext("{*}text") or " ".join(
                x.text or "" for x in each.iterfind(f"{{*}}txBody//{_A}t")
            )
            yield f"[Comment by {authors.get(each.get('authorId'), 'someone')}: {text}]"


def _shapes(shapes: Iterable[Any]) -> Iterator[str]:
    for shape in sorted(shapes, key=lambda shape: (round((shape.top or 0) / _ONE_ROW), shape.left or 0)):
        if isinstance(shape, GroupShape):
            yield from _shapes(shape.shapes)
        elif shape.has_text_frame:
            yield shape.text
        elif getattr(shape, "has_table", False):
            yield from (as_row(cell.text for cell in row.cells) for row in shape.table.rows)
        elif getattr(shape, "has_chart", False):
            yield from _chart(shape.chart.part._element)
        elif not shape.element.xpath(".//*[local-name() = 'relIds']") and not shape.element.tag.endswith(
            "cxnSp"
        ):
            what = "picture" if shape.element.tag.endswith("}pic") else "embedded file"
            yield mark_for(what, "".join(shape.element.xpath("./*/p:cNvPr/@descr")))


def _chart(chart: Any) -> Iterator[str]:
    """From its XML, because python-pptx cannot read a 3-D chart, or the x values of a scatter chart."""
    yield f"Chart: {' '.join(chart.xpath('c:chart/c:title//a:t/text()'))}"
    for series in chart.xpath(".//c:ser"):
        yield as_row(["x", *_points(series, "c:cat | c:xVal")])
        yield as_row([" ".join(series.xpath("c:tx//c:v/text()")), *_points(series, "c:val | c:yVal")])


def _points(series: Any, where: str) -> list[str | None]:
    """Of labels on several levels, such as a year above its quarters, the outer one stands at its first."""
    are_dates = "yy" in "".join(series.xpath(f"({where})//c:formatCode/text()"))
    points: dict[int, str] = {}
    for point in series.xpath(f"({where})//c:pt"):
        place, text = int(point.get("idx")), "".join(point.itertext()).strip()
        text = str(date(1899, 12, 30) + timedelta(float(text))) if are_dates else text
        points[place] = f"{text} {points.get(place, '')}".strip()
    return list(map(points.get, range(min(max(points, default=-1) + 1, _MOST_POINTS))))
