"""One Model protocol.

`openai.py` implements it for both of OpenAI's APIs, and `anthropic.py` for Anthropic's.
"""

from core.models.errors import ContextOverflow, ModelError, ModelUnavailable, OutOfCredit, Refused
from core.models.types import Message, Model, ModelRequest, Reply, Schema, ToolCall, ToolSpec, Usage

__all__ = [
    "ContextOverflow",
    "Message",
    "Model",
    "ModelError",
    "ModelRequest",
    "ModelUnavailable",
    "OutOfCredit",
    "Refused",
    "Reply",
    "Schema",
    "ToolCall",
    "ToolSpec",
    "Usage",
]
