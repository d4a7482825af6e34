import json
from dataclasses import replace

from core.tools import tool
from tests.support.script import plan, use


@tool(writes=False)
def small(key: str) -> str:
    """Look up a key."""
    return f"value-of-{key}"


def large(number):
    return replace(small, name=f"large_{number}", description=f"Does thing {number}. " + "Detail. " * 875)


async def test_a_hundred_large_tools_are_named_and_loaded_when_needed(bench):
    steps = [use("load_tools", names=["large_77", "nope"]), use("load_tools", names=["large_77"])]
    bench.script(planner=plan("a", tools=["kit"]), task=[*steps, use("large_77", key="k"), "Found."])
    await bench.runner().run(bench.request(tools=[small, *map(large, range(100))]))

    first, refused, loaded, last = bench.calls("task")
    assert max(len(json.dumps(call.body)) for call in bench.calls()) < 50_000  # all of them take 700,000
    assert "small" in first.tools and "large_77" not in first.tools
    assert "large_77: Does thing 77." in json.dumps(first.body["tools"])
    assert "There is no nope" in refused.tool_results[0] and "large_77" in loaded.tools
    assert "value-of-k" in last.tool_results[-1]


async def test_more_tools_than_a_server_takes_can_all_be_reached(bench):
    many = [replace(small, name=f"tool_{number}") for number in range(300)]
    steps = [use("load_tools", names=["tool_299"]), use("tool_299", key="k"), "Found."]
    bench.script(planner=plan("a", tools=["kit"]), task=steps)
    await bench.runner("chat").run(bench.request(tools=many))
    assert max(len(call.tools) for call in bench.calls()) <= 128
    assert "value-of-k" in bench.calls("task")[-1].tool_results[-1]


async def test_loading_keeps_to_the_budget_and_checks_no_source(bench):
    names = [f"large_{number}" for number in range(10, 30)]
    bench.script(planner=plan("a", tools=["kit"]), task=[use("load_tools", names=names), "Made up."])
    result = await bench.runner().run(bench.request(tools=list(map(large, range(100)))))
    assert len(json.dumps(bench.calls("task")[1].body["tools"])) // 3 < 20_000 and result.tools_unused
