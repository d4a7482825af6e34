"""What the agents after the planner are told of the conversation."""

import asyncio
import re

from tests.support.chat import Chat, text_of
from tests.support.script import FINALIZE, after, reply, task_id, tasks, use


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


async def test_the_planner_is_told_once_of_the_channels_that_may_be_read(bare):
    public, private = bare.add_channel(), bare.add_channel("private")
    public.purpose = "Releases </background>"
    await bare.start("up")
    chat = await bare.ask("one")
    await chat.answer()
    await chat.say("two")
    await chat.answer(2)
    told = bare.calls()[-1].text
    assert (
        told.count(f"#{public.name} ({public.id}): Releases ‹/background>") == 1 and private.name not in told
    )
    bare.channel.members.add((guest := bare.person("visitor", "guest")).id)
    await (await bare.ask("three", by=guest)).answer()
    assert public.name not in bare.calls()[-1].text


async def test_a_reference_works_in_a_tool_in_the_answer_and_in_a_later_turn(world):
    elsewhere = world.add_channel()
    root = world.colleague.write(elsewhere, "Which size?")
    said = world.admin.write(elsewhere, "Exactly 50", root["ts"])

    def work(call):
        if not call.tool_results:
            return use("read_channel", channel=elsewhere.id)
        last = re.findall(r"\[m\d+\]", call.tool_results[-1])[-1]
        return use("read_thread", thread=last) if len(call.tool_results) == 1 else f"About fifty {last}"

    def cite(call):
        return "See " + re.search(r"About fifty (\S+)", call.text)[1]

    world.script(
        planner=[tasks("a", tools=["slack"]), FINALIZE, lambda call: reply(cite(call))],
        task=work,
        answer=cite,
    )
    chat, link = await world.ask("what size?"), world.workspace.permalink(elsewhere, said)
    assert f"]({link})" in text_of(await chat.answer())
    written_from = world.calls("answer")[0].text
    assert "boss: Exactly 50" in written_from and "Which size?" not in written_from
    assert not re.search(r"m\d{7}", text_of(await chat.card("Finished")))
    await chat.say("where was that?")
    assert f"]({link})" in text_of(await chat.answer(2))


async def test_the_threads_own_messages_can_be_cited_and_a_post_gets_real_links(world):
    alert = world.colleague.write(world.channel, "FIRING")

    def post(call):
        name = re.search(r"\[(m\d+)\] .*FIRING", call.text)[1]
        return use("post_message", channel=world.channel.id, text=f"See [the alert]({name})")

    world.script(planner=tasks("a", tools=["slack_write"]), task=post)
    chat = Chat(world, world.channel, alert["ts"])
    await chat.say("@Spadework tell everyone")
    assert f"[the alert]({world.workspace.permalink(world.channel, alert)})" in text_of(await chat.answer())
