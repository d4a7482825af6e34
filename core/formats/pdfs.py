"""A PDF as text, laid out as on its pages, and a page without text as a picture."""

import base64
import io
import json
import re
from collections import Counter
from collections.abc import Iterator
from typing import Any, NamedTuple

from core.formats import Refusal, whole
from core.formats.raised import raised
from core.formats.text_file import PICTURE_MARK

MOST_PAGES = 2000
_TITLE = "/T"  # a field's name, or a comment's author
_LEAST_TEXT = 100  # characters; a scan may have a stamp or a page number as text
_LONGEST_SIDE = 1600  # pixels
_NUMBER = re.compile(r"\d[\d.,]*\d")
_RAISED_BY, _SMALLER = 0.2, 0.85  # of the size of the text before it


def as_text(data: bytes) -> str:
    import pypdf
    import pypdfium2

    try:
        reader = pypdf.PdfReader(io.BytesIO(data))
        if len(reader.pages) > MOST_PAGES:
            raise Refusal(f"The PDF has more than {MOST_PAGES} pages.")
    except (pypdf.errors.FileNotDecryptedError, pypdf.errors.DependencyError):
        raise Refusal("The PDF is encrypted. Ask for a copy without a password.") from None
    shown, lines = pypdfium2.PdfDocument(data), []
    for number, page in enumerate(reader.pages, 1):
        lines += [f"[PDF page {number}]", *_content(page, shown[number - 1], number), *_annotations(page)]
    return "\n".join(lines) + "\n"


def _content(page: Any, shown: Any, number: int) -> Iterator[str]:
    import pypdfium2.raw

    words = shown.get_textpage()
    plain = words.get_text_range().replace("\r\n", "\n")
    kinds = [each.type for each in shown.get_objects()]
    pictures = kinds.count(pypdfium2.raw.FPDF_PAGEOBJ_IMAGE)
    if plain.strip():
        yield _as_seen(page, plain, list(_numbers(words)))
    if (pictures and len(plain.strip()) < _LEAST_TEXT) or (kinds and not plain.strip()):
        yield PICTURE_MARK.format(number=number)
    elif pictures:
        yield f"[{'A picture' if pictures == 1 else f'{pictures} pictures'} on this page, not shown]"
    elif not plain.strip():
        yield "[It is empty.]"


class _Number(NamedTuple):
    place: tuple[float, float]  # in the order of reading
    written: str
    seen: str  # with any raised digits, which would otherwise lengthen it


def _as_seen(page: Any, plain: str, numbers: list[_Number]) -> str:
    marked = {each.written for each in numbers if each.seen != each.written}
    text = _laid_out(page, plain)
    shown, written = Counter(_NUMBER.findall(text)), Counter(each.written for each in numbers)
    if all(shown[each] == written[each] for each in marked):
        numbers = sorted(numbers)
    else:  # it has put a mark on a line of its own
        text = plain
    seen = {digits: iter([each.seen for each in numbers if each.written == digits]) for digits in marked}
    return _NUMBER.sub(lambda found: next(seen.get(found[0], iter(())), found[0]), text)


def _laid_out(page: Any, plain: str) -> str:
    """So that an empty cell of a table keeps its place. That reader misses text such as a letterhead."""
    text = page.extract_text(
        extraction_mode="layout", layout_mode_strip_rotated=False, layout_mode_space_vertically=False
    )
    lines, letters = [line.rstrip() for line in text.split("\n")], "".join(text.split())
    if len(letters) < len(wanted := "".join(plain.split())):
        lines += [line for line in plain.split("\n") if not all(word in letters for word in line.split())]
    text = "\n".join(lines).strip("\n")
    return text if len("".join(text.split())) >= 0.98 * len(wanted) else plain


def _numbers(words: Any) -> Iterator[_Number]:
    characters = words.get_text_range()
    for found in _NUMBER.finditer(characters if len(characters) == words.count_chars() else ""):
        left, base, _, top = words.get_charbox(found.start(), loose=True)
        end = found.end()
        while end > found.start() + 1:
            _, own_base, _, own_top = words.get_charbox(end - 1, loose=True)
            if own_base - base < (top - base) * _RAISED_BY or own_top - own_base > (top - base) * _SMALLER:
                break
            end -= 1
        seen = characters[found.start() : end] + raised(characters[end : found.end()])
        yield _Number((-round(base), left), found[0], seen)


def _annotations(page: Any) -> Iterator[str]:
    for each in (each.get_object() for each in page.annotations or ()):
        kind = each.get("/Subtype") if isinstance(each, dict) else "/Link"
        if kind == "/Widget":
            yield _field(each)
        elif kind not in ("/Link", "/Popup") and each.get("/Contents"):
            yield f"[Comment{f' by {each.get(_TITLE)}' if each.get(_TITLE) else ''}: {each['/Contents']}]"
        elif kind in ("/StrikeOut", "/Redact"):
            yield "[Some text on this page is struck out.]"


def _field(widget: Any) -> str:
    name, value = widget.get_inherited("/TU") or widget.get_inherited(_TITLE), widget.get_inherited("/V")
    if widget.get_inherited("/FT") == "/Btn":
        state = widget.get("/AS", value)
        value = "☐" if state in (None, "/Off") else f"☒ {str(state).lstrip('/')}".removesuffix(" Yes")
    elif widget.get_inherited("/FT") == "/Sig":
        value = "signed" if value else ""
    elif isinstance(value, list):
        value = ", ".join(map(str, value))
    return f"[Form field “{name}”: {value or '(empty)'}]"


def pictures(file: int, numbers: list[int]) -> str:
    """JSON with each of those pages as a data URL."""
    import pypdfium2

    document, urls = pypdfium2.PdfDocument(whole(file)), []
    document.init_forms()
    for page in (document[number - 1] for number in numbers if 0 < number <= len(document)):
        picture = io.BytesIO()
        page.render(scale=_LONGEST_SIDE / max(page.get_size())).to_pil().convert("RGB").save(picture, "JPEG")
        urls.append(f"data:image/jpeg;base64,{base64.b64encode(picture.getvalue()).decode()}")
    return json.dumps(urls)
