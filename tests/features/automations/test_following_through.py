"""Reminders, schedules that answer elsewhere, and what is refused when it is made."""

import time
from datetime import UTC, datetime

import pytest

from bot.delivery.reaching import MESSAGES_A_DAY
from bot.features.automations import store
from bot.features.automations.reminders import DOUBT_SECONDS
from bot.sandbox.demo import labels
from bot.sandbox.slack.limits import Fault
from bot.sandbox.slack.workspace import BOT_USER
from bot.store import direct_messages
from tests.support.automations import due_at
from tests.support.chat import Chat, text_of
from tests.support.script import FINALIZE, tasks, use_then_report
from tests.support.servers import eventually
from tests.support.writing import pings_in

DAILY = {"instruction": "Sum up", "cron": "0 9 * * *"}


def later():
    return datetime.fromtimestamp(time.time() + 3600, UTC).isoformat()


async def remind(world, auto):
    words = f"Run the load test with <@{world.admin.id}>"
    await auto.create("create_schedule", instruction=words, at=later(), deliver_to=f"<@{world.colleague.id}>")


async def test_a_reminder_sends_its_exact_words_once_with_no_model(world, auto):
    await remind(world, auto)
    assert "with exactly these words\nRun the load test with @boss" in text_of(auto.chat.posts[0])
    world.sandbox.faults.append(Fault("chat.postMessage", status=429))
    await auto.change(due=time.time())
    await auto.gone()
    assert world.dms_to(world.colleague) == "A reminder from asker: Run the load test with @boss"
    assert not world.calls()


async def test_a_reminder_in_doubt_is_not_sent_again(world, auto):
    await remind(world, auto)
    world.sandbox.faults.append(Fault("chat.postMessage", status=0, applied=True))
    await auto.change(due=time.time())
    await world.until(lambda: "may not have been sent" in world.dms_to(world.asker))
    await auto.gone()
    assert world.dms_to(world.colleague).count("load test") == 1


async def test_a_reminder_whose_sender_died_is_said_to_be_in_doubt(world, auto):
    await remind(world, auto)
    await auto.change(due=0, sending_since=time.time() - DOUBT_SECONDS)
    await world.until(lambda: "may not have been sent" in world.dms_to(world.asker))
    await auto.gone()
    assert not world.dms_to(world.colleague)


async def test_the_owner_hears_of_a_reminder_that_was_refused(world, auto):
    await remind(world, auto)
    await world.command("messages off", by=world.colleague)
    await auto.change(due=time.time())
    await world.until(lambda: "takes no messages" in world.dms_to(world.asker))
    assert not world.dms_to(world.colleague)


@pytest.mark.long
async def test_reminders_that_are_due_at_once_keep_to_the_daily_limit(world):
    for _ in range(MESSAGES_A_DAY - 2):
        await direct_messages.reserve(world.database, world.asker.id, MESSAGES_A_DAY)
    reminders = [due_at(time.time(), number, world.asker, world.channel) for number in range(4)]
    for each in reminders:
        each.recipient = world.colleague.id
    await world.database.write(*(command for each in reminders for command in store.save(each, 0)))
    await world.until(lambda: world.dms_to(world.asker).count("20 messages a day") == 2)
    await world.until(lambda: world.dms_to(world.colleague).count("job-") == 2)


async def test_a_one_off_notifies_its_owner_unless_it_stays_silent(world, auto):
    await auto.create("create_schedule", instruction="If nobody has answered here, tell me", at=later())
    await auto.chat.say("It is port 6543", by=world.colleague)
    world.script(planner={"silent": {"reason": "Answered"}})
    await auto.press("Run now")
    assert (await auto.settled(1)).outcome == "silent" and "port 6543" in world.calls()[0].text
    world.script()
    await auto.press("Run now")
    assert pings_in(await auto.chat.answer(3)) == {world.asker.id}


@pytest.mark.parametrize("once", [False, True])
async def test_a_schedule_answers_elsewhere_with_that_places_audience(world, auto, once):
    target = world.add_channel()
    when = {"instruction": "Sum up", "at": later()} if once else DAILY
    await auto.create("create_schedule", **when, deliver_to=f"#{target.name}")
    assert f"A new message in #{target.name}" in text_of(auto.chat.posts[0])
    await auto.press("Run now")
    await auto.settled(1)
    [post] = target.messages.values()
    assert "Did: Sum up" in text_of(post) and f"in #{target.name}" in world.calls()[0].text
    assert "set it up" not in world.calls()[0].text and not auto.automatic_posts()
    await Chat(world, target, post["ts"]).say("more?")
    await Chat(world, target, post["ts"]).answer(2)


