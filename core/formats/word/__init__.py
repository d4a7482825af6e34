"""A Word document as text. mammoth reads it, once what it would drop has been written out as plain text."""

import io
import re
import zipfile
from typing import Any

from lxml import etree

from core.formats.pages import as_markdown, mark_for
from core.formats.word.equations import as_line
from core.formats.word.markup import M, W, run_of, value_of
from core.formats.word.numbering import Numbering

_WITH_TEXT = re.compile(r"word/(document\d*|footnotes|endnotes|comments)\.xml")
_MARGIN = re.compile(r"word/(header|footer)\d*\.xml")
_CHANGES = {"ins": "inserted", "moveTo": "moved here", "del": "deleted", "moveFrom": "moved away"}
_MOST_COLUMNS = 63  # of a table in Word
_UNREAD = {"chart": "chart", "diagram": "diagram", "object": "embedded file", "altChunk": "embedded file"}
# By their codes in the font Wingdings.
_BOXES = {"F0FE": "☒", "F0FD": "☒", "F078": "☒", "F0A8": "☐", "F06F": "☐", "F0FC": "✓", "F0FB": "✗"}


def as_text(data: bytes) -> str:
    import mammoth

    rewritten, margins = io.BytesIO(), {}
    with zipfile.ZipFile(io.BytesIO(data)) as packed, zipfile.ZipFile(rewritten, "w") as new:

        def tree(name: str) -> Any:
            content = packed.read(name) if name in packed.namelist() else b"<none/>"
            return etree.fromstring(content, etree.XMLParser(resolve_entities=False))

        numbering = Numbering(tree("word/numbering.xml"), tree("word/styles.xml"))
        for name in packed.namelist():
            if margin := _MARGIN.fullmatch(name):
                if text := _words_in(_spelled_out(tree(name), numbering)):
                    margins[f"[Page {margin[1]}: {text}]"] = margin[1]
            elif _WITH_TEXT.fullmatch(name):
                new.writestr(name, etree.tostring(_spelled_out(tree(name), numbering)))
            elif name.endswith((".xml", ".rels")):
                new.writestr(name, packed.read(name))
    page = mammoth.convert_to_html(rewritten, style_map="p.Title => h1:fresh\ncomment-reference => sup")
    headers, footers = (
        [text for text, kind in margins.items() if kind == each] for each in ("header", "footer")
    )
    return "\n\n".join([*headers, as_markdown(page.value).strip(), *footers])


def _words_in(root: Any) -> str:
    paragraphs = (
        "".join(each.text or " " for each in p.iter(f"{W}t", f"{W}tab", f"{W}br")).strip()
        for p in root.iter(f"{W}p")
    )
    return " / ".join(dict.fromkeys(filter(None, paragraphs)))


def _spelled_out(root: Any, numbering: Numbering) -> Any:
    _simplify(root)
    for tag in (f"{M}oMathPara", f"{M}oMath"):
        for equation in list(root.iter(tag)):
            equation.getparent().replace(equation, run_of(f"[equation: {as_line(equation)}]"))
    for paragraph in root.iter(f"{W}p"):
        numbering.write_out(paragraph)
    _show_changes(root)
    _show_choices(root)
    _mark_pictures(root)
    for run in root.iter(f"{W}r"):
        if run.find(f"{W}rPr/{W}vanish") is not None and value_of(run, "rPr/vanish") not in ("0", "false"):
            for text in run.iter(f"{W}t"):
                text.text = f"[hidden: {text.text}]" if (text.text or "").strip() else text.text
    return root


def _simplify(root: Any) -> None:
    """Into what mammoth knows."""
    etree.strip_tags(root, f"{W}fldSimple", f"{W}customXml")
    for each in root.iter(f"{W}cr", f"{W}br", f"{W}ptab"):
        each.tag = f"{W}br"
        each.attrib.clear()  # a break of any other type would join the words around it
    for each in root.iter(f"{W}noBreakHyphen"):
        each.tag, each.text = f"{W}t", "-"
    for each in root.iter(f"{W}dstrike"):
        each.tag = f"{W}strike"
    for row in root.iter(f"{W}tr"):
        for _ in range(min(int(value_of(row, "trPr/gridBefore") or 0), _MOST_COLUMNS)):
            row.find(f"{W}trPr").addnext(etree.Element(f"{W}tc"))


def _after_its_run(element: Any, text: str) -> None:
    next(element.iterancestors(f"{W}r"), element).addnext(run_of(text))


def _show_changes(root: Any) -> None:
    """Those that are tracked, and not yet accepted."""
    for change in list(root.iter(*(W + name for name in _CHANGES))):
        what, parent = _CHANGES[etree.QName(change).localname], change.getparent()
        if parent.tag == f"{W}trPr" and (first := parent.getparent().find(f".//{W}p")) is not None:
            first.append(run_of(f" [row {what}]"))
        for text in change.iter(f"{W}delText"):
            text.tag = f"{W}t"
        if len(change):
            for each in [run_of(f"[{what}: "), *change, run_of("]")]:
                change.addprevious(each)
        parent.remove(change)


def _show_choices(root: Any) -> None:
    for choices in root.iter(f"{W}ddList"):
        entries = [each.get(f"{W}val") for each in choices.iterfind(f"{W}listEntry")]
        chosen = int(value_of(choices, "result") or value_of(choices, "default") or 0)
        _after_its_run(choices, "".join(entries[chosen : chosen + 1]))
    for symbol in list(root.iter(f"{W}sym")):
        if symbol.get(f"{W}font") == "Wingdings" and (box := _BOXES.get(symbol.get(f"{W}char", "").upper())):
            _after_its_run(symbol, box)
            symbol.getparent().remove(symbol)


def _mark_pictures(root: Any) -> None:
    for drawing in list(root.iter(f"{W}drawing", f"{W}pict", f"{W}object", f"{W}altChunk")):
        if drawing.find(f".//{W}txbxContent") is not None:  # a text box, which is read
            continue
        about, content = drawing.find(".//{*}docPr"), drawing.find(".//{*}graphicData")
        kind = etree.QName(drawing).localname if content is None else content.get("uri", "").split("/")[-1]
        what = _UNREAD.get(kind, "picture")
        mark = run_of(mark_for(what, about.get("descr", "") if about is not None else ""))
        if drawing.tag == f"{W}altChunk":  # it stands between paragraphs
            drawing.tag = f"{W}p"
            drawing.append(mark)
        else:
            drawing.getparent().replace(drawing, mark[0])
