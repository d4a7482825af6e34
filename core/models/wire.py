"""What the two wire protocols have in common."""

from collections.abc import Iterator, Sequence

from core.models.types import Message, Usage
from core.types import Json


def without_thinking(text: str) -> str:
    """Some servers leave reasoning at the start of the text, and some templates supply its opening tag."""
    for tag in ("think", "thinking"):
        if text.lstrip().startswith(f"<{tag}>"):
            return text.partition(f"</{tag}>")[2].lstrip()
    reasoning, closed, answer = text.partition("\n</think>")
    return answer.lstrip() if closed and "<think>" not in reasoning else text


def read_usage(body: Json, *, input: str, output: str) -> Usage:
    """The protocols differ only in what they call the two counts."""
    counts = body.get("usage") or {}
    cache = counts.get(f"{input}_details") or {}
    return Usage(
        input_tokens=counts.get(input) or 0,
        output_tokens=counts.get(output) or 0,
        cached_tokens=cache.get("cached_tokens") or 0,
        cache_write_tokens=cache.get("cache_write_tokens") or 0,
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
