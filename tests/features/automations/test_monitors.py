"""A watch sees what a person would see, and one alert gives one run."""

import asyncio
import time

import pytest

from bot.features.automations import store
from bot.sandbox.slack.limits import Fault
from bot.sandbox.slack.monitors import Monitor, alert
from bot.store import hearing
from tests.support.automations import Automating, due_at
from tests.support.chat import Chat, text_of
from tests.support.servers import eventually


@pytest.fixture
def monitor(world):
    return Monitor(world.sandbox, world.channel)


async def nothing_waits(auto):
    async def is_empty():
        return not await auto.world.database.redis.exists(store.hits_key(auto.id))

    await eventually(is_empty)


async def test_an_edit_that_makes_an_alert_match_gives_one_run(world, auto, monitor):
    await auto.watch(containing="Triggered")
    message = await monitor.post(alert("Warn: disk 80%"))
    await monitor.update(message, "Triggered: disk 95%")
    await Chat(world, world.channel, message["ts"]).answer()
    await monitor.update(message, "Triggered: disk 96%", "Acknowledged")
    await nothing_waits(auto)
    await auto.settled(1)
    assert "disk 95%" in world.calls("planner")[0].text


async def test_a_placeholder_waits_to_become_the_alert(world, auto, monitor):
    await auto.watch()
    message = await monitor.post(alert("Loading…"))
    other = await monitor.post(alert("Another alert"))
    await Chat(world, world.channel, other["ts"]).answer()
    await monitor.update(message, "FIRING: checkout")
    await auto.settled(2)
    assert "FIRING: checkout" in world.calls()[1].text and "Loading" not in world.calls()[1].text


async def test_a_repeat_counts_if_it_is_sent_to_the_channel_too(world, auto, monitor):
    first = await monitor.post(alert("FIRING: first"))
    await auto.watch(containing="FIRING")
    await monitor.post({**alert("FIRING: in the thread"), "thread_ts": first["ts"]})
    await monitor.post({**alert("FIRING: again"), "thread_ts": first["ts"], "subtype": "thread_broadcast"})
    await Chat(world, world.channel, first["ts"]).answer()
    await nothing_waits(auto)
    await auto.settled(1)


async def test_groups_channels_and_people_are_matched_by_the_names_behind_their_ids(world, auto, monitor):
    await auto.watch(containing=f"@oncall #{world.channel.name} @colleague")
    for group in ("S0SALES1", "S0ONCALL1"):
        message = await monitor.post(
            alert(f"<!subteam^{group}> <#{world.channel.id}> <@{world.colleague.id}>")
        )
    await Chat(world, world.channel, message["ts"]).answer()
    await nothing_waits(auto)
    await auto.settled(1)
    assert "Monitor (app): @oncall" in world.calls()[0].text


async def test_a_twin_is_refused_before_its_approval_and_after(world, auto):
    watch = {"channel": world.channel.id, "instruction": "Look"}
    chat, form = await auto.propose("create_watch", **watch)
    await auto.watch()
    _, refusal = await auto.propose("create_watch", **watch)
    await chat.click(form, "Approve")
    for answer in (refusal, await chat.answer(2)):
        assert f"The automation {auto.id} does exactly that already" in text_of(answer)
    assert len(await store.ids_of(world.database)) == 1


async def test_the_channels_note_stays_true_and_a_double_click_counts_once(world, auto):
    def notes(words):
        return [each for each in world.channel.top_level() if words in each["text"]]

    await auto.watch()
    await world.until(lambda: notes("has me watch"))
    await auto.press("Pause")
    await world.until(lambda: notes("is paused") and not notes("has me watch"))
    listed = await auto.listed()
    await asyncio.gather(*(world.asker.click(world.channel, listed, "Resume") for _ in range(2)))
    await world.idle()
    assert len(notes("has me watch")) == 1 and (await world.command("audit")).count("resumed") == 1
    await auto.press("Delete")
    await world.until(lambda: notes("has ended") and not notes("has me watch"))


async def test_alerts_are_read_back_when_slack_could_not_reach_a_running_listener(bare):
    auto = Automating(bare)
    await bare.start("up", http=True)
    await auto.watch()
    lost = bare.workspace.add_message(bare.channel, alert("FIRING: unheard"))
    await bare.database.redis.set(store.READ_AT, time.time() - 600)
    await bare.database.redis.delete(hearing.GAPS)
    await Chat(bare, bare.channel, lost["ts"]).answer()


async def test_many_schedules_in_one_channel_are_paced_and_a_person_goes_first(world):
    for number in range(100):
        await world.database.write(*store.save(due_at(time.time(), number, world.asker, world.channel), 0))
    await world.until(lambda: len(world.calls()) >= 5)
    await (await world.ask("hello")).answer()
    assert len(world.calls()) < 30


async def test_an_edit_is_judged_with_the_names_behind_its_ids_before_and_after(world, auto, monitor):
    old = await monitor.post(alert("Triggered <!subteam^S0ONCALL1>"))
    await auto.watch(containing="Triggered @oncall")
    await monitor.update(old, "Triggered <!subteam^S0ONCALL1>", f"Resolved by <@{world.colleague.id}>")
    new = await monitor.post(alert("Warn <!subteam^S0ONCALL1>"))
    await nothing_waits(auto)
    await monitor.update(new, "⚠️Triggered <!subteam^S0ONCALL1>")
    await Chat(world, world.channel, new["ts"]).answer()
    await auto.settled(1)


async def test_an_alert_waits_while_its_names_cannot_be_had(world, auto, monitor):
    await auto.watch(containing="@newcomer")
    newcomer = world.person("newcomer")
    world.sandbox.faults += [
        fault := Fault(
            "users.info", "internal_error", times=99, when=lambda given: given["user"] == newcomer.id
        ),
        Fault("users.list", "internal_error", times=99),
    ]
    message = await monitor.post(alert(f"Paging <@{newcomer.id}>"))
    await auto.is_put_off()
    assert fault.hits
    world.sandbox.faults.clear()
    await auto.change()
    await Chat(world, world.channel, message["ts"]).answer()
