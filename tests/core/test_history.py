"""One conversation over many runs."""

import pytest

from bot.sandbox.model.calls import Say
from core.planexec import UnknownRun
from core.tools import ToolOutput, tool
from tests.support.script import (
    error,
    plan,
    reply,
    use,
)


@tool(writes=False)
async def look(at: str) -> str:
    """Look."""
    return "x" * 200_000


async def test_a_run_is_not_repeated_once_others_have_followed_it(bench):
    runner = bench.runner()
    for run in ("first", "second", "second"):
        await runner.run(bench.request(run=run, allow_direct=True))
    with pytest.raises(UnknownRun):
        await runner.run(bench.request(run="first", allow_direct=True))
    assert len(bench.calls()) == 2


async def test_history_is_append_only_across_runs(bench):
    bench.script(planner=plan("a"))
    for number in range(3):
        await bench.runner().run(bench.request(f"question {number}", run=f"run-{number}"))
    bodies = [call.body for call in bench.calls("planner")]
    for earlier, later in zip(bodies, bodies[1:], strict=False):  # noqa: RUF007
        assert (
            later["input"][: len(earlier["input"])] == earlier["input"]
            and later["instructions"] == earlier["instructions"]
        )


@pytest.mark.parametrize("overflow_at", [None, 9000])
async def test_old_runs_become_a_summary(bench, overflow_at):
    def planner(call):
        too_long = overflow_at and len(call.text) > overflow_at
        return error(400, code="context_length_exceeded") if too_long else reply("word " * 200)

    bench.script(planner=planner, summary="SUMMARY")
    runner = bench.runner(context_tokens=100_000 if overflow_at else 6000)
    for number in range(12):
        assert (
            await runner.run(bench.request(f"question {number}", run=f"run-{number}", allow_direct=True))
        ).status == "completed"
    assert "question 0" in bench.calls("summary")[0].text
    last = bench.calls("planner")[-1].text
    assert "SUMMARY" in last and "question 0" not in last and len(last) < 12_000


@pytest.mark.parametrize("api", ["responses", "chat"])
async def test_outgrowing_the_context_mid_task_keeps_calls_with_their_results(bench, api):
    """The stand-in refuses any request in which they are not paired."""

    @tool(writes=False)
    def dump() -> ToolOutput:
        """Dump."""
        return ToolOutput("data " * 1000)

    def work(call):
        if len(call.text) > 9000:
            return error(400, code="context_length_exceeded")
        return "finished" if len(bench.calls("task")) > 6 else Say(calls=[("dump", {}), ("dump", {})])

    bench.script(planner=plan("a", tools=["kit"]), task=work)
    result = await bench.runner(api).run(bench.request(tools=[dump]))
    assert result.phases[0].results[0].summary == "finished"
    assert "A summary." in bench.calls("task")[-1].text


@pytest.mark.parametrize(("characters_per_token", "is_summarised"), [(1.5, True), (4, False)])
async def test_the_context_is_kept_by_the_servers_own_counts(bench, characters_per_token, is_summarised):
    @tool(writes=False)
    def rows() -> str:
        """Rows."""
        return "4,17.25,9\n" * 300

    bench.server.characters_per_token = characters_per_token
    bench.script(planner=plan("a", tools=["kit"]), task=[*[use("rows")] * 12, "finished"])
    result = await bench.runner(context_tokens=20_000).run(bench.request(tools=[rows]))
    assert result.phases[0].results[0].summary == "finished"
    assert max(call.tokens for call in bench.calls("task")) <= 20_000
    assert bool(bench.calls("summary")) == is_summarised
