"""What is held can be used at once, and is not taken for current after events were missed."""

import asyncio
import json
import time
import unicodedata
from zipfile import ZipFile

import pytest

from bot.sandbox.slack.limits import Fault
from bot.store import hearing
from bot.store.hearing import Gap, Hearing
from tests.support.archive import ago, export
from tests.support.automations import Automating
from tests.support.chat import Chat
from tests.support.script import use_then_report
from tests.support.servers import eventually


@pytest.mark.parametrize(
    ("gaps", "is_lost", "is_awaited"),
    [
        ([(-35, -5)], False, True),
        ([(-100, -70)], False, False),  # the first retry has come
        ([(-300, -100)], False, True),  # only the last can make up for it
        ([(-1000, -600)], True, False),
        ([(-1000, -990), (-945, -930)], False, False),
        ([(-1000, -990), (-945, -930), (-680, -670)], True, False),  # each retry fell in another gap
    ],
)
def test_whether_slacks_retries_make_up_for_a_gap(gaps, is_lost, is_awaited):
    now = time.time()
    heard = Hearing(now, [Gap(start=now + start, end=now + end) for start, end in gaps])
    assert bool(heard.lost_until) == is_lost and (heard.sure_from > heard.lost_until) == is_awaited


async def miss_an_hour(world):
    await world.database.write(*hearing.add(Gap(start=time.time() - 3600, end=time.time())))


async def test_an_import_is_searched_and_counted_while_the_backfill_has_only_begun(archive):
    world, channel = archive.world, archive.new_channel()
    for number in range(20):
        root = world.colleague.write(channel, f"question {number}", ts=ago(9, number))
        world.asker.write(channel, f"walrus {number}", root["ts"], ts=ago(8, number))
    world.sandbox.calls.clear()
    world.sandbox.faults.append(held := Fault("conversations.replies", hold=asyncio.Event()))
    await world.asker.invite_bot(channel)
    await world.until(lambda: held.hits)
    await world.run("archive", "import", export(world, {channel: list(channel.messages.values())}))

    sql = f'SELECT count(*) FROM "{channel.name}"'
    world.script(
        planner={"direct": {"tools": ["data"]}},
        answer=use_then_report("query_tables", sources=[channel.id], sql=sql),
    )
    await (await world.ask("count")).answer()
    assert "\n40\n" in (counted := world.calls("answer")[-1].tool_results[0]) and "by an export" in counted
    hits = await archive.search("13", channel=channel.id)
    assert "walrus 13" in hits and "while the rest is being read" in hits
    held.hold.set()
    await archive.caught_up(channel)
    assert len([c for c in archive.history_calls() if c.arguments.get("ts") in channel.messages]) == 2


async def test_folders_are_matched_however_their_names_are_composed(archive):
    world, channels = archive.world, {name: archive.new_channel() for name in ("デザイン", "büro")}
    await archive.join(*channels.values())
    with ZipFile(path := world.folder / "mac.zip", "w") as zipped:
        zipped.writestr("channels.json", json.dumps([{"id": c.id, "name": n} for n, c in channels.items()]))
        for name in [*channels, "stray"]:
            day = f"{unicodedata.normalize('NFD', name)}/2026-01-01.json"
            zipped.writestr(day, json.dumps([{"ts": ago(5), "text": name}]))
    code, report = await world.run("archive", "import", str(path))
    assert code == 0 and "Added 2 messages from 2 channels" in report and "'stray'" in report


