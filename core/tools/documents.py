"""Files and pages, read in pages or searched, without ever being held whole in memory."""

import asyncio
import base64
import io
import re
import sys
import tempfile
import time
from collections.abc import Iterator
from dataclasses import dataclass
from functools import partial
from typing import IO, Self

import aiohttp

from core.tools.tool import ToolError, ToolOutput

PAGE_CHARACTERS = 16_000
LARGEST_IMAGE = 10_000_000
CONVERSION_SECONDS = 60
_PIECE = 1000  # longer lines are read in pieces
_PIECES_AT_A_STRETCH = 100
_MATCHES_AT_EACH_END = 25
_IMAGE_TYPES = {b"\x89PNG": "png", b"\xff\xd8\xff": "jpeg", b"GIF8": "gif"}


@dataclass(frozen=True)
class _Piece:
    line: int
    page: int
    text: str


class Document:
    """An unnamed temporary file, so that a crash leaves nothing on disk."""

    def __init__(self, file: IO[bytes], name: str, encoding: str = "utf-8-sig") -> None:
        self._file = file
        self._name = name
        self._encoding = encoding
        self._one_reader = asyncio.Lock()

    @classmethod
    async def download(
        cls, response: aiohttp.ClientResponse, name: str, limit: int, *, as_article: bool = False
    ) -> Self:
        file = tempfile.TemporaryFile()  # noqa: SIM115 - the document closes it
        try:
            async for chunk in response.content.iter_chunked(1 << 18):
                if max(file.tell() + len(chunk), response.content_length or 0) > limit:
                    raise ToolError(f"It is larger than {limit // 1_000_000} MB, the most that can be read.")
                file.write(chunk)
            file.seek(0)
            is_pdf = file.read(5) == b"%PDF-"
            if is_pdf or as_article:
                with file:
                    return cls(await _convert(file, "pdf" if is_pdf else "html", str(response.url)), name)
        except BaseException:
            file.close()
            raise
        charset = response.charset or "utf-8"
        return cls(file, name, "utf-8-sig" if charset.lower() == "utf-8" else charset)

    def __enter__(self) -> Self:
        return self

    def __exit__(self, *_: object) -> None:
        self._file.close()

    async def read(self, page: int, search: str) -> ToolOutput:
        async with self._one_reader:
            return await asyncio.to_thread(self._read, page, search.casefold().split())

    def _read(self, page: int, words: list[str]) -> ToolOutput:
        size = self._file.seek(0, io.SEEK_END)
        self._file.seek(0)
        start = self._file.read(4096)
        if not size:
            return ToolOutput("It is empty.")
        kind = next((kind for magic, kind in _IMAGE_TYPES.items() if start.startswith(magic)), None)
        if kind or (start[:4], start[8:12]) == (b"RIFF", b"WEBP"):
            if size > LARGEST_IMAGE:
                raise ToolError(f"The image is larger than {LARGEST_IMAGE // 1_000_000} MB.")
            data = base64.b64encode(start + self._file.read()).decode()
            url = f"data:image/{kind or 'webp'};base64,{data}"
            return ToolOutput("The image follows.", images=[url], transient=True)
        # A log that was truncated while open has a run of zero bytes; a binary file has them all over.
        if len(re.findall(rb"\0+", start)) > 2 and not self._encoding.lower().startswith("utf-16"):
            raise ToolError(
                "It is a binary file, or text that is not UTF-8 (such as UTF-16). Only UTF-8 text, PDF, "
                "PNG, JPEG, GIF and WebP can be read: ask for an export in one of those."
            )
        text = self._search(words) if words else self._page(page)
        if "\ufffd" in text:
            text += "\n[\ufffd marks bytes that are not valid UTF-8.]"
        return ToolOutput(text)

    def _pieces(self) -> Iterator[_Piece]:
        self._file.seek(0)
        text = io.TextIOWrapper(self._file, self._encoding, errors="replace")
        try:
            line, offset = 1, 0
            for count, piece in enumerate(iter(partial(text.readline, _PIECE), ""), 1):
                if count % _PIECES_AT_A_STRETCH == 0:
                    # Or the event loop waits 5 ms for the GIL after each of its system calls.
                    time.sleep(0.0005)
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


async def _convert(source: IO[bytes], kind: str, url: str) -> IO[bytes]:
    """In a process of its own, so that a hostile file can be killed and cannot stall other runs."""
    source.flush()
    source.seek(0)
    text = tempfile.TemporaryFile()  # noqa: SIM115 - the document closes it
    process = await asyncio.create_subprocess_exec(
        *(sys.executable, "-P", "-m", "core.tools.convert", kind, url),
        stdin=source,
        stdout=text,
        stderr=asyncio.subprocess.PIPE,
    )
    try:
        async with asyncio.timeout(CONVERSION_SECONDS):
            _, complaint = await process.communicate()
    except TimeoutError:
        complaint = f"Extracting its text took more than {CONVERSION_SECONDS} s.".encode()
    finally:
        if process.returncode is None:
            process.kill()
    if process.returncode != 0:
        text.close()
        raise ToolError(complaint.decode().strip().rpartition("\n")[2] or "Its text could not be extracted.")
    return text
