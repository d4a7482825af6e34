"""Every model call and tool call passes through here, so that it is traced."""

import time
from collections.abc import AsyncIterator, Awaitable, Callable, Mapping
from contextlib import asynccontextmanager
from dataclasses import dataclass, field
from typing import Literal

import structlog

from core.models import Model, ModelError, ModelRequest, Reply
from core.planexec.trace import TraceEvent, TraceRepository
from core.text import clip

log = structlog.get_logger()
TRACED_CHARACTERS = 1000


@dataclass(frozen=True)
class Tracer:
    repository: TraceRepository
    trace_id: str
    metadata: Mapping[str, str] = field(default_factory=dict)
    handler: Callable[[TraceEvent], Awaitable[None]] | None = None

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
                raise
            called = ", ".join(call.name for call in reply.message.tool_calls)
            event.usage, event.output = reply.usage, reply.message.text or f"calls {called}"
            return reply
