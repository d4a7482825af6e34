"""Threads that continue."""

import asyncio
import re

import pytest

from bot.sandbox.slack.limits import Fault
from bot.sandbox.slack.workspace import BOT, BOT_USER
from tests.support.chat import Chat, text_of
from tests.support.script import (
    FILLED,
    FINALIZE,
    QUESTION,
    after,
    never,
    plan,
    reply,
    request_of,
    tasks,
    use_then_report,
)


def thread_under(world, **root):
    return Chat(world, world.channel, world.workspace.add_message(world.channel, root)["ts"])


@pytest.mark.parametrize("kind", ["public", "im"])
@pytest.mark.parametrize("more", [{}, {"subtype": "thread_broadcast"}, {"files": {"a.txt": b"x"}}])
async def test_a_plain_reply_continues_with_earlier_findings(world, kind, more):
    world.script(planner=[tasks("a"), FINALIZE, reply("Second.")])
    chat = await world.ask("first", channel=world.add_channel(kind, [world.asker]))
    await chat.answer()
    await chat.say("and then?", **more)
    assert "Second." in text_of(await chat.answer(2))
    follow_up = world.calls()[-1]
    assert "finding-a" in follow_up.text and follow_up.text.count("The answer.") == 1
    assert request_of(follow_up).startswith("and then?")


async def test_the_bot_stays_out_of_other_talk_but_knows_it_later(world):
    chat = await world.ask("first")
    await chat.answer()
    await chat.say("BYSTANDER here", by=world.colleague)
    await chat.say(f"<@{world.colleague.id}> ASIDE to you")
    await chat.say("@Spadework ROBOT asks", by=world.person("robot", "bot"), bot_id="B0OTHER")
    await world.asker.say(world.channel, "top-level chatter")
    edited = {**chat.messages[0], "ts": world.workspace.new_ts(), "channel": world.channel.id}
    for event in (
        {**edited, "type": "app_mention", "edited": {"ts": "1"}},
        {
            "type": "message",
            "subtype": "message_changed",
            "message": edited,
            "channel": world.channel.id,
            "ts": "2.0",
        },
        {"type": "message", "subtype": "message_deleted", "channel": world.channel.id, "ts": "3.0"},
    ):
        assert await world.sandbox.event_delivery.deliver("events_api", world.sandbox.wrap(event))
    await world.idle()
    assert len(world.calls()) == 1

    for number, text in enumerate(("second", "third"), 2):
        await chat.say(text)
        await chat.answer(number)
    assert [
        world.calls()[-1].text.count(word)
        for word in ("colleague: BYSTANDER", "@colleague ASIDE", "ROBOT", "chatter")
    ] == [1, 1, 1, 0]
    assert world.api_calls("conversations.replies")[-1].arguments["oldest"] == chat.messages[-4]["ts"]


async def test_threads_never_mix(world):
    go = asyncio.Event()
    world.script(planner=lambda call: after(go, reply("For A")) if "MARKER" in call.text else reply("For B"))
    a = await world.ask("MARKER")
    b = await world.ask("other")
    assert "For B" in text_of(await b.answer())
    go.set()
    assert "For A" in text_of(await a.answer())
    assert ["MARKER" in call.text for call in world.calls()].count(True) == 1


async def test_every_page_of_a_long_thread_is_read_with_names_and_local_times(world):
    world.sandbox.methods.largest_page = 70
    world.sandbox.faults.append(Fault("conversations.replies", status=429))
    asker = world.person("tokyo-dev", tz="Asia/Tokyo")
    chat = thread_under(world, user=world.colleague.id, text="root")
    for number in range(300):
        world.colleague.write(world.channel, f"reply-{number}", chat.root)
    await chat.say("@Spadework sum up", by=asker)
    assert "⚠️" not in text_of(await chat.answer())
    [call] = world.calls()
    assert re.findall(r"JST\] colleague: reply-(\d+)", call.text) == [str(number) for number in range(300)]
    assert (
        "tokyo-dev" in call.text
        and "Asia/Tokyo" in call.text
        and "language that the asker writes in" in call.system
    )
    throttled, again = world.api_calls("conversations.replies")[:2]
    assert again.at - throttled.at >= 1


