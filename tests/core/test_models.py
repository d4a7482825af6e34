import asyncio
import json
import re

import pytest
from hypothesis import given
from hypothesis import strategies as st
from pydantic import BaseModel, Field

from bot.sandbox.model.calls import Say
from core.models import (
    ContextOverflow,
    Message,
    ModelError,
    ModelRequest,
    ModelUnavailable,
    OutOfCredit,
    Refused,
    Schema,
    ToolSpec,
)
from core.models.openai import OpenAIModel, openai_client
from core.models.schema import find_object, schema_for
from core.planexec.plan import Offer
from tests.support.script import error, events, never, use
from tests.support.servers import free_port
from tests.support.world import API_KEY

HELLO = [Message(role="user", text="hello")]
TOOLS = [ToolSpec("look", "Look.", {"type": "object", "properties": {}})]


@pytest.fixture(params=["responses", "chat", "anthropic"])
def api(request):
    return request.param


@pytest.fixture(params=["whole", "streamed"])
def ask(request, bench, api):
    model = bench.model(api, timeout=5)
    on_text = (lambda text: None) if request.param == "streamed" else None
    return lambda messages=HELLO, **more: model.complete(
        ModelRequest("system", messages, on_text=on_text, **more)
    )


async def test_text_and_usage_come_back(bench, ask):
    bench.script(answer="<think>private</think>Hello there")
    reply = await ask([Message(role="user", text="hello " * 50)])
    assert reply.message.text == "Hello there"
    assert reply.usage.total == bench.calls()[0].tokens
    assert reply.usage.cached_tokens == reply.usage.input_tokens // 4 > 0
    assert not bench.calls()[0].body.keys() & {
        "temperature",
        "top_p",
        "n",
        "thinking",
        "reasoning",
        "reasoning_effort",
    }


async def test_provider_fields_return_unchanged_after_storage_and_only_to_their_issuer(bench, ask, api):
    bench.script(answer=[Say(calls=[("look", {"at": "a b"}), ("look", {})], signature="SIGNED=="), "done"])
    first = (await ask(tools=TOOLS)).message
    assert [json.loads(call.arguments) for call in first.tool_calls] == [{"at": "a b"}, {}]
    results = [
        Message(role="tool", call_id=call.id, text="seen", images=("data:image/png;base64,AA",))
        for call in first.tool_calls
    ]
    history = [*HELLO, Message.model_validate_json(first.model_dump_json()), *results]

    await ask(history, tools=TOOLS)
    await bench.model(api, name="another").complete(ModelRequest("system", history, TOOLS))
    own, other = (json.dumps(call.body) for call in bench.calls()[1:])
    assert "SIGNED==" in own
    assert "SIGNED==" not in other
    assert own.count("image/png") == 2


async def test_a_refusal_is_not_retried_and_is_billed(bench, ask):
    bench.script(answer=Say("No.", refusal=True))
    with pytest.raises(Refused) as refused:
        await ask()
    assert [call.tokens for call in bench.calls()] == [refused.value.usage.total]


async def test_truncated_calls_are_never_handed_on(bench, ask):
    bench.script(answer=Say("Half", calls=[("look", '{"at": "')], truncated=True))
    reply = await ask(tools=TOOLS)
    assert (reply.truncated, reply.message.text, reply.message.tool_calls) == (True, "Half", ())


async def test_a_reply_that_breaks_off_is_retried(bench, ask):
    bench.script(answer=[Say("one two three four five six", breaks_off=True), "whole"])
    assert (await ask()).message.text == "whole"


async def test_a_stream_that_keeps_breaking_off_is_a_failure(bench, api):
    bench.script(answer=Say("one two three four five six", breaks_off=True))
    with pytest.raises(ModelUnavailable, match="broke off"):
        await bench.model(api).complete(ModelRequest("system", HELLO, on_text=lambda text: None))


