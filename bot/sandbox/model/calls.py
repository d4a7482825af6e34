"""What the stand-in model is asked and what it says, in terms of no protocol."""

import json
import re
import time
from collections.abc import Awaitable, Callable, Sequence
from dataclasses import dataclass, field

from core.types import Json

MODEL_NAME = "stand-in"


@dataclass
class ModelCall:
    body: Json
    system: str
    messages: list[tuple[str, str]]  # role and text
    tools: list[str]
    called: list[tuple[str, Json]]  # the tool calls in its history
    began: float = field(default_factory=time.monotonic)
    ended: float = 0
    tokens: int = 0  # as reported to the caller

    @property
    def role(self) -> str:
        found = re.match(r"# Role: (.+)", self.system)
        return found[1] if found else ""

    @property
    def text(self) -> str:
        return "\n".join(text for _, text in self.messages)

    @property
    def tool_results(self) -> list[str]:
        return [text for role, text in self.messages if role == "tool"]


@dataclass
class Say:
    text: str = ""
    calls: Sequence[tuple[str, Json | str]] = ()
    truncated: bool = False
    refusal: bool = False
    signature: str = ""  # opaque data that must come back unchanged
    breaks_off: bool = False  # half-way through
    pause: Callable[[int], Awaitable[object]] | None = None  # awaited before each streamed word


def functions_of(say: Say) -> list[Json]:
    return [
        {"name": name, "arguments": given if isinstance(given, str) else json.dumps(given)}
        for name, given in say.calls
    ]


def words_of(text: str | None) -> list[str]:
    return re.findall(r"\s*\S{1,60}|\s+", text or "")
