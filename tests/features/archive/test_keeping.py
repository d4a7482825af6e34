"""What gets into the archive, and what leaves it."""

import asyncio
import time

from bot.features.archive import coverage
from bot.sandbox.slack.limits import Fault
from tests.support.archive import ago, export
from tests.support.chat import text_of
from tests.support.script import never, plan
from tests.support.servers import eventually


async def test_an_invitation_brings_the_past_with_its_replies_and_then_reading_costs_no_call(archive):
    world, channel = archive.world, archive.new_channel("private")
    world.colleague.write(channel, "too old to keep", ts=ago(400))
    root = world.colleague.write(channel, "Which pool size?", ts=ago(40))
    world.admin.write(channel, "We settled on fifty", root["ts"], ts=ago(39))
    for day in range(7, 0, -1):
        world.colleague.write(channel, f"filler {day}", ts=ago(day))
    world.sandbox.methods.largest_page = 3
    await archive.join(channel)
    world.sandbox.methods.largest_page = 1000
    world.sandbox.calls.clear()

    hits = await archive.search("what did we settle on?")
    assert "Which pool size?" in hits and "boss: We settled on fifty" in hits and "filler" not in hits
    assert "Complete only from" in hits and "too old" not in await archive.stored()
    assert "fifty" in await archive.use("read_thread", channel=channel.id, thread=root["ts"])
    assert "[thread with 1 replies]" in await archive.use("read_channel", channel=channel.id, since="60d")
    assert not archive.history_calls()
    assert "too old to keep" in await archive.use("read_channel", channel=channel.id)  # from Slack


async def test_posts_edits_reactions_and_deletions_show_at_once(archive):
    world, channel = archive.world, archive.world.channel
    world.sandbox.calls.clear()
    message = await world.colleague.say(channel, "the walrus is down")
    assert "walrus is down" in await archive.search("walrus")
    await world.colleague.edit(channel, message, "the otter is down")
    await asyncio.gather(*(each.react(channel, message, "fire") for each in (world.asker, world.admin)))
    assert "No thread matches" in await archive.search("walrus")
    assert "otter is down [reactions :fire: 2]" in await archive.search("otter")
    await world.admin.react(channel, message, "fire")
    assert ":fire: 1" in await archive.use("read_channel", channel=channel.id)
    await world.colleague.delete(channel, message)
    assert "No thread matches" in await archive.search("otter") and "otter" not in await archive.stored()
    assert not archive.history_calls()


async def test_late_and_repeated_events_bring_nothing_back(archive):
    world, channel = archive.world, archive.world.channel
    gone, changed = [world.colleague.write(channel, text) for text in ("GONE", "FIRST")]
    late = [event for each in (gone, changed) for event in world.sandbox.events_for(channel, each)]
    await world.colleague.delete(channel, gone)
    await world.colleague.edit(channel, changed, "SECOND")
    for event in late * 2:
        await asyncio.gather(*world.sandbox.emit(event))
    stored = await archive.stored()
    assert "SECOND" in stored and "FIRST" not in stored and "GONE" not in stored


async def test_direct_messages_shared_channels_and_secrets_stay_out(archive):
    world, shared = archive.world, archive.new_channel("shared")
    await world.asker.invite_bot(shared)
    await archive.join(archive.new_channel())
    for channel in (shared, world.add_channel("mpim"), world.add_channel("im", [world.asker])):
        await world.asker.say(channel, "PRIVATE")
    secrets = ["xoxb-1234567890-abcdef", "sk-sandbox-0123456789", "AKIA" + "A1" * 8, "hunter2-hunter2"]
    await world.asker.say(world.channel, "try {} {} {} postgres://app:{}@db/x \ud83d".format(*secrets))
    stored = await archive.stored()
    assert "[secret]@db" in stored and not any(each in stored for each in [*secrets, "PRIVATE"])
    assert "shared with another organisation" in await world.command(f"archive <#{shared.id}>")

    await world.command(f"archive ON <#{shared.id}>")
    await archive.caught_up(shared)
    assert "PRIVATE" in await archive.stored() and "archive of" in await world.command("audit")


