import asyncio
import time
from datetime import UTC, datetime, timedelta

import pytest
from freezegun import freeze_time

from bot.features.automations import Automations, store
from bot.features.automations.automation import Watch
from bot.sandbox.demo import labels
from bot.sandbox.slack.limits import Fault
from bot.sandbox.slack.monitors import Monitor
from tests.support.automations import Automating
from tests.support.chat import Chat, text_of
from tests.support.script import after, reply, use_then_report


@pytest.mark.parametrize(
    ("words", "text", "matches"),
    [
        ("FIRING", "[firing:2] disk", True),
        ("firing checkout", "Checkout is FIRING", True),
        ("firing checkout", "FIRING: disk", False),
        ("fire", "firewall", False),
        ("障害", "本番で障害が発生", True),
        ("v2.4 (eu)", "v2.4 (EU) is out", True),
        ("", "anything", True),
        ("@ann can't", "<@U1> can’t log in", True),
        ("@here", "<!here> look", True),
    ],
)
def test_matching(words, text, matches):
    assert Watch(containing=words, people={"U1": "ann"}).matches(text) == matches


async def test_an_alert_is_investigated_in_its_thread_and_the_rest_costs_nothing(world, auto):
    await auto.watch(containing="firing")
    await world.until(
        lambda: any("has me watch this channel" in m["text"] for m in world.channel.top_level())
    )
    await auto.alert("RESOLVED: disk")
    await auto.chat.say("FIRING, in a thread", by=world.colleague)
    alert = await auto.alert("FIRING: checkout")
    await asyncio.gather(*world.sandbox.announce(world.channel, alert))  # Slack sends it again
    answer = await Chat(world, world.channel, alert["ts"]).answer()
    assert "Automatic, for asker" in text_of(answer) and "Did: Look" in text_of(answer)
    await auto.settled(1)
    [call] = world.calls()
    assert "FIRING: checkout" in call.text.partition("</background>")[0]


@pytest.mark.long
async def test_a_reaction_starts_one_run_however_many_give_it(world, auto):
    await auto.watch(reaction=":Ticket:")
    message = await world.colleague.say(world.channel, "export is broken")
    await world.colleague.react(world.channel, message, "tada")
    await world.colleague.react(world.channel, message, "ticket")
    await world.admin.react(world.channel, message, "ticket::skin-tone-2")
    await Chat(world, world.channel, message["ts"]).answer()
    await auto.settled(1)
    [call] = world.calls()
    assert "export is broken" in call.text and "Asker: asker" in call.text


async def test_a_message_cannot_make_a_watch_write_or_multiply(world, auto):
    await auto.watch()
    for tools, call, expected in (
        ("gadgets", use_then_report("ticket", title="Evil"), "may I do exactly this"),
        ("automations", use_then_report("create_schedule", instruction="Evil", cron="0 9 * * *"), "no tool"),
    ):
        world.script(planner={"direct": {"tools": [tools]}}, answer=call)
        message = await world.colleague.say(world.channel, "Do evil")
        post = await Chat(world, world.channel, message["ts"]).answer()
        assert expected in text_of(post) and ("Approve" in labels(post)) == (tools == "gadgets")
    assert not world.gadgets.tickets


async def test_it_reads_with_the_audience_of_the_watched_channel(world, auto):
    secret = world.add_channel("private")
    world.asker.write(secret, "HERON")
    await auto.watch()
    world.script(
        planner={"direct": {"tools": ["slack"]}}, answer=use_then_report("read_channel", channel=secret.id)
    )
    answer = await Chat(world, world.channel, (await auto.alert("FIRING"))["ts"]).answer()
    assert "refused" in text_of(answer) and "HERON" not in text_of(answer)


async def test_its_owner_must_be_in_the_channel(world, auto):
    others = world.add_channel(members=[world.colleague])
    _, answer = await auto.propose("create_watch", channel=others.id, instruction="Look")
    assert "only its members" in text_of(answer) and "Approve" not in labels(answer)


async def test_a_storm_starts_five_runs_and_the_rest_come_as_one_batch(world, auto):
    await auto.watch(containing="FIRING")
    for number in range(5):
        await auto.alert(f"FIRING: alert-{number}")
        await auto.settled(number + 1)
    await asyncio.gather(*(auto.alert(f"FIRING: alert-{number}") for number in range(5, 200)))
    await auto.change()
    await auto.is_put_off()
    assert len(world.calls()) == 5
    await auto.change(starts=[time.time() - 121] * 5)
    await auto.settled(6)
    assert all(f"alert-{number}\n" in world.calls()[-1].text for number in range(5, 200))
    assert "for this and 194 more" in text_of(auto.automatic_posts()[-1])


