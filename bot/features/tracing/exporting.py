"""A run's calls as spans in OpenTelemetry's GenAI conventions, sent from a thread of their own."""

import asyncio
import json
import time
from collections import defaultdict
from collections.abc import Sequence
from contextlib import suppress

from opentelemetry.context import Context
from opentelemetry.exporter.otlp.proto.http.trace_exporter import OTLPSpanExporter
from opentelemetry.sdk.resources import Resource
from opentelemetry.sdk.trace import TracerProvider
from opentelemetry.sdk.trace.export import BatchSpanProcessor, SpanExportResult
from opentelemetry.trace import SpanKind, StatusCode, set_span_in_context
from opentelemetry.util.re import parse_env_headers

from bot.config.logs import Scrubber
from bot.config.settings import Settings
from bot.store.runs import RunRecord
from core.planexec import TraceEvent

_Attributes = dict[str, str | int]
_SEND_SECONDS = 3
_MOST_WAITING = 10_000  # spans; beyond that, they are dropped


class Exporter:
    def __init__(self, settings: Settings, scrub: Scrubber) -> None:
        base = (settings.otel_exporter_otlp_endpoint or "").rstrip("/").removesuffix("/v1/traces")
        headers = settings.otel_exporter_otlp_headers
        self._otlp = OTLPSpanExporter(
            f"{base}/v1/traces",
            headers=dict(parse_env_headers(headers.get_secret_value(), liberal=True)) if headers else None,
            timeout=_SEND_SECONDS,
        )
        # Not the global provider: libraries would add spans of their own, which may hold text.
        resource = Resource.create({"service.name": settings.otel_service_name})
        self._provider = TracerProvider(resource=resource, shutdown_on_exit=False)
        self._provider.add_span_processor(BatchSpanProcessor(self._otlp, _MOST_WAITING, 1000))
        self._tracer = self._provider.get_tracer("spadework")
        capture = settings.otel_instrumentation_genai_capture_message_content
        self._sends_text = capture in ("true", "span_only", "span_and_event")
        self._scrub = scrub

    def export(self, run: RunRecord, events: Sequence[TraceEvent], *, is_retry: bool) -> None:
        about: _Attributes = {
            **_agent("spadework"),
            "gen_ai.conversation.id": run.thread.id,
            "spadework.run.id": run.id,
            "spadework.run.status": run.status,
            **self._text({"gen_ai.input.messages": _message("user", run.origin.text)}),
        }
        began = events[0].started if is_retry and events else run.started
        error = "RunFailed" if run.status == "failed" else ""
        root = self._span("invoke_agent spadework", Context(), began, time.time(), about, error)
        by_agent: dict[str, list[TraceEvent]] = defaultdict(list)
        for event in events:
            by_agent[event.agent].append(event)
        for agent, calls in by_agent.items():
            parent = root
            if agent.startswith("task:"):  # not named after the task, since a model wrote that name
                ended = max(each.started + each.seconds for each in calls)
                about = _agent("task") | self._text({"spadework.task.id": agent.removeprefix("task:")})
                parent = self._span("invoke_agent task", root, calls[0].started, ended, about)
            for call in calls:
                self._call(call, parent)

    def _call(self, event: TraceEvent, parent: Context) -> None:
        about: _Attributes = {"gen_ai.agent.name": event.agent.partition(":")[0]}
        if event.kind == "model":
            operation, kind = "chat", SpanKind.CLIENT
            about |= {
                "gen_ai.provider.name": "openai",  # the protocol that is spoken
                "gen_ai.request.model": event.name,
                "gen_ai.usage.input_tokens": event.usage.input_tokens,
                "gen_ai.usage.output_tokens": event.usage.output_tokens,
                "gen_ai.usage.cache_read.input_tokens": event.usage.cached_tokens,
                **self._text({"gen_ai.output.messages": _message("assistant", event.output)}),
            }
        else:
            operation, kind = "execute_tool", SpanKind.INTERNAL
            text = {"gen_ai.tool.call.arguments": event.input, "gen_ai.tool.call.result": event.output}
            about |= {"gen_ai.tool.name": event.name, **self._text(text)}
        about["gen_ai.operation.name"] = operation
        error = event.error if event.error.isidentifier() or not event.error else "ModelError"
        ended = event.started + event.seconds
        self._span(f"{operation} {event.name}", parent, event.started, ended, about, error, kind)

    def _span(
        self,
        name: str,
        parent: Context,
        began: float,
        ended: float,
        about: _Attributes,
        error: str = "",
        kind: SpanKind = SpanKind.INTERNAL,
    ) -> Context:
        span = self._tracer.start_span(name, parent, kind, about, start_time=int(began * 1e9))
        if error:
            span.set_attribute("error.type", error)
            span.set_status(StatusCode.ERROR)
        span.end(int(ended * 1e9))
        return set_span_in_context(span, Context())

    def _text(self, attributes: dict[str, str]) -> _Attributes:
        if not self._sends_text:
            return {}
        return {name: self._scrub.thoroughly(text) for name, text in attributes.items()}

    async def flush(self) -> None:
        with suppress(TimeoutError):
            await asyncio.wait_for(asyncio.to_thread(self._provider.force_flush), 1)

    async def is_heard(self) -> bool:
        return await asyncio.to_thread(self._otlp.export, []) == SpanExportResult.SUCCESS


def _agent(name: str) -> _Attributes:
    return {"gen_ai.operation.name": "invoke_agent", "gen_ai.agent.name": name}


def _message(role: str, text: str) -> str:
    return json.dumps([{"role": role, "parts": [{"type": "text", "content": text}]}], ensure_ascii=False)
