"""Token counts without a tokenizer."""

import json
from collections.abc import Sequence

from core.models.types import Message, ModelRequest, Usage

_IMAGE_TOKENS = 1500


def estimate_tokens(messages: Sequence[Message]) -> int:
    """Errs on the high side: some servers truncate silently instead of reporting overflow."""
    size = sum(len(m.text.encode()) + sum(len(call.arguments) for call in m.tool_calls) for m in messages)
    return size // 3 + sum(4 + _IMAGE_TOKENS * len(message.images) for message in messages)


def estimate_usage(request: ModelRequest, *written: Message) -> Usage:
    definitions = json.dumps([(tool.description, tool.parameters) for tool in request.tools])
    read = estimate_tokens(request.messages) + (len(request.system) + len(definitions)) // 3
    return Usage(input_tokens=read, output_tokens=estimate_tokens(written))
