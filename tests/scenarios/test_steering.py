"""Correcting, stopping, asking on the side, branching and retrying, through the real processes."""

import asyncio
import copy
import itertools

import pytest

from bot.sandbox.demo import labels
from bot.sandbox.model.calls import Say
from bot.sandbox.slack.limits import Fault
from bot.store import runs
from tests.support.chat import Chat, text_of
from tests.support.script import (
    FINALIZE,
    QUESTION,
    after,
    error,
    never,
    plan,
    reply,
    request_of,
    task_id,
    tasks,
    use,
    use_then_report,
)


def work(call):
    return (
        "finding-done" if task_id(call) == "done" else use_then_report("probe", name=f"slow-{task_id(call)}")
    )


@pytest.fixture
async def busy(world):
    """One task has finished, and two are inside a tool call."""
    world.script(planner=plan("done", "eu", "staging", tools=["gadgets"]), task=work)
    chat = await world.ask("why?")
    await world.until(lambda: len(world.gadgets.started) == 2)
    await chat.card("✅")
    return chat


def finish(world):
    for name in ("slow-eu", "slow-staging"):
        world.gadgets.gates[name].set()


async def logs(world):
    redis = world.database.redis
    return {key: await redis.lrange(key, 0, -1) for key in await redis.keys("sw:log:*")}


async def test_a_correction_reaches_its_task_and_the_planner_and_no_other_task(world, busy):
    routed = asyncio.Event()
    world.model.brain.roles["hub"] = [
        after(
            routed, use("forward_to_agent", target_step_id="eu", text="FRANKFURT only", kind="context_update")
        ),
        "done",
    ]
    message = await busy.say("FRANKFURT only")
    await busy.card("Got your message")
    finish(world)  # the tasks are ready for their next step before the hub has decided
    world.model.brain.roles["planner"] = after(seen := asyncio.Event(), FINALIZE)
    routed.set()
    await busy.card("Passed on to “Check eu”")
    seen.set()
    await busy.answer()
    await world.idle()
    assert message["reactions"]
    assert sorted((task_id(call), "FRANKFURT" in call.text) for call in world.calls("task")[3:]) == [
        ("eu", True),
        ("staging", False),
    ]
    assert "<correction>\nFRANKFURT only" in world.calls("planner")[1].text
    assert len(busy.posts) == 1


async def test_a_correction_reaches_the_planner_when_the_hub_fails(world, busy):
    world.model.brain.roles["hub"] = error(500)
    await busy.say("FRANKFURT only")
    await busy.card("goes to the planner")
    finish(world)
    assert "The answer." in text_of(await busy.answer())
    assert "FRANKFURT only" in world.calls("planner")[1].text


async def test_the_hub_cancels_a_task_and_narrates(world, busy):
    cancel = ("forward_to_agent", {"target_step_id": "staging", "text": "not needed", "kind": "cancel"})
    world.model.brain.roles["hub"] = [Say(calls=[cancel, ("narrate", {"text": "Skipping staging."})]), "done"]
    await busy.say("skip staging")
    await busy.card("⏹️ *Check staging*\nnot needed")
    await busy.card("Skipping staging.")
    await world.until(lambda: world.gadgets.abandoned == ["slow-staging"])
    finish(world)
    await busy.answer()


async def test_wrapping_up_answers_from_what_is_known(world, busy):
    world.model.brain.roles["hub"] = use("finalize", summary="they have seen enough")
    await busy.say("that's enough, tell me now")
    await busy.answer()
    [final] = world.calls("answer")
    assert "finding-done" in final.text and "tell me now" in final.text and len(world.calls("planner")) == 1


async def test_a_late_reply_and_someone_elses_become_the_next_turns(world, busy):
    written = asyncio.Event()
    world.model.brain.roles |= {
        "answer": after(written, "First."),
        "planner": [FINALIZE, lambda call: reply(f"re {request_of(call)}")],
    }
    await busy.say("@Spadework mine too", by=world.colleague)
    finish(world)
    await world.until(lambda: world.calls("answer"))
    await busy.say("too late")
    written.set()
    await busy.answer(3)
    assert [post["text"] for post in busy.posts] == ["First.", "re mine too", "re too late"]
    assert not world.calls("hub")


