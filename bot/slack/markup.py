"""Slack's markup: references in angle brackets, and three escaped characters."""

import re
from collections.abc import Mapping

_REFERENCE = re.compile(r"<([^<>|]+)(?:\|([^<>]*))?>")
_MENTION = re.compile(r"<@([UW]\w+)")
CODE = r"(?P<code>```.*?```|`[^`\n]*`)"
PERSON_OR_GROUP = r"<(?:@|!subteam\^)(?P<id>[UWS]\w+)(?:\|[^<>]*)?>"
BARE_ID = r"@(?P<bare_id>[UW](?=[A-Z]*\d)[A-Z0-9]{8,})(?![A-Za-z0-9])"  # a model may drop the brackets
_BARE_MENTION = re.compile(rf"{CODE}|(?<![^\s(*_])(?<!\]\(){BARE_ID}", re.DOTALL)
_OUTSIDE_CODE = re.compile(f"{CODE}|{PERSON_OR_GROUP}", re.DOTALL)


def with_names(markdown: str, names: Mapping[str, str]) -> str:
    """For a model's text. A mention becomes a name, which notifies nobody."""
    return _OUTSIDE_CODE.sub(lambda found: found["code"] or at_name(found["id"], names), markdown)


def with_brackets(markdown: str) -> str:
    return _BARE_MENTION.sub(lambda found: found["code"] or mention(found["bare_id"]), markdown)


def at_name(id: str, names: Mapping[str, str]) -> str:
    name = re.sub(r"[][<>`]", "", names.get(id, id))  # people choose their own
    if name != id:
        return f"@{name}"
    return "a user group" if id.startswith("S") else "someone"


def mention(id: str) -> str:
    """The markup that notifies a person or a user group."""
    return f"<!subteam^{id}>" if id.startswith("S") else f"<@{id}>"


def mentions_in(text: str) -> list[str]:
    return _MENTION.findall(text)


def named_only_by_id(text: str) -> list[str]:
    """The people, channels and user groups whose names a reader sees, although the text lacks them."""
    return re.findall(r"<(?:[@#]|!subteam\^)(\w+)\|?>", text)


def escape(text: str) -> str:
    return text.replace("&", "&amp;").replace("<", "&lt;").replace(">", "&gt;")


def unescape(text: str) -> str:
    return text.replace("&lt;", "<").replace("&gt;", ">").replace("&amp;", "&")


def to_plain(text: str, names: Mapping[str, str]) -> str:
    def spell(reference: re.Match[str]) -> str:
        target, label = reference.groups()
        if target.startswith("@"):
            return f"@{names.get(target[1:]) or label or target[1:]}"
        if target.startswith("#"):
            return f"#{name}" if (name := label or names.get(target[1:])) else reference[0]
        if target.startswith("!subteam^"):
            return label or f"@{names.get(target.removeprefix('!subteam^')) or 'a user group'}"
        if target.startswith("!"):
            return label or f"@{target[1:]}"
        if not re.match(r"\w+:\S+$", target):
            return reference[0]
        return f"{label} ({target})" if label and label not in target else target

    return unescape(_REFERENCE.sub(spell, text))
