"""The run boundary, the continuation driver and the Harness."""

import gc
import weakref

import pytest
from hypothesis import strategies as st
from hypothesis.stateful import RuleBasedStateMachine, invariant, rule
from structlog.testing import capture_logs

from bot.sandbox.model.calls import Say
from core.boundary import BoundaryError, Tracker
from core.continuation import Continue, coordinate
from core.harness import Ended, HarnessError, drain
from core.models import Message
from core.planexec import Sink
from core.planexec.execution import Begin, Draft, PlanexecHarness
from core.tasks import alongside
from tests.support.script import plan
from tests.support.servers import eventually

RUNS = st.sampled_from(["run", "run", "other"])


class Boundary(RuleBasedStateMachine):
    def __init__(self):
        super().__init__()
        self.tracker, self.turn, self.saved = Tracker("run"), 0, None

    def expect(self, allowed, action):
        if allowed:
            action()
        else:
            with pytest.raises(BoundaryError):
                action()
        return allowed

    @rule(id=RUNS, step=st.integers(-1, 2))
    def commit(self, id, step):
        turn = self.turn + step
        if self.expect(
            id == "run" and step > 0,
            lambda: self.tracker.commit(id, turn, [Message(role="user", text=str(turn))]),
        ):
            self.turn = turn
            assert self.tracker.live == self.tracker.completed

    @rule(id=RUNS, step=st.integers(-1, 1), anchor=st.integers(-1, 3))
    def publish(self, id, step, anchor):
        if self.expect(
            id == "run" and step == 0 and anchor > 0 and self.turn > 0,
            lambda: self.tracker.publish_durable(id, self.turn + step, anchor),
        ):
            self.saved = self.turn, anchor

    @rule(id=RUNS, anchor=st.integers(-1, 3))
    def set_initial(self, id, anchor):
        allowed = id == "run" and self.turn == 0 and anchor >= 0
        if self.expect(allowed, lambda: self.tracker.set_initial_durable(id, anchor)):
            self.saved = 0, anchor

    @rule(id=RUNS)
    def invalidate(self, id):
        if self.expect(id == "run", lambda: self.tracker.invalidate_durable(id)):
            self.saved = None

    @rule(id=RUNS, text=st.sampled_from(["a", "ab"]))
    def draft(self, id, text):
        if self.expect(id == "run", lambda: self.tracker.update_assistant(id, text)):
            partial = Message(role="assistant", text=text)
            assert self.tracker.live.messages == (*self.tracker.completed.messages, partial)

    @invariant()
    def views_are_apart(self):
        durable = self.tracker.durable
        assert self.tracker.completed.turn == self.turn
        assert (durable and (durable.turn, durable.anchor)) == self.saved
        assert not durable or (
            durable.durable and [m.text for m in durable.messages] == [str(durable.turn)] * bool(durable.turn)
        )


TestBoundary = Boundary.TestCase


def counter(seen, runs_wanted, own_observer=None):
    async def run(exchange):
        return [*exchange, len(exchange)], len(exchange)

    async def next(result, exchange, left):
        seen.append((result, list(exchange), left))
        return Continue(run, own_observer) if len(exchange) < runs_wanted else None

    return next


async def test_each_run_continues_the_exchange_and_both_observers_see_it():
    seen, own, shared = [], [], []
    outcome = await coordinate([], 5, counter(seen, 2, own.append), shared.append)
    assert (outcome.ending, outcome.exchange) == ("stopped", [0, 1])
    assert seen == [(None, [], 5), (0, [0], 4), (1, [0, 1], 3)]
    assert own == shared == [0, 1]


@pytest.mark.parametrize(
    ("budget", "wanted", "ending"),
    [(0, 0, "stopped"), (0, 1, "exhausted"), (2, 2, "stopped"), (2, 3, "exhausted")],
)
async def test_next_is_asked_even_without_budget(budget, wanted, ending):
    seen = []
    assert (await coordinate([], budget, counter(seen, wanted))).ending == ending
    assert len(seen) == budget + 1


async def test_a_cancelled_result_is_undelivered_and_a_seen_one_is_not_replayed():
    async def cancelled(result):
        return result == 1

    seen = []
    outcome = await coordinate([], 5, counter(seen, 5), cancelled=cancelled)
    assert (outcome.ending, outcome.undelivered) == ("undelivered", 1)
    assert [result for result, _, _ in seen] == [None, 0]


async def test_errors_keep_their_identity():
    failure = KeyError("mine")

    async def run(exchange):
        raise failure

    async def next(*_):
        return Continue(run)

    with pytest.raises(KeyError) as caught:
        await coordinate(None, 1, next)
    assert caught.value is failure


class Collector:
    def __init__(self):
        self.messages, self.completions = [], 0

    async def on_message(self, message):
        self.messages.append(message)

    async def on_complete(self):
        self.completions += 1


class Owner:
    conversation_id = "thread"

    def raise_if_lost(self):
        pass


@pytest.mark.parametrize(("ending", "raised"), [([], HarnessError), ([Ended(OSError())], OSError)])
async def test_only_a_stream_that_ends_well_completes(ending, raised):
    async def events():
        for event in ["one", *ending]:
            yield event

    handler = Collector()
    with pytest.raises(raised):
        await drain(events(), handler)
    assert (handler.messages, handler.completions) == (["one"], 0)


async def test_one_execution_at_a_time_and_none_after_close(bench):
    def until_drafted(words):
        return eventually(lambda: len(handler.messages) >= min(words, 2))

    bench.script(planner=plan("a"), answer=Say("The answer.", pause=until_drafted))
    harness, handler = PlanexecHarness(bench.runner(), Owner(), drafts=True), Collector()
    execution = await harness.start("thread", bench.request())
    for conversation in ("thread", "another"):
        with pytest.raises(HarnessError):
            await harness.start(conversation, bench.request())
    execution.queue([Begin()])
    await execution.run(handler)
    assert handler.messages[:-1] == [Draft("The"), Draft("The answer.")]
    assert (handler.messages[-1].text, handler.completions) == ("The answer.", 1)
    await execution.close()
    with pytest.raises(HarnessError, match="closed"):
        execution.queue([Begin()])
    assert (await harness.start("thread", bench.request())).id != execution.id


async def test_a_finished_run_is_freed_without_the_cycle_collector(bench):
    """The bot makes full collections rare, so a cycle would keep every run in memory for long."""
    bench.script(planner=plan("a", "b"))
    request = bench.request(sink=Sink())
    held = weakref.ref(request.sink)
    gc.disable()
    try:
        execution = await PlanexecHarness(bench.runner(), Owner(), drafts=True).start("thread", request)
        execution.queue([Begin()])
        await execution.run(Collector())
        del request, execution
        await eventually(lambda: held() is None, timeout=5)
    finally:
        gc.enable()


async def test_a_helper_that_fails_is_logged_and_the_work_goes_on():
    async def helper():
        raise OSError

    with capture_logs() as logs:
        async with alongside(helper()):
            await eventually(lambda: logs)
    assert [(each["event"], each["exc_info"][0]) for each in logs] == [("background_work_failed", OSError)]