@pytest.mark.parametrize(
    ("who", "how"),
    [("asker", "stop"), *itertools.product(["asker", "admin"], ["button", "@Spadework  STOP it!"])],
)
async def test_stop_aborts_calls_keeps_findings_and_the_thread_goes_on(world, busy, who, how):
    person, made = getattr(world, who), len(world.calls())
    await (busy.click(busy.cards[0], "Stop", by=person) if how == "button" else busy.say(how, by=person))
    assert "Stopped by" in text_of(await busy.answer())
    card = await busy.card("Stopped · 1 of 3")
    await world.until(lambda: len(world.gadgets.abandoned) == 2)
    await world.idle()
    assert "finding-done" in text_of(card) and not labels(card)
    assert (len(world.calls()), len(world.gadgets.started)) == (made, 2)

    world.script()
    await busy.say("so?")
    await busy.answer(2)
    assert "finding-done" in world.calls()[-1].text and "STOP it" not in world.calls()[-1].text


async def test_stop_aborts_a_model_call_and_the_askers_queued_messages(world):
    world.script(planner=never)
    chat = await world.ask("why?")
    [call] = await world.until(world.calls)
    await chat.say("and also")
    await chat.say("stop")
    await chat.answer()
    await world.until(lambda: call.ended)
    await world.idle()
    assert world.calls() == [call] and len(chat.posts) == 1


async def test_stop_closes_a_waiting_form(world):
    world.script(planner=QUESTION)
    chat = await world.ask("why?")
    form = await chat.answer()
    await world.idle()
    await chat.say("Stop.")
    await chat.shows(form, "Stopped by")
    await world.idle()
    assert not await world.database.redis.exists(runs.WAITING)


async def test_an_unauthorised_or_stale_stop_gets_a_private_note(world, busy):
    card = copy.deepcopy(busy.cards[0])
    words = [busy.say(text, by=world.colleague) for text in ("stop", "@Spadework stop")]
    for attempt in (busy.click(card, "Stop", by=world.colleague), *words):
        assert "or an admin can stop" in text_of(await world.note_after(world.colleague, attempt))
    finish(world)
    await busy.answer()
    assert "already ended" in text_of(await world.note_after(world.asker, busy.click(card, "Stop")))
    assert [post["text"] for post in busy.posts] == ["The answer."]


async def test_a_stop_outside_any_thread_is_told_where_to_go(world):
    note = await world.note_after(world.asker, world.ask("stop"))
    assert "in its thread" in note["text"] and not note["thread_ts"]


async def test_an_answer_that_finishes_as_stop_is_pressed_waits_behind_a_button(world):
    async def stop_then_answer(call):
        # The mark without waking the worker: as if the click landed after the worker's last look.
        await world.database.redis.set(
            runs.stop_key((await chat.card())["metadata"]["event_payload"]["key"][:12]), world.asker.id
        )
        return "The answer."

    world.script(planner=plan("a"), task=lambda call: after(carded, "found"), answer=stop_then_answer)
    carded = asyncio.Event()
    chat = await world.ask("why?")
    await chat.card()
    carded.set()
    held = copy.deepcopy(await chat.answer())
    assert labels(held) == {"Show answer"} and "The answer." not in text_of(held)
    assert "or an admin" in text_of(
        await world.note_after(world.colleague, chat.click(held, "Show answer", by=world.colleague))
    )
    await world.note_after(
        world.asker, asyncio.gather(chat.click(held, "Show answer"), chat.click(held, "Show answer"))
    )
    await world.idle()
    assert [post["text"] for post in chat.posts].count("The answer.") == 1


async def test_stop_just_after_delivery_began_changes_nothing(world, busy):
    card, sent = copy.deepcopy(busy.cards[0]), asyncio.Event()
    world.sandbox.faults.append(fault := Fault("chat.postMessage", hold=sent))
    finish(world)
    await world.until(lambda: fault.hits)
    await world.note_after(world.asker, busy.click(card, "Stop"))
    sent.set()
    await world.idle()
    assert [post["text"] for post in busy.posts] == ["The answer."]


