import time
from datetime import UTC, datetime

from bot.features.automations import store
from bot.sandbox.demo import labels
from tests.support.automations import due_at
from tests.support.chat import Chat, text_of
from tests.support.script import FINALIZE, QUESTION, error, reply, tasks, this_turn, use_then_report

WEEKDAYS = {"instruction": "Sum up support", "cron": "0 9 * * 1-5"}


async def test_the_approval_says_what_where_when_and_as_whom(world, auto):
    owner = world.person("owner", tz="Europe/Berlin")
    world.channel.members.add(owner.id)
    chat, form = await auto.propose("create_schedule", by=owner, **WEEKDAYS)
    shown = text_of(form)
    assert "Sum up support" in shown and "Monday through Friday (Europe/Berlin)" in shown
    assert shown.count(" 09:00\n") == 3 and "A new message in #room" in shown and "owner, with their" in shown
    await chat.click(form, "Deny", by=owner)
    await chat.answer(2)
    assert "There are no automations" in text_of(await auto.listed(owner))


async def test_a_recurring_run_posts_anew_and_replies_continue_it(world, auto):
    await auto.create("create_schedule", **WEEKDAYS)
    await auto.change(due=time.time())
    automation = await auto.settled(1)
    [post] = auto.automatic_posts()
    assert post.get("thread_ts") is None and "Did: Sum up support" in text_of(post)
    assert "Automatic, for asker" in text_of(post) and automation.spent.calls == 1
    assert "create_schedule" not in world.calls()[0].system
    chat = Chat(world, world.channel, post["ts"])
    await chat.say("and yesterday?")
    assert "Did: and yesterday?" in text_of(await chat.answer(2))
    assert "<answer_given>\nDid: Sum up support" in world.calls()[-1].text


async def test_a_one_off_continues_its_thread_and_is_then_gone(world, auto):
    soon = datetime.fromtimestamp(time.time() + 3600, UTC).isoformat()
    await auto.create("create_schedule", instruction="Check again", at=soon)
    timetable = (await auto.stored()).timetable.model_copy(update={"at": time.time()})
    await auto.change(due=timetable.at, timetable=timetable)
    assert "Did: Check again" in text_of(await auto.chat.answer(3))
    assert "set it up" in world.calls()[0].text
    await auto.gone()


async def test_a_silent_run_leaves_nothing_and_the_next_sees_the_last_result(world, auto):
    await auto.create("create_schedule", **WEEKDAYS)
    await auto.press("Run now")
    await auto.settled(1)
    before = len(world.channel.messages)
    world.script(
        planner=lambda call: (
            {"silent": {"reason": "Same"}} if "<task_result" in this_turn(call) else tasks("a")
        )
    )
    await auto.press("Run now")
    assert (await auto.settled(2)).outcome == "silent"
    assert "last posted:\nDid: Sum up support" in world.calls("task")[0].text
    assert len(world.channel.messages) == before


async def test_a_recurring_run_that_must_ask_gets_a_thread(world, auto):
    await auto.create("create_schedule", **WEEKDAYS)
    world.script(planner=[tasks("a", tools=["gadgets"]), FINALIZE], task=use_then_report("ticket", title="T"))
    await auto.press("Run now")
    form = await world.until(
        lambda: next((m for m in auto.automatic_posts() if "Approve" in labels(m)), None)
    )
    chat = Chat(world, world.channel, form["thread_ts"])
    note = await world.note_after(world.colleague, chat.click(form, "Approve", by=world.colleague))
    assert "Only" in note["text"] and not world.gadgets.tickets
    await chat.click(form, "Approve")
    await world.until(lambda: any("The answer." in text_of(m) for m in chat.posts))
    assert world.gadgets.tickets == ["T"]
    world.script(planner=QUESTION)
    await auto.settled(1)
    await auto.press("Run now")
    await world.until(lambda: any("Submit" in labels(m) for m in auto.automatic_posts()))


async def test_each_failure_is_told_and_three_in_a_row_pause_it(world, auto):
    await auto.create("create_schedule", **WEEKDAYS)
    world.script(planner=error(400, message="no such model"))
    for count in (1, 2, 3):
        await auto.change(is_wanted_now=True)
        automation = await auto.settled(count)
    await world.idle()
    assert automation.paused and auto.dms_to(world.asker).count(" failed: ") == 3
    assert "is paused, because it failed 3 times" in auto.dms_to(world.asker)
    world.script(planner=reply("Back."))
    await auto.press("Resume")
    await auto.press("Run now")
    assert (await auto.settled(4)).outcome == "answered"


