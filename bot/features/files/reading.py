"""Reading files that were shared in Slack."""

import re
from collections.abc import Collection
from dataclasses import replace
from functools import partial
from typing import Annotated

from pydantic import Field

from bot.features import ThisTurn
from bot.features.files.download import SharedFile, download
from bot.slack.client import Slack, SlackError
from bot.slack.content import email_headers
from bot.slack.door import Door
from bot.slack.ground import Ground
from bot.slack.uploads import shared_in
from core.tools import Source, ToolContext, ToolError, ToolOutput
from core.tools.documents.document import Download, OpenDocuments
from core.types import Json

FILE_ID = re.compile(r"\bF[A-Z0-9]{2,}\b")
_ADVICE = "For any total or count, use query_tables of the `data` tool set. Do not add up rows yourself."
_SERVED_AS_HTML = ("email", "quip", "canvas")
_FILE = "file"
_CLIPS = ("slack_audio", "slack_video")


class FileReader:
    def __init__(self, slack: Slack, door: Door, turn: ThisTurn, documents: OpenDocuments) -> None:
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
        page: Annotated[int, Field(ge=1)] = 1,
        search: str = "",
        attachment: str = "",
    ) -> ToolOutput:
        """Read a file shared in Slack, by its id (such as F0123ABCD): text, a log, PDF, Word, PowerPoint, a
        spreadsheet, an archive, an image, a canvas, an email or a clip's transcript. Long files come in
        pages. For a big one, start with `search`, which returns the lines that hold all the given words. To
        read a file attached to an email, give its name as `attachment`."""
        info = await self.describe(file)
        context.show(f"Reading {info.get('name') or 'a file'}")
        key, fetch = self.content_of(info, attachment)
        advice = "" if attachment.strip() else _ADVICE
        output = await self._documents.read(key, fetch, page, search, info["id"], advice)
        if info.get("filetype") == "email" and not attachment.strip():
            output = replace(output, text="\n".join([*email_headers(info), output.text]))
        output = replace(output, text=self._door.clean(output.text))  # a long paste becomes a file
        if "permalink" not in info:
            return output
        return output.cited(Source(label=info.get("name") or "a file", url=info["permalink"]))

    async def describe(self, reference: str) -> Json:
        """Slack's record of a file, if it may be read."""
        if not (found := FILE_ID.search(reference)):
            raise ToolError("file: give the id that is shown with its message, such as F0123ABCD.")
        if found[0] not in self._infos:
            self._infos[found[0]] = await self._look_up(found[0])
        return self._infos[found[0]]

    def content_of(self, info: Json, attachment: str = "") -> tuple[str, Download]:
        """A key that names it, and the way to get it."""
        wanted = _attached(info, attachment) if attachment.strip() else _main_part(info)
        return wanted.url, partial(download, self._slack, wanted)

    async def _look_up(self, id: str) -> Json:
        info = await _info(self._slack, id) or {}
        for channel in sorted(shared_in(info), key=lambda each: each != self._audience.place.id):
            if await self._audience.may_read(channel) and not await _is_forgotten(self._door, channel, info):
                await self._turn.rest_on([Ground(_FILE, channel, id, _version_of(info))])
                return info
        raise self._audience.refusal("file")


async def _info(slack: Slack, id: str) -> Json | None:
    try:
        info: Json = (await slack.call("files.info", file=id))["file"]
    except SlackError as error:
        if error.code not in ("file_not_found", "file_deleted", "not_visible", "access_denied"):
            raise
        return None
    return info


def _version_of(info: Json) -> str:
    """A canvas or a snippet can be edited."""
    return " ".join(str(info.get(name) or "") for name in ("mode", "size", "updated", "edit_timestamp"))


async def are_unchanged(slack: Slack, door: Door, grounds: Collection[Ground]) -> bool:
    for each in (each for each in grounds if each.kind == _FILE):
        info = await _info(slack, each.id) or {}
        if each.channel not in shared_in(info) or _version_of(info) != each.version:
            return False
        if await _is_forgotten(door, each.channel, info):
            return False
    return True


async def _is_forgotten(door: Door, channel: str, info: Json) -> bool:
    return (await door.marks()).cover(
        channel, f"{int(info.get('created') or 0):010d}", "", info.get("user") or ""
    )


def _main_part(info: Json) -> SharedFile:
    name = info.get("name") or ""
    if info.get("mode") in ("tombstone", "hidden_by_limit"):
        raise ToolError("The file was deleted, or the workspace's plan hides it.")
    if info.get("is_external"):
        raise ToolError("The file is kept outside Slack, so it cannot be read. Ask for an upload of it.")
    if str(info.get("mimetype")).startswith(("audio/", "video/")) or info.get("subtype") in _CLIPS:
        if not info.get("vtt"):
            begins = ((info.get("transcription") or {}).get("preview") or {}).get("content")
            if begins:
                raise ToolError(f"Of this recording, Slack gives only the start of the transcript: {begins}")
            raise ToolError("It is a recording, and Slack has no transcript of it.")
        return SharedFile(info["vtt"], name)
    url = info.get("url_private_download") or info.get("url_private") or ""
    is_html = info.get("filetype") in _SERVED_AS_HTML
    return SharedFile(
        url,
        name,
        info.get("size") or 0,
        "html" if is_html else None,
        is_html or info.get("filetype") == "html",
    )


def _attached(info: Json, name: str) -> SharedFile:
    attached = {str(each.get("filename")).casefold(): each for each in info.get("attachments") or []}
    if not (found := attached.get(name.strip().casefold())):
        raise ToolError(f"attachment: there is none of that name. It has: {', '.join(attached) or 'none'}.")
    is_html = found.get("mimetype") == "text/html"
    return SharedFile(found.get("url") or "", found["filename"], found.get("size") or 0, may_be_html=is_html)
