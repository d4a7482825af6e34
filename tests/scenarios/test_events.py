"""Events as Slack really sends them: twins, edits, deletions and posts through apps."""

import asyncio

import pytest

from bot.sandbox.slack.limits import Fault
from bot.sandbox.slack.workspace import BOT
from tests.support.chat import Chat, text_of
from tests.support.script import QUESTION, after, never, plan, reply, request_of


async def deliver(world, event):
    assert await world.sandbox.event_delivery.deliver("events_api", world.sandbox.wrap(event))


@pytest.mark.parametrize("twin", ["comes", "never comes"])
async def test_a_file_is_seen_although_the_first_event_lacks_it(world, twin):
    message = world.asker.write(world.channel, "@Spadework read this", files={"orders.csv": b"a"})
    whole, mention = world.sandbox.events_for(world.channel, message)
    if twin == "comes":
        world.sandbox.faults.append(Fault("conversations.replies", status=429, times=99))
    await deliver(world, mention)
    if twin == "comes":
        await deliver(world, whole)
    await Chat(world, world.channel, message["ts"]).answer()
    await world.idle()
    assert ["orders.csv" in request_of(call) for call in world.calls()] == [True]


@pytest.mark.parametrize("slack_tells", [True, False])
async def test_a_deleted_request_leaves_nothing_at_the_top_level(world, slack_tells):
    world.script(planner=after(go := asyncio.Event(), reply("Too late.")))
    chat = await world.ask("why?")
    await world.until(world.calls)
    if slack_tells:
        await world.asker.delete(world.channel, chat.messages[0])
    else:
        del world.channel.messages[chat.root]
        go.set()
    await world.idle()
    assert not world.channel.messages and bool(world.api_calls("chat.postMessage")) != slack_tells


async def test_deleting_a_request_stops_its_tasks_and_closes_its_form(world):
    world.script(planner=plan("a"), task=never)
    running = await world.ask("why?")
    await running.card("Check a")
    await world.asker.delete(world.channel, running.messages[0])
    await running.card("Stopped")
    world.script(planner=QUESTION)
    waiting = await world.ask("why?")
    form = await waiting.answer()
    await world.asker.delete(world.channel, waiting.messages[0])
    await waiting.shows(form, "Its request was deleted")
    await world.idle()
    assert not running.posts and waiting.posts == [form]


async def test_a_person_is_answered_through_an_app_and_a_bot_is_not(world):
    through_app = {"bot_id": "B0APP", "bot_profile": {"name": "Launcher"}}
    robot = await world.ask("beep", by=world.person("robot", "bot"), **through_app)
    chat = await world.ask("hello", **through_app)
    assert "You said: hello" in text_of(await chat.answer())
    await chat.say("and more", **through_app)
    await chat.answer(2)
    await world.idle()
    assert len(world.calls()) == 2 and not robot.posts and "reactions" not in robot.messages[0]


async def test_an_edit_that_adds_a_mention_is_answered_once_and_no_other_edit_is(world):
    long_ago = world.asker.write(world.channel, "is it down?", ts="1700000000.000100")
    await world.asker.edit(world.channel, long_ago, "is it still down?")
    await world.asker.edit(world.channel, long_ago, "@Spadework is it down?")
    assert "You said: is it down?" in text_of(await Chat(world, world.channel, long_ago["ts"]).answer())
    answered = await world.ask("hello")
    await answered.answer()
    await world.idle()
    await world.database.redis.delete(*await world.database.redis.keys("sw:once:*"))  # a day has passed
    for message in (long_ago, answered.messages[0]):
        for text in ("@Spadework a typo mended", "no mention", "@Spadework again"):
            await world.asker.edit(world.channel, message, text)
    await world.idle()
    assert sum(m.get("bot_id") == BOT for m in world.channel.messages.values()) == len(world.calls()) == 2
    assert "It is now" in world.calls()[0].text and world.calls()[0].text.count("is it down?") == 1


async def test_deleting_a_request_keeps_the_message_that_was_sent_in_its_place(world):
    world.script(
        planner=lambda call: reply("Answered.") if request_of(call) == "why?" else plan("a"), task=never
    )
    chat = await world.ask("whu?", channel=world.add_channel("im", [world.asker]))
    await chat.card("Check a")
    await chat.say("why?")
    await chat.card("Got your message")
    await world.asker.delete(chat.channel, chat.messages[0])
    assert "Answered." in text_of(await chat.answer())


async def test_a_message_that_is_deleted_while_it_waits_reaches_no_model(world):
    world.script(planner=[after(go := asyncio.Event(), reply("First.")), plan("a")])
    chat = await world.ask("first", by=world.colleague)
    await chat.say("@Spadework second")
    await world.asker.delete(world.channel, await chat.say("WRONG window"))
    go.set()
    await chat.answer(2)
    await world.idle()
    assert "WRONG" not in "".join(call.text for call in world.calls()) + await world.stored()
