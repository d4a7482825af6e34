"""Answering a channel's questions unasked, and only when sure."""

import asyncio
import re
import time
from contextlib import asynccontextmanager
from functools import partial

import pytest

from bot.features.automations import store
from bot.features.automations.desks import desk_id
from bot.sandbox.demo import labels
from bot.sandbox.slack.limits import Fault
from bot.store import runs
from tests.support.archive import Archive
from tests.support.chat import Chat, text_of
from tests.support.script import after, error, reply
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
        await world.start("up", SPADEWORK_CONCURRENCY="1")
        yield world


@pytest.fixture
async def world(running):
    world = running
    await world.idle()
    world.new_cast()
    world.workspace.ephemerals.clear()
    world.sandbox.faults.clear()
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


@asynccontextmanager
async def queued_question(world):
    """It waits behind a person's own request."""
    world.script(planner=[after(go := asyncio.Event(), reply("Done.")), from_the_hit()])
    await world.ask("something slow", by=world.colleague)
    await world.until(world.calls)
    chat = await post(world)

    async def is_queued():
        return (await store.get(world.database, desk_id(world.channel.id))).starts

    try:
        await eventually(is_queued)
        yield chat
    finally:
        go.set()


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
    await world.forget(f"<@{world.asker.id}>")
    assert "zebras" not in await world.stored()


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


async def test_a_question_that_is_edited_while_it_waits_gets_no_answer_to_its_old_words(world):
    async with queued_question(world) as chat:
        await world.asker.edit(world.channel, world.channel.messages[chat.root], "never mind, found it")
    await ended(chat)
    assert not chat.posts and len(world.calls()) == 1


@pytest.mark.long
async def test_a_question_that_turns_an_hour_old_during_its_run_gets_no_answer(world):
    world.script(planner=after(go := asyncio.Event(), from_the_hit()))
    is_old_at, id = time.time() + 2, desk_id(world.channel.id)
    message = world.asker.write(world.channel, QUESTION, ts=f"{is_old_at - 3600:.6f}")
    hit = store.Hit(ts=message["ts"]).model_dump_json()
    await world.database.write(("HSET", store.hits_key(id), message["ts"], hit), store.look_at(id, 0))
    await eventually(lambda: time.time() > is_old_at)
    go.set()
    await ended(chat := Chat(world, world.channel, message["ts"]))
    assert not chat.posts


@pytest.mark.parametrize("mode", ["off", "private"])
async def test_once_it_is_off_or_private_a_question_that_was_waiting_gets_no_public_answer(world, mode):
    async with queued_question(world) as chat:
        await world.command(f"helpdesk <#{world.channel.id}> {mode}")
    await ended(chat)
    assert not chat.posts and len(world.calls()) == 1


async def test_a_hand_over_that_slack_refuses_can_be_asked_for_again_and_pings_once(world):
    answer = await (chat := await post(world)).answer()
    fault = partial(Fault, "chat.postMessage", when=lambda sent: sent.get("thread_ts") == chat.root)
    world.sandbox.faults.append(fault("restricted_action"))
    assert "didn't work" in text_of(await world.note_after(world.asker, chat.click(answer, "Ask a person")))
    await world.idle()
    assert f"<#{world.channel.id}> (on): 1 answered, 0 solved, 0 handed" in await world.command("helpdesk")

    world.sandbox.faults.append(fault("internal_error", applied=True))
    await chat.click(answer, "Ask a person")
    await world.idle()
    assert len(chat.posts) == 2
    assert f"<#{world.channel.id}> (on): 1 answered, 0 solved, 1 handed" in await world.command("helpdesk")


async def test_its_admin_hears_once_that_its_runs_fail(world):
    world.script(planner=error(401), answer=error(401))
    for _ in range(2):
        assert (await ended(chat := await post(world))).status == "failed" and not chat.posts
    assert world.dms_to(world.admin).count("left a question unanswered") == 1
    listed = await world.command("automations")
    assert "Last time it took a question" in listed and "so far" not in listed


async def test_without_its_search_it_tells_its_admin_and_counts_no_gap(world):
    await world.command(f"tools off slack <#{world.channel.id}>")
    run = await ended(chat := await post(world, "where do giraffes park?"))
    assert run.status == "failed" and not chat.posts and not world.calls()
    await world.until(lambda: "search is switched off there" in world.dms_to(world.admin))
    assert "giraffes" not in await world.command("feedback gaps")


async def test_a_search_that_fails_is_no_gap(world):
    run = await ended(await post(world, "where do llamas park? in:nowhere"))
    assert run.problem == "its search failed" and "llamas" not in await world.command("feedback gaps")


async def test_a_gap_shows_names_and_no_ids(world):
    await ended(await post(world, f"where does <@{world.colleague.id}> park an okapi?"))
    assert "colleague park an okapi" in await world.command("feedback gaps")


@pytest.mark.long
async def test_an_answer_on_trial_outlasts_its_worker(bare):
    world = bare
    await world.start("up")
    await Archive(world).join(world.channel)
    await world.colleague.say(world.channel, "A guest wifi code lasts 8 hours")
    await world.command(f"helpdesk <#{world.channel.id}> private")
    world.script(planner=from_the_hit())
    world.sandbox.faults.append(stuck := Fault("chat.postEphemeral", "fatal_error", hold=asyncio.Event()))
    await post(world)
    await world.until(lambda: stuck.hits)
    await world.stop()
    await world.lapse_leases()
    await world.start("up")
    await world.until(lambda: any("8 hours" in text_of(each) for each in world.workspace.ephemerals))


async def test_helpers_may_come_first_and_one_whom_slack_would_not_notify_is_named(world):
    absent = world.person("absent")
    said = await world.command(f"helpdesk <#{world.channel.id}> <@{absent.id}> <@{world.colleague.id}> on")
    assert f"Add <@{absent.id}> to the channel" in said
