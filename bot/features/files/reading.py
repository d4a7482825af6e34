"""Reading files that were shared in Slack."""

import re
from typing import Annotated

import aiohttp
from pydantic import Field
from yarl import URL

from bot.slack.audience import Audience
from bot.slack.client import Slack, SlackError
from core.tools import Source, ToolError, ToolOutput
from core.tools.documents.document import Document, OpenDocuments
from core.types import Json

LARGEST_FILE = 100_000_000
_FILE_HOSTS = (URL("https://files.slack.com"), URL("https://files.slack-gov.com"))
_SIGN_IN = (
    "Slack sent its sign-in page instead of the file. The app lacks the files:read scope: reinstall it."
)


class Reading:
    def __init__(self, slack: Slack, audience: Audience, documents: OpenDocuments) -> None:
        self._slack = slack
        self._audience = audience
        self._documents = documents
        self._infos: dict[str, Json] = {}

    async def read_file(
        self, file: str, page: Annotated[int, Field(ge=1)] = 1, search: str = ""
    ) -> ToolOutput:
        """Read a file shared in Slack, by its id (such as F0123ABCD): text, logs, CSV, JSON, PDF or an image.
        Long files come in pages. For a big log, start with `search`, which returns the lines that hold all
        the given words, each with its page."""
        if not (found := re.search(r"\bF[A-Z0-9]{2,}\b", file)):
            raise ToolError("file: give the id that is shown with its message, such as F0123ABCD.")
        id = found[0]
        info = self._infos[id] = self._infos.get(id) or await self._describe(id)
        output = await self._documents.read(id, lambda: self._download(info), page, search)
        return (
            output.cited(Source(label=info.get("name") or id, url=info["permalink"]))
            if "permalink" in info
            else output
        )

    async def _describe(self, id: str) -> Json:
        try:
            info: Json = (await self._slack.call("files.info", file=id))["file"]
        except SlackError as error:
            if error.code in ("file_not_found", "file_deleted", "not_visible", "access_denied"):
                raise self._audience.refusal("file") from None
            raise
        shared_in = [channel for kind in ("channels", "groups", "ims") for channel in info.get(kind) or []]
        shared_in += [channel for kind in (info.get("shares") or {}).values() for channel in kind]
        for channel in sorted(set(shared_in), key=lambda each: each != self._audience.place.id):
            if await self._audience.may_read(channel):
                return info
        raise self._audience.refusal("file")

    async def _download(self, info: Json) -> Document:
        if info.get("size", 0) > LARGEST_FILE:
            raise ToolError(
                f"The file is larger than {LARGEST_FILE // 1_000_000} MB, the most that can be read."
            )
        url = URL(info.get("url_private") or "")
        trusted = (*_FILE_HOSTS, URL(self._slack.web.base_url).origin())
        if info.get("is_external") or not url.absolute or url.origin() not in trusted:
            raise ToolError("The file is kept outside Slack, so it cannot be read. Ask for an upload of it.")
        headers = {"Authorization": f"Bearer {self._slack.web.token}"}
        try:
            for _ in range(3):
                async with self._slack.http.get(url, headers=headers, allow_redirects=False) as response:
                    if 300 <= response.status < 400:
                        url = url.join(URL(response.headers.get("Location", "")))
                        if url.origin() not in trusted:  # the token must not follow
                            break
                    elif response.status != 200:
                        raise ToolError(f"The download failed with HTTP {response.status}.")
                    elif response.content_type == "text/html" and info.get("filetype") != "html":
                        break
                    else:
                        return await Document.download(response, info.get("name") or "", LARGEST_FILE)
        except aiohttp.ClientError as error:
            raise ToolError(f"The download failed ({type(error).__name__}).") from None
        raise ToolError(f"The download failed. {_SIGN_IN}")
