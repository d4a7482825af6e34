"""A downloaded file or page, and the ones that a turn has open."""

import asyncio
import base64
import io
import re
import tempfile
from collections import defaultdict
from collections.abc import Awaitable, Callable
from typing import IO, Literal, Self

import aiohttp

from core.tools.documents.helpers import Helpers
from core.tools.documents.text_file import TextFile
from core.tools.tool import ToolError, ToolOutput

LARGEST_IMAGE = 10_000_000
MOST_OPEN = 20  # in one turn; past that, the oldest is downloaded again when it is needed
_LARGEST_IN_A_THREAD = 1_000_000
_IMAGE_TYPES = {b"\x89PNG": "png", b"\xff\xd8\xff": "jpeg", b"GIF8": "gif"}
# An article is the main text of a web page. With "html", nothing is left out.
Markup = Literal["article", "html"] | None


class Document:
    """An unnamed temporary file, so that a crash leaves nothing on disk. It has no buffer, because
    child processes share its position."""

    def __init__(self, file: IO[bytes], name: str, encoding: str, conversion: tuple[str, ...]) -> None:
        self._file = file
        self._name = name
        self._encoding = encoding
        self._conversion = conversion  # still to be done

    @classmethod
    async def download(
        cls, response: aiohttp.ClientResponse, name: str, limit: int, markup: Markup = None
    ) -> Self:
        file = tempfile.TemporaryFile(buffering=0)  # noqa: SIM115 - the document closes it
        try:
            async for chunk in response.content.iter_chunked(1 << 18):
                if max(file.tell() + len(chunk), response.content_length or 0) > limit:
                    raise ToolError(f"It is larger than {limit // 1_000_000} MB, the most that can be read.")
                file.write(chunk)
        except BaseException:
            file.close()
            raise
        file.seek(0)
        conversions = {"article": ("article", str(response.url)), "html": ("html",), None: ()}
        conversion = ("pdf",) if file.read(5) == b"%PDF-" else conversions[markup]
        charset = response.charset or "utf-8"
        is_utf8 = conversion or charset.lower() == "utf-8"
        return cls(file, name, "utf-8-sig" if is_utf8 else charset, conversion)

    def close(self) -> None:
        self._file.close()

    async def read(self, helpers: Helpers, page: int, search: str) -> ToolOutput:
        if self._conversion:
            text = await helpers.convert(self._file, *self._conversion)
            self._file.close()
            self._file, self._conversion = tempfile.TemporaryFile(buffering=0), ()  # noqa: SIM115
            self._file.write(text)
        size = self._file.seek(0, io.SEEK_END)
        self._file.seek(0)
        start = self._file.read(4096)
        if not size:
            return ToolOutput("It is empty.")
        kind = next((kind for magic, kind in _IMAGE_TYPES.items() if start.startswith(magic)), None)
        if kind or (start[:4], start[8:12]) == (b"RIFF", b"WEBP"):
            if size > LARGEST_IMAGE:
                raise ToolError(f"The image is larger than {LARGEST_IMAGE // 1_000_000} MB.")
            data = await helpers.in_thread(lambda: base64.b64encode(start + self._file.read()).decode())
            url = f"data:image/{kind or 'webp'};base64,{data}"
            return ToolOutput("The image follows.", images=[url], transient=True)
        # A log that was truncated while open has a run of zero bytes; a binary file has them all over.
        if len(re.findall(rb"\0+", start)) > 2 and not self._encoding.lower().startswith("utf-16"):
            raise ToolError(
                "It is a binary file, or text that is not UTF-8 (such as UTF-16). Only UTF-8 text, PDF, "
                "PNG, JPEG, GIF and WebP can be read: ask for an export in one of those."
            )
        if size > _LARGEST_IN_A_THREAD:
            return ToolOutput(await helpers.read_large(self._file, self._name, self._encoding, page, search))
        # A copy: the thread may outlive a call that is cancelled, and must not move the file's position.
        copy = TextFile(io.BytesIO(start + self._file.read()), self._name, self._encoding)
        return ToolOutput(await helpers.in_thread(lambda: copy.read(page, search)))


class OpenDocuments:
    """Each is downloaded once, however many of its pages the tasks of a turn read."""

    def __init__(self, helpers: Helpers) -> None:
        self._helpers = helpers
        self._open: dict[str, Document] = {}
        self._one_reader: defaultdict[str, asyncio.Lock] = defaultdict(asyncio.Lock)

    async def read(
        self, key: str, download: Callable[[], Awaitable[Document]], page: int, search: str
    ) -> ToolOutput:
        async with self._one_reader[key]:
            if key not in self._open:
                self._open[key] = await download()
                idle = [each for each in self._open if not self._one_reader[each].locked()]
                if len(self._open) > MOST_OPEN and idle:
                    self._open.pop(idle[0]).close()
            return await self._open[key].read(self._helpers, page, search)

    def close(self) -> None:
        while self._open:
            self._open.popitem()[1].close()
