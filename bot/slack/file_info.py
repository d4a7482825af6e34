"""What Slack's record of a file says: its version, its content's address, and where it may be read."""

import re

from bot.slack.client import Slack, SlackError
from bot.slack.door import Marks
from bot.slack.download import SharedFile
from bot.slack.uploads import shared_in
from core.tools import ToolError
from core.types import Json

FILE_ID = re.compile(r"\bF[A-Z0-9]{2,}\b")
CANVASES = ("quip", "canvas")
_SERVED_AS_HTML = ("email", *CANVASES)
_CLIPS = ("slack_audio", "slack_video")


async def file_info(slack: Slack, id: str, patience: float | None = None) -> Json:
    """Empty if it is gone, or hidden from the bot."""
    try:
        info: Json = (await slack.call("files.info", file=id, patience=patience))["file"]
    except SlackError as error:
        if error.code not in ("file_not_found", "file_deleted", "not_visible", "access_denied"):
            raise
        return {}
    return info


def version_of(info: Json) -> str:
    """A canvas or a snippet can be edited."""
    return " ".join(str(info.get(name) or "") for name in ("mode", "size", "updated", "edit_timestamp"))


def places_of(info: Json, marks: Marks) -> set[str]:
    """The conversations that it is shared in. There are none once its owner has been forgotten."""
    created, owner = f"{int(info.get('created') or 0):010d}", info.get("user") or ""
    return {channel for channel in shared_in(info) if not marks.cover(channel, created, "", owner)}


def main_part(info: Json) -> SharedFile:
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


def attached_part(info: Json, name: str) -> SharedFile:
    attached = {str(each.get("filename")).casefold(): each for each in info.get("attachments") or []}
    if not (found := attached.get(name.strip().casefold())):
        raise ToolError(f"attachment: there is none of that name. It has: {', '.join(attached) or 'none'}.")
    is_html = found.get("mimetype") == "text/html"
    return SharedFile(found.get("url") or "", found["filename"], found.get("size") or 0, may_be_html=is_html)