async def test_it_pauses_and_says_so_when_its_owner_has_left_the_channel(world, auto):
    await auto.create("create_schedule", **WEEKDAYS)
    world.channel.members.remove(world.asker.id)
    await auto.change(due=time.time())
    assert "has left" in (await auto.settled(1)).paused and not world.calls()
    await world.until(lambda: any("I have paused" in m["text"] for m in world.channel.top_level()))


async def test_it_obeys_a_pause_and_its_owners_limit(world, auto):
    await auto.create("create_schedule", **WEEKDAYS)
    await world.command("pause")
    await auto.change(due=time.time())
    await world.until(lambda: "skipped, because an admin has paused me" in auto.dms_to(world.asker))
    await world.command("resume")
    await world.command(f"limit <@{world.asker.id}> 1 tokens")
    await auto.press("Run now")
    await world.until(lambda: "limit" in auto.dms_to(world.asker))
    assert not world.calls() and not auto.automatic_posts()


async def test_who_may_see_and_do_what(world, auto):
    await auto.create("create_schedule", **WEEKDAYS)
    assert labels(own := await auto.listed()) == {"Run now", "Edit", "Pause", "Delete"}
    assert "Sum up support" in text_of(await auto.listed(world.colleague))
    assert labels(await auto.listed(world.admin)) == {"Pause", "Delete"}
    elsewhere = world.add_channel()
    assert "no automations" in await world.command("automations", by=world.colleague, channel=elsewhere)
    assert "for admins" in await world.command("automations all", by=world.colleague)
    everyones = await world.command("automations all", channel=elsewhere)
    assert auto.id in everyones and "Sum up" not in everyones
    for person, label in ((world.colleague, "Delete"), (world.admin, "Run now")):
        assert "Only" in (await world.note_after(person, person.click(world.channel, own, label)))["text"]
    await auto.press("Pause", by=world.admin)
    await world.until(lambda: "was paused by" in auto.dms_to(world.asker))
    audit = await world.command("audit")
    assert "paused automation" in audit and "created automation" in audit and "Sum up" not in audit


async def test_editing_in_app_home(world, auto):
    await auto.create("create_schedule", **WEEKDAYS)
    owner, homes = world.asker, world.workspace.homes

    async def edit(**filled):
        await owner.click(None, homes[owner.id], "Edit")
        await world.until(lambda: world.workspace.modals.get(owner.id))
        await owner.submit_modal(filled)

    await owner.open_home()
    await world.until(lambda: homes.get(owner.id))
    await edit(instruction="Long words", cron="* * * * *")
    assert "15 minutes apart" in world.workspace.modals[owner.id]["errors"]["cron"]
    private = world.add_channel("private")
    await owner.submit_modal({"instruction": f"Sum up #{private.name}", "cron": "30 8 * * 1"})
    assert "may not be read" in world.workspace.modals[owner.id]["errors"]["instruction"]
    await owner.submit_modal({"instruction": "Sum up sales", "cron": "30 8 * * 1"})
    await world.until(lambda: "Sum up sales" in (text := text_of(homes[owner.id])) and "08:30" in text)
    await owner.click(None, stale := homes[owner.id], "Delete")
    await auto.gone()
    await owner.click(None, stale, "Run now")
    await world.until(lambda: text_of(homes[owner.id]).startswith("⚠️ That automation is gone."))


async def test_cancelling_in_words_and_forgetting(world, auto):
    await auto.create("create_schedule", **WEEKDAYS)
    _, refusal = await auto.propose("cancel_automation", by=world.colleague, id=auto.id)
    assert "Only its owner" in text_of(refusal)
    chat, form = await auto.propose("cancel_automation", id=auto.id)
    await chat.click(form, "Approve")
    await auto.gone()
    await auto.create("create_schedule", **WEEKDAYS)
    proposal = await auto.listed(world.admin, f"forget <@{world.asker.id}>")
    assert "1 automation" in proposal["text"]
    await world.admin.click(world.channel, proposal, "Forget")
    await world.until(lambda: "Forgotten" in proposal["text"])
    assert "sw:automation" not in await world.stored()


async def test_in_a_dm_a_message_below_the_report_sees_it(world, auto):
    dm = world.add_channel("im", [world.asker])
    automation = due_at(time.time(), 1, world.asker, dm)
    world.script(planner=reply("WALRUS is down."))
    await world.database.write(*store.save(automation, 0))
    auto.id = automation.id
    await auto.settled(1)
    await world.ask("tell me more about that", channel=dm)
    await world.until(lambda: len(world.calls()) == 2)
    assert "WALRUS" in world.calls()[1].text.partition("</background>")[0]