@pytest.mark.parametrize(
    ("fault", "said"),
    [
        ("not theirs", "only its members"),
        ("private", "could not use"),
        ("uninvited", "/invite"),
        ("off", "switched"),
    ],
)
async def test_the_impossible_is_refused_when_it_is_made(world, auto, fault, said):
    other = world.add_channel("private" if fault == "private" else "public")
    other.members -= {"not theirs": {world.asker.id}, "uninvited": {BOT_USER}}.get(fault, set())
    if fault == "off":
        await world.command("tools off slack_write")
    schedule = (
        {"deliver_to": other.id} if fault == "not theirs" else {"instruction": f"Post it in #{other.name}"}
    )
    _, answer = await auto.propose("create_schedule", **DAILY | schedule)
    assert said in text_of(answer) and "Approve" not in labels(answer)


@pytest.mark.parametrize("is_stored_by_an_earlier_version", [False, True])
async def test_switching_writing_off_stops_a_schedule_that_answers_elsewhere(
    world, auto, is_stored_by_an_earlier_version
):
    target = world.add_channel()
    await auto.create("create_schedule", **DAILY, deliver_to=target.id)
    await world.command("tools off slack_write")
    await auto.change(due=time.time(), **({"set_up_in": ""} if is_stored_by_an_earlier_version else {}))
    await world.until(lambda: "switched off posting elsewhere" in world.dms_to(world.asker))
    assert not target.messages


async def test_switching_writing_off_stops_a_watch_on_another_channel(world, auto):
    target = world.add_channel()
    await auto.create("create_watch", channel=target.id, instruction="Look")
    await world.command("tools off slack_write")
    await auto.alert("Disk full", target)
    await world.until(lambda: "switched off posting elsewhere" in world.dms_to(world.asker))
    _, answer = await auto.propose("create_watch", channel=target.id, instruction="Look again")
    assert "switched off" in text_of(answer) and "Approve" not in labels(answer)


@pytest.mark.parametrize(
    "words", ["DM <@{}> the open incidents", "Sum up and ping @colleague", "Send it to @{}"]
)
async def test_one_that_writes_to_a_person_says_that_it_will_wait_or_is_refused(world, auto, words):
    schedule = DAILY | {"instruction": words.format(world.colleague.id)}
    shown = text_of((await auto.propose("create_schedule", **schedule))[1])
    assert "an approval before each message" in shown
    assert "@colleague" in shown and world.colleague.id not in shown
    await world.command("tools off slack_write")
    _, answer = await auto.propose("create_schedule", **schedule)
    assert "switched that off" in text_of(answer) and "Approve" not in labels(answer)


async def test_naming_a_person_or_telling_its_owner_is_no_message(world, auto):
    await world.command("tools off slack_write")
    words = f"Find posts that mention @colleague, and tell <@{world.asker.id}>"
    _, form = await auto.propose("create_schedule", instruction=words, at=later())
    assert "Its answer needs none" in text_of(form)


async def test_one_that_will_wait_for_approval_says_so_and_a_denial_is_not_answered(world, auto):
    other = world.add_channel()
    await auto.create("create_schedule", **DAILY | {"instruction": f"Sum up, and post it in #{other.name}"})
    assert "Each run will stop and wait for an approval" in text_of(auto.chat.posts[0])
    posting = use_then_report("post_message", channel=other.id, text="Hi")
    world.script(planner=[tasks("a", tools=["slack_write"]), FINALIZE], task=posting)
    await auto.press("Run now")
    form = await world.until(
        lambda: next((m for m in auto.automatic_posts() if "Approve" in labels(m)), None)
    )
    await auto.settled(1)
    await world.asker.click(world.channel, form, "Deny")

    async def is_undone():
        return (await auto.stored()).outcome == "undone"

    await eventually(is_undone)
    assert "could not make a change" in text_of(await auto.listed())
    assert "left a change undone" in await world.command("runs")
