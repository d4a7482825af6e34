"""Slack messages as plain text, wherever they keep their content."""

import re
from collections.abc import Iterator, Mapping, Sequence
from dataclasses import dataclass
from datetime import datetime, tzinfo
from typing import Any

from bot.slack.client import Identity
from bot.slack.directory import Directory
from core.text import clip, urls_in
from core.types import Json

_REFERENCE = re.compile(r"<([^<>|]+)(?:\|([^<>]*))?>")
_MENTION = re.compile(r"<@([UW]\w+)")
_TEXT_FIELDS = {"pretext", "author_name", "title", "text", "label", "details", "output", "alt_text", "footer"}
_LINK_FIELDS = {"url", "title_link", "image_url", "from_url"}
_SKIPPED_FIELDS = {"confirm", "options", "option_groups", "placeholder", "style", "mrkdwn_in"}
_PARAGRAPHS = ("rich_text_section", "rich_text_quote", "rich_text_preformatted")
_LONGEST_MESSAGE = 12_000


def mentions_in(text: str) -> list[str]:
    return _MENTION.findall(text)


def unescape(text: str) -> str:
    return text.replace("&lt;", "<").replace("&gt;", ">").replace("&amp;", "&")


def to_plain(text: str, names: Mapping[str, str]) -> str:
    def spell(reference: re.Match[str]) -> str:
        target, label = reference.groups()
        if target.startswith("@"):
            return f"@{names.get(target[1:]) or label or target[1:]}"
        if target.startswith("#"):
            return f"#{label}" if label else reference[0]
        if target.startswith("!"):
            return label or f"@{target[1:]}"
        if not re.match(r"\w+:\S+$", target):
            return reference[0]
        return f"{label} ({target})" if label and label not in target else target

    return unescape(_REFERENCE.sub(spell, text))


def content_of(message: Json) -> str:
    """In Slack's own markup. Alerting apps often leave `text` empty."""
    text = message.get("text") or ""
    # What a person types is both the text and a rich_text block.
    typed = bool(text) and not message.get("bot_id")
    blocks = [b for b in message.get("blocks") or [] if not (typed and b.get("type") == "rich_text")]
    parts = _texts(blocks)
    for attachment in message.get("attachments") or []:
        parts += _texts(attachment) or [attachment.get("fallback") or ""]
    parts += [
        f"[file {file.get('id')}: {file.get('name') or 'unnamed'}, {file.get('size', '?')} bytes]"
        for file in message.get("files") or []
    ]
    return "\n".join(filter(None, [text if text not in parts else "", *parts]))


def _texts(root: Any) -> list[str]:
    found: list[str] = []
    pending = [root]  # a stack, so that depth costs no recursion
    while pending:
        node = pending.pop()
        if isinstance(node, str):
            found.append(node)
        elif isinstance(node, list):
            pending += reversed(node)
        elif isinstance(node, dict) and node.get("type") in _PARAGRAPHS:
            found.append("".join(map(_inline, node.get("elements") or [])))
        elif isinstance(node, dict):
            pending += reversed(list(_children(node)))
    return found


def _children(node: Json) -> Iterator[Any]:
    # A field of an attachment keeps its words in `value`; in a button that is machinery.
    value_is_text = node.get("type") in (None, "raw_number")
    for name, value in node.items():
        if value is None or name in _SKIPPED_FIELDS:
            continue
        if isinstance(value, dict | list):
            yield value
        elif name in _TEXT_FIELDS or name in _LINK_FIELDS or (name == "value" and value_is_text):
            yield str(value)


def _inline(element: Json) -> str:
    match element.get("type"):
        case "user":
            return f"<@{element.get('user_id')}>"
        case "channel":
            return f"<#{element.get('channel_id')}>"
        case "link":
            return f"<{element.get('url')}|{element.get('text', '')}>"
        case "emoji":
            return f":{element.get('name')}:"
    return str(element.get("text") or element.get("fallback") or element.get("range") or "")


@dataclass(frozen=True)
class Line:
    """One message, ready for a model."""

    ts: str
    when: str
    text: str
    permalink: str
    links: list[str]


async def as_lines(
    messages: Sequence[Json], channel: str, zone: tzinfo, directory: Directory, identity: Identity
) -> list[Line]:
    contents = [clip(content_of(message), _LONGEST_MESSAGE) for message in messages]
    authors = [m["user"] for m in reversed(messages) if m.get("user") and not m.get("bot_id")]
    names = await directory.names([*authors, *mentions_in(" ".join(contents))])
    lines = []
    for message, content in zip(messages, contents, strict=True):
        is_own = message.get("bot_id") == identity.bot
        if is_own:
            author = "Spadework (you)"
        elif message.get("bot_id"):
            author = (
                f"{(message.get('bot_profile') or {}).get('name') or message.get('username') or 'an'} (app)"
            )
        else:
            author = names.get(message.get("user", "")) or message.get("user") or "someone"
        # Indented, so that a message cannot pass for the start of someone else's.
        plain = to_plain(content, names).replace("\n", "\n    ")
        sent = datetime.fromtimestamp(float(message["ts"]), zone)
        replies = f" [thread with {message['reply_count']} replies]" if message.get("reply_count") else ""
        link = identity.permalink(channel, message["ts"], message.get("thread_ts", ""))
        # Our own messages may show, as dead text, a URL that a model made up.
        links = [] if is_own else urls_in(plain)
        lines.append(
            Line(
                message["ts"],
                f"{sent:%b} {sent.day}, {sent:%H:%M}",
                f"[{sent:%Y-%m-%d %H:%M %Z}] {author}: {plain}{replies}",
                link,
                links,
            )
        )
    return lines
