"""Slack's limits on Block Kit, as its documentation gives them."""

from collections.abc import Iterator
from typing import Any, Literal

from core.types import Json

Surface = Literal["message", "modal", "home"]
_MESSAGES_ONLY = ("markdown", "context_actions")
TOTAL_CHARACTERS = 13_200  # reported, not documented


class Refusal(Exception):
    """The API answers `ok: false` with this code."""

    def __init__(self, code: str, detail: str = "", **extra: Any) -> None:
        super().__init__(f"{code}: {detail}")
        self.body = {"ok": False, "error": code, **extra, **({"errors": [detail]} if detail else {})}


def _require(condition: object, detail: str) -> None:
    if not condition:
        raise Refusal("invalid_blocks", detail)


def _text(node: Any, limit: int, what: str, *, plain: bool = True) -> None:
    _require(
        node["type"] in (("plain_text",) if plain else ("plain_text", "mrkdwn")), f"{what} has the wrong type"
    )
    _require(1 <= len(node["text"]) <= limit, f"{what} must have 1 to {limit} characters")


def _count(items: list[Any], most: int, what: str) -> None:
    _require(1 <= len(items) <= most, f"there must be 1 to {most} {what}")


def _unique(values: list[Any], what: str) -> None:
    _require(
        len(set(values)) == len(values) and all(len(v) <= 255 for v in values),
        f"{what}s must be short and unique",
    )


def texts_in(node: Any) -> Iterator[str]:
    if isinstance(node, dict):
        for name, value in node.items():
            yield from [value] if name == "text" and isinstance(value, str) else texts_in(value)
    elif isinstance(node, list):
        for each in node:
            yield from texts_in(each)


def check_blocks(blocks: Any, surface: Surface = "message") -> None:
    try:
        _count(blocks, 50 if surface == "message" else 100, "blocks")
        _unique([block["block_id"] for block in blocks if "block_id" in block], "block_id")
        for block in blocks:
            _require(
                surface == "message" or block["type"] not in _MESSAGES_ONLY, "that block is for messages only"
            )
            _block(block)
    except (KeyError, TypeError) as error:
        raise Refusal("invalid_blocks_format", f"missing or malformed: {error}") from None
    markdown = sum(len(block["text"]) for block in blocks if block["type"] == "markdown")
    if surface == "message" and (markdown > 12_000 or sum(map(len, texts_in(blocks))) > TOTAL_CHARACTERS):
        raise Refusal("msg_blocks_too_long")


def _block(block: Json) -> None:
    match block["type"]:
        case "section":
            _text(block["text"], 3000, "a section's text", plain=False)
            if "accessory" in block:
                _element(block["accessory"])
        case "header":
            _text(block["text"], 150, "a header")
        case "context":
            _count(block["elements"], 10, "context elements")
            for element in block["elements"]:
                _text(element, 3000, "a context element", plain=False)
        case "actions" | "context_actions":
            _count(block["elements"], 25 if block["type"] == "actions" else 5, "elements")
            _unique([element["action_id"] for element in block["elements"]], "action_id")
            for element in block["elements"]:
                _require(element["type"] != "plain_text_input", "plain_text_input belongs in an input block")
                _element(element)
        case "input":
            _text(block["label"], 2000, "a label")
            _element(block["element"])
        case "markdown":
            _require(block["text"].strip(), "a markdown block must not be blank")
        case "rich_text":
            _require(block["elements"] and all(texts_in(block)), "rich text must not be empty")
        case "divider":
            pass
        case other:
            _require(False, f"the sandbox does not know the block type {other}")


def _element(element: Json) -> None:
    if "placeholder" in element:
        _text(element["placeholder"], 150, "a placeholder")
    match element["type"]:
        case "button":
            _button(element)
        case "feedback_buttons":
            _button(element["positive_button"])
            _button(element["negative_button"])
        case "static_select" | "multi_static_select":
            _count(element["options"], 100, "options")
            _unique([option["value"] for option in element["options"]], "option value")
            for option in element["options"]:
                _text(option["text"], 75, "an option")
                _require(1 <= len(option["value"]) <= 75, "an option's value must have 1 to 75 characters")
        case "plain_text_input":
            _require(1 <= element.get("max_length", 1) <= 3000, "max_length must be 1 to 3000")
        case other:
            _require(False, f"the sandbox does not know the element type {other}")


def _button(button: Json) -> None:
    _text(button["text"], 75, "a button's text")
    _require(1 <= len(button.get("value", "-")) <= 2000, "a button's value must have 1 to 2000 characters")
    _require(button.get("style") in (None, "primary", "danger"), "a button's style is primary or danger")


def check_view(view: Json) -> None:
    check_blocks(view.get("blocks"), "home" if view.get("type") == "home" else "modal")
    if view.get("type") == "modal":
        _require(
            "submit" in view or all(b["type"] != "input" for b in view["blocks"]),
            "inputs need a submit button",
        )
        _require(len(view.get("private_metadata", "")) <= 3000, "private_metadata is too long")
        for name in ("title", "submit", "close"):
            if name in view:
                _text(view[name], 24, f"a modal's {name}")
