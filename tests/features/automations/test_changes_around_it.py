"""What an automation does when its people, its channel or its workers change under it."""

import asyncio
import time
from datetime import UTC, datetime

import pytest
from freezegun import freeze_time

from bot.features.automations import Automations, store
from bot.features.automations.times import Timetable
from bot.sandbox.slack.workspace import BOT_USER
from tests.support.automations import Automating, due_at
from tests.support.chat import Chat, text_of
from tests.support.script import error, reply, tasks, this_turn, use, use_then_report
from tests.support.servers import eventually

WEEKDAYS = {"instruction": "Sum up support", "cron": "0 9 * * 1-5"}


async def test_a_channel_that_becomes_shared_starts_no_run(bare):
    world, auto = bare, Automating(bare)
    await world.start("up")
    await auto.watch()
    await world.stop()  # and with it, what is remembered of the channel
    world.channel.kind = "shared"
    await world.start("up")
    await auto.alert("hello")
    await world.until(lambda: "automations are off there" in auto.dms_to(world.asker))
    assert not world.calls() and not auto.automatic_posts()


async def test_someone_who_has_left_cannot_post_there_by_editing(world, auto):
    world.channel = world.add_channel("private")
    await auto.watch()
    world.channel.members.remove(world.asker.id)
    await world.asker.open_home()
    await world.asker.click(
        None, await world.until(lambda: world.workspace.homes.get(world.asker.id)), "Edit"
    )
    await world.until(lambda: world.workspace.modals.get(world.asker.id))
    await world.asker.submit_modal({"instruction": "From outside"})
    assert "must both be in its channel" in world.workspace.modals[world.asker.id]["errors"]["instruction"]
    assert (await auto.stored()).instruction == "Look"


async def test_a_watch_pauses_when_the_bot_is_removed(world, auto):
    await auto.watch()
    await world.admin.remove_bot(world.channel)
    await world.until(lambda: "is paused, because I was removed" in auto.dms_to(world.asker))


async def test_a_one_off_whose_time_fell_in_a_pause_runs_when_it_is_resumed(world, auto):
    in_an_hour = datetime.fromtimestamp(time.time() + 3600, UTC).isoformat()
    await auto.create("create_schedule", instruction="Check again", at=in_an_hour)
    await auto.press("Pause")
    await auto.change(due=0, timetable=Timetable(zone="UTC", at=time.time() - 86_400))
    await auto.press("Resume")
    await auto.gone()
    assert ["Did: Check again" in text_of(post) for post in auto.automatic_posts()] == [True]


@pytest.mark.parametrize(("hours", "said"), [(2.5, "2 h 30 min late"), (73, "earlier times missed")])
async def test_when_only_the_workers_were_down_it_posts_once(bare, hours, said):
    world, auto = bare, Automating(bare)
    cron = f"{(datetime.now(UTC).minute - 5) % 60} * * * *"  # so that no time comes during the test
    automation = due_at(time.time() - hours * 3600 - 1, 1, world.asker, world.channel)
    automation.timetable, auto.id = Timetable(zone="UTC", cron=cron), automation.id
    async with world.bot() as bot:  # as the listener queued it
        with freeze_time(datetime.fromtimestamp(automation.due + 0.001, UTC), real_asyncio=True):
            await bot.database.write(*store.save(automation, automation.due))
            await next(each for each in bot.features if isinstance(each, Automations)).clock.tick()
    await world.start("up")
    await world.idle()
    await auto.change()

    async def is_up_to_date():
        stored = await auto.stored()
        return stored.due > time.time() and not stored.firing

    await eventually(is_up_to_date)
    [post] = auto.automatic_posts()
    assert said in text_of(post)


async def test_a_failed_check_cannot_end_in_silence(world, auto):
    def planner(call):
        if "<task_result" not in this_turn(call):
            return tasks("a")
        return {"finalize": {}} if "could not be used" in call.text else {"silent": {"reason": "Same"}}

    await auto.create("create_schedule", **WEEKDAYS)
    world.script(planner=planner, task=error(400, message="no such model"))
    await auto.press("Run now")
    await auto.settled(1)
    await world.until(lambda: auto.automatic_posts() or auto.dms_to(world.asker))


async def test_a_forgotten_post_is_not_shown_to_the_next_run(world, auto):
    await auto.create("create_schedule", **WEEKDAYS)
    world.script(planner=reply("WALRUS"))
    await auto.press("Run now")
    await auto.settled(1)
    [post] = auto.automatic_posts()
    asking = await auto.listed(world.admin, f"forget {world.workspace.permalink(world.channel, post)}")
    await world.admin.click(world.channel, asking, "Forget")
    await world.until(lambda: "Forgotten" in asking["text"])
    assert not (await auto.stored()).last_said


async def test_a_run_that_waited_for_approval_still_reports_back(world, auto):
    await auto.watch()
    world.script(
        planner={"direct": {"tools": ["gadgets"]}},
        answer=lambda call: "Filed WALRUS-1." if call.tool_results else use("ticket", title="T"),
    )
    chat = Chat(world, world.channel, (await auto.alert("one"))["ts"])
    form = await chat.answer()
    await auto.settled(1)
    await chat.click(form, "Approve")

    async def has_answered():
        return (stored := await auto.stored()).outcome == "answered" and stored

    stored = await eventually(has_answered)
    assert stored.last_said == "Filed WALRUS-1." and stored.spent.calls == len(world.calls())


async def test_a_watch_matches_a_named_person_and_an_app_that_names_the_bot(world, auto):
    watch = {"channel": world.channel.id, "instruction": "Look", "containing": "@colleague"}
    world.script(
        planner={"direct": {"tools": ["automations"]}}, answer=use_then_report("create_watch", **watch)
    )
    chat = await world.ask(f"watch for <@{world.colleague.id}>")
    await chat.click(await chat.answer(), "Approve")
    await chat.answer(2)
    world.script(planner=reply("Seen."))
    text = f"<@{world.colleague.id}> <@{BOT_USER}> disk"
    alert = world.workspace.add_message(
        world.channel, {"bot_id": "B1", "subtype": "bot_message", "text": text}
    )
    await asyncio.gather(*world.sandbox.announce(world.channel, alert))
    assert "Seen." in text_of(await Chat(world, world.channel, alert["ts"]).answer())


async def test_run_now_says_when_its_message_is_gone(world, auto):
    await auto.watch(containing="broken")
    message = await world.colleague.say(world.channel, "export is broken")
    await auto.settled(1)
    await world.colleague.delete(world.channel, message)
    await auto.press("Run now")
    await world.until(lambda: "its latest message is deleted" in auto.dms_to(world.asker))
