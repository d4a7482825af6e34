"""One page of a text, or one page of the lines that match a search."""

import html
import json
import re
import unicodedata
from collections.abc import Iterator
from typing import NamedTuple

from core.formats import Refusal, whole
from core.formats.parts import decoded
from core.formats.passages import line_of
from core.text import storable
from core.words import folded

PAGE_CHARACTERS = 16_000
MATCHES_ON_A_PAGE = 50
PICTURE_MARK = "[Page {number} is a scan or a picture, so its words cannot be searched.]"
PICTURE = re.compile(re.escape(PICTURE_MARK).replace(r"\{number\}", r"(\d+)"))
MOST_PICTURES = 4  # on one page of the text
_START_OF_A_TABLE = 1000  # its first page is short, since it should be queried and not read
_PIECE = re.compile(r"[^\n]{1,1000}\n?|\n")  # longer lines are read in pieces
_JSON_ESCAPES = re.compile(r"(?:\\u[0-9a-fA-F]{4}|\\/)+")
_UNSEEN = re.compile("\x1b\\[[0-9;]*m|[\u00ad\u200b-\u200f\u2060\ufeff]")
_MAY_LOOK_DIFFERENT = re.compile(r"[\\&\x1b]")


class _Piece(NamedTuple):
    line: int
    page: int
    text: str


def read_text(file: int, is_table: bool, page: int, search: str, place: str) -> str:
    return read(whole(file), is_table, page, search, place)


def read(data: bytes, is_table: bool, page: int, search: str, place: str = "") -> str:
    """`place` is as in passages.py. If the text no longer has it, its first page is read."""
    file = _TextFile(text := decoded(data), is_table)
    if place and not is_table and (line := line_of(text, place)) and (from_there := file.from_line(line)):
        return from_there
    words = folded(_as_seen(search)).split()
    return file.search([word.strip('"') or word for word in words], page) if words else file.page(page)


def _as_seen(text: str) -> str:
    """As a person would see it, in a program that shows the file properly."""
    if text.isascii() and not _MAY_LOOK_DIFFERENT.search(text):
        return text
    text = _JSON_ESCAPES.sub(lambda found: json.loads(f'"{found[0]}"'), text)
    text = re.sub(r"&#?\w+;", lambda found: html.unescape(found[0]), text)
    return storable(unicodedata.normalize("NFC", _UNSEEN.sub("", text)))


class _TextFile:
    def __init__(self, text: str, is_table: bool) -> None:
        self._text = text
        self._is_table = is_table

    def _pieces(self) -> Iterator[_Piece]:
        is_long_table = self._is_table and len(self._text) > PAGE_CHARACTERS // 4
        line, offset = 1, PAGE_CHARACTERS - _START_OF_A_TABLE if is_long_table else 0
        for found in _PIECE.finditer(self._text):
            yield _Piece(line, (offset + found.start()) // PAGE_CHARACTERS + 1, found[0])
            line += found[0].endswith("\n")
            if PICTURE.match(found[0]):
                offset += PAGE_CHARACTERS // MOST_PICTURES

    def _column_names(self) -> str:
        if not self._is_table:
            return ""
        # Three, because a title or an empty row may stand above the header.
        filled = (piece.text for piece in self._pieces() if piece.text.strip(" ,;\t\n"))
        return (
            "The table starts:\n" + "".join(text for _, text in zip(range(3), filled, strict=False)) + "…\n"
        )

    def page(self, page: int) -> str:
        wanted, pages = [], 1
        for piece in self._pieces():
            pages = piece.page
            if piece.page == page:
                wanted.append(piece)
        if not self._text:
            return "It is empty."
        if not wanted:
            raise Refusal(f"page: there are only {pages}.")
        heading = f"Page {page} of {pages}, lines {wanted[0].line} to {wanted[-1].line}.\n"
        return heading + (self._column_names() if page > 1 else "") + "".join(piece.text for piece in wanted)

    def from_line(self, line: int) -> str:
        wanted, pages, room = [], 1, PAGE_CHARACTERS // 2
        for piece in self._pieces():
            pages = piece.page
            if piece.line >= line and room > 0:
                wanted.append(piece)
                room -= len(piece.text)
        if not wanted:
            return ""
        heading = f"Lines {line} to {wanted[-1].line}, which end on `page` {wanted[-1].page} of {pages}.\n"
        return heading + "".join(piece.text for piece in wanted)

    def search(self, words: list[str], page: int) -> str:
        count, shown = 0, []
        for match in self._matches(words):
            if count // MATCHES_ON_A_PAGE + 1 == page:
                shown.append(match)
            count += 1
        pages = max(-(-count // MATCHES_ON_A_PAGE), 1)
        if page > pages:
            raise Refusal(f"page: the {count:,} matches fill only {pages}.")
        lines = self._text.count("\n") + (not self._text.endswith("\n"))
        heading = f"{count:,} matches in {lines:,} lines."
        if scans := len(PICTURE.findall(self._text)):
            heading += f" {scans:,} of its pages are scans or pictures, which were not searched."
        if pages > 1:
            heading += (
                f" This is page {page} of {pages} of them: for others, give `page` with the same search."
            )
        return f"{heading}\n{self._column_names()}" + "\n".join(shown)

    def _matches(self, words: list[str]) -> Iterator[str]:
        line, carried = 0, ""
        missing, excerpt, first_page = words, "", 0
        for piece in self._pieces():
            # The words must share a line, or in a file that is one endless line, a page of it.
            if piece.line != line or piece.page > first_page + 1 or not missing:
                missing, excerpt = words, ""
            line, raw = piece.line, carried + piece.text
            carried = "" if raw.endswith("\n") else raw[-200:]  # a word may straddle two pieces
            text = _as_seen(raw)
            plain = folded(text)
            if not excerpt:
                first_page = piece.page
            if not (present := [word for word in missing if word in plain]):
                continue
            at = max(plain.find(present[0]) - 200, 0)
            excerpt += (" … " if excerpt else "") + text[at : at + 500].rstrip()
            if not (missing := [word for word in missing if word not in present]):
                carried = ""
                yield f"line {piece.line} (page {piece.page}): {excerpt}"
