import time
from types import SimpleNamespace

import pytest

from bot.sandbox.model.calls import Say
from core.models import Message, ModelError, ModelRequest, fallback, served
from core.models.fallback import WithFallback
from core.planexec import Runner
from core.tools import tool
from tests.support.script import error, plan, use

ASK = ModelRequest("system", [Message(role="user", text="hello")])


@pytest.fixture
def both(bench, monkeypatch):
    monkeypatch.setattr(served, "GIVES_WAY_AFTER_SECONDS", 0.05)
    return WithFallback(bench.model(name="first", patience=60), bench.model("anthropic", "second"))


def by_model(first, second="From the second."):
    return lambda call: first if call.body["model"] == "first" else second


def asked(bench):
    return [call.body["model"] for call in bench.calls()]


@pytest.mark.parametrize(
    ("trouble", "because"),
    [
        (error(529, type="overloaded_error"), "overloaded"),
        (error(503), "failing"),
        (error(429, code="insufficient_quota"), "out of credit"),
        (Say("Half a", breaks_off=True), "malformed"),
    ],
)
async def test_the_second_answers_and_says_why(bench, both, trouble, because):
    bench.script(answer=by_model(trouble))
    reply = await both.complete(ASK)
    assert (reply.message.text, reply.fallback.model) == ("From the second.", "second")
    assert because in reply.fallback.because


@pytest.mark.parametrize("fault", [error(401), error(400, code="content_filter"), Say("No.", refusal=True)])
async def test_a_fault_of_the_key_or_the_request_goes_to_no_other_server(bench, both, fault):
    bench.script(answer=by_model(fault))
    with pytest.raises(ModelError):
        await both.complete(ASK)
    assert set(asked(bench)) == {"first"}


async def test_the_first_rests_and_is_then_tried_again(bench, both, monkeypatch):
    bench.script(answer=by_model(error(402)))
    await both.complete(ASK)
    bench.script(answer=by_model("From the first."))
    assert (await both.complete(ASK)).fallback

    later = time.monotonic() + fallback.REST_SECONDS
    monkeypatch.setattr(fallback, "time", SimpleNamespace(monotonic=lambda: later))
    assert not (await both.complete(ASK)).fallback
    assert asked(bench) == ["first", "second", "second", "first"]


async def test_when_both_are_down_both_reasons_are_given(bench, both):
    bench.script(answer=by_model(error(402), error(503)))
    with pytest.raises(ModelError, match=r"out of credit.*fallback model.*failing"):
        await both.complete(ASK)


async def test_a_task_changes_provider_between_two_of_its_steps(bench, both):
    @tool(writes=False)
    def look() -> str:
        """Look."""
        return "seen"

    def task(call):
        if not call.tool_results:
            return Say(calls=use("look").calls, signature="OF-THE-FIRST")
        return by_model(error(402), f"Saw: {call.tool_results[0]}")

    bench.script(planner=plan("a", tools=["kit"]), task=task)
    result = await Runner(both, bench.history, bench.traces).run(bench.request(tools=[look]))
    assert result.fallback_model.model == "second" and "seen" in result.phases[0].results[0].summary
    assert "OF-THE-FIRST" not in str([call.body for call in bench.calls() if call.body["model"] == "second"])
    counted = [event.name for event in bench.traces.events["run-1"] if event.kind == "model"]
    assert counted == ["first", "first", "second", "second", "second"]


@pytest.mark.parametrize("status", [401, 402, 404])
async def test_a_broken_fallback_does_not_make_a_short_outage_fatal(bench, both, status):
    def first(call):
        is_back = "second" in asked(bench) and asked(bench)[-3:] == ["first"] * 3
        return "From the first." if is_back else error(503)

    bench.script(answer=by_model(first, error(status)))
    assert (await both.complete(ASK)).message.text == "From the first."
