"""The record of every model call and tool call, and the tracer that they all pass through."""

import asyncio
import time
from collections import defaultdict
from collections.abc import AsyncIterator, Awaitable, Callable, Mapping
from contextlib import asynccontextmanager
from dataclasses import dataclass, field, replace
from typing import Literal, Protocol

import structlog

from core.models import ContextOverflow, Model, ModelError, ModelRequest, Refused, Reply, Usage
from core.models.errors import ImageRejected
from core.models.tokens import estimate_usage
from core.records import Record
from core.text import clip

log = structlog.get_logger()
TRACED_CHARACTERS = 1000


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
    writes: bool = False  # a tool call that may change something
    server_failed: bool = False  # the model call failed, and not because of what was in it
    estimated: bool = False  # the server gave no usage, or the call was cut short


class TraceRepository(Protocol):
    async def record(self, event: TraceEvent) -> None: ...


class MemoryTraces:
    def __init__(self) -> None:
        self.events: defaultdict[str, list[TraceEvent]] = defaultdict(list)

    async def record(self, event: TraceEvent) -> None:
        self.events[event.trace_id].append(event)


Recorder = Callable[[TraceEvent], Awaitable[None]]


@dataclass(frozen=True)
class Tracer:
    """A trace that cannot be stored costs only itself. If the meter fails, so does the call."""

    repository: TraceRepository
    trace_id: str
    metadata: Mapping[str, str] = field(default_factory=dict)
    handler: Recorder | None = None
    meter: Recorder | None = None

    @asynccontextmanager
    async def span(self, kind: Literal["model", "tool"], agent: str, name: str) -> AsyncIterator[TraceEvent]:
        event = TraceEvent(
            trace_id=self.trace_id,
            metadata=dict(self.metadata),
            kind=kind,
            agent=agent,
            name=name,
            started=time.time(),
        )
        try:
            yield event
        except BaseException as error:
            event.error = event.error or type(error).__name__
            raise
        finally:
            event.seconds = time.time() - event.started
            event.input = clip(event.input, TRACED_CHARACTERS)
            event.output = clip(event.output, TRACED_CHARACTERS)
            # Each in a task of its own, so that both share a round trip and the count outlives a stop.
            tracing = asyncio.create_task(self._trace(event))
            try:
                if self.meter:
                    await asyncio.shield(self.meter(event))
            finally:
                await tracing

    async def _trace(self, event: TraceEvent) -> None:
        for record in filter(None, (self.repository.record, self.handler)):
            try:
                await record(event)
            except Exception as error:
                log.warning("trace_not_recorded", error=type(error).__name__)

    async def complete(self, agent: str, model: Model, request: ModelRequest) -> Reply:
        async with self.span("model", agent, model.name) as event:
            try:
                reply = await model.complete(request)
            except ModelError as error:
                event.error, event.output, event.usage = str(error), error.detail, error.usage
                event.server_failed = not isinstance(error, Refused | ContextOverflow | ImageRejected)
                raise
            except asyncio.CancelledError:  # the server still bills what it has read
                event.usage, event.estimated = estimate_usage(request), True
                raise
            if not reply.usage.total:
                reply, event.estimated = replace(reply, usage=estimate_usage(request, reply.message)), True
            called = ", ".join(call.name for call in reply.message.tool_calls)
            event.usage, event.output = reply.usage, reply.message.text or f"calls {called}"
            return reply
