"""Standing guidance: showing it, and the dialog that edits it."""

import json

from bot.store.outbox import Content
from bot.views.blocks import actions, button, context, plain, section, text_input
from core.types import Json

LONGEST_INSTRUCTIONS = 2500
DIALOG = FIELD = "instructions"


def guidance(where: str, name: str, text: str, replaced: str = "", everywhere: str = "") -> Content:
    heading = f"*Instructions for {name}*" if text else f"There are no instructions for {name}."
    if everywhere and not text:
        heading = f"{name} has no instructions of its own."
    blocks = [section(heading)]
    if text:
        blocks.append({"type": "section", "text": plain(text)})
    if replaced and replaced != text:
        blocks += [section("*That replaced:*"), {"type": "section", "text": plain(replaced)}]
    if everywhere:
        blocks += [section("*These apply everywhere:*"), {"type": "section", "text": plain(everywhere)}]
    return Content(text=heading, blocks=[*blocks, actions(button("Edit", "edit_instructions", where))])


def guidance_dialog(where: str, name: str, text: str, response_url: str) -> Json:
    present = {"initial_value": text} if text else {}
    return {
        "type": "modal",
        "callback_id": DIALOG,
        "private_metadata": json.dumps({"where": where, "response_url": response_url}),
        "title": plain("Instructions"),
        "submit": plain("Save"),
        "blocks": [
            context(f"For {name}. I follow them in every request there. Leave the box empty to clear them."),
            text_input(
                FIELD, "Standing guidance", multiline=True, max_length=LONGEST_INSTRUCTIONS, **present
            ),
        ],
    }
