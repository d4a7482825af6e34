"""A call that cannot be counted is not free, and a write does not go unaudited."""

import asyncio
from contextlib import suppress

import pytest
from redis import ConnectionError as RedisIsAway

from bot.config.prices import Prices
from bot.store import audit, usage
from bot.store.meter import Meter
from core.planexec import Control, Runner
from core.tasks import Background
from core.tools import tool
from tests.support.script import events, never, plan, reply, use_then_report
from tests.support.servers import eventually

BILLED = {"person": "U1", "channel": "C1"}


class BrokenTraces:
    async def record(self, event):
        raise RedisIsAway


@pytest.fixture
def runner(bare, bench):
    meter = Meter(bare.database, Prices({}), Background())
    return Runner(bench.model("chat"), bench.history, BrokenTraces(), meter=meter.count)


def used(world):
    return usage.totals(world.database, ("person", "U1"), usage.last_days(1))


async def test_calls_are_counted_and_writes_audited_although_no_trace_can_be_stored(bare, bench, runner):
    @tool
    def ticket() -> str:
        """File a ticket."""
        return "filed"

    bench.script(planner=plan("a", tools=["kit"]), task=use_then_report("ticket"))
    await runner.run(bench.request(tools=[ticket], metadata=BILLED, allow_sub_agent_writes=True))
    assert (await used(bare)).tokens == sum(call.tokens for call in bench.calls())
    assert [entry.action for entry in await audit.latest(bare.database, 9)] == ["write `ticket`: done"]


async def test_a_run_waits_for_its_count_which_is_stored_once_even_if_the_run_is_cancelled(
    bare, bench, runner
):
    script, attempts = bare.database.script, []

    async def lose_the_first_reply(*arguments):
        attempts.append(outcome := await script(*arguments))
        if len(attempts) == 1:
            raise RedisIsAway
        return outcome

    bare.database.script = lose_the_first_reply
    bench.script(planner=plan("a"))
    run = asyncio.create_task(runner.run(bench.request(metadata=BILLED)))
    await eventually(lambda: attempts)
    run.cancel()
    with suppress(asyncio.CancelledError):
        await run
    await eventually(lambda: len(attempts) == 2)
    assert (await used(bare)).calls == len(bench.calls()) == 1


async def test_a_call_without_usage_or_cut_short_is_estimated(bare, bench, runner):
    bench.script(answer=events({"choices": [{"delta": {"content": "Hi"}, "finish_reason": "stop"}]}))
    await runner.aside(bench.request(metadata=BILLED))
    first, control = (await used(bare)).tokens, Control()
    bench.script(planner=never)
    run = asyncio.create_task(runner.run(bench.request(metadata=BILLED, control=control)))
    await eventually(lambda: bench.calls("planner"))
    control.stop()
    await run
    assert 100 < first < (await used(bare)).tokens - 100


async def test_an_error_from_a_meter_is_not_swallowed(bench):
    bench.script(planner=reply("Hi."))
    runner = Runner(bench.model(), bench.history, bench.traces, meter=BrokenTraces().record)
    with pytest.raises(RedisIsAway):
        await runner.run(bench.request(allow_direct=True))


async def test_a_stream_that_ends_in_an_error_is_counted(bare, bench, runner):
    bench.script(
        planner=[
            events({"choices": [{"delta": {"content": "Hi"}}]}, {"error": {"type": "overloaded_error"}}),
            reply("Hi."),
        ]
    )
    await runner.run(bench.request(metadata=BILLED, allow_direct=True))
    assert (await used(bare)).calls == len(bench.calls()) == 2
