"""What goes to a model and what comes back, in terms of no wire protocol."""

from collections.abc import Awaitable, Callable, Sequence
from dataclasses import dataclass
from typing import Literal, NamedTuple, Protocol

from pydantic import BaseModel

from core.types import Json


class ToolCall(BaseModel, frozen=True):
    id: str
    name: str
    arguments: str  # JSON text as the model wrote it, so possibly malformed


class Opaque(BaseModel, frozen=True):
    """A reply in its server's own form (encrypted reasoning, signatures), replayed only to that server."""

    issuer: str
    items: list[Json]


class Message(BaseModel, frozen=True):
    role: Literal["user", "assistant", "tool"]
    text: str = ""
    tool_calls: tuple[ToolCall, ...] = ()
    call_id: str = ""
    images: tuple[str, ...] = ()  # data URLs
    opaque: Opaque | None = None
    scaffold: bool = False  # the planner's own machinery, hidden from whoever writes the answer
    transient: bool = False  # a tool result that is never stored, and is fetched again after recovery
    lasting: str = ""  # of a transient text, the part that may be stored and quoted


class Usage(BaseModel, frozen=True):
    """Cached and cache-write tokens are parts of `input_tokens`."""

    input_tokens: int = 0
    output_tokens: int = 0
    cached_tokens: int = 0
    cache_write_tokens: int = 0

    @property
    def total(self) -> int:
        return self.input_tokens + self.output_tokens


@dataclass(frozen=True)
class ToolSpec:
    name: str
    description: str
    parameters: Json


@dataclass(frozen=True)
class Schema:
    name: str
    json: Json
    strict: bool = True


async def _ignore(error: Exception) -> None:
    pass


@dataclass(frozen=True)
class ModelRequest:
    system: str
    messages: Sequence[Message]
    tools: Sequence[ToolSpec] = ()
    schema: Schema | None = None
    cache_key: str = ""
    # Setting this streams the reply. It gets the whole text so far, which starts over on a retry.
    on_text: Callable[[str], None] | None = None
    shared_up_to: int = 0  # later requests will start with this many of its messages
    on_failed_attempt: Callable[[Exception], Awaitable[None]] = _ignore  # one that the call itself outlives


class Fallback(NamedTuple):
    model: str  # that answered in place of the one that was asked
    because: str


@dataclass(frozen=True)
class Reply:
    message: Message
    usage: Usage
    truncated: bool = False  # the output limit cut it; it then has no tool calls
    refused_tools: tuple[str, ...] = ()  # the server would not take their definitions, so they were left out
    fallback: Fallback | None = None


class Model(Protocol):
    name: str

    async def complete(self, request: ModelRequest) -> Reply:
        """Return one whole reply, or raise a ModelError."""
