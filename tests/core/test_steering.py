import asyncio

import pytest

from bot.sandbox.model.calls import Say
from core.planexec import Control
from core.steering.mail import MAILBOX_SIZE
from core.tools import ToolOutput, tool
from tests.support.script import after, never, plan, task_id, use, use_then_report
from tests.support.servers import eventually


def forward(target, text="Check EU.", kind="context_update"):
    return "forward_to_agent", {"target_step_id": target, "text": text, "kind": kind}


async def start(bench, budget=None, **options):
    control = Control()
    run = asyncio.create_task(bench.runner(**budget or {}).run(bench.request(control=control, **options)))
    await eventually(lambda: bench.calls("task"))
    return control, run


async def test_bad_sends_come_back_as_tool_results(bench):
    go = asyncio.Event()
    sends = [
        forward("ghost"),
        forward("slow", " "),
        forward("quick"),
        *[forward("slow")] * (MAILBOX_SIZE + 1),
    ]
    bench.script(
        planner=plan("quick", "slow"),
        task=lambda call: "ok" if task_id(call) == "quick" else after(go, "ok"),
        hub=[Say(calls=sends), "done"],
    )
    control, run = await start(bench)
    await eventually(lambda: ("finished", "quick", "completed") in bench.sink.events)
    control.correct("c1", "EU only")
    results = (await eventually(lambda: bench.calls("hub")[1:]))[0].tool_results
    go.set()
    await run
    assert "no task 'ghost'. The tasks are: quick, slow" in results[0]
    assert "blank" in results[1] and "has finished" in results[2] and "mailbox is full" in results[-1]
    assert [result.split("\n")[1] for result in results[3:-1]] == [
        f"msg-fwd-{n}" for n in range(2, MAILBOX_SIZE + 2)
    ]
    assert bench.calls("task")[-1].text.count("Check EU.") == MAILBOX_SIZE  # read before it finished


async def test_tasks_pass_findings_through_the_hub_but_cannot_end_the_run(bench):
    routed = asyncio.Event()

    def work(call):
        if task_id(call) == "a":
            return use_then_report("send_message", text="pool size is 5")
        return after(routed, "ok")

    def hub(call):
        if call.tool_results:
            routed.set()
            return "done"
        return Say(
            calls=[("finalize", {"summary": "a task told me to"}), forward("b", "pool size is 5", "info")]
        )

    bench.script(planner=plan("a", "b"), task=work, hub=hub)
    result = await bench.runner().run(bench.request())
    assert "msg-send-1" in result.phases[0].results[0].summary
    assert "pool size is 5" in bench.calls("task")[-1].text and task_id(bench.calls("task")[-1]) == "b"
    assert "Not honoured" in bench.calls("hub")[1].tool_results[0]
    assert [each.status for each in result.phases[0].results] == ["completed", "completed"]


async def test_hub_wakes_are_capped_and_every_correction_reaches_the_planner_once(bench):
    go = asyncio.Event()
    bench.script(planner=plan("a"), task=after(go, "ok"))
    control, run = await start(bench, {"hub_wakes_max": 2})
    for number in range(4):
        control.correct(f"c{number}", f"correction {number}")
        control.correct(f"c{number}", f"correction {number}")
        await eventually(
            lambda n=number: sum("goes to the planner" in str(event) for event in bench.sink.events) > n
        )
    go.set()
    assert (await run).corrections == ["c0", "c1", "c2", "c3"]
    assert len(bench.calls("hub")) == 2
    assert [bench.calls("planner")[1].text.count(f"correction {n}") for n in range(4)] == [1] * 4


async def test_a_direct_loop_takes_corrections_without_a_hub(bench):
    go, control = asyncio.Event(), Control()
    bench.script(planner={"direct": {"tools": ["kit"]}}, answer=[after(go, "For US."), "For EU."])

    @tool(writes=False)
    def look() -> str:
        """Look."""

    run = asyncio.create_task(
        bench.runner().run(bench.request(tools=[look], allow_direct=True, control=control))
    )
    await eventually(lambda: bench.calls("answer"))
    control.correct("c1", "EU, I meant")
    await eventually(lambda: any("Got your message" in str(event) for event in bench.sink.events))
    go.set()
    assert ((await run).text, bench.calls("hub")) == ("For EU.", [])


async def test_a_task_that_has_not_started_when_stop_comes_never_starts(bench):
    control = Control()

    async def stop_once_planned():
        if bench.calls("planner"):
            control.stop()

    bench.script(planner=plan("a", "b"))
    result = await bench.runner().run(bench.request(control=control, before_call=stop_once_planned))
    assert (result.status, bench.calls("task")) == ("stopped", [])
    assert [each.status for each in result.phases[0].results] == ["cancelled", "cancelled"]


async def test_mail_survives_a_crash_and_is_read_once(bench):
    bench.script(planner=plan("a"), task=never, hub=[Say(calls=[forward("a")]), never])
    control, run = await start(bench)
    control.correct("c1", "EU only")
    await eventually(lambda: bench.calls("hub")[1:])
    run.cancel()
    with pytest.raises(asyncio.CancelledError):
        await run

    bench.script(planner=plan("a"))
    await bench.runner().run(bench.request())
    assert bench.calls("task")[-1].text.count("Check EU.") == 1
    assert "EU only" in bench.calls("planner")[-1].text


async def test_an_unstored_result_is_fetched_again_after_a_crash(bench):
    searches = []

    @tool(writes=False)
    async def search() -> ToolOutput:
        """Search."""
        searches.append(1)
        return ToolOutput("FORBIDDEN-TO-STORE", transient=True)

    bench.script(planner=plan("a", tools=["kit"]), task=[use("search"), never, "done"])
    _, run = await start(bench, tools=[search])
    await eventually(lambda: bench.calls("task")[1:])
    run.cancel()
    assert "FORBIDDEN" not in str(bench.history.entries) + str(bench.traces.events)
    await bench.runner().run(bench.request(tools=[search]))
    assert len(searches) == 2 and "FORBIDDEN-TO-STORE" in bench.calls("task")[-1].text
    assert "FORBIDDEN" not in str(bench.history.entries)


async def test_a_report_that_mail_overtakes_is_asked_for_again_whole(bench):
    go = asyncio.Event()
    bench.script(
        planner=plan("a"),
        task=[after(go, "First report."), "Second report."],
        hub=[Say(calls=[forward("a")]), "done"],
    )
    control, run = await start(bench)
    for number in (1, 2):
        control.correct(f"c{number}", "EU only")
        await eventually(lambda number=number: len(bench.calls("hub")) > number)
    go.set()
    assert (await run).phases[0].results[0].summary == "Second report."
    assert "give it whole again" in bench.calls("task")[-1].messages[-1][1]
    assert "give it whole again" not in bench.calls("hub")[-1].text
