"""Heavy work on documents is done once, and holds up nothing else."""

import asyncio
import tempfile

from core.formats import whole
from core.tools.documents import helpers as helpers_module
from core.tools.documents.helpers import CONVERTERS, LARGE_FILE_READERS, Helpers


def file_of(data):
    (file := tempfile.TemporaryFile(buffering=0)).write(data)  # noqa: SIM115
    return file


async def as_text(helpers, html):
    text = await helpers.convert(file_of(html), name="page", markup="html", url="")
    return whole(text.fileno())


async def test_one_document_is_converted_once_and_few_are_converted_at_a_time(monkeypatch):
    children, running, real = [], [], asyncio.create_subprocess_exec

    async def count(*arguments, **options):
        children.append(await real(*arguments, **options))
        running.append(sum(child.returncode is None for child in children))
        return children[-1]

    monkeypatch.setattr(helpers_module.asyncio, "create_subprocess_exec", count)
    helpers, pages = Helpers(), [b"same"] * 12 + [b"second", b"third"]
    texts = await asyncio.gather(*(as_text(helpers, b"<p>%s</p>" % page) for page in pages))
    assert [text.strip() for text in texts] == pages and len(children) == 3 and max(running) == CONVERTERS


async def test_searches_of_large_files_hold_up_neither_small_files_nor_conversions(monkeypatch):
    stuck, real = [], asyncio.create_subprocess_exec

    async def hang_when_reading(*arguments, **options):
        if arguments[-1] == "read_text":
            stuck.append(arguments)
            await asyncio.Future()
        return await real(*arguments, **options)

    monkeypatch.setattr(helpers_module.asyncio, "create_subprocess_exec", hang_when_reading)
    helpers = Helpers()
    searches = asyncio.gather(*(helpers.readers.text("read_text", {}, []) for _ in range(12)))
    assert await helpers.in_thread(lambda: "small") == "small"
    assert (await as_text(helpers, b"<p>page</p>")).strip() == b"page"
    assert len(stuck) == LARGE_FILE_READERS
    searches.cancel()
