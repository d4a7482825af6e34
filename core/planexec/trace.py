"""A record of every model call and tool call."""

from collections import defaultdict
from typing import Literal, Protocol

from core.models import Usage
from core.records import Record


class TraceEvent(Record):
    trace_id: str
    metadata: dict[str, str] = {}
    kind: Literal["model", "tool"]
    agent: str  # planner, task:PHASE:ID, hub:PHASE, direct, final, compaction or aside
    name: str  # of the model or the tool
    started: float
    seconds: float = 0
    usage: Usage = Usage()
    input: str = ""
    output: str = ""
    error: str = ""


class TraceRepository(Protocol):
    async def record(self, event: TraceEvent) -> None: ...


class MemoryTraces:
    def __init__(self) -> None:
        self.events: defaultdict[str, list[TraceEvent]] = defaultdict(list)

    async def record(self, event: TraceEvent) -> None:
        self.events[event.trace_id].append(event)
