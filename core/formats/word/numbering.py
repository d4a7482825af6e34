"""The numbers of clauses and lists, which Word works out each time that it shows a document."""

import re
from collections import defaultdict
from typing import Any

from lxml import etree

from core.formats.word.markup import W, run_of, value_of

_ROMAN = {1000: "m", 900: "cm", 500: "d", 400: "cd", 100: "c", 90: "xc", 50: "l", 40: "xl"}
_ROMAN |= {10: "x", 9: "ix", 5: "v", 4: "iv", 1: "i"}


class Numbering:
    def __init__(self, definitions: Any, styles: Any) -> None:
        self._lists = {each.get(f"{W}numId"): each for each in definitions.iterfind(f"{W}num")}
        self._shapes = {
            each.get(f"{W}abstractNumId"): each for each in definitions.iterfind(f"{W}abstractNum")
        }
        self._styles = {each.get(f"{W}styleId"): each for each in styles.iterfind(f"{W}style")}
        # Lists of one shape count on together, unless one says where it starts.
        self._counts: defaultdict[str, dict[int, int]] = defaultdict(dict)
        self._begun: set[tuple[str, int]] = set()

    def write_out(self, paragraph: Any) -> None:
        """Put its number at its start as text, in place of its belonging to a list."""
        id, depth = self._inherited(paragraph, "numId"), int(self._inherited(paragraph, "ilvl") or 0)
        level = self._level(id, depth)
        if level is None or value_of(level, "numFmt") == "bullet":
            return
        counts = self._count(id, depth)

        def number(found: re.Match[str]) -> str:
            at = int(found[1]) - 1
            kind = (
                "decimal" if level.find(f"{W}isLgl") is not None else value_of(self._level(id, at), "numFmt")
            )
            return _spelled(counts.get(at, self._start(id, at)), kind)

        if (settings := paragraph.find(f"{W}pPr")) is None:
            paragraph.insert(0, settings := etree.Element(f"{W}pPr"))
        for old in settings.findall(f"{W}numPr"):
            settings.remove(old)
        if not re.match(
            r"(?i)heading|title", value_of(self._styles.get(value_of(settings, "pStyle")), "name")
        ):
            for old in settings.findall(f"{W}pStyle"):  # which may make it a list's item too
                settings.remove(old)
        none = etree.SubElement(settings, f"{W}numPr")
        etree.SubElement(none, f"{W}ilvl", {f"{W}val": "0"})
        etree.SubElement(none, f"{W}numId", {f"{W}val": "0"})
        settings.addnext(run_of(f"{re.sub(r'%([1-9])', number, value_of(level, 'lvlText'))} "))

    def _inherited(self, paragraph: Any, name: str) -> str:
        element, style = paragraph, value_of(paragraph, "pPr/pStyle")
        for _ in range(20):  # styles may be based on each other in a circle
            if element is None or (value := value_of(element, f"pPr/numPr/{name}")):
                return "" if element is None else value
            element = self._styles.get(style)
            style = value_of(element, "basedOn")
        return ""

    def _level(self, id: str, depth: int) -> Any:
        if (own := self._lists.get(id)) is None:
            return None
        shape = self._shapes.get(value_of(own, "abstractNumId"))
        if link := value_of(shape, "numStyleLink"):
            linked = self._lists.get(value_of(self._styles.get(link), "pPr/numPr/numId"))
            shape = self._shapes.get(value_of(linked, "abstractNumId"))
        found = [each.find(f".//{W}lvl[@{W}ilvl='{depth}']") for each in (own, shape) if each is not None]
        return next((each for each in found if each is not None), None)

    def _start(self, id: str, depth: int) -> int:
        return int(value_of(self._level(id, depth), "start") or 1)

    def _count(self, id: str, depth: int) -> dict[int, int]:
        own = self._lists[id]
        counts = self._counts[value_of(own, "abstractNumId")]
        restart = value_of(own.find(f"{W}lvlOverride[@{W}ilvl='{depth}']"), "startOverride")
        if restart and (id, depth) not in self._begun:
            counts[depth] = int(restart)
        else:
            counts[depth] = counts.get(depth, self._start(id, depth) - 1) + 1
        self._begun.add((id, depth))
        for deeper in [each for each in counts if each > depth]:
            del counts[deeper]
        return counts


def _spelled(number: int, kind: str) -> str:
    text = "" if kind == "none" else f"{number:02d}" if kind == "decimalZero" else str(number)
    if kind.endswith("Letter") and 0 < number < 800:
        text = chr(ord("a") + (number - 1) % 26) * ((number - 1) // 26 + 1)
    elif kind.endswith("Roman") and 0 < number < 4000:
        text = ""
        for value, letters in _ROMAN.items():
            times, number = divmod(number, value)
            text += letters * times
    return text.upper() if kind.startswith("upper") else text
