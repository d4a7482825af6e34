"""What the two wire protocols have in common."""

import re
from collections.abc import Iterator, Sequence

from core.models.types import Json, Message

_THINKING = re.compile(r"\A\s*<(think|thinking)>.*?(</\1>|\Z)\s*", re.DOTALL)


def without_thinking(text: str) -> str:
    """Some servers leave the model's reasoning at the start of its text."""
    return _THINKING.sub("", text)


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
