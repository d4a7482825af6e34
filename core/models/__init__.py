"""One Model protocol. `core.models.openai.OpenAIModel` implements it for both OpenAI APIs."""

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