@pytest.mark.parametrize(
    ("status", "body", "raised", "attempts"),
    [
        (500, {}, ModelUnavailable, 3),
        (429, {"code": "rate_limit_exceeded"}, ModelUnavailable, 3),
        (429, {"type": "insufficient_quota"}, OutOfCredit, 1),
        (429, {"code": "project_spend_limit_exceeded"}, OutOfCredit, 1),
        (429, {"message": "Rate limit reached for input-images per min"}, ModelUnavailable, 3),
        (402, {}, OutOfCredit, 1),
        (400, {"message": "Your credit balance is too low to access the Anthropic API."}, OutOfCredit, 1),
        (529, {"type": "overloaded_error"}, ModelUnavailable, 3),
        (400, {"code": "context_length_exceeded"}, ContextOverflow, 1),
        (400, {"type": "exceed_context_size_error"}, ContextOverflow, 1),
        (400, {"message": "prompt is too long: 210000 tokens"}, ContextOverflow, 1),
        (400, {"code": "content_filter"}, Refused, 1),
        (400, {"message": f"odd key {API_KEY}"}, ModelError, 1),
        (401, {"message": f"Incorrect API key {API_KEY}"}, ModelError, 1),
    ],
)
async def test_errors_are_sorted_and_only_passing_ones_retried(bench, ask, status, body, raised, attempts):
    bench.script(answer=error(status, **body))
    with pytest.raises(ModelError) as caught:
        await ask()
    assert (type(caught.value), len(bench.calls())) == (raised, attempts)
    assert API_KEY not in str(caught.value) + caught.value.detail


async def test_an_error_inside_a_200_is_an_error(bench, api):
    bench.script(answer=error(200, code=402, message="no credit"))
    with pytest.raises(OutOfCredit):
        await bench.model(api).complete(ModelRequest("system", HELLO))


@pytest.mark.parametrize(
    "event",
    [
        {"type": "error", "code": "insufficient_quota"},
        {"error": {"code": "insufficient_quota"}},
        {
            "type": "response.failed",
            "response": {"status": "failed", "error": {"code": "insufficient_quota"}},
        },
    ],
)
async def test_an_error_inside_a_stream_is_an_error(bench, event):
    bench.script(answer=events(event))
    with pytest.raises(OutOfCredit):
        await bench.model().complete(ModelRequest("system", HELLO, on_text=print))


async def test_a_trickling_server_meets_the_deadline(bench, api):
    bench.script(answer=[Say("word " * 500, pause=lambda _: asyncio.sleep(0.05)), never])
    with pytest.raises(ModelUnavailable, match=re.escape("within 0.2 s")):
        await bench.model(api, timeout=0.2).complete(ModelRequest("system", HELLO, on_text=lambda text: None))


async def test_an_unreachable_server_is_named():
    async with openai_client("", f"http://127.0.0.1:{free_port()}/v1") as client:
        with pytest.raises(ModelUnavailable, match="cannot be reached"):
            await OpenAIModel(client, "any", patience=0).complete(ModelRequest("system", HELLO))


async def test_a_refused_schema_moves_into_the_prompt_for_good(bench, ask):
    bench.script(answer=[error(400, message="response_format json_schema is not supported"), "{}"])
    schema = Schema("shape", {"type": "object", "description": "MARK", "additionalProperties": False})
    await ask(schema=schema)
    await ask(schema=schema)
    assert ["MARK" in call.system for call in bench.calls()] == [False, True, True]
    assert "json_schema" not in json.dumps(bench.calls()[-1].body)


async def test_stale_reasoning_is_dropped_once(bench):
    bench.script(
        answer=[Say("first", signature="OLD"), error(400, code="invalid_encrypted_content"), "second"]
    )
    model = bench.model()
    first = await model.complete(ModelRequest("system", HELLO))
    assert (
        await model.complete(ModelRequest("system", [*HELLO, first.message, *HELLO]))
    ).message.text == "second"
    assert ["OLD" in json.dumps(call.body) for call in bench.calls()] == [False, True, False]
    assert all(call.body["store"] is False for call in bench.calls())


@pytest.mark.parametrize(
    ("status", "complaint"),
    [(400, "You uploaded an unsupported image."), (500, "image input is not supported")],
)
async def test_an_image_that_the_server_rejects_is_left_out_and_the_model_is_told(
    bench, ask, status, complaint
):
    refuse = error(status, message=complaint)
    bench.script(answer=lambda call: refuse(call) if "base64" in json.dumps(call.body) else call.text)
    reply = await ask([Message(role="user", text="look", images=("data:image/gif;base64,R0lG",))])
    assert re.match(r"look\n.*image is left out", reply.message.text)


