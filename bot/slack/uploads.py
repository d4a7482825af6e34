"""Slack takes a file in two steps. The first shows nobody anything, and the second works only once."""

import json

import aiohttp

from bot.slack.client import Slack, SlackError
from core.types import Json

_SECONDS = 120


async def upload(slack: Slack, name: str, content: bytes, alt: str = "") -> str:
    """Returns the file's id."""

    async def attempt() -> str:
        slot = await slack.once(
            "files.getUploadURLExternal", filename=name, length=len(content), alt_txt=alt or None
        )
        timeout = aiohttp.ClientTimeout(_SECONDS)
        try:
            async with slack.http.post(slot["upload_url"], data=content, timeout=timeout) as response:
                if response.status >= 400:
                    raise SlackError("internal_error" if response.status >= 500 else "upload_refused")
        except (aiohttp.ClientError, TimeoutError):
            raise SlackError("timeout") from None
        return str(slot["file_id"])

    return await slack.persist(attempt)


def sharing(file_id: str, title: str, channel: str, thread_ts: str) -> Json:
    """The arguments of files.completeUploadExternal."""
    files = json.dumps([{"id": file_id, "title": title}])
    return {"files": files, "channel_id": channel, "thread_ts": thread_ts or None}


def shared_in(info: Json) -> set[str]:
    """The conversations that a file is in, from files.info."""
    listed = {channel for kind in ("channels", "groups", "ims") for channel in info.get(kind) or []}
    return listed | {channel for kind in (info.get("shares") or {}).values() for channel in kind}
