"""The dialog behind "Ask Spadework about this"."""

import json
import re

from bot.config.manifest import SHORTCUT
from bot.slack.content import content_of
from bot.slack.markup import to_plain
from bot.views.blocks import context, plain, short, text_input, typed_into
from core.types import Json

_DEFAULT_QUESTION = "What is this about, and what should I do?"


def shortcut_modal(message: Json, channel: str, response_url: str) -> Json:
    about = {
        "channel": channel,
        "ts": message["ts"],
        "thread_ts": message.get("thread_ts") or message["ts"],
        "response_url": response_url,
    }
    return {
        "type": "modal",
        "callback_id": SHORTCUT,
        "private_metadata": json.dumps(about),
        "title": plain("Ask Spadework"),
        "submit": plain("Ask"),
        "blocks": [
            context(f"About: {_excerpt(message)}"),
            text_input(
                "question",
                "Your question",
                multiline=True,
                max_length=2000,
                placeholder=plain(_DEFAULT_QUESTION),
            ),
            context("Your question and the answer go in the message's thread."),
        ],
    }


def _excerpt(message: Json) -> str:
    """Mentions stay in Slack's markup, so that Slack shows names. In a dialog they ping nobody."""
    line = short(to_plain(content_of(message), {}), 200)
    return re.sub(r"(@[UW][A-Z0-9]{4,})\b(?!…)|&lt;(#\w+)\|?&gt;", r"<\1\2>", line)


def question_in(view: Json) -> str:
    return typed_into(view["state"]["values"], "question") or _DEFAULT_QUESTION
