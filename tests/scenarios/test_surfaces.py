"""Streamed answers, Slack's agent surface and the message shortcut."""

import asyncio
import json

import pytest

from bot.config.manifest import build_manifest
from bot.delivery.stream import WORTH_STREAMING_AFTER
from bot.sandbox.model.calls import Say
from bot.sandbox.slack.limits import Fault
from tests.support.chat import Chat, text_of
from tests.support.script import never, plan


def slow(text, **pauses):
    """Streams up to each `at_N`, and waits there for that event."""

    async def pause(number):
        if event := pauses.get(f"at_{number}"):
            await event.wait()

    return Say(text, pause=pause)


def markdown_of(chat):
    return "".join(
        block["text"] for post in chat.posts for block in post["blocks"] if block["type"] == "markdown"
    )


async def test_a_quick_answer_is_one_post(world):
    world.script(planner=plan("a"))
    await (await world.ask("why?")).answer()
    assert not world.api_calls("chat.startStream")


async def test_a_slow_answer_streams_safely_and_ends_as_the_real_message(world):
    first, second = asyncio.Event(), asyncio.Event()
    text = "One <!here> [two words](https://evil.example/a) three [ok](https://ok.example/) four five six"
    world.script(planner=plan("a"), answer=slow(text, at_3=first, at_8=second))
    chat = await world.ask("see https://ok.example/")
    await world.until(lambda: "One" in markdown_of(chat))
    first.set()
    await world.until(lambda: "four" in markdown_of(chat))
    assert markdown_of(chat) == "One ‹!here> two words three ok four "
    second.set()
    answer = await chat.answer()
    await world.idle()
    assert chat.posts == [answer] and "[ok](https://ok.example/) four five six" in markdown_of(chat)
    assert "https://evil" not in json.dumps([call.arguments for call in world.sandbox.calls])


@pytest.mark.parametrize(
    "trouble",
    ["five minutes pass", "size limit", "reply to start is lost", "draft is deleted", "no streaming"],
)
async def test_the_whole_answer_arrives_once_whatever_becomes_of_the_stream(world, trouble):
    text, first, second = (
        "".join(f"word{number} " for number in range(3000)).strip(),
        asyncio.Event(),
        asyncio.Event(),
    )
    faults = {
        "size limit": Fault("chat.appendStream", "msg_too_long"),
        "reply to start is lost": Fault("chat.startStream", status=0, applied=True),
        "no streaming": Fault("chat.startStream", "feature_not_enabled"),
    }
    world.sandbox.faults += filter(None, [faults.get(trouble)])
    world.script(planner=plan("a"), answer=slow(text, at_5=first, at_50=second))
    chat = await world.ask("why?")
    await world.until(lambda: world.api_calls("chat.startStream"))
    if trouble == "five minutes pass":
        world.sandbox.methods.open_streams[chat.posts[0]["ts"]] -= 301
    elif trouble == "draft is deleted":
        del world.channel.messages[chat.posts[0]["ts"]]
    first.set()
    await world.until(lambda: any(call.error for call in world.sandbox.calls))
    second.set()
    await chat.answer()
    await world.idle()
    assert markdown_of(chat) == text


async def test_words_before_a_slow_tool_call_are_not_streamed(world):
    preamble = Say("Let me look that up for you.", [("probe", {"name": "slow"})])
    world.script(planner={"direct": {"tools": ["gadgets"]}}, answer=[preamble, "Found it."])
    chat = await world.ask("why?")
    await world.until(lambda: world.gadgets.started)
    with pytest.raises(TimeoutError):
        await world.until(lambda: world.api_calls("chat.startStream"), timeout=WORTH_STREAMING_AFTER + 0.5)
    world.gadgets.gates["slow"].set()
    assert (await chat.answer())["text"] == "Found it."


async def test_a_form_is_a_new_message_even_after_a_draft(world):
    shown = asyncio.Event()
    preamble = slow("I will file a ticket now.", at_3=shown)
    preamble.calls = [("ticket", {"title": "T"})]
    world.script(planner={"direct": {"tools": ["gadgets"]}}, answer=preamble)
    chat = await world.ask("file it")
    [draft] = await world.until(lambda: chat.posts)
    shown.set()
    form = await chat.answer()
    assert chat.posts == [form] and form["ts"] != draft["ts"] and "may I do" in form["text"]


async def test_a_crash_in_mid_stream_leaves_one_whole_answer(bare):
    _, worker = await bare.start_all("serve", "worker")
    bare.script(
        planner=plan("a"), answer=[slow("A first try at it", at_3=asyncio.Event()), "The second try."]
    )
    chat = await bare.ask("why?")
    await bare.until(lambda: "first" in markdown_of(chat))
    await bare.stop(worker)
    await bare.lapse_leases()
    await bare.start("worker")
    await chat.answer()
    assert (len(chat.posts), markdown_of(chat)) == (1, "The second try.")


async def test_the_agent_surface_shows_status_and_stops_natively_or_is_done_without(bare):
    bare.sandbox.install(build_manifest(agent=True))
    await bare.start("up")
    bare.script(planner=never)
    dm = bare.add_channel("im", [bare.asker])
    chat = Chat(bare, dm, (await bare.asker.say(dm, "why is it slow?"))["ts"])
    session = await bare.until(lambda: bare.workspace.sessions.get((dm.id, chat.root)))
    assert session == {"status": "processing", "title": "why is it slow?"}
    bare.sandbox.emit(
        {"type": "agent_session_stopped", "channel": dm.id, "thread_ts": chat.root, "user": bare.asker.id}
    )
    assert "Stopped" in text_of(await chat.answer())
    await bare.until(lambda: session["status"] == "active")

    bare.sandbox.faults.append(Fault("agents.sessions.setStatus", "feature_disabled", times=99))
    bare.script()
    await chat.say("hello")
    assert "You said: hello" in text_of(await chat.answer(2))


async def test_the_shortcut_asks_about_a_message_in_its_thread(world):
    message = world.colleague.write(world.channel, "Disk is FULL on db-3")
    await world.asker.shortcut(world.channel, message)
    assert "Disk is FULL" in text_of(world.workspace.modals[world.asker.id])
    await world.asker.submit_modal({"question": "Is this <!here> serious?"})
    chat = Chat(world, world.channel, message["ts"])
    await chat.answer(2)
    assert "Disk is FULL" in world.calls()[0].text and "Is this <!here> serious?" in world.calls()[0].text
    assert "<!here>" not in json.dumps(chat.posts)

    closed = world.workspace.add_channel("closed", "private", {world.asker.id})
    await world.asker.shortcut(closed, world.asker.write(closed, "hm"))
    assert "/invite" in text_of(await world.note_after(world.asker, world.asker.submit_modal({})))
