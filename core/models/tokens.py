"""Token counts without a tokenizer."""

from collections.abc import Sequence

from pydantic_core import to_json

from core.models.types import Message, ModelRequest, ToolSpec, Usage

_IMAGE_TOKENS = 1500
_BYTES_PER_TOKEN = 3


def estimate_tokens(messages: Sequence[Message]) -> int:
    """High for prose, because some servers truncate silently. Low for numbers, ids and links."""
    size = sum(len(m.text.encode()) + sum(len(call.arguments) for call in m.tool_calls) for m in messages)
    return size // _BYTES_PER_TOKEN + sum(4 + _IMAGE_TOKENS * len(message.images) for message in messages)


def estimate_definition(tool: ToolSpec) -> int:
    return len(to_json([tool.description, tool.parameters])) // _BYTES_PER_TOKEN


def estimate_usage(request: ModelRequest, *written: Message) -> Usage:
    read = estimate_tokens(request.messages) + len(request.system) // _BYTES_PER_TOKEN
    read += sum(map(estimate_definition, request.tools))
    return Usage(input_tokens=read, output_tokens=estimate_tokens(written))


def shortfall(request: ModelRequest, counted: Usage) -> float:
    """How many of the server's tokens there were to each that we estimated.

    Never under one, since a server that truncates counts only what it kept. Never over a token for each byte.
    """
    ratio = counted.input_tokens / max(estimate_usage(request).input_tokens, 1)
    return min(max(ratio, 1), _BYTES_PER_TOKEN)
