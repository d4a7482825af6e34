"""History that only an export holds outlasts mistakes, odd replies and a filling Redis."""

import asyncio
import re
import signal

import pytest

from bot.features.archive.waiting import WAITING
from bot.sandbox.slack.limits import Fault
from tests.support.archive import ago, export
from tests.support.chat import text_of
from tests.support.servers import eventually
from tests.support.world import ROOT

COUNT = 300


async def import_what_slack_hides(archive, channel):
    world = archive.world
    old = [world.colleague.write(channel, f"walrus {n}", ts=ago(100 + n / 10, n)) for n in range(COUNT)]
    world.sandbox.methods.hidden_before = ago(90)
    code, report = await world.run("archive", "import", export(world, {channel: old}))
    assert code == 0 and f"Added {COUNT} messages" in report, report


@pytest.fixture
async def channel(archive):
    channel = archive.new_channel()
    archive.world.colleague.write(channel, "recent", ts=ago(2))
    await archive.join(channel)
    await import_what_slack_hides(archive, channel)
    return channel


async def held(archive):
    return (await archive.stored()).count("walrus")


async def is_found(archive):
    await archive.hurry()
    return "colleague: walrus" in await archive.search("walrus")


@pytest.fixture(autouse=True)
def without_slacks_own_search(monkeypatch):
    monkeypatch.setattr(
        "bot.sandbox.slack.methods.Methods.assistant_search_context", lambda *_: {"results": {}}
    )


@pytest.mark.parametrize("how", ["denied", "switched off", "left", "shared"])
async def test_a_channel_is_hidden_at_once_and_comes_back_whole(archive, channel, how):
    world, name = archive.world, f"<#{channel.id}>"
    if how == "left":
        await world.admin.remove_bot(channel)
    elif how == "shared":
        channel.kind = "shared"
        await archive.join(archive.new_channel())  # which has the list of channels read at once
    else:
        told = await world.command(f"channels deny {name}" if how == "denied" else f"archive off {name}")
        assert "deleted in 7 days" in told
    await eventually(lambda: world.database.redis.hexists(WAITING, channel.id))
    if how in ("left", "shared"):
        await world.until(lambda: f"301 messages from {name} can no longer" in world.dms_to(world.admin))
    assert not await is_found(archive) and await held(archive) == COUNT
    assert f"301 hidden messages from {name} will be deleted" in await world.command("archive")
    await world.colleague.say(channel, "MEANWHILE")
    assert "MEANWHILE" not in await archive.stored()

    channel.kind = "public"
    await world.command("channels clear" if how == "denied" else f"archive on {name}")
    await archive.join(channel if how == "left" else archive.new_channel())
    await archive.caught_up(channel)
    assert await is_found(archive) and await held(archive) == COUNT and "MEANWHILE" in await archive.stored()


async def test_what_is_hidden_goes_after_a_week_or_when_an_admin_says_so(archive):
    world, (first, second) = archive.world, (archive.new_channel(), archive.new_channel("private"))
    await archive.join(first, second)
    await world.colleague.say(first, "FIRST")
    await world.colleague.say(second, "SECOND")
    regretted = await world.colleague.say(first, "REGRETTED")
    assert "Nothing is waiting" in await world.command("archive purge")
    await world.command(f"archive off <#{first.id}>")
    await archive.until_waiting()
    await world.colleague.delete(first, regretted)
    assert "REGRETTED" not in await archive.stored()

    question = await world.note_after(world.admin, world.admin.command(world.channel, "ARCHIVE Purge"))
    await world.admin.remove_bot(second)
    await archive.until_waiting(2)
    assert "FIRST" in await archive.stored()
    await world.admin.click(world.channel, question, "Delete now")
    await archive.until_gone("FIRST")
    assert "SECOND" in await archive.stored()  # the admin was not asked about that one
    await world.until(lambda: "from a private channel" in world.dms_to(world.admin))
    await archive.wait_a_week()
    await archive.until_gone("SECOND")


async def test_an_archived_channel_stays_searchable_until_it_is_no_longer_public(archive, channel):
    world = archive.world
    await world.admin.archive(channel)

    async def is_closed():
        await archive.hurry()
        return "archived in Slack" in await world.command("archive")

    await eventually(is_closed)
    assert await is_found(archive) and await held(archive) == COUNT
    assert "recent" in await archive.use("read_channel", channel=f"#{channel.name}")
    assert "colleague: walrus" not in await archive.search("walrus", by=world.person("guest", "guest"))

    channel.kind = "private"
    await archive.store.redis.delete("sw:archive:confirmed")  # as if an hour had passed
    await archive.until_waiting()
    assert not await is_found(archive)


async def test_an_archived_channel_can_be_imported(archive):
    world, channel = archive.world, archive.new_channel()
    await world.admin.archive(channel)
    await import_what_slack_hides(archive, channel)
    hits = await archive.search("walrus")
    assert "colleague: walrus" in hits and "by an export" in hits
    thread = world.workspace.permalink(channel, channel.top_level()[7])
    assert "walrus 7" in await archive.use("read_thread", thread=thread)