async def forget(world, what):
    proposal = await world.note_after(world.admin, world.admin.command(world.channel, f"forget {what}"))
    assert "in the archive" in text_of(proposal)
    await world.admin.click(world.channel, proposal, "Forget")
    await world.until(lambda: "Forgotten" in text_of(proposal))


async def test_forgetting_holds_against_a_backfill(archive):
    world, channel, later = archive.world, archive.world.channel, archive.new_channel()
    root = await world.asker.say(channel, "THREAD root")
    await world.admin.say(channel, "THREAD reply", root["ts"])
    await world.colleague.say(channel, "PERSON here")
    world.colleague.write(later, "PERSON not yet read")
    others = await world.asker.say(channel, "OTHER")
    await world.colleague.say(channel, "@Spadework hello", others["ts"])
    await world.idle()
    await forget(world, world.workspace.permalink(channel, root))
    await forget(world, f"<@{world.colleague.id}>")
    assert "THREAD" not in await archive.stored() and "PERSON" not in await archive.stored()

    await world.admin.remove_bot(channel)
    await archive.purge()
    assert "OTHER" not in await archive.stored()
    await archive.join(channel, later)
    await world.colleague.say(channel, "SINCE")
    stored = await archive.stored()
    assert "OTHER" in stored and "SINCE" in stored and "THREAD" not in stored and "PERSON" not in stored
    assert "forgotten" in await archive.use("read_thread", channel=channel.id, thread=root["ts"])


async def test_the_command_shows_coverage_but_no_channel_that_the_admin_is_not_in(archive):
    world, hidden = archive.world, archive.new_channel("private", [archive.world.asker])
    await archive.join(hidden)
    await world.colleague.say(world.channel, "one")
    report = await world.command("archive")
    assert f"<#{world.channel.id}>: 1 message, its whole history" in report and "of 500 MB" in report
    assert hidden.id not in report and "1 channel that you are not in" in report
    assert "Archive: " in await world.command("status")
    assert "is for admins" in await world.command("archive", by=world.asker)


async def test_after_downtime_it_catches_up_and_until_then_reads_slack(idle_archive):
    archive, world, channel = idle_archive, idle_archive.world, idle_archive.world.channel
    quiet, lively, doomed = [world.colleague.write(channel, f"root-{n}", ts=ago(n)) for n in (20, 3, 2)]
    reply = world.asker.write(channel, "BEFORE-EDIT", lively["ts"])
    world.asker.write(channel, "DOOMED-REPLY", doomed["ts"], ts=ago(1.9))
    listener, _ = await world.start_all("serve", "worker")
    await archive.caught_up(channel)
    await world.stop(listener)
    world.colleague.write(channel, "MISSED-POST")
    world.colleague.write(channel, "MISSED-REPLY", quiet["ts"])
    reply["text"] = "AFTER-EDIT"
    for message in channel.thread(doomed["ts"])[::-1]:
        world.workspace.remove_message(channel, message)

    world.sandbox.faults.append(Fault("conversations.replies", hold=(go := asyncio.Event())))
    await world.lengthen_outage()
    await world.start("serve")
    await world.until(lambda: world.sandbox.faults[0].hits)
    assert "Recent changes may be missing" in await archive.search("root")
    assert "MISSED-REPLY" in await archive.use("read_thread", channel=channel.id, thread=quiet["ts"])
    go.set()
    await archive.caught_up(channel)
    stored = await archive.stored()
    assert all(each in stored for each in ("MISSED-POST", "MISSED-REPLY", "AFTER-EDIT", "root-20"))
    assert not any(each in stored for each in ("BEFORE-EDIT", 'root-2"', "DOOMED-REPLY"))


