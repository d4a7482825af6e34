"""What compatible servers really send and refuse, as their users report it."""

import asyncio
import json

import pytest
from aiohttp import web
from pydantic import BaseModel, Field

from bot.sandbox.model.calls import Say
from core.models import Message, ModelError, ModelRequest, ModelUnavailable, ToolSpec
from core.planexec.execution import Begin, PlanexecHarness
from core.tools import tool
from tests.support.script import error, events, plan, reply, tasks, use_then_report

HELLO = [Message(role="user", text="hello")]
LOOK = ToolSpec("look", "Look.", {"type": "object", "properties": {}})
both_apis = pytest.mark.parametrize("api", ["responses", "chat"])


def body(value):
    return lambda call: web.json_response(value)


def chat_body(message, **more):
    return body({"choices": [{"message": message}], **more})


def deltas(*each, end="stop"):
    chunks = [{"choices": [{"delta": delta}]} for delta in each]
    return events(*chunks, {"choices": [{"delta": {}, "finish_reason": end}]} if end else "[DONE]")


def refusing(marker, refusal, otherwise):
    return lambda call: refusal if marker in json.dumps(call.body) else otherwise


def streamed(messages=HELLO, tools=(), **more):
    return ModelRequest("system", messages, tools, on_text=lambda text: None, **more)


@both_apis
async def test_the_plan_needs_no_max_items_and_its_bounds_are_kept_here(bench, api):
    bench.script(planner=[tasks(*"abcdef"), reply("Fine.")])
    result = await bench.runner(api).run(bench.request(allow_direct=True))
    assert result.text == "Fine." and "at most 5" in bench.calls()[1].text


async def test_an_output_classes_bounds_are_sent_as_words(bench):
    class Few(BaseModel):
        names: list[str] = Field(max_length=1)

    bench.script(planner=plan("a"), answer=[{"names": ["a", "b"]}, {"names": ["a"]}])
    assert (await bench.runner().run(bench.request(), Few)).data == Few(names=["a"])
    assert "(maxItems 1)" in json.dumps(bench.calls("answer")[0].body["text"])


@both_apis
async def test_a_bare_400_for_the_schema_still_gives_a_plan(bench, api):
    bare_400 = error(400, message="Request contains an invalid argument.")
    bench.script(planner=refusing("json_schema", bare_400, reply("Fine.")))
    assert (await bench.runner(api).run(bench.request(allow_direct=True))).text == "Fine."


async def test_a_wrong_guess_about_a_bare_400_is_not_remembered(bench):
    bench.script(planner=[error(400, message="No."), error(400, message="No."), reply("Fine.")])
    runner = bench.runner()
    assert (await runner.run(bench.request())).status == "fallback"
    await runner.run(bench.request(run="run-2", allow_direct=True))
    assert ["text" in call.body for call in bench.calls()] == [True, False, True]


async def test_azure_gets_its_reasoning_back_whole(bench):
    bench.script(answer=Say("first", signature="SIGNED=="))
    first = await bench.model().complete(ModelRequest("system", HELLO))
    await bench.model().complete(ModelRequest("system", [*HELLO, first.message, *HELLO]))
    assert "SIGNED==" in json.dumps(bench.calls()[1].body)


@pytest.mark.parametrize(
    ("api", "refusal"),
    [
        ("responses", error(404, message="Item with id 'rs_1' not found. Items are not persisted: `store`")),
        ("chat", error(400, message="messages.1.content.0: Invalid `signature` in `thinking` block")),
        ("chat", error(422, message="property 'extra_content' is unsupported")),
    ],
)
async def test_reasoning_that_is_refused_is_left_out(bench, api, refusal):
    bench.script(answer=[Say(calls=[("look", {})], signature="OLD"), refusing("OLD", refusal, "Fine.")])
    first = (await bench.model(api).complete(ModelRequest("system", HELLO, [LOOK]))).message
    history = [*HELLO, first, Message(role="tool", call_id=first.tool_calls[0].id, text="seen")]
    assert (await bench.model(api).complete(ModelRequest("system", history, [LOOK]))).message.text == "Fine."


