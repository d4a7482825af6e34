"""What the wire protocols have in common."""

import json
from collections.abc import Callable, Iterator, Sequence
from typing import Any
from uuid import uuid4

from core.models.errors import ModelError
from core.models.types import Message, ToolCall, Usage
from core.types import Json

LONGEST_TEXT = 1_000_000  # characters; about twice the largest output limit of any model
END_OF_STREAM: Json = {"type": "[DONE]"}
_SHOWN_PIECE_BY_PIECE = 10_000


def too_long() -> ModelError:
    return ModelError("the model's reply went on far past any model's output limit, so it was dropped")


class TextSoFar:
    """Collects streamed text, and passes the whole of it on in time and memory that grow linearly."""

    def __init__(self, on_text: Callable[[str], None] | None) -> None:
        self._on_text = on_text
        self._pieces: list[str] = []
        self._length = self._shown = 0

    def add(self, piece: str) -> None:
        self._pieces.append(piece)
        self._length += len(piece)
        if self._length > LONGEST_TEXT:
            raise too_long()
        if self._length < _SHOWN_PIECE_BY_PIECE or self._length > self._shown * 1.05:
            self.whole()

    def whole(self) -> str:
        text = "".join(self._pieces)
        self._pieces = [text]
        if self._on_text and self._length > self._shown:
            self._on_text(without_thinking(text))
        self._shown = self._length
        return text


def text_in(content: Any) -> str:
    """Content is a string, or a list of parts of which only the text ones are for people."""
    if isinstance(content, dict):
        is_text = content.get("type") in (None, "text", "output_text")
        return text_in(content.get("text")) if is_text else ""
    if isinstance(content, list):
        return "".join(map(text_in, content))
    return "" if content is None else str(content)


def visible_text(content: Any) -> str:
    if len(text := text_in(content)) > LONGEST_TEXT:
        raise too_long()
    return without_thinking(text)


def without_thinking(text: str) -> str:
    """Some servers leave reasoning at the start of the text, and some templates supply its opening tag."""
    for tag in ("think", "thinking", "thought"):
        if text.lstrip().startswith(f"<{tag}>"):
            return text.partition(f"</{tag}>")[2].lstrip()
    reasoning, closed, answer = text.partition("\n</think>")
    return answer.lstrip() if closed and "<think>" not in reasoning else text


def arguments_as_text(arguments: Any) -> str:
    """They should be JSON text, but some servers send the object itself."""
    if arguments is None or isinstance(arguments, str):
        return arguments or ""
    return json.dumps(arguments)


def read_call(id: Any, function: Json, earlier: Sequence[ToolCall]) -> ToolCall:
    """Each call needs an id of its own, which some servers leave out or repeat."""
    if not id or any(str(id) == call.id for call in earlier):
        id = f"call_{uuid4().hex[:12]}"
    arguments = arguments_as_text(function.get("arguments")) or "{}"
    return ToolCall(id=str(id), name=function["name"], arguments=arguments)


def read_usage(body: Json) -> Usage:
    """The protocols differ only in what they call the counts, and gateways mix the names up."""
    counts = body.get("usage") or {}
    cache = counts.get("input_tokens_details") or counts.get("prompt_tokens_details") or {}
    read = int(counts.get("input_tokens") or counts.get("prompt_tokens") or 0)
    written = int(counts.get("output_tokens") or counts.get("completion_tokens") or 0)
    return Usage(
        input_tokens=read,
        # Several servers count thinking in the total alone. It is billed as output.
        output_tokens=max(written, int(counts.get("total_tokens") or 0) - read),
        cached_tokens=int(cache.get("cached_tokens") or counts.get("prompt_cache_hit_tokens") or 0),
        cache_write_tokens=int(cache.get("cache_write_tokens") or 0),
    )


def own_items(message: Message, issuer: str) -> list[Json] | None:
    return message.opaque.items if message.opaque and message.opaque.issuer == issuer else None


def with_images_as_user_messages(messages: Sequence[Message]) -> Iterator[Message]:
    """Tool results carry only text and must stand together, so their images follow the last one."""
    images: tuple[str, ...] = ()
    for message, following in zip(messages, [*messages[1:], None], strict=False):
        yield message
        if message.role == "tool":
            images += message.images
            if images and (following is None or following.role != "tool"):
                yield Message(role="user", text="Images from the tool results above:", images=images)
                images = ()