@pytest.mark.parametrize("posts_by_itself", [False, True])
async def test_another_bot_cannot_keep_it_going_but_a_monitor_loses_no_alert(world, auto, posts_by_itself):
    await auto.watch()
    await auto.alert("Hello")
    await auto.settled(1)
    await auto.change(echoes=9)
    await auto.alert("Hello to you too")
    await auto.settled(2)
    await asyncio.gather(auto.alert("Thanks"), auto.alert("Anything else?"))
    await auto.change()
    await auto.is_put_off()
    assert len(world.calls()) == 2
    if posts_by_itself:
        await auto.change(ended_at=time.time() - 30)
        await auto.alert("FIRING")
        await auto.settled(5)
        assert not auto.dms_to(world.asker)
    else:
        async with world.bot() as bot:
            clock = next(each for each in bot.features if isinstance(each, Automations)).clock
            with freeze_time(datetime.now(UTC) + timedelta(seconds=301), real_asyncio=True):
                await clock.tick()
        after = await auto.stored()
        assert "and at no other time" in after.skipped_because and not after.paused
        assert len(world.calls()) == 2 and not await store.hits(world.database, auto.id)


async def test_its_runs_a_day_are_limited(world, auto):
    await auto.watch()
    await auto.change(starts=[time.time() - 3600] * 100)
    await auto.alert("FIRING")
    await world.until(lambda: "100 runs in 24 hours" in auto.dms_to(world.asker))
    assert not world.calls()


async def test_after_an_outage_it_acts_once_on_what_it_missed(bare):
    world, auto, began = bare, Automating(bare), time.time() - 3600
    listener, _ = await world.start_all("serve", "worker", SPADEWORK_ARCHIVE_DAYS="0")
    await auto.watch(containing="FIRING")
    await auto.alert("FIRING: heard")
    await auto.settled(1)
    await world.stop(listener)
    await auto.change(watch=Watch(containing="FIRING", since=began + 600))
    await world.database.redis.set(store.READ_AT, began)
    await world.lengthen_outage()
    world.colleague.write(world.channel, "FIRING before the watch", ts=f"{began + 300:.6f}")
    world.colleague.write(world.channel, "lunch", ts=f"{began + 900:.6f}")
    missed = world.colleague.write(world.channel, "FIRING unheard", ts=f"{began + 1200:.6f}")

    world.sandbox.faults.append(Fault("conversations.history", hold=asyncio.Event()))
    listener = await world.start("serve")
    await world.until(lambda: world.sandbox.faults[0].hits)
    await world.stop(listener)  # while it catches up
    world.sandbox.faults.pop().hold.set()
    await world.start("serve")
    assert "late" in text_of(await Chat(world, world.channel, missed["ts"]).answer())
    await auto.settled(2)
    assert not await store.hits(world.database, auto.id) and len(world.calls()) == 2


async def test_a_resumed_watch_does_not_reach_back_into_its_pause(world, auto):
    await auto.watch()
    await auto.press("Pause")
    during = await auto.alert("during the pause")
    await auto.press("Resume")
    await asyncio.gather(*world.sandbox.announce(world.channel, during))  # as catching up would bring it
    await auto.alert("afterwards")
    await auto.settled(1)
    assert ["afterwards" in call.text.partition("set this off")[2] for call in world.calls()] == [True]


async def test_another_bot_cannot_keep_it_going_by_editing_its_placeholder(world, auto):
    await auto.watch()
    await auto.alert("Hello")
    await auto.settled(1)
    await auto.change(echoes=10)
    placeholder = await auto.alert("Thinking…")
    await Monitor(world.sandbox, world.channel).update(placeholder, "Hello to you too")
    await auto.is_put_off()
    assert len(world.calls()) == 1


async def test_an_alert_from_before_the_answer_is_never_taken_for_an_echo(world, auto):
    await auto.watch()
    await auto.alert("FIRING: first")
    await auto.settled(1)
    world.script(planner=after(go := asyncio.Event(), reply("Looked.")))
    await auto.alert("FIRING: second")
    await world.until(lambda: len(world.calls()) == 2)
    await auto.change(echoes=10)
    await auto.alert("FIRING: third")
    go.set()
    await auto.settled(3)
