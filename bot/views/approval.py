"""A write, shown exactly. Its values are rich text, which Slack does not parse."""

import json
import unicodedata

from bot.slack.thread import Thread
from bot.store.outbox import Content
from bot.views.blocks import actions, button, context, link, section, short
from bot.views.safety import defuse
from core.planexec import PendingWrite
from core.types import Json

SHOWN_CHARACTERS = 8000
_MOST_FIELDS = 40


def open_approval(write: PendingWrite, asker: str, nonce: str, approvers: str) -> Content:
    if not approvers:
        return _with_buttons(write, f"<@{asker}>, may I do exactly this?", nonce)
    first = " It uses your own account, so approve it yourself first." if write.is_personal else ""
    who = short(defuse(approvers), 500)
    return _with_buttons(write, f"<@{asker}>, I am asking {who} to approve exactly this.{first}", nonce)


def copy_for_an_approver(write: PendingWrite, asker: str, thread: Thread, nonce: str, url: str) -> Content:
    """Its buttons are clicked elsewhere, so they name the conversation too."""
    heading = f"{short(asker, 80)} needs your approval, in {link(url, 'this conversation')}."
    return _with_buttons(write, heading, f"{nonce} {thread.id}")


def _with_buttons(write: PendingWrite, opening: str, value: str) -> Content:
    heading = f"{opening} {_title(write)}"
    buttons = [button("Approve", "approve", value, "primary"), button("Deny", "deny", value)]
    if len(pages := _pages(write)) > 1:
        buttons.append(button("Read it all", "show_write", value))
    return Content(text=heading, blocks=[section(heading), *_first_page(pages), actions(*buttons)])


def closed_approval(write: PendingWrite) -> list[Json]:
    return [section(_title(write)), *_first_page(_pages(write))]


def _title(write: PendingWrite) -> str:
    return f"*{short(write.summary, 150)}*" if write.summary else f"Run `{write.tool}`"


def whole_write(write: PendingWrite) -> list[Content]:
    pages = _pages(write)
    titles = [
        f"{short(write.title, 150)}, part {number} of {len(pages)}" for number in range(1, len(pages) + 1)
    ]
    return [
        Content(text=title, blocks=[context(title), page]) for title, page in zip(titles, pages, strict=True)
    ]


def _first_page(pages: list[Json]) -> list[Json]:
    if len(pages) > 1:
        return [pages[0], context(f"⚠️ This is only part 1 of {len(pages)}. An approval covers all of it.")]
    return pages or [context("It takes no arguments.")]


def _pages(write: PendingWrite) -> list[Json]:
    """Blocks that each fit in one message."""
    pages: list[list[Json]] = []
    room = 0
    for name, value in (write.arguments if write.shown is None else write.shown).items():
        is_text = isinstance(value, str) and value.strip()
        rest = _visible(value if is_text else json.dumps(value, ensure_ascii=False, indent=2))
        label = _visible(name)[:200] or '""'
        while rest:
            if room <= len(label) or len(pages[-1]) >= 2 * _MOST_FIELDS:
                pages.append([])
                room = SHOWN_CHARACTERS
            part, rest = rest[: room - len(label)], rest[room - len(label) :]
            room -= len(label) + len(part)
            pages[-1] += [
                {
                    "type": "rich_text_section",
                    "elements": [{"type": "text", "text": label, "style": {"bold": True}}],
                },
                {"type": "rich_text_preformatted", "elements": [{"type": "text", "text": part}]},
            ]
    return [{"type": "rich_text", "elements": elements} for elements in pages]


def _visible(text: str) -> str:
    """Spell out characters that could hide or reorder what the approver reads."""
    hidden = ("Cf", "Cc")
    return "".join(
        ascii(c)[1:-1] if c not in "\n\t" and unicodedata.category(c) in hidden else c for c in text
    )
