"""Answering a channel's questions unasked, and only when sure."""

import asyncio
import re

import pytest

from bot.features.automations import store
from bot.sandbox.demo import labels
from bot.store import runs
from tests.support.archive import Archive
from tests.support.chat import Chat, text_of
from tests.support.script import after, reply
from tests.support.servers import eventually
from tests.support.world import open_world

QUESTION = "how long does the wifi code last?"


def from_the_hit(words="[8 hours]({})"):
    def answer(call):
        return reply(words.format(re.search(r"\[(m\d+)\] \[.*wifi code lasts", call.text)[1]))

    return answer


@pytest.fixture(scope="module")
async def running():
    async with open_world() as world:
        await world.start("up")
        yield world


@pytest.fixture
async def world(running):
    world = running
    await world.idle()
    world.new_cast()
    world.workspace.ephemerals.clear()
    await Archive(world).join(world.channel)
    await world.colleague.say(world.channel, "A guest wifi code lasts 8 hours")
    assert "notifies" in await world.command(
        f"HelpDesk <#{world.channel.id}> on <@{world.colleague.id}>, <!subteam^S1|@it>"
    )
    world.script(planner=from_the_hit())
    world.model.calls.clear()
    yield world
    assert not world.background_errors() and not world.refused_calls()


async def post(world, text=QUESTION, by=None):
    message = await (by or world.asker).say(world.channel, text)
    return Chat(world, world.channel, message["ts"])


async def ended(chat):
    async def run():
        found = await runs.latest(chat.world.database, runs.ALL, 5)
        return next((each for each in found if each.origin.ts == chat.root and not each.is_open), None)

    run = await eventually(run)
    await chat.world.idle()
    return run


async def test_it_answers_for_the_poster_hands_over_once_and_goes_on(world):
    await world.until(lambda: any("this channel's help desk" in m["text"] for m in world.channel.top_level()))
    answer = await (chat := await post(world)).answer()
    assert "Automatic answer" in text_of(answer) and "8 hours" in text_of(answer)
    assert labels(answer) >= {"That solved it", "Ask a person", "Not helpful"} and not chat.cards
    [call] = world.calls()
    assert f"({world.asker.id})" in call.text and "post_message" not in call.system
    assert not world.channel.messages[chat.root].get("reactions")

    await chat.click(answer, "Ask a person")
    assert "already" in text_of(
        await world.note_after(world.admin, chat.click(answer, "Ask a person", by=world.admin))
    )
    [handed] = await world.until(lambda: chat.posts[1:])
    assert handed["text"].startswith(f"<@{world.colleague.id}> <!subteam^S1>, <@{world.asker.id}>")
    await world.note_after(world.asker, chat.click(answer, "That solved it"))
    assert f"<#{world.channel.id}> (on): 1 answered, 1 solved, 1 handed over" in await world.command(
        "feedback"
    )

    world.script()
    await chat.say("and for staff?")
    await world.until(lambda: "You said: and for staff?" in text_of(chat.posts[-1]))
    assert "8 hours" in world.calls()[-1].text


async def test_without_a_good_hit_no_model_is_asked_and_it_is_a_gap(world):
    await ended(chat := await post(world, "where do zebras park?"))
    assert not world.calls() and not chat.posts
    assert "where do zebras park?" in await world.command("feedback gaps")


@pytest.mark.parametrize("words", ["8 hours, I think.", "[9 hours]({})"])
async def test_an_answer_without_a_source_or_with_a_miss_is_never_posted_or_remembered(world, words):
    world.script(planner=from_the_hit(words), answer=lambda call: re.search(r"\[9 hours\]\S+", call.text)[0])
    chat = await post(world)
    assert (await ended(chat)).status == "silent"
    assert not chat.posts and not chat.cards
    world.script()
    await chat.say("@Spadework anything?")
    await chat.answer()
    assert "<answer_given>" not in world.calls()[-1].text.partition("<request>")[2]


async def test_it_stays_out_once_a_person_has_replied_and_of_what_apps_post(world):
    world.script(planner=after(go := asyncio.Event(), from_the_hit()))
    await world.sandbox.announce(
        world.channel, world.workspace.add_message(world.channel, {"bot_id": "B1", "text": QUESTION})
    )[0]
    chat = await post(world)
    await world.until(world.calls)
    await chat.say("eight hours", by=world.admin)
    go.set()
    assert (await ended(chat)).hindrance == "answered by a person"
    assert not chat.posts and len(world.calls()) == 1


async def test_disliked_answers_put_it_on_trial_where_only_the_poster_sees_them(world):
    for _ in range(3):
        chat = await post(world)
        await chat.click(await chat.answer(), "Not helpful")
    await world.until(lambda: "3 of its last 3 answers were disliked" in world.dms_to(world.admin))
    await ended(chat := await post(world))
    [note] = await world.until(
        lambda: [each for each in world.workspace.ephemerals if "8 hours" in text_of(each)]
    )
    assert not chat.posts and note["recipient"] == world.asker.id and "on trial" in text_of(note)
    await world.asker.click(world.channel, note, "Share")
    assert "8 hours" in text_of(await chat.answer())

    await world.command(f"helpdesk <#{world.channel.id}> off")
    await world.until(
        lambda: any("help desk in this channel has ended" in m["text"] for m in world.channel.top_level())
    )


async def test_beside_a_guest_what_came_from_elsewhere_is_for_the_poster_alone(world):
    elsewhere = world.add_channel()
    await Archive(world).join(elsewhere)
    await world.colleague.say(elsewhere, "the staff wifi code lasts 8 hours too")
    world.channel.members.add(world.person("visitor", "guest").id)
    await ended(chat := await post(world))
    await world.until(lambda: any("a guest here" in text_of(each) for each in world.workspace.ephemerals))
    assert not chat.posts


async def test_a_desk_that_another_admin_takes_over_leaves_its_first_owner(world):
    other = world.person("other-boss", "admin")
    world.channel.members.add(other.id)
    await world.command(f"helpdesk <#{world.channel.id}> on <@{other.id}>", by=other)
    owned = [await store.ids_of(world.database, each.id) for each in (world.admin, other)]
    assert list(map(len, owned)) == [0, 1]
