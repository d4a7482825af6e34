"""All that a person can see in a message, as one text in Slack's markup."""

import re

from bot.slack.block_text import block_lines
from bot.slack.markup import escape
from core.text import one_line
from core.types import Json

_LONGEST_PREVIEW = 1000
_DEEPEST_FORWARD = 3
_GONE = {"tombstone": "it was deleted", "hidden_by_limit": "the workspace's plan hides it"}
_FILE_LINE = re.compile(r"(?m)^\[file (F[A-Z0-9]{2,30}): (?![^,\n]*(?i:\.png|\.jpe?g|\.gif|\.heic), \d)")
_ATTACHMENT_TEXTS = ("pretext", "service_name", "author_name")


def content_of(message: Json, depth: int = 0) -> str:
    text = message.get("text") or ""
    blocks = message.get("blocks") or []
    if text and not message.get("bot_id"):  # what a person types is both the text and a rich_text block
        blocks = [block for block in blocks if block.get("type") != "rich_text"]
    parts = block_lines(blocks)
    if text.split() != " ".join(parts).split() and text not in parts:  # apps often leave it empty, or repeat
        parts.insert(0, text)
    for attachment in message.get("attachments") or []:
        is_message = attachment.get("is_share") or attachment.get("is_msg_unfurl")
        parts += _forwarded(attachment, depth) if is_message else _attachment(attachment)
    parts += map(_file, message.get("files") or [])
    return "\n".join(filter(None, parts))


def _attachment(attachment: Json) -> list[str]:
    title, link = attachment.get("title"), attachment.get("title_link") or attachment.get("from_url")
    parts = [attachment.get(name) for name in _ATTACHMENT_TEXTS]
    parts += [f"{title} (<{link}>)" if title and link else title or link, attachment.get("text")]
    for field in attachment.get("fields") or []:
        parts.append(
            ": ".join(str(each) for each in (field.get("title"), field.get("value")) if _is_set(each))
        )
    parts += block_lines([attachment.get("blocks"), attachment.get("actions")])
    parts += [
        attachment.get("image_url"),
        attachment.get("footer"),
        *map(_file, attachment.get("files") or []),
    ]
    return [str(part) for part in parts if part] or [attachment.get("fallback") or ""]


def _is_set(value: object) -> bool:
    return value is not None and value != ""


def _forwarded(attachment: Json, depth: int) -> list[str]:
    """Quoted, so that the words are not taken for those of whoever shared them."""
    author = attachment.get("author_name") or attachment.get("author_subname") or "someone"
    where = f" in <#{attachment['channel_id']}>" if attachment.get("channel_id") else ""
    link = f" (<{attachment['from_url']}>)" if attachment.get("from_url") else ""
    original = {name: attachment.get(name) for name in ("text", "files", "blocks", "attachments")}
    for each in attachment.get("message_blocks") or []:
        original["blocks"] = (each.get("message") or {}).get("blocks") or original["blocks"]
    content = content_of(original, depth + 1) if depth < _DEEPEST_FORWARD else ""
    lines = (content or attachment.get("fallback") or "").split("\n")
    return [f"[shared message from {author}{where}{link}]", *(f"&gt; {line}" for line in lines)]


def without_forwarded(content: str) -> str:
    return re.sub(r"(?m)^\[shared message from .*\](?:\n&gt; .*)*", "[a shared message]", content)


def files_in(content: str) -> list[str]:
    """The ids of those that it seems to share, apart from pictures. Anyone can type such a line."""
    return _FILE_LINE.findall(content) if "[file F" in content else []


def _file(file: Json) -> str:
    if reason := _GONE.get(file.get("mode", "")):
        return f"[a file that cannot be opened, because {reason}]"
    facts = [file.get("name") or file.get("title") or "unnamed", f"{file.get('size', '?')} bytes"]
    if file.get("title") not in (None, facts[0]):
        facts.append(f"titled {file['title']}")
    if file.get("alt_txt"):
        facts.append(f"showing {file['alt_txt']}")
    if file.get("is_external"):
        facts.append(f"kept outside Slack at {file.get('external_url') or file.get('url_private') or '?'}")
    if file.get("filetype") == "email":
        facts.append(f"an email. {' '.join(email_headers(file))}")
    transcript = ((file.get("transcription") or {}).get("preview") or {}).get("content")
    preview = transcript or file.get("preview_plain_text") or file.get("plain_text") or file.get("preview")
    if preview:
        label = "a clip whose transcript begins" if transcript else "beginning"
        facts.append(f"{label}: {one_line(str(preview), _LONGEST_PREVIEW)}")
    return escape(f"[file {file.get('id')}: {', '.join(facts)}]")


def email_headers(file: Json) -> list[str]:
    headers = {
        name.capitalize(): ", ".join(
            each.get("original") or each.get("address") or "?" for each in file[name]
        )
        for name in ("from", "to", "cc")
        if file.get(name)
    }
    headers["Subject"] = file.get("subject") or ""
    headers["Attachments"] = ", ".join(each.get("filename") or "?" for each in file.get("attachments") or [])
    return [f"{name}: {value}" for name, value in headers.items() if value]
