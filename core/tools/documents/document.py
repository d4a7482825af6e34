"""A downloaded file or page, and the ones that a turn has open."""

import asyncio
import base64
import json
import os
import re
from collections import defaultdict
from collections.abc import AsyncIterator, Awaitable, Callable, Mapping, Sequence
from contextlib import AsyncExitStack, asynccontextmanager
from dataclasses import dataclass, field
from typing import Literal, Self

import aiohttp

from core.formats import Refusal, text_file, whole
from core.formats.parts import START, decoded, kind_of
from core.tools.documents.helpers import File, Helpers, new_file, size_of
from core.tools.tool import ToolError, ToolOutput
from core.types import Json

LARGEST_IMAGE = 10_000_000
MOST_OPEN = 20  # in one turn; past that, the oldest is downloaded again when it is needed
_LARGEST_IN_A_THREAD = 1_000_000
_IMAGE_TYPES = {b"\x89PNG": "png", b"\xff\xd8\xff": "jpeg", b"GIF8": "gif"}
TABLE = re.compile(r"\.(csv|tsv|xls[xmb]?|ods|parquet)(\.gz)?$", re.IGNORECASE)
_MAYBE_A_TABLE = re.compile(r"\.(txt|tab|jsonl?|ndjson|html?|zip)(\.gz)?$", re.IGNORECASE)

# An article is the main text of a web page. With "html", nothing is left out.
Markup = Literal["article", "html"] | None


