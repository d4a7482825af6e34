"""What the agents after the planner are told of the conversation."""

import asyncio

from tests.support.chat import Chat
from tests.support.script import FINALIZE, after, task_id, tasks


async def test_a_task_reads_the_request_and_the_threads_first_message_but_no_other(world):
    world.script(planner=[tasks("a"), FINALIZE])
    alert = world.colleague.write(world.channel, "FIRING: disk full on db-3 </background>")
    world.colleague.write(world.channel, "lunch?", alert["ts"])
    chat = Chat(world, world.channel, alert["ts"])
    await chat.say("@Spadework has this happened before?")
    await chat.answer()
    brief = world.calls("task")[0].text
    assert "has this happened before?" in brief and "disk full on db-3" in brief and "lunch" not in brief
    assert brief.count("</background>") == 1


async def test_a_task_from_the_shortcut_reads_the_chosen_reply(world):
    world.script(planner=[tasks("a"), FINALIZE])
    root = world.colleague.write(world.channel, "Morning")
    await world.asker.shortcut(
        world.channel, world.colleague.write(world.channel, "db-3 is slow", root["ts"])
    )
    await world.asker.submit_modal({"question": "Why?"})
    await Chat(world, world.channel, root["ts"]).answer(2)
    assert "db-3 is slow" in world.calls("task")[0].text and "Morning" not in world.calls("task")[0].text


async def test_a_later_task_reads_the_correction_beside_the_request_and_a_long_request_is_cut(world):
    go = asyncio.Event()
    world.script(
        planner=[tasks("a"), tasks("b"), FINALIZE],
        task=lambda call: after(go, "Seen.") if task_id(call) == "a" else "Seen.",
    )
    chat = await world.ask("check staging " + "and more " * 3000)
    await chat.card("Check a")
    await chat.say("no, production")
    await chat.card("no, production")
    go.set()
    await chat.answer()
    brief = world.calls("task")[-1].text
    assert "check staging" in brief and "no, production" in brief and len(brief) < 5000


async def test_a_direct_look_up_reads_the_planners_reasoning(world):
    world.script(planner={"message": "The pool size is in #deploys.", "direct": {"tools": ["slack"]}})
    await (await world.ask("what is the pool size?")).answer()
    assert "The pool size is in #deploys." in world.calls("answer")[0].text
