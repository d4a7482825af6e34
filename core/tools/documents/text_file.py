"""One page of a text file, or the lines that match a search. The file is never held whole in memory."""

import io
from collections.abc import Iterator
from functools import partial
from typing import IO, NamedTuple

from core.tools.tool import ToolError

PAGE_CHARACTERS = 16_000
_PIECE = 1000  # longer lines are read in pieces
_MATCHES_AT_EACH_END = 25


class _Piece(NamedTuple):
    line: int
    page: int
    text: str


class TextFile:
    def __init__(self, file: IO[bytes], name: str, encoding: str) -> None:
        self._file = file
        self._name = name
        self._encoding = encoding

    def read(self, page: int, search: str) -> str:
        words = search.casefold().split()
        text = self._search(words) if words else self._page(page)
        if "\ufffd" in text:
            text += "\n[\ufffd marks bytes that are not valid UTF-8.]"
        return text

    def _pieces(self) -> Iterator[_Piece]:
        self._file.seek(0)
        text = io.TextIOWrapper(self._file, self._encoding, errors="replace")
        try:
            line, offset = 1, 0
            for piece in iter(partial(text.readline, _PIECE), ""):
                yield _Piece(line, offset // PAGE_CHARACTERS + 1, piece.replace("\0", ""))
                line, offset = line + piece.endswith("\n"), offset + len(piece)
        finally:
            text.detach()

    def _column_names(self) -> str:
        if not self._name.lower().endswith((".csv", ".tsv")):
            return ""
        # Three, because a title or an empty row may stand above the header.
        filled = (piece.text for piece in self._pieces() if piece.text.strip(" ,;\t\n"))
        return (
            "The table starts:\n" + "".join(text for _, text in zip(range(3), filled, strict=False)) + "…\n"
        )

    def _page(self, page: int) -> str:
        wanted, pages = [], 1
        for piece in self._pieces():
            pages = piece.page
            if piece.page == page:
                wanted.append(piece)
        if not wanted:
            raise ToolError(f"page: there are only {pages}.")
        heading = f"Page {page} of {pages}, lines {wanted[0].line} to {wanted[-1].line}.\n"
        return heading + (self._column_names() if page > 1 else "") + "".join(piece.text for piece in wanted)

    def _search(self, words: list[str]) -> str:
        first: list[str] = []
        last: list[str] = []
        count, lines, carried = 0, 0, ""
        missing, excerpt, first_page = words, "", 0
        for piece in self._pieces():
            # The words must share a line, or in a file that is one endless line, a page of it.
            if piece.line != lines or piece.page > first_page + 1 or not missing:
                missing, excerpt = words, ""
            lines, text = piece.line, carried + piece.text
            carried = "" if text.endswith("\n") else text[-200:]  # a word may straddle two pieces
            folded = text.casefold()
            if not excerpt:
                first_page = piece.page
            if not (present := [word for word in missing if word in folded]):
                continue
            at = max(folded.find(present[0]) - 200, 0)
            excerpt += (" … " if excerpt else "") + text[at : at + 500].rstrip()
            if not (missing := [word for word in missing if word not in present]):
                count, carried = count + 1, ""
                matches = first if len(first) < _MATCHES_AT_EACH_END else last
                matches.append(f"line {piece.line} (page {piece.page}): {excerpt}")
                del last[:-_MATCHES_AT_EACH_END]
        skipped = count - len(first) - len(last)
        shown = [*first, *([f"[… {skipped:,} more matches …]"] if skipped else []), *last]
        return f"{count:,} matches in {lines:,} lines.\n{self._column_names()}" + "\n".join(shown)
