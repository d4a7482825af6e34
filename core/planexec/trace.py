"""The record of every model call and tool call, and the tracer that they all pass through."""

import asyncio
import time
from collections import defaultdict
from collections.abc import AsyncIterator, Awaitable, Callable, Mapping
from contextlib import AbstractAsyncContextManager, AbstractContextManager, asynccontextmanager, nullcontext
from dataclasses import dataclass, field, replace
from typing import Literal, Protocol
from uuid import uuid4

import structlog

from core.models import (
    ContextOverflow,
    Model,
    ModelError,
    ModelRequest,
    ModelUnavailable,
    Refused,
    Reply,
    Usage,
)
from core.models.errors import ImageRejected
from core.models.tokens import estimate_usage
from core.records import Record
from core.text import clip

log = structlog.get_logger()
TRACED_CHARACTERS = 1000


class TraceEvent(Record):
    id: str = ""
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
    fallback_because: str = ""  # why this model answered, and not the one that was asked


class TraceRepository(Protocol):
    async def record(self, event: TraceEvent) -> None: ...


class MemoryTraces:
    def __init__(self) -> None:
        self.events: defaultdict[str, list[TraceEvent]] = defaultdict(list)

    async def record(self, event: TraceEvent) -> None:
        self.events[event.trace_id].append(event)


Recorder = Callable[[TraceEvent], Awaitable[None]]
# It gets a model call that is about to be made, with an estimate, and its block lasts until that is counted.
Announcer = Callable[[TraceEvent], AbstractContextManager[object]]


@dataclass(frozen=True)
class Tracer:
    """A trace that cannot be stored costs only itself. If the meter fails, so does the call."""

    repository: TraceRepository
    trace_id: str
    metadata: Mapping[str, str] = field(default_factory=dict)
    handler: Recorder | None = None
    meter: Recorder | None = None
    announce: Announcer | None = None

    def _event(self, kind: Literal["model", "tool"], agent: str, name: str) -> TraceEvent:
        return TraceEvent(
            id=uuid4().hex[:12],
            trace_id=self.trace_id,
            metadata=dict(self.metadata),
            kind=kind,
            agent=agent,
            name=name,
            started=time.time(),
        )

    def span(
        self, kind: Literal["model", "tool"], agent: str, name: str
    ) -> AbstractAsyncContextManager[TraceEvent]:
        return self._recording(self._event(kind, agent, name))

    @asynccontextmanager
    async def _recording(self, event: TraceEvent) -> AsyncIterator[TraceEvent]:
        event.started = time.time()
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

    async def complete(
        self,
        agent: str,
        model: Model,
        request: ModelRequest,
        before: Callable[[], Awaitable[None]] | None = None,
    ) -> Reply:
        """If `before` raises, there is no call."""
        event, estimate = self._event("model", agent, model.name), estimate_usage(request)
        event.usage, event.estimated = estimate, True  # the server bills what it has read, however this ends

        async def count_attempt(error: Exception) -> None:
            if isinstance(error, ModelUnavailable) and error.may_be_billed:
                async with self.span("model", agent, error.model or model.name) as wasted:
                    wasted.usage, wasted.estimated, wasted.error = estimate, True, str(error)

        with self.announce(event) if self.announce else nullcontext():
            if before:
                await before()
            async with self._recording(event):
                return await _call(model, replace(request, on_failed_attempt=count_attempt), event)


async def _call(model: Model, request: ModelRequest, event: TraceEvent) -> Reply:
    """It fills in the event."""
    try:
        reply = await model.complete(request)
    except ModelError as error:
        event.name, event.error, event.output = error.model or event.name, str(error), error.detail
        event.server_failed = not isinstance(error, Refused | ContextOverflow | ImageRejected)
        if not (isinstance(error, ModelUnavailable) and error.may_be_billed):
            event.usage, event.estimated = error.usage, False
        raise
    if not reply.usage.total:
        reply = replace(reply, usage=estimate_usage(request, reply.message))
    else:
        event.estimated = False
    if reply.fallback:
        event.name, event.fallback_because = reply.fallback
    called = ", ".join(call.name for call in reply.message.tool_calls)
    event.usage, event.output = reply.usage, reply.message.text or f"calls {called}"
    return reply
