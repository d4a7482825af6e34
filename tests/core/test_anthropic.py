"""What is particular to Anthropic's API. test_models.py has what all three protocols share."""

import json

from bot.sandbox.model.calls import Say
from core.models import Message, ModelRequest, ToolCall
from core.planexec import Runner
from core.tools import tool
from tests.support.script import error, plan, use_then_report

HELLO = [Message(role="user", text="hello")]


def marked(call):
    blocks = [*call.body["system"], *(block for turn in call.body["messages"] for block in turn["content"])]
    return [block.get("text", "") for block in blocks if "cache_control" in block]


async def test_each_call_of_a_conversation_finds_a_mark_where_its_prefix_ends(bench):
    """The cache only has entries where an earlier request had a mark."""
    bench.script(planner=plan("a"))
    runner = Runner(bench.model("anthropic"), bench.history, bench.traces)
    for run in ("run-1", "run-2"):
        await runner.run(bench.request(f"Question of {run}?", run=run, notes="A note."))
    first, second, third, _ = bench.calls("planner")
    assert any("Question of run-1?" in text for text in marked(first))
    assert any("<task_result" in text for text in marked(second))
    assert third.text.startswith(second.text[: second.text.index("</task_result>")])
    assert all(marked(call)[0] == call.system for call in bench.calls())


async def test_a_request_that_nothing_follows_pays_for_no_cache_of_its_messages(bench):
    await bench.model("anthropic").complete(ModelRequest("# Role: answer writer", HELLO))
    assert marked(bench.calls()[0]) == ["# Role: answer writer"]


async def test_effort_turns_thinking_on_and_an_older_model_does_without(bench):
    refusals = [
        "adaptive thinking is not supported on this model",
        "This model does not support the effort parameter.",
    ]
    bench.script(
        answer=[*(error(400, type="invalid_request_error", message=each) for each in refusals), "Hi"]
    )
    reply = await bench.model("anthropic", effort="high").complete(ModelRequest("system", HELLO))
    first, *_, last = (call.body for call in bench.calls())
    assert (first["thinking"], first["output_config"]) == ({"type": "adaptive"}, {"effort": "high"})
    assert reply.message.text == "Hi" and not last.keys() & {"thinking", "output_config"}


async def test_another_servers_calls_are_made_to_fit(bench):
    call = ToolCall(id="functions.look:0", name="look", arguments="{not json")
    step = [Message(role="assistant", tool_calls=(call,)), Message(role="tool", call_id=call.id, text="")]
    reply = await bench.model("anthropic").complete(ModelRequest("system", [*HELLO, *step, *step]))
    assert reply.message.text and bench.calls()[0].called == [("look", {})] * 2


async def test_a_whole_run_with_thinking_and_tools(bench):
    @tool(writes=False)
    def look() -> str:
        """Look."""
        return "seen"

    think = Say(calls=[("look", {})], signature="SIGNED==")
    bench.script(planner=plan("a", tools=["kit"]), task=[think, use_then_report("look")])
    result = await bench.runner("anthropic").run(bench.request(tools=[look]))
    assert (result.status, result.text) == ("completed", "The answer.")
    assert "SIGNED==" in json.dumps(bench.calls("task")[1].body)


async def test_the_planners_thinking_is_not_sent_back_behind_a_changed_prompt(bench):
    planner = plan("a")
    bench.script(planner=lambda call: Say(json.dumps(planner(call)), signature="BOUND=="))
    await bench.runner("anthropic").run(bench.request(notes="A note."))
    assert len(bench.calls("planner")) == 2 and "BOUND==" not in str([call.body for call in bench.calls()])