async def test_a_backfill_goes_on_after_a_kill_without_reading_a_thread_twice(idle_archive):
    archive, world, channel = idle_archive, idle_archive.world, idle_archive.world.channel
    for number in range(6):
        world.asker.write(channel, f"reply-{number}", world.colleague.write(channel, "root")["ts"])
    calls = iter(range(100))
    world.sandbox.faults.append(
        Fault("conversations.replies", hold=asyncio.Event(), when=lambda _: next(calls) == 3)
    )
    _, worker = await world.start_all("serve", "worker")
    await world.until(lambda: world.sandbox.faults[0].hits)
    await world.stop(worker)
    await archive.store.redis.delete("sw:archive:keeper")  # as if ten seconds had passed
    await world.start("worker")
    await archive.caught_up(channel)
    assert (await archive.stored()).count("reply-") == 6
    assert len(world.api_calls("conversations.replies")) == 6 + 1


async def test_a_backfill_slows_down_while_a_run_works(archive):
    world, channel = archive.world, archive.new_channel()
    for _ in range(12):
        world.asker.write(channel, "reply", world.colleague.write(channel, "root")["ts"])
    world.script(planner=plan("a"), task=never)
    chat = await world.ask("work")
    card = await chat.card("Check a")
    budget = "sw:rate:archive:busy:conversations.replies"
    await archive.store.redis.set(budget, int(time.time() + 600) * 1000)  # its share has been used
    await world.asker.invite_bot(channel)

    async def threads_left():
        covered = await coverage.load(archive.store, channel.id)
        return covered and covered.page and len(covered.page.threads)

    assert await eventually(threads_left) == 12
    await world.asker.invite_bot(other := archive.new_channel())
    await eventually(lambda: any(call.arguments["channel"] == other.id for call in archive.history_calls()))
    assert await threads_left() == 12
    await chat.click(card, "Stop")

    async def has_gone_on():
        return await threads_left() != 12

    await eventually(has_gone_on)


async def test_a_full_archive_sheds_its_oldest_days_and_says_so(idle_archive):
    archive, world, channel = idle_archive, idle_archive.world, idle_archive.world.channel
    for day in range(20, 0, -1):
        world.colleague.write(channel, f"day-{day}; " + "x" * 10_000, ts=ago(day))
    await world.start("up", SPADEWORK_ARCHIVE_MB="0.1")

    async def has_shed():
        return (state := await archive.store.state()).shed_until and state.bytes <= 90_000

    await eventually(has_shed)
    await archive.caught_up(channel)
    stored = await archive.stored()
    assert "day-1;" in stored and "day-8;" in stored and "day-10;" not in stored
    assert "For lack of room" in await world.command("archive")


async def test_an_app_from_before_the_archive_needs_no_new_scope_or_event(idle_archive):
    archive, world, manifest = idle_archive, idle_archive.world, idle_archive.world.sandbox.manifest
    manifest["oauth_config"]["scopes"]["bot"].remove("reactions:read")
    events = manifest["settings"]["event_subscriptions"]
    events["bot_events"] = [each for each in events["bot_events"] if each.startswith(("app_", "message."))]
    world.sandbox.install(manifest)
    await world.start("up")
    await archive.caught_up(world.channel)
    await world.colleague.say(world.channel, "a walrus")
    assert "a walrus" in await archive.search("walrus")
    _, report = await world.run("doctor")
    assert "warn The app lacks reactions:read" in report


async def test_a_worker_that_cannot_write_its_index_still_answers_and_says_so(idle_archive):
    archive, world = idle_archive, idle_archive.world
    (world.folder / "a-file").touch()
    world.colleague.write(world.channel, "a walrus")
    await world.run("archive", "import", export(world, {world.channel: world.channel.top_level()}))
    process = await world.start("up", SPADEWORK_DATA_DIR="a-file")
    assert "a walrus" in await archive.search("walrus")
    assert "archive could not be searched" in text_of(archive.last_answer)

    async def problems():
        return (await world.health(process))["problems"]

    assert "the disk at SPADEWORK_DATA_DIR" in (await eventually(problems))[0]
    assert "the disk at SPADEWORK_DATA_DIR" in await world.command("status")


async def test_a_link_that_leads_nowhere_is_nothing_to_forget(archive):
    world = archive.world
    link = f"{world.workspace.url}archives/{world.channel.id}/p1700000000000100"
    assert "I have nothing stored" in await world.command(f"forget {link}")
