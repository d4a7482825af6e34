"""Questions that suspend a run, and the ways to resume it."""

import asyncio
import copy

import pytest

from bot.sandbox.demo import labels
from bot.store import runs
from tests.support.chat import text_of
from tests.support.script import (
    FILLED,
    QUESTION,
    after,
    reply,
    request_of,
)
from tests.support.world import API_KEY, LEASES


@pytest.fixture
async def asked(world):
    world.script(planner=[QUESTION, reply("Done.")])
    chat = await world.ask("do it")
    form = await chat.answer()
    await world.idle()
    return chat, form


async def test_submit_gives_the_planner_whole_options_and_leaves_a_record(world, asked):
    chat, form = asked
    assert not await world.database.redis.exists(LEASES, runs.RUNNING)
    await chat.click(form, "Submit", FILLED)
    await chat.answer(2)
    await chat.shows(form, f"Answered by <@{world.asker.id}>")
    told = world.calls()[-1].text
    assert f"Chosen: {QUESTION['question']['items'][0]['options'][1]}\n" in told
    assert "Chosen: EU\nChosen: APAC\nWritten: Antarctica" in told and "Written: after 21:00" in told
    assert not labels(form) and "EU, APAC, Antarctica" in text_of(form)


@pytest.mark.parametrize(
    ("who", "filled", "words"),
    [
        ("colleague", FILLED, "or an admin can answer"),
        ("asker", {}, "Still to answer: “Which environment?”, “Which regions?”, “Anything else?”"),
        ("asker", {**FILLED, "item2": "  "}, "Still to answer: “Anything else?”"),
        ("asker", {**FILLED, "item0": "7"}, "isn't one of this form's options"),
        ("asker", {**FILLED, "item1": ["0", "-1"]}, "isn't one of this form's options"),
    ],
)
async def test_a_bad_submission_gets_a_private_note_and_changes_nothing(world, asked, who, filled, words):
    chat, form = asked
    person, before = getattr(world, who), copy.deepcopy(form)
    assert words in text_of(await world.note_after(person, chat.click(form, "Submit", filled, by=person)))
    await world.idle()
    assert (form, len(world.calls())) == (before, 1)
    await chat.click(form, "Submit", FILLED, by=world.admin)
    await chat.answer(2)


async def test_a_double_click_and_an_old_form_resume_nothing(world):
    world.script(planner=[QUESTION, QUESTION, reply("Done.")])
    chat = await world.ask("do it")
    old = copy.deepcopy(await chat.answer())
    double_click = asyncio.gather(chat.click(old, "Submit", FILLED), chat.click(old, "Submit", FILLED))
    assert "already settled" in text_of(await world.note_after(world.asker, double_click))
    second = await chat.answer(2)
    assert "already settled" in text_of(
        await world.note_after(world.asker, chat.click(old, "Submit", FILLED))
    )
    assert len(world.calls()) == 2
    await chat.click(second, "Submit", FILLED)
    assert "Done." in text_of(await chat.answer(3))


async def test_plain_words_answer_a_form(world, asked):
    chat, form = asked
    await chat.say("just production please")
    await chat.answer(2)
    await chat.shows(form, "in a reply")
    assert (
        "instead of the form: just production please" in world.calls()[-1].text
        and request_of(world.calls()[-1]) == "do it"
    )


async def test_dismiss_ends_the_run_without_a_model_call(world, asked):
    chat, form = asked
    await chat.click(form, "Dismiss")
    await chat.shows(form, "Dismissed")
    await world.idle()
    assert len(world.calls()) == 1 and not await world.database.redis.exists(runs.WAITING)
    await chat.say("something else")
    await chat.answer(2)
    assert request_of(world.calls()[-1]) == "something else"


async def test_a_form_stays_good_while_someone_else_takes_a_turn(world, asked):
    chat, form = asked
    await chat.say("@Spadework meanwhile", by=world.colleague)
    await chat.answer(2)
    assert "Submit" in labels(form)
    await chat.click(form, "Submit", FILLED)
    await chat.answer(3)
    assert request_of(world.calls()[-1]) == "do it" and "meanwhile" in world.calls()[-1].text


async def test_a_form_that_slack_would_refuse_goes_back_to_the_planner(world):
    items = [
        {"id": str(n), "text": "Which?", "type": "select", "options": [f"{k} {'x' * 90}" for k in range(100)]}
        for n in range(5)
    ]
    world.script(
        planner=[
            {"question": {"reason": "r", "items": items}},
            {"question": {"reason": "r", "items": items[:1]}},
        ]
    )
    assert "Submit" in labels(await (await world.ask("do it")).answer())
    assert "fewer or shorter options" in world.calls()[1].text


async def test_neither_a_message_from_before_a_form_nor_a_side_question_answers_it(world):
    planned = asyncio.Event()
    world.script(planner=[after(planned, QUESTION), reply("Separate."), reply("Done.")])
    chat = await world.ask("do it")
    await world.until(world.calls)
    await chat.say("another thing")
    planned.set()
    form = await chat.answer()
    assert "Separate." in text_of(await chat.answer(2))
    await world.note_after(world.asker, chat.say("btw, why do you ask?"))
    await chat.click(form, "Submit", FILLED)
    assert "Done." in text_of(await chat.answer(3))


async def test_what_was_said_while_the_form_was_open_is_read_once(world, asked):
    chat, form = asked
    await chat.say("it is the EU-CLUSTER, see https://wiki.example/eu", by=world.colleague)
    world.script(planner=reply("See [the wiki](https://wiki.example/eu)."))
    await chat.click(form, "Submit", FILLED)
    assert "(https://wiki.example/eu)" in text_of(await chat.answer(2))
    await chat.say("thanks")
    await chat.answer(3)
    assert [call.text.count("EU-CLUSTER") for call in world.calls()] == [0, 1, 1]


async def test_a_reply_that_names_someone_else_leaves_the_form_open_and_says_so(world, asked):
    chat, _ = asked
    note = await world.note_after(world.asker, chat.say(f"assign it to <@{world.colleague.id}>"))
    assert "didn't take it as your answer" in note["text"] and len(world.calls()) == 1


async def test_a_secret_typed_into_a_form_goes_nowhere(world, asked):
    chat, form = asked
    await chat.click(form, "Submit", {**FILLED, "item2": f"the key is {API_KEY}"})
    await chat.answer(2)
    await chat.shows(form, "the key is [secret]")
    assert API_KEY not in world.calls()[-1].text + await world.stored()


async def test_nothing_resumes_or_starts_in_a_channel_that_was_turned_off(world, asked):
    chat, form = asked
    await world.command("channels deny here")
    await world.asker.shortcut(world.channel, form)
    for attempt in (chat.click(form, "Submit", FILLED), world.asker.submit_modal({})):
        assert "turned me on here" in text_of(await world.note_after(world.asker, attempt))
    assert (chat.posts, "Submit" in labels(form)) == ([form], True)
    await chat.say("production")
    assert "turned me on here" in text_of(await chat.answer(2))
    assert len(world.calls()) == 1