@dataclass
class Document:
    name: str
    file: File = field(default_factory=new_file)
    url: str = ""
    markup: Markup = None
    columns: Mapping[str, str] = field(default_factory=dict)  # with their types, for JSON Lines of our own
    views: Mapping[str, str] = field(default_factory=dict)  # queries of its table, by name
    note: str = ""  # goes with every query of it
    doubts: Sequence[str] = ()  # likewise, for the person
    tables: File = field(default_factory=new_file)  # filled by the first query
    _text: File | None = None
    _about_tables: str | None = None

    @classmethod
    async def download(
        cls, response: aiohttp.ClientResponse, name: str, limit: int, markup: Markup = None
    ) -> Self:
        url = str(response.url) if markup == "article" else ""
        if response.content_type == "text/csv" and not TABLE.search(name):
            name += ".csv"
        document = cls(name, url=url, markup=markup)
        try:
            async for chunk in response.content.iter_any():
                if max(document.file.tell() + len(chunk), response.content_length or 0) > limit:
                    raise ToolError(f"It is larger than {limit // 1_000_000} MB, the most that can be read.")
                document.file.write(chunk)
        except BaseException:
            document.close()
            raise
        return document

    def close(self) -> None:
        for file in filter(None, [self.file, self.tables, self._text]):
            file.close()

    async def as_text(self, helpers: Helpers) -> str:
        """All of it, for work in the background. Nothing is kept for another reader."""
        is_plain = not self.markup and kind_of(self.name, os.pread(self.file.fileno(), START, 0)) == "text"
        if not is_plain or size_of(self.file) > _LARGEST_IN_A_THREAD:
            job = {"file": self.file.fileno(), "name": self.name, "markup": self.markup, "url": self.url}
            return await helpers.readers.text("as_text", job, [self.file])
        content = whole(self.file.fileno())
        try:
            return await helpers.in_thread(lambda: decoded(content) if content else "")
        except Refusal as refusal:
            raise ToolError(str(refusal)) from None

    def as_source(self, table: str) -> Json:
        """For a job in core/formats/tables, which must be given `file` and `tables`."""
        files = {"file": self.file.fileno(), "loaded": self.tables.fileno()}
        return {"table": table, "name": self.name, "columns": self.columns, "views": self.views, **files}

    async def read(
        self, helpers: Helpers, page: int, search: str, table: str, advice: str, place: str
    ) -> ToolOutput:
        """If it holds tables, its first page describes them, under the name `table` and with the `advice`."""
        start = os.pread(self.file.fileno(), START, 0)
        kind = next((kind for magic, kind in _IMAGE_TYPES.items() if start.startswith(magic)), None)
        if kind or (start[:4], start[8:12]) == (b"RIFF", b"WEBP"):
            return await self._image(helpers, kind or "webp")
        if not start:
            return ToolOutput("It is empty.")
        if self._text is None and (self.markup or kind_of(self.name, start) != "text"):
            about = {"name": self.name, "markup": self.markup, "url": self.url}
            self._text = await helpers.convert(self.file, **about)
        if self._about_tables is None:
            self._about_tables = await self._describe_tables(helpers, table)
        text = await self._page(helpers, page, search, place)
        if self._about_tables and page == 1 and not search.strip():
            text = f"{self._about_tables}\n{advice}\n\nThe file as it is written. {text}"
        scans = [int(number) for number in text_file.PICTURE.findall(text)][: text_file.MOST_PICTURES]
        if not scans or kind_of(self.name, start) != "pdf":
            return ToolOutput(text)
        job = {"file": self.file.fileno(), "numbers": scans}
        images = json.loads(await helpers.readers.text("pictures", job, [self.file]))
        text += f"\nThe pictures of these pages follow: {', '.join(map(str, scans))}."
        return ToolOutput(text, images=images, transient=True)

    async def _image(self, helpers: Helpers, kind: str) -> ToolOutput:
        if size_of(self.file) > LARGEST_IMAGE:
            raise ToolError(f"The image is larger than {LARGEST_IMAGE // 1_000_000} MB.")
        content = whole(self.file.fileno())
        data = await helpers.in_thread(lambda: base64.b64encode(content).decode())
        return ToolOutput("The image follows.", images=[f"data:image/{kind};base64,{data}"], transient=True)

    async def _describe_tables(self, helpers: Helpers, table: str) -> str:
        is_table = TABLE.search(self.name)
        if self.markup or not (is_table or _MAYBE_A_TABLE.search(self.name)):
            return ""
        try:
            return await helpers.queries.text(
                "describe", {"source": self.as_source(table)}, [self.file, self.tables]
            )
        except ToolError as error:  # it can still be read as text
            return f"It cannot be loaded as a table. {error}" if is_table else ""

    async def _page(self, helpers: Helpers, page: int, search: str, place: str) -> str:
        file, is_table = self._text or self.file, bool(self._about_tables)
        if size_of(file) > _LARGEST_IN_A_THREAD:
            job = {
                "file": file.fileno(),
                "is_table": is_table,
                "page": page,
                "search": search,
                "place": place,
            }
            return await helpers.readers.text("read_text", job, [file])
        content = whole(file.fileno())  # the thread may outlive a call that is cancelled, and so the file
        try:
            return await helpers.in_thread(lambda: text_file.read(content, is_table, page, search, place))
        except Refusal as refusal:
            raise ToolError(str(refusal)) from None


Download = Callable[[], Awaitable[Document]]


class OpenDocuments:
    """Each is downloaded once, however often the tasks of a turn read or query it."""

    def __init__(self, helpers: Helpers) -> None:
        self.helpers = helpers
        self._open: dict[str, Document] = {}
        self._one_user: defaultdict[str, asyncio.Lock] = defaultdict(asyncio.Lock)

    @asynccontextmanager
    async def using(self, downloads: Mapping[str, Download]) -> AsyncIterator[list[Document]]:
        """The documents, by any key that names each. No other call has them meanwhile."""
        async with AsyncExitStack() as locks:
            for key in sorted(downloads):  # always in one order, so that two calls cannot block each other
                await locks.enter_async_context(self._one_user[key])
                if key not in self._open:
                    self._open[key] = await downloads[key]()
            idle = [each for each in self._open if not self._one_user[each].locked()]
            for key in idle[: max(len(self._open) - MOST_OPEN, 0)]:
                self._open.pop(key).close()
            yield [self._open[key] for key in downloads]

    async def read(
        self,
        key: str,
        download: Download,
        page: int,
        search: str,
        table: str = "file",
        advice: str = "",
        place: str = "",
    ) -> ToolOutput:
        async with self.using({key: download}) as [document]:
            return await document.read(self.helpers, page, search, table, advice, place)

    def close(self) -> None:
        while self._open:
            self._open.popitem()[1].close()
