"""Posts and edits that Slack loses, delays or refuses."""

import asyncio

import pytest

from bot.sandbox.slack.limits import Fault
from bot.store import runs
from tests.support.script import (
    QUESTION,
    after,
    never,
    plan,
)


@pytest.mark.parametrize(
    "fault",
    [
        {"status": 0, "applied": True},
        {"status": 500, "applied": True},
        {"error": "fatal_error"},
        {"status": 503},
        {"status": 429},
    ],
)
async def test_a_post_in_doubt_is_looked_for_before_it_is_sent_again(world, fault):
    world.sandbox.faults.append(Fault("chat.postMessage", **fault))
    chat = await world.ask("hello")
    await chat.answer()
    await world.idle()
    assert len(chat.posts) == 1


@pytest.mark.parametrize("code", ["is_archived", "not_in_channel", "restricted_action"])
async def test_a_failure_that_cannot_heal_ends_cleanly_and_is_recorded(world, code):
    world.script(planner=QUESTION)
    world.sandbox.faults.append(Fault("chat.postMessage", code, times=99))
    await world.ask("hello")
    await world.idle()
    [run] = await runs.latest(world.database, runs.ALL, 5)
    assert (run.status, code in run.problem, len(world.api_calls("chat.postMessage"))) == (
        "undeliverable",
        True,
        1,
    )
    assert not await world.database.redis.exists(runs.WAITING, run.thread.key("forms"))


async def test_a_deleted_card_does_not_block_the_answer(world):
    go = asyncio.Event()
    world.script(planner=plan("a"), task=after(go, "found"))
    chat = await world.ask("why?")
    del world.channel.messages[(await chat.card())["ts"]]
    go.set()
    await chat.answer()
    await world.idle()


@pytest.mark.long
async def test_a_post_that_lands_after_it_was_sent_again_is_removed(world):
    """Slack sits on the request until the bot has timed out, looked, and posted anew."""
    world.sandbox.faults.append(Fault("chat.postMessage", status=0))
    chat = await world.ask("hello")
    answer = await chat.answer()
    world.sandbox.methods.chat_postMessage(world.api_calls("chat.postMessage")[0].arguments)
    assert len(chat.posts) == 2
    await world.until(lambda: chat.posts == [answer])


@pytest.mark.long
async def test_one_card_that_cannot_be_edited_holds_up_no_other(world):
    world.script(planner=plan("a"), task=never)
    stuck, other = [await world.ask("why?", channel=world.add_channel()) for _ in range(2)]
    await asyncio.gather(stuck.card(), other.card())
    fault = Fault(
        "chat.update", "internal_error", times=999, when=lambda given: given["channel"] == stuck.channel.id
    )
    world.sandbox.faults.append(fault)
    await stuck.say("stop")
    await world.until(lambda: fault.hits)
    await other.say("stop")
    await other.card("Stopped")
    fault.times = 0
    await stuck.card("Stopped")