async def test_a_side_question_is_answered_privately_and_leaves_no_trace(world, busy):
    world.model.brain.roles["answer"] = ["So far, one thing.", "The answer."]
    before = await logs(world)
    note = await world.note_after(world.asker, busy.say("BTW: what has SURFACED so far?"))
    [call] = world.calls("answer")
    assert text_of(note) == "So far, one thing." and "finding-done" in call.text and not call.tools
    assert await logs(world) == before and not busy.posts
    assert "one thing" not in await world.stored()

    finish(world)
    await busy.answer()
    note = await world.note_after(world.asker, busy.say("btw, AFTERWARDS?"))  # though nothing is running
    assert text_of(note) == "The answer." and len(busy.posts) == 1
    await busy.say("one more job")
    await busy.answer(2)
    prompt = world.calls("planner")[-1].text
    assert "one more job" in prompt and "SURFACED" not in prompt and "AFTERWARDS" not in prompt


async def branch_from(world, chat, message):
    assert "Your branch" in text_of(
        await world.note_after(world.asker, chat.click(message, "Branch from here"))
    )
    return Chat(world, chat.channel, chat.channel.top_level()[-1]["ts"])


async def test_a_branch_from_a_running_card_goes_its_own_way(world, busy):
    branch = await branch_from(world, busy, busy.cards[0])
    world.model.brain.roles["planner"] = lambda call: (
        reply("Branch reply.") if "BRANCH-ONLY" in call.text else FINALIZE
    )
    await branch.say("BRANCH-ONLY question")
    await branch.answer(2)
    assert "finding-done" in world.calls("planner")[-1].text
    finish(world)
    await busy.answer()
    assert "BRANCH-ONLY" not in world.calls("answer")[0].text
    await branch.say("more")
    await branch.answer(3)
    assert "result-of-slow-eu" not in world.calls()[-1].text


async def test_a_branch_from_an_old_answer_ends_there(world):
    chat = await world.ask("FIRST")
    first = await chat.answer()
    await chat.say("SECOND")
    second = await chat.answer(2)
    branch = await branch_from(world, chat, first)
    await branch.say("and now?")
    await branch.answer(2)
    assert "FIRST" in world.calls()[-1].text and "SECOND" not in world.calls()[-1].text

    await world.database.redis.delete(*await logs(world))
    assert "no saved point" in text_of(
        await world.note_after(world.asker, chat.click(second, "Branch from here"))
    )


async def test_retry_goes_on_from_the_last_checkpoint(world):
    down = error(400)
    world.script(
        planner=[tasks("good", "bad"), down],
        task=lambda call: "finding-good" if task_id(call) == "good" else down,
        answer=down,
    )
    chat = await world.ask("why?")
    failed = await chat.answer()
    world.script(planner=FINALIZE)
    world.model.calls.clear()
    assert "or an admin" in text_of(
        await world.note_after(world.colleague, chat.click(failed, "Retry", by=world.colleague))
    )
    await world.note_after(
        world.asker, asyncio.gather(chat.click(failed, "Retry"), chat.click(failed, "Retry"))
    )
    assert "The answer." in text_of(await chat.answer(2))
    await world.idle()
    assert [task_id(call) for call in world.calls("task")] == ["bad"] and len(world.calls()) == 3
    assert "finding-good" in world.calls("answer")[0].text and len(chat.cards) <= 1


async def test_a_stop_that_lands_just_before_a_form_closes_it(world):
    async def stop_then_ask(call):
        [run_id] = await world.database.redis.zrange(runs.RUNNING, 0, -1)
        await world.database.redis.set(runs.stop_key(run_id), world.asker.id)
        return QUESTION

    world.script(planner=stop_then_ask)
    chat = await world.ask("why?")
    await chat.shows(await chat.answer(), "Stopped by")


async def test_retry_grants_fresh_steps_and_outlasts_a_pause(world):
    world.script(
        planner={"direct": {"tools": ["gadgets"]}},
        answer=lambda call: use("probe", name="x") if call.tools else "Partial.",
    )
    chat = await world.ask("why?")
    failed = await chat.answer()
    assert "used all its steps" in text_of(failed)
    await world.command("pause")
    await chat.click(failed, "Retry")
    refused = await chat.answer(2)
    await world.command("resume")
    world.script()
    await chat.click(refused, "Retry")
    assert labels(await chat.answer(3)) == {"Helpful", "Not helpful", "Branch from here"}
