"""HTML as text, and its tables as rows."""

import re
from contextlib import suppress
from typing import Any
from urllib.parse import urljoin

from bs4 import BeautifulSoup

from core.formats import Refusal
from core.formats.raised import lowered, raised
from core.formats.tables.numbers import read_number

_MOST_LINKS = 300


def as_markdown(html: str) -> str:
    """All of it. An email or a canvas has no menus to leave out, and may be one line long."""
    from markdownify import MarkdownConverter

    page = _as_seen(html)
    for picture in page.find_all("img"):
        is_a_spacer = picture.get("alt") == "" or picture.get("width") in ("0", "1")
        picture.replace_with("" if is_a_spacer else mark_for("picture", picture.get("alt") or ""))
    for table in page.find_all("table"):
        for row in _evened(page, table, filler="(as above)"):
            for text in (each for cell in row for each in cell.find_all(string=re.compile(r"(?<!\\)\|"))):
                text.replace_with(type(text)(text.replace("|", "\\|")))
    converter = MarkdownConverter(
        heading_style="ATX", escape_underscores=False, escape_asterisks=False, table_infer_header=True
    )
    markdown: str = converter.convert_soup(page)
    return markdown


def mark_for(thing: str, description: str = "") -> str:
    """It stands where something could not be read."""
    return f"[{thing}, not shown{': ' if description else ''}{' '.join(description.split())[:300]}]"


def article(html: str, url: str) -> str:
    """The main text of a web page, and then the links that stand elsewhere on it, as in its menu."""
    import trafilatura

    page = _as_seen(html)
    text = trafilatura.extract(
        str(page), url=url, include_links=True, output_format="markdown", favor_recall=True
    )
    base = urljoin(url, str(tag["href"])) if (tag := page.find("base", href=True)) else url
    links: dict[str, str] = {}
    for link in page.find_all("a", href=True):
        with suppress(ValueError):
            target = urljoin(base, link["href"].strip()).partition("#")[0].replace(" ", "%20")
            if (
                target.startswith(("http://", "https://"))
                and target != url
                and f"({target})" not in (text or "")
            ):
                links[target] = links.get(target) or " ".join(link.get_text().split())[:80]
    if not text and not links:
        raise Refusal("The page holds no readable text; it may need JavaScript or a sign-in.")
    listed = [f"- [{label or 'link'}]({target})" for target, label in list(links.items())[:_MOST_LINKS]]
    more = [f"…and {len(links) - _MOST_LINKS:,} more."] if len(links) > _MOST_LINKS else []
    text = text or "[The page holds no readable text; it may need JavaScript or a sign-in.]"
    return "\n".join([text, *(["\nOther links on the page:", *listed, *more] if listed else [])])


def tables_in(html: str) -> list[list[list[str]]]:
    """Without those that only arrange others."""
    page, tables = _as_seen(html), []
    for line in page.find_all(["br", "p", "div", "li"]):
        line.insert_before(" ")
        line.insert_after(" ")
    for table in page.find_all("table"):
        if not table.find("table"):
            rows = _evened(page, table, filler=None)
            tables.append([[text for cell in row for text in _texts_of(cell)] for row in rows])
    return [rows for rows in tables if any(map(any, rows))]


def _texts_of(cell: Any) -> list[str]:
    return [" ".join(cell.get_text().split()), *[""] * (_span(cell, "colspan") - 1)]


def _as_seen(html: str) -> Any:
    page: Any = BeautifulSoup(html, "lxml")
    for each in page.find_all(["sup", "sub"]):
        if not each.find("a"):  # such as a footnote's, which shows as a link
            each.replace_with((raised if each.name == "sup" else lowered)(each.get_text()))
    for box in page.find_all("input", type=["checkbox", "radio"]):
        box.replace_with("☒ " if box.has_attr("checked") else "☐ ")
    for choice in page.find_all("select"):
        chosen = choice.find("option", selected=True) or choice.find("option")
        choice.replace_with(chosen.get_text() if chosen else "")
    return page


def _span(cell: Any, name: str) -> int:
    return min(int(value), 1000) or 1 if (value := cell.get(name, "")).isdecimal() and len(value) < 9 else 1


def _evened(page: Any, table: Any, filler: str | None) -> list[list[Any]]:
    """Its cells by row, with one more wherever a cell is merged downwards, which would shift those after it.

    Without a `filler`, a label is repeated there. A number must still count once.
    """
    merged: dict[int, tuple[Any, int]] = {}  # by column: the cell, and the last row that it covers
    rows = [row for row in table.find_all("tr") if row.find_parent("table") is table]
    for number, row in enumerate(rows):
        place = 0
        for cell in row.find_all(["td", "th"], recursive=False):
            while place in merged and merged[place][1] >= number:
                above, width = merged[place][0].get_text(), _span(merged[place][0], "colspan")
                text = filler or ("" if read_number(above.strip()) else above)
                cell.insert_before(page.new_tag("td", colspan=str(width), string=text))
                place += width
            merged[place] = cell, number + _span(cell, "rowspan") - 1
            place += _span(cell, "colspan")
    return [row.find_all(["td", "th"], recursive=False) for row in rows]