async def test_reasoning_details_go_back_in_whole_blocks(bench):
    def detail(index, **fields):
        return {"reasoning_details": [{"type": "reasoning.text", "index": index, **fields}]}

    sealed = {"type": "reasoning.encrypted", "index": 1, "data": "SEALED"}
    call = {"index": 0, "id": "c1", "function": {"name": "look", "arguments": "{}"}}
    stream = [detail(0, text="Let ", signature=""), detail(0, text="me."), detail(0, signature="SIG")]
    stream += [detail(0, text="Again."), {"reasoning_details": [sealed, sealed]}, {"tool_calls": [call]}]
    bench.script(answer=[deltas(*stream), "Fine."])
    first = (await bench.model("chat").complete(streamed(tools=[LOOK]))).message
    await bench.model("chat").complete(
        streamed([*HELLO, first, Message(role="tool", call_id="c1", text="x")])
    )
    assert bench.calls()[1].body["messages"][2]["reasoning_details"] == [
        {"type": "reasoning.text", "index": 0, "text": "Let me.", "signature": "SIG"},
        {"type": "reasoning.text", "index": 0, "text": "Again."},
        sealed,
        sealed,
    ]


THINKING = {"type": "thinking", "thinking": [{"type": "text", "text": "Hmm."}]}
HARMLESS = {
    "a list of chunks": ("chat", chat_body({"content": [THINKING, {"type": "text", "text": "Fine."}]})),
    "streamed chunks": ("chat", deltas({"content": [THINKING]}, {"content": "Fi"}, {"content": ["ne."]})),
    "no finish reason": ("chat", deltas({"content": "Fine."}, end=None)),
    "nulls": ("chat", chat_body({"content": "Fine.", "tool_calls": None}, usage=None, error=None)),
    "counts as text": ("chat", chat_body({"content": "Fine."}, usage={"prompt_tokens": "7"})),
    "empty events": ("chat", events("", "null", {"choices": [{"delta": {"content": "Fine."}}]}, "[DONE]")),
    "content as a string": ("responses", body({"output": [{"role": "assistant", "content": "Fine."}]})),
    "only deltas": (
        "responses",
        events(
            {"type": "response.output_text.delta", "delta": "Fine."},
            {"type": "response.completed", "response": {"output": []}},
        ),
    ),
}


@pytest.mark.parametrize("departure", HARMLESS)
@pytest.mark.parametrize("asked", [ModelRequest("system", HELLO), streamed()], ids=["whole", "streamed"])
async def test_a_harmless_departure_is_accepted_whichever_form_was_asked_for(bench, departure, asked):
    api, answer = HARMLESS[departure]
    bench.script(answer=answer)
    assert (await bench.model(api).complete(asked)).message.text == "Fine."


CALL = {"name": "look", "arguments": {"at": "a"}}


@pytest.mark.parametrize(
    ("api", "answer"),
    [
        ("chat", chat_body({"tool_calls": [{"function": CALL}] * 2})),
        ("chat", deltas({"tool_calls": [{"function": CALL}] * 2})),
        ("responses", body({"output": [{"type": "function_call", **CALL}] * 2})),
    ],
)
async def test_calls_may_have_no_ids_and_objects_for_arguments(bench, api, answer):
    bench.script(answer=[answer, "Fine."])
    first = (await bench.model(api).complete(streamed(tools=[LOOK]))).message
    results = [Message(role="tool", call_id=call.id, text="seen") for call in first.tool_calls]
    await bench.model(api).complete(streamed([*HELLO, first, *results], [LOOK]))
    assert bench.calls()[1].called == [("look", {"at": "a"})] * 2


@pytest.mark.parametrize(
    ("api", "name", "complaint"),
    [
        ("responses", "prompt_cache_key", {"message": "prompt_cache_key: Extra inputs are not permitted"}),
        ("responses", "include", {"message": "Encrypted content is not supported.", "param": "include"}),
        ("responses", "reasoning", {"message": "Unsupported parameter: 'reasoning.effort'"}),
        ("chat", "stream_options", {"message": "Unrecognized request argument supplied: stream_options"}),
        ("chat", "reasoning_effort", {"message": "reasoning_effort is not enabled for this model"}),
        ("chat", "stream", {"message": "Your organization must be verified.", "param": "stream"}),
    ],
)
async def test_a_refused_optional_parameter_is_left_out_from_then_on(bench, api, name, complaint):
    bench.script(answer=lambda call: error(400, **complaint) if name in call.body else "Fine.")
    model = bench.model(api, effort="low")
    for _ in range(2):
        assert (await model.complete(streamed(cache_key="thread"))).message.text == "Fine."
    assert [name in call.body for call in bench.calls()] == [True, False, False]


async def test_an_ordinary_word_is_not_taken_for_a_parameter(bench):
    bench.script(answer=error(400, message="The input must include a question that we can store."))
    with pytest.raises(ModelError, match="rejected the request"):
        await bench.model().complete(streamed())
    assert len(bench.calls()) == 1


