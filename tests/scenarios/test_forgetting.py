"""Forgetting holds."""

import asyncio

import pytest

from bot.sandbox.model.calls import Say
from tests.support.chat import text_of
from tests.support.script import plan, reply, task_id, use_then_report


async def forget(world, target):
    question = await world.note_after(world.admin, world.admin.command(world.channel, f"forget {target}"))
    await world.admin.click(world.channel, question, "Forget")
    await world.until(lambda: "Forgotten: 1" in text_of(question))


@pytest.mark.parametrize("kind", ["public", "im"])
async def test_nothing_from_before_is_read_back_by_catching_up_or_by_a_tool(world, kind):
    world.script(planner=reply("The SECRET plan."))
    chat = await world.ask("what is the SECRET?", channel=world.add_channel(kind, [world.asker]))
    first = (await chat.answer(), chat.messages[0])[1]
    await forget(world, chat.run_id)
    world.model.calls.clear()
    here = {"channel": chat.channel.id}
    reads = {
        "channel": use_then_report("read_channel", **here),
        "thread": use_then_report("read_thread", **here, thread=first["ts"]),
        "search": use_then_report("search_messages", query="secret"),
        "scan": use_then_report("search_messages", query="secret", **here),
    }
    world.script(planner=plan(*reads, tools=["slack"]), task=lambda call: reads[task_id(call)])
    await chat.say("@Spadework remind me")
    await chat.answer(2)
    await world.idle()
    assert "had this message forgotten" in world.calls("answer")[0].text
    assert "SECRET" not in "".join(call.text for call in world.calls()) + await world.stored()


async def test_a_plain_reply_afterwards_gets_one_private_hint(world):
    chat = await world.ask("hello")
    await forget(world, world.workspace.permalink(world.channel, await chat.answer()))
    await chat.say("just passing", by=world.colleague)
    assert "Mention me to start afresh" in text_of(await world.note_after(world.asker, chat.say("and then?")))
    await chat.say("hm")
    await world.idle()
    assert (
        sum(
            "afresh" in note["text"] and note["channel"] == world.channel.id
            for note in world.workspace.ephemerals
        )
        == 1
    )
    assert len(world.calls()) == 1


async def test_a_streaming_draft_is_cleared(world):
    world.script(planner=plan("a"), answer=Say("SECRET words " * 400, pause=lambda _: asyncio.sleep(0.1)))
    chat = await world.ask("why?")
    await world.until(lambda: any("SECRET" in text_of(post) for post in chat.posts))
    await forget(world, chat.run_id)
    await world.idle()
    assert [text_of(post) for post in chat.posts] == [
        "An admin removed this conversation, so its work has ended."
    ]


async def test_a_new_thread_under_a_forgotten_dm_does_not_read_its_root(world):
    world.script(planner=[reply("The SECRET plan."), reply("I can't see it.")])
    chat = await world.ask("hello", channel=world.add_channel("im", [world.asker]))
    answer = await chat.answer()
    await forget(world, f"<@{world.asker.id}>")
    await world.asker.say(chat.channel, "say that again", answer["ts"])
    await world.until(lambda: len(world.calls()) == 2)
    assert "SECRET" not in world.calls()[1].text