@pytest.mark.long
async def test_odd_replies_from_slack_delete_nothing(archive, channel):
    world = archive.world
    world.sandbox.faults.append(lists := Fault("users.conversations", body={"channels": []}, times=2))
    await world.asker.invite_bot(archive.new_channel())
    await world.until(lambda: lists.hits == 2)
    await world.until(
        lambda: any(c.arguments["channel"] == channel.id for c in world.api_calls("conversations.info"))
    )

    def is_ours(arguments):
        return arguments["channel"] == channel.id

    for times in (1, 2):
        pages = Fault("conversations.history", body={"messages": []}, times=times, when=is_ours)
        world.sandbox.faults.append(pages)
        await archive.join(channel)
        assert pages.hits == times and "recent" in await archive.stored()
    assert await is_found(archive) and await held(archive) == COUNT
    assert "Nothing is waiting" in await world.command("archive purge")


@pytest.mark.long
async def test_a_filling_redis_pauses_it_and_it_sheds_only_what_it_fills_itself(idle_archive):
    archive, world, redis, channel = (
        idle_archive,
        idle_archive.world,
        idle_archive.store.redis,
        idle_archive.world.channel,
    )
    await import_what_slack_hides(archive, channel)
    await world.start("up")
    await archive.caught_up(channel)

    async def fill_to(share):
        await redis.config_set("maxmemory", int((await redis.info("memory"))["used_memory"] / share))

    async def is_paused():
        return (await archive.store.state()).is_paused

    await redis.setrange("ballast", 30_000_000, "x")
    await fill_to(0.81)
    await eventually(is_paused)
    await world.colleague.say(channel, "MEANWHILE")
    assert "You said: hello" in text_of(await (await world.ask("hello")).answer())
    assert (
        "takes no new messages" in await world.command("status") and "MEANWHILE" not in await archive.stored()
    )
    await redis.delete("ballast")
    await archive.caught_up(channel)
    assert await held(archive) == COUNT and "MEANWHILE" in await archive.stored()

    await redis.config_set("maxmemory", 4)  # meant as gigabytes
    await eventually(is_paused)
    await redis.config_set("maxmemory", "4gb")
    await archive.caught_up(channel)
    assert await held(archive) == COUNT

    for number in range(300):
        await world.colleague.say(channel, "x" * 11_000, ts=ago(1 + number / 10, number))
    await fill_to(0.9)
    await archive.until_gone("walrus")
    assert "You said: hello" in text_of(await (await world.ask("hello")).answer())


@pytest.mark.long
async def test_a_wrong_setting_hides_days_and_deletes_them_only_after_a_week(idle_archive):
    archive, world, channel = idle_archive, idle_archive.world, idle_archive.world.channel
    await import_what_slack_hides(archive, channel)
    _, worker = await world.start_all("serve", "worker")
    await archive.caught_up(channel)
    await world.stop(await world.start("worker", SPADEWORK_ARCHIVE_DAYS="0"))

    async def restart(**settings):
        nonlocal worker
        await world.stop(worker)
        await archive.lose_keeper()
        worker = await world.start("worker", **settings)

    for setting, told in [
        ({"SPADEWORK_ARCHIVE_DAYS": "36"}, "from 365 to 36"),
        ({"SPADEWORK_ARCHIVE_DAYS": "0"}, "from 365 to 0"),
        ({"SPADEWORK_ARCHIVE_MB": "0.005"}, "from 500 to 0.005 MB"),
    ]:
        await restart(**setting)
        await world.until(lambda told=told: told in world.dms_to(world.admin))
        assert told in await world.command("archive") and await held(archive) == COUNT
        assert await is_found(archive) == ("MB" in told)
        await restart()
        await archive.until_waiting(0)
        assert await is_found(archive) and await held(archive) == COUNT

    await restart(SPADEWORK_ARCHIVE_DAYS="0")
    await archive.until_waiting()
    await archive.wait_a_week()
    await archive.until_gone("walrus")
    assert not list(world.folder.rglob("*.sqlite*"))


@pytest.mark.long
async def test_the_manuals_backup_restores_the_archive_and_what_was_forgotten_since(idle_archive):
    archive, world = idle_archive, idle_archive.world
    back_up, restore = re.findall(r"```sh\n(.*?)```", (ROOT / "docs/deployment.md").read_text(), re.S)[:2]

    async def shell(commands):
        assert await (await asyncio.create_subprocess_shell(commands, cwd=world.folder)).wait() == 0

    async def up():
        await world.spawn("spadework", "up", REDIS_URL=None)
        await world.until(lambda: world.sandbox.event_delivery.sockets)

    world.colleague.write(world.channel, "recent", ts=ago(2))
    await up()
    world.settings["REDIS_URL"] = None
    await import_what_slack_hides(archive, world.channel)
    await shell(back_up)
    await world.forget(f"<@{world.colleague.id}>")
    assert not await is_found(archive)
    await world.stop(how=signal.SIGTERM)
    await shell(restore)
    await up()
    assert await is_found(archive)


@pytest.mark.long
async def test_empty_pages_are_not_believed_and_a_wrong_inference_is_undone(archive):
    world, channel = archive.world, archive.new_channel()
    first, second, third = [world.colleague.write(channel, f"walrus {n}", ts=ago(9 - n)) for n in range(3)]
    await archive.join(channel)
    for listed, left in [([], 3), ([third, first], 2)]:
        odd = Fault(
            "conversations.history",
            body={"messages": listed},
            times=2,
            when=lambda a: a["channel"] == channel.id,
        )
        world.sandbox.faults.append(odd)
        await archive.join(channel)
        assert odd.hits == 2 and await held(archive) == left
    await archive.join(channel)
    assert second["text"] in await archive.search("walrus")
