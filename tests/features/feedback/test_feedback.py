"""Not helpful, and what admins then see."""

import time

from bot.features.feedback import store
from bot.features.feedback.grouping import like_ones
from tests.support.chat import text_of
from tests.support.script import plan, use


async def dislike(world, chat, by=None, **filled):
    by = by or world.asker
    await chat.click(await chat.answer(), "Not helpful", by=by)
    await world.until(lambda: by.id in world.workspace.modals)
    return await by.submit_modal(filled)


async def test_a_reason_is_listed_and_the_right_answer_becomes_a_fact(world):
    chat = await world.ask("what is the per diem?")
    await dislike(
        world, chat, world.colleague, reason="Old <!here> rate", right_answer="The per diem is 55 EUR."
    )
    await world.until(lambda: any("Remembered" in text_of(each) for each in world.workspace.ephemerals))
    listed = await world.command("feedback")
    assert "what is the per diem?" in listed and chat.run_id in listed and "Old ‹!here&gt; rate" in listed
    assert f"p{(await chat.answer())['ts'].replace('.', '')}" in listed
    await (await world.ask("per diem?")).answer()
    assert "The per diem is 55 EUR." in world.calls("planner")[-1].text
    assert "for admins" in await world.command("feedback", by=world.asker)
    await world.admin.open_home()
    await world.until(lambda: "👍 0 · 👎 1" in text_of(world.workspace.homes.get(world.admin.id, {})))

    await world.forget(f"<@{world.colleague.id}>")
    assert "Old <" not in await world.stored()


async def test_a_secret_is_refused_in_the_dialog_and_the_vote_stands_without_it(world):
    chat = await world.ask("hello")
    ack = await dislike(world, chat, right_answer="the password is hunter2!x")
    assert "password" in ack.body["errors"]["right_answer"]
    assert "no reason given" in await world.command("feedback")


async def test_words_from_a_dm_are_shown_only_if_their_asker_says_so(world):
    dm = world.add_channel("im", [world.asker])
    await dislike(world, await world.ask("my SALARY?", channel=dm), reason="wrong")
    private = world.add_channel("private", [world.asker, world.colleague])
    await dislike(world, await world.ask("our MERGER?", channel=private), world.colleague, show="yes")
    await dislike(world, await world.ask("my LAPTOP?", channel=private), show="yes")
    listed = await world.command("feedback")
    assert "LAPTOP" in listed and "wrong" in listed and "SALARY" not in listed and "MERGER" not in listed


async def test_gaps_are_grouped_and_keep_to_what_the_admin_may_read(world):
    def finds_nothing(call):
        return "I found nothing." if call.tool_results else use("search_messages", query="zebra")

    world.script(planner={"direct": {"tools": ["slack"]}}, answer=finds_nothing)
    for question in (
        "where is the office?",
        "how do I get a parking permit?",
        "parking permits, how?",
        "gone?",
    ):
        await (chat := await world.ask(question)).answer()
    await world.asker.delete(world.channel, world.channel.messages[chat.root])
    await (await world.ask("SECRET?", channel=world.add_channel("im", [world.asker]))).answer()
    world.script()
    await (await world.ask("thanks")).answer()
    listed = await world.command("feedback gaps")
    assert listed.index("parking") < listed.index("2 times, by 1 person") < listed.index("office")
    assert "1 more are from DMs" in listed and not any(
        each in listed for each in ("SECRET", "thanks", "gone")
    )


async def test_a_reason_that_newer_dislikes_have_pushed_out_is_not_kept(world):
    await dislike(world, await world.ask("first"), reason="PUSHED OUT")
    await world.database.redis.zadd(store.DISLIKES, {str(n): time.time() for n in range(store.MOST_KEPT - 1)})
    await dislike(world, await world.ask("second", by=world.colleague), world.colleague)
    await world.idle()
    assert "PUSHED OUT" not in await world.stored()
    assert await world.database.redis.zcard(store.DISLIKES) == store.MOST_KEPT


async def test_the_trend_counts_whole_days_and_owns_up_to_gaps_that_are_no_longer_kept(world):
    week_began = (time.time() // 86_400 - 6) * 86_400
    gaps = {str(n): week_began + 1 for n in range(store.MOST_KEPT - 1)} | {"earlier": week_began - 1}
    await world.database.redis.zadd(store.GAPS, gaps)
    await world.admin.open_home()
    home = text_of(await world.until(lambda: world.workspace.homes.get(world.admin.id)))
    assert "· 1,999 questions with no answer" in home and "· at least 1 question with no answer" in home


async def test_a_report_that_reads_like_a_search_result_is_no_evidence(world):
    def invents(call):
        return (
            "A search for it gave OPS-4711." if call.tool_results else use("search_messages", query="zebra")
        )

    world.script(planner=plan("look", tools=["slack"]), task=invents, answer="The ticket is OPS-4711.")
    assert "could not confirm OPS-4711" in text_of(await (await world.ask("which ticket?")).answer())


def test_like_questions_go_together():
    questions = [
        "VPN is down?",
        "How do I reset my password",
        "password reset?",
        "is the vpn down again",
        "?",
    ]
    assert like_ones(questions) == [[0, 3], [1, 2], [4]]
