"""Once a run has read what a guest in its channel may not, nothing more of it shows there."""

import asyncio

import pytest

from bot.sandbox.demo import labels
from bot.sandbox.model.calls import Say
from tests.support.automations import Automating
from tests.support.chat import text_of
from tests.support.script import FILLED, FINALIZE, QUESTION, plan, reply, tasks, use, use_then_report


@pytest.fixture
async def world(archive):
    world = archive.world
    world.guest, world.alerts = world.person("guest", "guest"), archive.new_channel()
    world.channel.members.add(world.guest.id)
    await archive.join(world.alerts)
    await world.colleague.say(world.alerts, "HERON is down")
    world.sandbox.calls.clear()
    return world


def shown_to_all(world):
    """Also what was shown for only a moment."""
    public = (
        "chat.postMessage",
        "chat.update",
        "chat.startStream",
        "chat.appendStream",
        "files.completeUploadExternal",
    )
    return str([call.arguments for call in world.sandbox.calls if call.method in public])


async def private_note(world, showing):
    def find():
        notes = [each for each in world.workspace.ephemerals if each["channel"] == world.channel.id]
        return next((each for each in notes if showing in labels(each)), None)

    note = await world.until(find)
    assert note["recipient"] == world.asker.id
    return note


async def test_the_asker_alone_gets_the_answer_until_they_share_it(world):
    sql = f'SELECT text AS heron FROM "{world.alerts.name}"'
    world.script(
        planner=plan("a", tools=["data"]),
        task=use_then_report("export_table", sources=[world.alerts.id], sql=sql, name="heron.csv"),
        answer=Say("HERON is down. " * 12, pause=lambda _: asyncio.sleep(0.08)),  # slow enough to stream
    )
    chat = await world.ask("export the alerts")
    stub, note = await chat.answer(), await private_note(world, "Share")
    await world.idle()
    assert "HERON is down" in text_of(note) and "heron.csv" in text_of(note) and "privately" in text_of(stub)
    assert "heron" not in shown_to_all(world).lower()
    assert "alone" in text_of(
        await world.note_after(world.guest, chat.click(stub, "Show it to me", by=world.guest))
    )
    assert "HERON" in text_of(await world.note_after(world.asker, chat.click(stub, "Show it to me")))
    assert "AS heron" in text_of(await world.note_after(world.asker, chat.click(note, "Show queries")))

    pressed = dict(note)
    await asyncio.gather(chat.click(note, "Share"), chat.click(pressed, "Share"))
    await chat.shows(note, "It is in the thread")
    [_, answer, file] = chat.posts
    assert (
        "HERON is down" in text_of(answer) and b"HERON" in world.workspace.files[file["files"][0]["id"]].data
    )
    asked = chat.click(answer, "Show queries", by=world.guest)
    assert "heron" not in text_of(await world.note_after(world.guest, asked))

    world.script(planner=reply("EGRET too."))  # it may come from the findings
    await chat.say("anything else?")
    await chat.answer(3)
    assert "EGRET" not in shown_to_all(world)


async def test_a_question_after_such_a_read_is_private_too(world):
    question = {**QUESTION, "question": {**QUESTION["question"], "reason": "HERON has two."}}
    world.script(
        planner=[tasks("a", tools=["slack"]), question, FINALIZE],
        task=use_then_report("read_channel", channel=world.alerts.id),
    )
    chat = await world.ask("look")
    stub, form = await chat.answer(), await private_note(world, "Submit")
    await chat.click(form, "Submit", FILLED)
    await private_note(world, "Share")
    await chat.shows(stub, "Answered by")
    assert "Antarctica" in world.calls("planner")[-1].text and "HERON" not in shown_to_all(world)


@pytest.mark.parametrize("read", ["this channel", "a channel of the guest's"])
async def test_what_the_guest_may_read_is_answered_in_the_open(world, read):
    world.alerts.members.update([world.guest.id] if read != "this channel" else [])
    channel = world.channel if read == "this channel" else world.alerts
    world.script(planner=plan("a", tools=["slack"]), task=use_then_report("read_channel", channel=channel.id))
    assert "The answer." in text_of(await (await world.ask("look")).answer())


async def test_facts_from_elsewhere_are_left_to_recall(world):
    fact = "staging is HERON-2"
    world.script(
        planner={"direct": {"tools": ["memory"]}},
        answer=lambda call: "Saved." if call.tool_results else use("remember", fact=fact),
    )
    await (await world.ask(f"remember that {fact}", channel=world.alerts)).answer()
    world.script()
    assert "You said" in text_of(await (await world.ask("what is staging?")).answer())
    assert "HERON" not in world.calls()[-1].text and "1 more are not shown" in world.calls()[-1].text
    world.script(planner={"direct": {"tools": ["memory"]}}, answer=use_then_report("recall", query="staging"))
    assert "privately" in text_of(await (await world.ask("what is staging?")).answer())
    assert "HERON-2" in text_of(await private_note(world, "Share"))


async def test_an_automations_approval_says_that_guests_will_read_along(world):
    _, form = await Automating(world).propose("create_schedule", instruction="Sum up", cron="0 9 * * *")
    assert f"1 guest in #{world.channel.name} will read its results" in text_of(form)


async def test_a_private_approval_stays_private_when_its_history_is_dropped(world):
    steps = [use("read_channel", channel=world.alerts.id), use("ticket", title="HERON is down")]
    world.script(
        planner={"direct": {"tools": ["slack", "gadgets"]}}, answer=lambda call: steps[len(call.tool_results)]
    )
    chat = await world.ask("file it")
    await private_note(world, "Approve")
    await world.colleague.delete(world.alerts, world.alerts.top_level()[-1])
    world.script(planner=reply("Noted."))
    await chat.say("@Spadework what is waiting?")
    assert "privately" in text_of(await chat.answer(2)) and "HERON" not in world.calls()[-1].text
