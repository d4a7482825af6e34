"""Traces, decoded with OpenTelemetry's own protocol definitions."""

import asyncio

import pytest
from aiohttp import web
from opentelemetry.proto.collector.trace.v1.trace_service_pb2 import ExportTraceServiceRequest

from bot.sandbox.loopback import serving
from tests.support.script import FILLED, FINALIZE, QUESTION, plan, tasks, use_then_report
from tests.support.servers import eventually


class Collector:
    def __init__(self):
        self.spans, self.headers, self.hangs = [], [], False

    async def receive(self, request):
        self.headers.append(request.headers)
        if self.hangs:
            await asyncio.Future()
        sent = ExportTraceServiceRequest.FromString(await request.read())
        self.spans += [span for each in sent.resource_spans for s in each.scope_spans for span in s.spans]
        return web.Response(content_type="application/x-protobuf")

    def paths(self):
        by_id = {span.span_id: span for span in self.spans}

        def path(span):
            return f"{path(by_id[span.parent_span_id])} > {span.name}" if span.parent_span_id else span.name

        return sorted(map(path, self.spans))


@pytest.fixture
async def collector(bare):
    collector, app = Collector(), web.Application()
    app.router.add_post("/v1/traces", collector.receive)
    async with serving(app, notice_hang_ups=True) as url:
        bare.settings["OTEL_EXPORTER_OTLP_ENDPOINT"] = url
        yield collector


async def test_a_run_that_asks_and_outlives_its_worker_is_one_trace_without_text(bare, collector):
    await bare.start("up", OTEL_EXPORTER_OTLP_HEADERS="x-team=abc%20def")
    bare.script(
        planner=[QUESTION, tasks("marker-a", "marker-b", tools=["gadgets"]), FINALIZE],
        task=use_then_report("probe", name="marker"),
        answer="marker",
    )
    chat = await bare.ask("marker?")
    form = await chat.answer()
    await bare.idle()
    await bare.stop()
    await bare.start("up", OTEL_EXPORTER_OTLP_HEADERS="x-team=abc%20def")
    await chat.click(form, "Submit", FILLED)
    await chat.answer(2)
    await eventually(lambda: len(collector.spans) == len(bare.calls()) + 5)

    run = "invoke_agent spadework"
    task = f"{run} > invoke_agent task"
    in_each_task = [
        task,
        f"{task} > chat stand-in",
        f"{task} > chat stand-in",
        f"{task} > execute_tool probe",
    ]
    assert collector.paths() == sorted([run, *[f"{run} > chat stand-in"] * 4, *in_each_task * 2])
    assert len({span.trace_id for span in collector.spans}) == 1
    for span in collector.spans:
        counts = {each.key: each.value.int_value for each in span.attributes}
        assert bool(counts.get("gen_ai.usage.input_tokens")) == span.name.startswith("chat")
    assert "marker" not in str(collector.spans)
    assert collector.headers[0]["x-team"] == "abc def"


async def test_text_is_sent_to_an_operator_who_opts_in(bare, collector):
    await bare.start("up", OTEL_INSTRUMENTATION_GENAI_CAPTURE_MESSAGE_CONTENT="True")
    bare.script(planner=plan("a", tools=["gadgets"]), task=use_then_report("probe", name="marker"))
    await (await bare.ask("look")).answer()
    await eventually(lambda: "result-of-marker" in str(collector.spans))


@pytest.mark.long
async def test_a_collector_that_hangs_holds_up_no_run(bare, collector):
    collector.hangs = True
    await bare.start("up")
    chat = await bare.ask("one")
    await eventually(lambda: collector.headers)
    await chat.say("two")
    await chat.answer(2)
    assert "does not take traces" in (await bare.run("doctor"))[1]