async def test_after_a_long_gap_an_old_thread_is_checked_before_it_is_served_or_else_marked(archive):
    world, channel = archive.world, archive.new_channel()
    world.colleague.write(channel, "first of all", ts=ago(60))
    old, quiet, doomed, other = [
        world.colleague.write(channel, f"{name} root", ts=ago(days))
        for name, days in [("old", 45), ("quiet", 4), ("doomed", 50), ("other", 5)]
    ]
    edited = world.asker.write(channel, "BEFORE", quiet["ts"], ts=ago(3))
    world.asker.write(channel, "a reply", other["ts"], ts=ago(4.5))
    await archive.join(channel)
    world.asker.write(channel, "MISSED", old["ts"])
    edited["text"] = "AFTER"
    world.workspace.remove_message(channel, doomed)
    world.sandbox.methods.largest_page = 2  # so that catching up does not get to the old ones
    await miss_an_hour(world)
    await archive.caught_up(channel)
    world.sandbox.methods.largest_page = 1000

    assert "MISSED" in await archive.use("read_thread", channel=channel.id, thread=old["ts"])
    hits = await archive.search("quiet doomed", channel=channel.id)
    assert "AFTER" in hits and "not checked" not in hits
    everything = hits + await archive.stored()
    assert "BEFORE" not in everything and "doomed root" not in everything
    world.sandbox.calls.clear()
    assert "AFTER" in await archive.search("quiet", channel=channel.id) and not archive.history_calls()
    world.sandbox.faults.append(Fault("conversations.replies", status=429, times=100))
    assert "a reply [not checked with Slack" in await archive.search("other", channel=channel.id)


async def test_slack_dropping_events_is_made_up_for_by_the_archive_and_the_watches(archive):
    world, auto = archive.world, Automating(archive.world)
    await auto.watch(containing="FIRING")
    alert = world.colleague.write(world.channel, "FIRING unheard")
    notice = {"type": "app_rate_limited", "team_id": "T", "minute_rate_limited": int(time.time()) - 60}
    await world.sandbox.event_delivery.deliver("events_api", notice)
    await Chat(world, world.channel, alert["ts"]).answer()
    await archive.caught_up(world.channel)
    assert "FIRING unheard" in await archive.stored()


async def test_a_new_socket_is_no_gap(archive):
    world = archive.world
    before, [socket] = (await hearing.load(world.database)).gaps, world.sandbox.event_delivery.sockets
    world.sandbox.faults.append(slow := Fault("apps.connections.open", hold=asyncio.Event()))
    await socket.send_json({"type": "disconnect", "reason": "refresh_requested"})
    await world.until(lambda: slow.hits)
    asyncio.get_running_loop().call_later(0.4, slow.hold.set)
    await world.until(lambda: world.sandbox.event_delivery.sockets not in ([], [socket]))
    connected_at = time.time()

    async def after_the_next_beat():
        heard = await hearing.load(world.database)
        return heard.heard_at > connected_at and heard

    assert (await eventually(after_the_next_beat)).gaps == before


@pytest.mark.long
async def test_a_short_gap_costs_few_calls_and_after_a_long_one_what_is_asked_about_goes_first(idle_archive):
    archive, world = idle_archive, idle_archive.world
    channels = [world.add_channel() for _ in range(30)]
    for number, channel in enumerate(channels):
        world.colleague.write(channel, "quiet", ts=ago(1 + number))
    listener, _ = await world.start_all("serve", "worker")
    await archive.caught_up(*channels)
    await world.stop(listener)
    await world.lengthen_outage(30)
    world.sandbox.calls.clear()
    listener = await world.start("serve")
    await archive.caught_up(*channels[:10])
    world.colleague.write(channels[-1], "UNHEARD")
    assert "UNHEARD" in await archive.use("read_channel", channel=channels[-1].id)  # from Slack, for now
    await archive.caught_up(channels[-1])
    assert len(archive.history_calls()) <= 12
    async with world.http.get(f"{listener.url}/metrics") as metrics:
        assert "spadework_archive_channels_behind 0" in await metrics.text()

    world.sandbox.faults.append(held := Fault("conversations.history", hold=asyncio.Event()))
    await miss_an_hour(world)
    await world.until(lambda: held.hits)
    await archive.search("quiet", channel=channels[20].id)
    world.sandbox.calls.clear()
    held.hold.set()
    await archive.hurry()
    [first, *_] = await world.until(lambda: world.api_calls("conversations.history"))
    assert first.arguments["channel"] == channels[20].id