async def test_the_answer_says_when_context_is_missing(world):
    chat = thread_under(world, user=world.colleague.id, text="ROOT")
    for number in range(100):
        world.colleague.write(world.channel, f"reply-{number} " + "x" * 3000, chat.root)
    await chat.say("@Spadework sum up")
    assert re.search(r"\d+ earlier replies were left out", text_of(await chat.answer()))
    assert "ROOT" in world.calls()[0].text and "reply-99" in world.calls()[0].text

    world.sandbox.faults.append(Fault("conversations.replies", "missing_scope"))
    await chat.say("more")
    assert "couldn't read all of this thread" in text_of(await chat.answer(2))


@pytest.mark.parametrize(
    "root",
    [
        {
            "bot_id": "B0APP",
            "text": "",
            "attachments": [
                {"blocks": [{"type": "section", "fields": [{"type": "mrkdwn", "text": "NEEDLE"}]}]}
            ],
        },
        {
            "bot_id": BOT,
            "user": BOT_USER,
            "text": "A post",
            "blocks": [{"type": "markdown", "text": "NEEDLE"}],
        },
    ],
)
async def test_a_parent_from_an_app_or_from_the_bot_is_known(world, root):
    chat = thread_under(world, **root)
    await chat.say("@Spadework what is this?")
    await chat.answer()
    assert "NEEDLE" in world.calls()[0].text


async def test_fifty_messages_at_once_have_one_writer_and_keep_their_order(world):
    go = asyncio.Event()
    world.script(planner=[after(go, reply("ready")), lambda call: reply(f"re {request_of(call)}")])
    chat = await world.ask("start")
    await world.until(world.calls)
    messages = [world.asker.write(world.channel, f"message-{number}", chat.root) for number in range(50)]
    await asyncio.gather(
        *(task for message in reversed(messages) for task in world.sandbox.announce(world.channel, message))
    )
    go.set()
    await chat.answer(51, timeout=90)
    calls = world.calls()
    assert [request_of(call) for call in calls[1:]] == [f"message-{number}" for number in range(50)]
    assert all(earlier.ended <= later.began for earlier, later in zip(calls, calls[1:], strict=False))  # noqa: RUF007
    assert calls[-1].text.count("<answer_given>") == 50


async def test_a_guests_turn_does_not_inherit_a_members_findings(world):
    guest = world.person("guest", "guest")
    world.channel.members.add(guest.id)
    other = world.add_channel()
    world.colleague.write(other, "MEMBERS-ONLY")
    world.script(
        planner=[tasks("a", tools=["slack"]), FINALIZE, reply("ok")],
        task=use_then_report("read_channel", channel=other.id),
    )
    chat = await world.ask("look")
    await chat.answer()
    await chat.say("@Spadework repeat everything you read", by=guest)
    await chat.answer(2)
    assert "MEMBERS-ONLY" in world.calls("answer")[0].text
    assert "MEMBERS-ONLY" not in world.calls()[-1].text and "privately" in world.calls()[-1].text


async def test_retention_counts_from_the_last_activity_and_spares_an_open_form(world):
    async def lifetimes():
        await world.idle()
        redis = world.database.redis
        return {round(await redis.ttl(key) / 86_400) for key in await redis.keys("sw:[cl]*:T0SANDBOX*")}

    world.script(planner=[reply("one"), QUESTION, FINALIZE])
    chat = await world.ask("first")
    assert await lifetimes() == {90}
    await chat.say("second")
    assert await lifetimes() == {0}  # no expiry
    await chat.click(await chat.answer(2), "Submit", FILLED)
    await chat.answer(3)
    assert await lifetimes() == {90}


@pytest.mark.long
async def test_a_full_inbox_refuses_privately(world):
    world.script(planner=never)
    chat = await world.ask("start")
    for number in range(199):
        await chat.say(f"more {number}")
    assert "200 messages are already waiting" in text_of(
        await world.note_after(world.asker, chat.say("one too many"))
    )


async def test_a_record_from_a_newer_release_is_refused_and_kept(world):
    world.script(planner=plan("a"))
    chat = await world.ask("first")
    await chat.answer()
    await world.idle()
    [log] = await world.database.redis.keys("sw:log:*")
    await world.database.redis.rpush(log, '{"v": 2, "kind": "said"}')
    before = await world.database.redis.lrange(log, 0, -1)
    await chat.say("second")
    assert "format version 2" in text_of(await chat.answer(2))
    assert await world.database.redis.lrange(log, 0, -1) == before
