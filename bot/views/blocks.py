"""Block Kit pieces. Whatever passes through `escape` or `plain` stays text."""

import math
from collections.abc import Sequence
from datetime import UTC, datetime
from typing import TypeVar

from bot.slack.markup import escape
from bot.store.interactions import Interaction
from bot.store.outbox import Content
from core.references import UNLINKED
from core.text import one_line
from core.types import Json

T = TypeVar("T")
SECTION_LIMIT = 3000
PAGE = 20  # items of two blocks each fit in a message


def short(text: str, limit: int) -> str:
    """One escaped line of at most `limit` characters."""
    escaped = escape(one_line(text, limit))
    if len(escaped) <= limit:
        return escaped
    kept = escaped[: limit - 1]
    return (kept[: kept.rindex("&")] if kept.rfind("&") > kept.rfind(";") else kept) + "…"


def plain(text: str) -> Json:
    return {"type": "plain_text", "text": text}


def mrkdwn(text: str) -> Json:
    # Without `verbatim`, Slack turns a bare @here into a ping and a bare URL into a link.
    return {"type": "mrkdwn", "text": text, "verbatim": True}


def section(text: str, accessory: Json | None = None) -> Json:
    return {"type": "section", "text": mrkdwn(text), **({"accessory": accessory} if accessory else {})}


def context(text: str) -> Json:
    return {"type": "context", "elements": [mrkdwn(text)]}


def button(label: str, action: str, value: str = "-", style: str = "") -> Json:
    styled = {"style": style} if style else {}
    return {"type": "button", "text": plain(label), "action_id": action, "value": value, **styled}


def actions(*buttons: Json) -> Json:
    return {"type": "actions", "elements": list(buttons)}


def text_input(id: str, label: str, **options: object) -> Json:
    element = {"type": "plain_text_input", "action_id": "input", **options}
    return {"type": "input", "block_id": id, "label": plain(label), "element": element, "optional": True}


def header(text: str) -> Json:
    return {"type": "header", "text": plain(text)}


def dialog(kind: str, title: str, click: Interaction, *blocks: Json) -> Json:
    """When it is saved, the handler of `kind` gets its fields, and the value of the click that opened it."""
    return {
        "type": "modal",
        "callback_id": kind,
        "private_metadata": click.model_dump_json(include={"value", "response_url", "clicked_in"}),
        "title": plain(title),
        "submit": plain("Save"),
        "blocks": list(blocks),
    }


def typed_into(state: Json, id: str) -> str:
    """What a `text_input` holds, from the values that come with a click or a submission."""
    return str(((state.get(id) or {}).get("input") or {}).get("value") or "").strip()


def link(url: str, label: str) -> str:
    if url.startswith(UNLINKED):
        return short(label, 80)
    return f"<{escape(url).replace('|', '%7C')}|{short(label, 80)}>"


def when(at: float) -> str:
    """Slack shows this in each reader's own time zone."""
    fallback = f"{datetime.fromtimestamp(at, UTC):%Y-%m-%d %H:%M} UTC"
    return f"<!date^{int(at)}^{{date_short_pretty}} {{time}}|{fallback}>"


def duration(seconds: float) -> str:
    minutes, rest = divmod(max(round(seconds), 1), 60)
    if minutes >= 120:
        return f"{minutes // 60} h {minutes % 60} min"
    return f"{minutes} min {rest} s" if minutes else f"{rest} s"


def sections(lines: list[str]) -> list[Json]:
    """Lines of mrkdwn, packed into as few sections as will hold them."""
    packed: list[str] = []
    for line in lines:
        if packed and len(packed[-1]) + len(line) < SECTION_LIMIT:
            packed[-1] += f"\n{line}"
        else:
            packed.append(line)
    return [section(text) for text in packed if text.strip()]


def page_of(items: Sequence[T], page: int, command: str) -> tuple[Sequence[T], list[Json]]:
    """One page of a list, and a footer that leads to the next."""
    pages = math.ceil(len(items) / PAGE)
    page = max(min(page, pages), 1)
    further = f" `/spadework {command} {page + 1}` shows the next." if page < pages else ""
    footer = [context(f"Page {page} of {pages}.{further}")] if pages > 1 else []
    return items[(page - 1) * PAGE : page * PAGE], footer


def notice(text: str, *more: Json) -> Content:
    """A short message of our own, in mrkdwn."""
    return Content(text=text, blocks=[section(text), *more])
