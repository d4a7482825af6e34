"""Reading files that were shared in Slack."""

from collections.abc import Collection
from dataclasses import replace
from functools import partial
from typing import Annotated
from urllib.parse import unquote

from pydantic import Field

from bot.features import ThisTurn
from bot.slack.archived import DOCUMENTS, KeptDocument, MessageArchive, at_place
from bot.slack.client import Slack
from bot.slack.content import email_headers
from bot.slack.door import Door
from bot.slack.download import download
from bot.slack.file_info import FILE_ID, attached_part, file_info, main_part, places_of, version_of
from bot.slack.ground import FILE, Ground
from core.tools import Source, ToolContext, ToolError, ToolOutput
from core.tools.documents.document import Document, Download, OpenDocuments
from core.types import Json

_ADVICE = "For any total or count, use query_tables of the `data` tool set. Do not add up rows yourself."


class FileReader:
    def __init__(
        self,
        slack: Slack,
        door: Door,
        archive: MessageArchive | None,
        turn: ThisTurn,
        documents: OpenDocuments,
    ) -> None:
        self._archive = archive
        self._slack = slack
        self._door = door
        self._turn = turn
        self._audience = turn.audience
        self._documents = documents
        self._infos: dict[str, Json] = {}

    async def read_file(
        self,
        file: str,
        context: ToolContext,
        page: Annotated[int, Field(ge=1)] | None = None,
        search: str = "",
        attachment: str = "",
    ) -> ToolOutput:
        """Read a file shared in Slack, by its id (such as F0123ABCD): text, a log, PDF, Word, PowerPoint, a
        spreadsheet, an archive, an image, a canvas, an email or a clip's transcript. The reference of a
        document that a search found opens it at that passage. Long files come in pages. For a big one, start
        with `search`, which returns the lines that hold all the given words. To read a file attached to an
        email, give its name as `attachment`."""
        file, _, place = file.strip().partition("#")
        place = unquote(place) if page is None and not search.strip() else ""
        # Asked first, so that the reply does not tell a guest which pages exist.
        has_handbook = self._audience.is_among_members and self._turn.is_on(DOCUMENTS)
        if self._archive and has_handbook and (kept := await self._archive.document(file)):
            return await self._read_kept(kept, page or 1, search, place)
        info = await self.describe(file)
        context.show(f"Reading {info.get('name') or 'a file'}")
        key, fetch = self.content_of(info, attachment)
        advice = "" if attachment.strip() else _ADVICE
        output = await self._documents.read(key, fetch, page or 1, search, info["id"], advice, place)
        if info.get("filetype") == "email" and not attachment.strip():
            output = replace(output, text="\n".join([*email_headers(info), output.text]))
        output = replace(output, text=self._door.clean(output.text))  # a long paste becomes a file
        if "permalink" not in info:
            return output
        return output.cited(
            Source(label=info.get("name") or "a file", url=at_place(info["permalink"], place))
        )

    async def describe(self, reference: str) -> Json:
        """Slack's record of a file, if it may be read."""
        if not (found := FILE_ID.search(reference)):
            raise ToolError("file: give the id that is shown with its message, such as F0123ABCD.")
        if found[0] not in self._infos:
            self._infos[found[0]] = await self._look_up(found[0])
        return self._infos[found[0]]

    def content_of(self, info: Json, attachment: str = "") -> tuple[str, Download]:
        """A key that names it, and the way to get it."""
        wanted = attached_part(info, attachment) if attachment.strip() else main_part(info)
        return wanted.url, partial(download, self._slack, wanted)

    async def _look_up(self, id: str) -> Json:
        info = await file_info(self._slack, id)
        places = places_of(info, await self._door.marks())
        for channel in sorted(places, key=lambda each: each != self._audience.place.id):
            if await self._audience.may_read(channel):
                await self._turn.rest_on([Ground(FILE, channel, id, version_of(info))])
                return info
        raise self._audience.refusal("file")

    async def _read_kept(self, kept: KeptDocument, page: int, search: str, place: str) -> ToolOutput:
        await self._turn.rest_on([kept.ground])

        async def as_file() -> Document:
            document = Document("text")
            document.file.write(kept.text.encode())
            return document

        output = await self._documents.read(
            f"{kept.url} {kept.ground.version}", as_file, page, search, place=place
        )
        return output.cited(Source(label=kept.title, url=at_place(kept.url, place)))


async def are_unchanged(slack: Slack, door: Door, grounds: Collection[Ground]) -> bool:
    for each in (each for each in grounds if each.kind == FILE):
        info = await file_info(slack, each.id)
        if each.channel not in places_of(info, await door.marks()) or version_of(info) != each.version:
            return False
    return True
