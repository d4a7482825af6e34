"""The dialog behind "Ask Spadework about this"."""

import json

from bot.config.manifest import SHORTCUT
from bot.slack.content import content_of
from bot.slack.markup import to_plain
from bot.views.blocks import context, plain, short
from core.types import Json

_DEFAULT_QUESTION = "What is this about, and what should I do?"


def shortcut_modal(message: Json, channel: str, response_url: str) -> Json:
    about = {
        "channel": channel,
        "ts": message["ts"],
        "thread_ts": message.get("thread_ts") or message["ts"],
        "response_url": response_url,
    }
    field = {
        "type": "plain_text_input",
        "action_id": "input",
        "multiline": True,
        "max_length": 2000,
        "placeholder": plain(_DEFAULT_QUESTION),
    }
    return {
        "type": "modal",
        "callback_id": SHORTCUT,
        "private_metadata": json.dumps(about),
        "title": plain("Ask Spadework"),
        "submit": plain("Ask"),
        "blocks": [
            context(f"About: {short(to_plain(content_of(message), {}), 200)}"),
            {
                "type": "input",
                "block_id": "question",
                "label": plain("Your question"),
                "element": field,
                "optional": True,
            },
            context("Your question and the answer go in the message's thread."),
        ],
    }


def question_in(view: Json) -> str:
    return (view["state"]["values"]["question"]["input"].get("value") or "").strip() or _DEFAULT_QUESTION