async def test_thinking_tokens_outside_the_completion_are_counted(bench):
    counts = {"prompt_tokens": 10, "completion_tokens": 5, "total_tokens": 115}
    bench.script(answer=chat_body({"content": "Fine."}, usage=counts))
    assert (await bench.model("chat").complete(streamed())).usage.output_tokens == 105


@both_apis
async def test_awkward_tool_schemas_are_sent_in_a_form_that_is_taken(bench, api):
    by_id = {"properties": {"id": {"type": "integer"}}, "required": ["id"]}
    either = {"anyOf": [{"$ref": "#/$defs/ById"}, {"properties": {"name": {}}}], "$defs": {"ById": by_id}}
    listed = {"type": "object", "properties": {"tags": {"type": "array"}}}
    await bench.model(api).complete(
        streamed(tools=[ToolSpec("a", "A.", either), ToolSpec("b", "B.", listed)])
    )
    [call] = bench.calls()
    sent = [each.get("function", each)["parameters"]["properties"] for each in call.body["tools"]]
    assert sent == [{"id": {"type": "integer"}, "name": {}}, {"tags": {"type": "array", "items": {}}}]


@pytest.mark.parametrize(
    "complaint",
    [
        "Invalid schema for function 'odd': 'x' is not a valid format.",
        "tools.1.custom.input_schema: JSON schema is invalid",
        "* GenerateContentRequest.tools[0].function_declarations[1].parameters.properties: bad",
    ],
)
async def test_a_tool_that_the_server_refuses_costs_only_itself_and_is_named(bench, complaint):
    @tool(writes=False)
    async def good() -> str:
        """Works."""
        return "it worked"

    @tool(writes=False)
    async def odd() -> str:
        """Is refused."""

    refusal, work = error(400, message=complaint), use_then_report("good")
    bench.script(planner=plan("a", tools=["kit"]), task=lambda call: refusal if "odd" in call.tools else work)
    result = await bench.runner().run(bench.request(tools=[good, odd]))
    assert "it worked" in result.phases[0].results[0].summary and result.refused_tools == ["odd"]
    assert len(bench.calls("task")) == 3 and "you lack them: odd" in bench.calls("task")[-1].system


@pytest.mark.parametrize("refusal", [error(400, message="Could not process image"), error(413), error(400)])
async def test_one_bad_image_costs_only_itself(bench, refusal):
    bench.script(answer=refusing("BAD", refusal, "Fine."))
    seen = [Message(role="user", text="see", images=(f"data:image/png;base64,{x}",)) for x in ("GOOD", "BAD")]
    await bench.model().complete(ModelRequest("system", seen))
    assert "GOOD" in json.dumps(bench.calls()[-1].body) and "image is left out" in bench.calls()[-1].text


async def test_a_429_without_retry_after_is_tried_for_as_long_as_the_patience(bench):
    def busy(call):
        return web.json_response({"error": "slow down"}, status=429)

    bench.script(answer=[busy, busy, busy, "Fine.", busy])
    assert (await bench.model(patience=60).complete(streamed())).message.text == "Fine."
    with pytest.raises(ModelUnavailable, match="rate limiting"):
        await bench.model(patience=0).complete(streamed())


async def test_drafts_of_an_answer_that_arrives_at_once_do_not_pile_up(bench):
    class Owner:
        conversation_id = "thread"

        def raise_if_lost(self):
            pass

        async def on_message(self, message):
            await asyncio.sleep(0)
            seen.append(len(message.text))

        async def on_complete(self):
            pass

    seen = []
    bench.script(planner=plan("a"), answer=deltas(*[{"content": "x" * 100}] * 2000))
    execution = await PlanexecHarness(bench.runner("chat"), Owner(), drafts=True).start(
        "thread", bench.request()
    )
    execution.queue([Begin()])
    await execution.run(Owner())
    assert seen[-1] == 200_000 and sum(seen) < 30 * 200_000  # every draft would be 1,000 times that


@pytest.mark.parametrize(
    "line",
    [
        f"data: {json.dumps({'choices': [{'delta': {field: 'x' * 50_000}}]})}\n\n"
        for field in ("content", "reasoning_content")
    ],
    ids=["text", "reasoning"],
)
async def test_a_stream_that_never_ends_is_dropped_at_a_cap(bench, line):
    class Endless(web.StreamResponse):
        async def write_eof(self, data=b""):
            for _ in range(2000):  # 100 MB, so that a missing cap fails the test and not the machine
                await self.write(line.encode())

    bench.script(answer=lambda call: Endless(headers={"Content-Type": "text/event-stream"}))
    with pytest.raises(ModelError, match="far past any model's output limit"):
        await bench.model("chat").complete(streamed())
    assert len(bench.calls()) == 1