@pytest.mark.parametrize("index", [None, lambda n: 0, lambda n: n, lambda n: n + 1])
@pytest.mark.parametrize("id", [None, lambda n: "same", lambda n: f"c{n}"])
@pytest.mark.parametrize("in_pieces", [True, False])
async def test_streamed_calls_stay_separate_however_they_are_numbered(bench, index, id, in_pieces):
    fragments = []
    for n in range(2):
        numbered, arguments = {"index": index(n)} if index else {}, json.dumps({"n": n})
        cut = 3 if in_pieces else len(arguments)
        fragments.append(
            {
                **numbered,
                **({"id": id(n)} if id else {}),
                "function": {"name": "look", "arguments": arguments[:cut]},
            }
        )
        fragments += [{**numbered, "function": {"arguments": arguments[cut:]}}] * in_pieces
    chunks = [{"choices": [{"delta": {"tool_calls": [each]}}]} for each in fragments]
    bench.script(answer=events(*chunks, {"choices": [{"delta": {}, "finish_reason": "stop"}]}))
    calls = (
        await bench.model("chat").complete(ModelRequest("system", HELLO, TOOLS, on_text=print))
    ).message.tool_calls
    assert [(call.name, json.loads(call.arguments)) for call in calls] == [
        ("look", {"n": 0}),
        ("look", {"n": 1}),
    ]
    assert len({call.id for call in calls}) == 2


async def test_the_stand_in_refuses_a_call_without_its_result(bench, ask):
    bench.script(answer=use("look"))
    with pytest.raises(ModelError, match="rejected"):
        await ask([*HELLO, (await ask(tools=TOOLS)).message, *HELLO])


class Inner(BaseModel):
    title: str = Field("x", min_length=1)


class Outer(BaseModel):
    inner: Inner = Field(description="a sibling of $ref")
    many: list[Inner] | None = None


class Open(BaseModel):
    anything: dict[str, int]


def assert_strict(node):
    assert not node.keys() & {"default", "minLength", "oneOf", "allOf"}
    assert "$ref" not in node or len(node) == 1
    if node.get("type") == "object":
        assert (node["additionalProperties"], node["required"]) == (False, list(node["properties"]))
    children = [*node.get("properties", {}).values(), *node.get("$defs", {}).values(), *node.get("anyOf", [])]
    for child in children + ([node["items"]] if "items" in node else []):
        assert_strict(child)


def test_our_schemas_are_strict_where_strict_mode_allows():
    assert_strict(schema_for(Outer).json)
    assert "title" in schema_for(Inner).json["properties"]
    assert_strict(Offer(["a"], True, True, True, 2).schema().json)
    assert not schema_for(Open).strict


@given(
    st.dictionaries(st.text(), st.text() | st.lists(st.integers()), min_size=1),
    st.sampled_from(["%s", "Sure {ok}:\n```json\n%s\n```\nDone {}"]),
)
def test_json_is_found_in_fences_and_prose(value, wrapping):
    assert find_object(wrapping % json.dumps(value)) == value


@pytest.mark.parametrize("text", ["", "no json", '{"tasks": [{"id": "a"}, ', '{"a":' * 100_000])
def test_broken_json_is_not_mistaken_for_a_piece_of_itself(text):
    with pytest.raises(ValueError, match="JSON"):
        find_object(text)


async def test_reasoning_without_an_opening_tag_and_commentary_are_not_shown(bench):
    said = [
        {"type": "message", "phase": phase, "content": [{"type": "output_text", "text": phase}]}
        for phase in ("commentary", "final")
    ]
    stream = [
        e
        for item in said
        for e in (
            {"type": "response.output_item.added", "item": item},
            {"type": "response.output_text.delta", "delta": item["phase"]},
        )
    ]
    bench.script(
        answer=[
            "hmm\n</think>\nAnswer",
            events(*stream, {"type": "response.completed", "response": {"output": said}}),
        ]
    )
    assert (await bench.model("chat").complete(ModelRequest("system", HELLO))).message.text == "Answer"
    drafts = []
    assert (
        await bench.model().complete(ModelRequest("system", HELLO, on_text=drafts.append))
    ).message.text == "final"
    assert drafts == ["final"]
