"""A message goes where its writer meant it, and the bot can stay out of people's talk."""

import asyncio

import pytest

from bot.sandbox.demo import labels
from tests.support.chat import text_of
from tests.support.script import QUESTION, after, never, plan, reply, request_of

SILENT = {"message": "", "silent": {"reason": "Not for me."}}


@pytest.mark.parametrize("choice", [SILENT, reply("")])
async def test_silence_costs_one_call_leaves_no_trace_in_the_thread_and_keeps_the_words(world, choice):
    world.script(planner=[reply("It was the pool."), choice, reply("Good.")])
    chat = await world.ask("why?")
    await chat.answer()
    talk = await chat.say("ok, rolling back now")
    await world.until(lambda: talk.get("reactions") == [])
    await world.idle()
    assert (len(world.calls()), len(chat.posts), chat.cards) == (2, 1, [])
    await chat.say("@Spadework and now?")
    await chat.answer(2)
    assert world.calls()[-1].text.count("ok, rolling back now") == 1
    assert len({call.system for call in world.calls()}) == 1  # so the prompt's start stays cached


@pytest.mark.parametrize("kind", ["public", "im"])
async def test_a_mention_and_a_dm_always_get_a_reply(world, kind):
    world.script(planner=[SILENT, reply("Noted.")])
    chat = await world.ask("ok", channel=world.add_channel(kind, [world.asker]))
    assert "Noted." in text_of(await chat.answer()) and "silent" not in world.calls()[0].text


async def test_adding_a_mention_to_what_was_taken_for_talk_gets_a_reply(world):
    world.script(planner=[reply("Hello."), SILENT, reply("Here it is.")])
    chat = await world.ask("hello")
    await chat.answer()
    talk = await chat.say("the graph")
    await world.until(lambda: talk.get("reactions") == [])
    await world.asker.edit(world.channel, talk, "@Spadework the graph")
    assert "Here it is." in text_of(await chat.answer(2))


async def test_the_stop_button_also_stops_a_correction_that_came_too_late(world):
    world.script(planner=plan("a"), answer=never)
    chat = await world.ask("why?")
    await world.until(lambda: world.calls("answer"))
    await chat.say("only EU")
    await chat.click(await chat.card("Stop"), "Stop")
    await chat.answer()
    await world.idle()
    assert len(chat.posts) == 1 and len(world.calls()) == 4


async def test_in_a_dm_a_reply_under_the_card_reaches_the_run(world):
    world.script(planner=plan("a"), task=never, answer="Still reading.")
    dm = world.add_channel("im", [world.asker])
    chat = await world.ask("why?", channel=dm)
    under = (await chat.card("Check a"))["ts"]
    await world.asker.say(dm, "only EU", under)
    await chat.card("only EU")
    assert "Still reading." in text_of(
        await world.note_after(world.asker, world.asker.say(dm, "btw, how far?", under))
    )
    await world.asker.say(dm, "stop", under)
    assert "Stopped by asker" in text_of(await chat.answer())


@pytest.mark.parametrize("own", ["run", "form"])
async def test_the_shortcut_is_a_question_of_its_own_and_shows_names(world, own):
    go = asyncio.Event()
    first = plan("a") if own == "run" else QUESTION
    world.script(
        planner=lambda call: reply("Its own.") if "About this" in request_of(call) else first,
        task=after(go, "found"),
    )
    chat = await world.ask("why?")
    await (chat.card() if own == "run" else chat.answer())
    about = world.colleague.write(
        world.channel, f"ask <@{world.admin.id}> in <#{world.channel.id}>", chat.root
    )
    await world.asker.shortcut(world.channel, about)
    assert f"ask <@{world.admin.id}> in <#{world.channel.id}>" in text_of(
        world.workspace.modals[world.asker.id]
    )
    await world.asker.submit_modal({"question": "who is that?"})
    await world.until(
        lambda: any(message.get("reactions") is None and "asks:" in message["text"] for message in chat.posts)
    )
    go.set()
    await world.until(lambda: any("Its own." in text_of(post) for post in chat.posts))
    assert not world.calls("hub") and (own == "run" or "Submit" in labels(chat.posts[0]))


async def test_an_admin_who_only_chats_stops_nobodys_run_but_a_mention_does(world):
    world.script(planner=lambda call: reply("Hi.") if request_of(call) == "hi" else plan("a"), task=never)
    chat = await world.ask("hi", by=world.admin)
    await chat.answer()
    await chat.say("@Spadework why?")
    await chat.card("Check a")
    assert "goes on" in text_of(await world.note_after(world.admin, chat.say("cancel that", by=world.admin)))
    assert not await world.database.redis.keys("sw:stop:*") + await world.database.redis.keys("sw:errand:*")
    await chat.say("@Spadework cancel that", by=world.admin)
    assert "Stopped by boss" in text_of(await chat.answer(2))


@pytest.mark.parametrize(
    ("command", "words"), [("pause Back at 5.", "Back at 5. Please"), ("limit person 0 tokens", "limit")]
)
async def test_plain_replies_hear_a_refusal_in_public_only_once(world, command, words):
    await world.command(command)
    chat = await world.ask("hello")
    assert words in text_of(await chat.answer())
    assert words in text_of(await world.note_after(world.asker, chat.say("oh well")))
    await chat.say("@Spadework and now?")
    await chat.answer(2)
    await world.idle()
    assert len(chat.posts) == 2


async def test_in_a_dm_the_buttons_still_work_once_someone_has_replied_under_them(world):
    world.script(planner=plan("a"), task=never)
    chat = await world.ask("why?", channel=(dm := world.add_channel("im", [world.asker])))
    card = await chat.card("Check a")
    await world.asker.say(dm, "only EU", card["ts"])
    await chat.click(card, "Stop")
    assert "Stopped by asker" in text_of(await chat.answer())


async def test_an_edit_is_read_like_any_message_even_while_the_first_version_is_being_judged(world):
    go = asyncio.Event()
    world.script(planner=[reply("Hello."), after(go, SILENT), plan("a")], task=never)
    chat = await world.ask("hello")
    await chat.answer()
    talk = await chat.say("the graph")
    await world.until(lambda: len(world.calls()) == 2)
    await world.asker.edit(world.channel, talk, "@Spadework the graph")
    go.set()
    await chat.card("Check a")
    await world.admin.edit(world.channel, await chat.say("stop", by=world.admin), "@Spadework stop")
    assert "Stopped by boss" in text_of(await chat.answer(2))
