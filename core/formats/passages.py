"""A document's text as passages, each with its heading and a name for its place.

A place is what follows the # of a link: a heading as most sites spell it, `page=3` or `L120`.
"""

import re
from collections import Counter
from collections.abc import Iterator
from itertools import pairwise
from typing import NamedTuple

_SIZES = (500, 900)  # characters; a small model reads little more than that
_FAR_FROM_ITS_HEADING = 4000
_FRONT_MATTER = re.compile(r"---\n(?:(?!---\n).*\n){1,60}---\n")
_STRUCTURE = re.compile(
    r"^(?:(?P<fence>`{3,4}(?!.*`)|~{3,4}(?!~))"
    r"|\[PDF page (?P<page>\d+)\]$"
    r"|(?P<hashes>#{1,6})[ \t]+(?P<marked>\S.{0,200})$"
    r"|(?P<underlined>[^\s=~^`-].{0,200}|`[^\n]{1,200})\n(?P<line>={3,}|-{3,}|~{3,}|\^{3,})[ \t]*$)",
    re.MULTILINE,
)
_ASCIIDOC = re.compile(r"^(?:(?P<fence>-{4,})|(?P<hashes>={1,6})[ \t]+(?P<marked>\S.{0,200}))$", re.MULTILINE)
_OWN_ANCHOR = re.compile(r"(?:\{#|\[[¶#]?\]\([^()\s#]*#)([\w.:-]+)[})]\s*$")  # at the end of a heading
_LINK = re.compile(r"!?\[([^\[\]\n]{0,300})\]\([^()\s]{0,2000}(?: \"[^\"\n]{0,200}\")?\)")
_UNDERLINE = re.compile(r"\n[-=~^]{3,}[ \t]*$", re.MULTILINE)
_RULE = re.compile(r"([-=~^_])\1{3,}")


class Passage(NamedTuple):
    start: int
    end: int
    heading: str
    place: str


def passages_of(text: str) -> list[Passage]:
    from semantic_text_splitter import TextSplitter

    splitter, passages, line, counted_to = TextSplitter(_SIZES), [], 1, 0
    for section, following in pairwise([*_sections(text), Passage(0, 0, "", "")]):
        own, words = section.heading.rpartition(" › ")[2], text[section.start : section.end]
        for offset, piece in splitter.chunk_indices(words):
            start = section.start + offset
            line, counted_to = line + text.count("\n", counted_to, start), start
            is_near = section.place and offset < _FAR_FROM_ITS_HEADING
            place = section.place if is_near else f"L{line}" if start else ""
            is_only_its_heading = own and not offset and "\n" not in _UNDERLINE.sub("", piece)
            next_has_it = piece != words.strip() or following.heading.startswith(f"{own} › ")
            if not (is_only_its_heading and next_has_it):
                passages.append(Passage(start, start + len(piece), section.heading, place))
    return passages or [Passage(0, min(len(text), _SIZES[1]), "", "")]


def line_of(text: str, place: str) -> int | None:
    if found := re.fullmatch(r"L(\d{1,9})", place):
        return int(found[1])
    start = next((each.start for each in _sections(text) if each.place == place), None)
    return None if start is None else text.count("\n", 0, start) + 1


def title_in(text: str) -> str:
    """From its front matter, or else its first heading, if that stands at the top."""
    front = _FRONT_MATTER.match(text)
    if front and (title := re.search(r"^title: *(.+)", front[0], re.MULTILINE)):
        return title[1].strip("\"' ")
    first = next((each for each in _sections(text) if each.heading), None)
    is_at_the_top = first and first.start - (front.end() if front else 0) < 200
    return first.heading if first and is_at_the_top and not first.place.startswith("page=") else ""


def as_prose(passage: str) -> str:
    """Without the addresses of links, rules and padding, which take room and say nothing."""
    lines = (
        re.sub(r"[ \t]{3,}", "  ", line).strip()
        for line in _RULE.sub("", _LINK.sub(r"\1", passage)).split("\n")
    )
    return "\n".join(filter(None, lines))


def _sections(text: str) -> Iterator[Passage]:
    above: dict[int, str] = {}  # the headings, by level
    slugs = Counter[str]()
    current, fence, has_pages = Passage(0, 0, "", ""), "", text.startswith("[PDF page")
    front = _FRONT_MATTER.match(text)
    structure = _ASCIIDOC if text.startswith("= ") else _STRUCTURE
    for found in structure.finditer(text, front.end() if front else 0):
        if has_pages:
            if not found["page"]:
                continue
            heading, place = f"page {found['page']}", f"page={found['page']}"
        elif found["fence"] and found["fence"].startswith(fence):
            fence = "" if fence else found["fence"]
            continue
        elif fence or not (words := found["marked"] or found["underlined"]):
            continue
        else:
            level = len(found["hashes"] or "") or "=-~^".index(found["line"][0]) + 1
            anchor, words = _OWN_ANCHOR.search(words), _OWN_ANCHOR.sub("", words)
            words = " ".join(re.sub(r"[`*¶]|\{#.*\}", "", _LINK.sub(r"\1", words)).strip("# ").split())
            above = {higher: each for higher, each in above.items() if higher < level} | {level: words}
            slug = anchor[1] if anchor else re.sub(r"[^\w -]", "", words.lower()).replace(" ", "-")
            heading, place = (
                " › ".join(list(above.values())[-2:]),
                f"{slug}-{slugs[slug]}" if slugs[slug] else slug,
            )
            slugs[slug] += 1
        yield current._replace(end=found.start())
        current = Passage(found.start(), 0, heading, place)
    yield current._replace(end=len(text))
