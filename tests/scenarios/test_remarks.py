"""A remark is not a request: it closes no form, draws no error and spoils no Retry."""

import pytest

from bot.sandbox.demo import labels
from tests.support.chat import text_of
from tests.support.script import QUESTION, error, never, plan, reply, use
from tests.support.servers import eventually

REMARK = "ok, rolling back now"
SILENT = {"message": "", "silent": {}}


async def test_a_form_stays_open_until_a_reply_answers_it(world):
    world.script(planner=[QUESTION, SILENT, reply("Production, then.")], sorter=["remark", "answer"])
    chat = await world.ask("look")
    form = await chat.answer()
    await chat.say(REMARK)
    await world.idle()
    assert "Submit" in labels(form) and len(chat.posts) == 1
    await chat.say("the live one")
    assert "Production, then." in text_of(await chat.answer(2))
    assert "instead of the form: the live one" in world.calls("planner")[-1].text


@pytest.mark.parametrize("remark_meets", [error(500), SILENT], ids=["an outage", "a model"])
async def test_retry_works_after_remarks(world, remark_meets):
    world.script(planner=error(500))
    chat = await world.ask("look")
    failure = await chat.answer()
    world.script(planner=remark_meets)
    for _ in range(2):
        await chat.say(REMARK)
        await world.idle()
    assert chat.posts == [failure]
    if remark_meets != SILENT:
        await world.until(lambda: "If it was meant for me" in world.workspace.ephemerals[-1]["text"])
    world.script(planner=reply("Found it."))
    await chat.click(failure, "Retry")
    assert "Found it." in text_of(await chat.answer(2))


async def test_a_remark_beside_an_approval_may_go_unanswered(world):
    world.script(planner=[{"direct": {"tools": ["slack_write"]}}, SILENT], answer=post_in(world))
    chat = await world.ask("post it")
    await chat.answer()
    await chat.say(REMARK)
    await world.idle()
    assert len(chat.posts) == 1


def post_in(world):
    return use("post_message", channel=world.channel.id, text="Hi")


@pytest.mark.parametrize("then", [never, error(500)], ids=["stopped", "failed"])
async def test_the_card_says_that_a_write_was_made_however_its_task_ends(world, then):
    world.script(planner=plan("a", tools=["slack_write"]), task=[post_in(world), then])
    chat = await world.ask("post it")
    await chat.click(await chat.answer(), "Approve")
    if then is never:
        await eventually(lambda: len(world.calls("task")) == 2)
        await chat.say("stop the run")
    await chat.card("Done before it ended: Post in")


async def test_a_dm_from_slack_itself_is_ignored(world):
    dm = world.add_channel("im", [world.asker])
    notice = world.workspace.add_message(dm, {"user": "USLACK", "text": "You were removed from #general"})
    for delivery in world.sandbox.announce(dm, notice):
        await delivery
    assert not await world.database.redis.keys(f"*{dm.id}*inbox") and not world.api_calls("reactions.add")
    await (await world.ask("hello", channel=dm)).answer()
    assert len(world.calls()) == 1


async def test_a_plain_question_that_failed_can_be_retried_after_a_remark(world):
    await (chat := await world.ask("hello")).answer()
    world.script(planner=error(500))
    await chat.say("and staging?")
    failure = await chat.answer(2)
    await chat.say(REMARK)
    await world.idle()
    world.script(planner=reply("Found it."))
    await chat.click(failure, "Retry")
    assert "Found it." in text_of(await chat.answer(3))
