"""The real clock on real Redis, under frozen time. No worker runs, so a firing is an item in an inbox."""

import asyncio
import time
from datetime import datetime, timedelta
from zoneinfo import ZoneInfo

import pytest
from freezegun import freeze_time

from bot.features.automations import Automations, store
from bot.features.automations.automation import Automation
from bot.features.automations.times import Timetable
from bot.slack.thread import Thread
from bot.store import inbox, interactions
from bot.views.answer import marked
from bot.views.blocks import notice
from core.tools import ToolError


@pytest.fixture
async def clock(bare):
    async with bare.bot() as bot:
        yield next(each for each in bot.features if isinstance(each, Automations)).clock


async def schedule(clock, zone, cron="", at=""):
    timetable = Timetable.read(cron, at, zone, time.time())
    automation = Automation(
        id="a1",
        owner="U1",
        owner_name="owner",
        thread=Thread.from_id("T:C1:1.0"),
        instruction="Sum up",
        timetable=timetable,
        due=timetable.first_after(time.time()),
    )
    await clock.database.write(*store.save(automation, automation.due))


async def fired(clock):
    """Two processes look at once. Whatever they queue is taken away, as by a worker."""
    await clock.database.redis.delete("sw:rate:scheduled:C1")  # Redis's own clock is not frozen
    await asyncio.gather(clock.tick(), clock.tick())
    items = []
    for key in await clock.database.redis.keys("*:inbox"):
        thread = (await store.get(clock.database, "a1")).firing.thread
        items += await inbox.pending(clock.database, thread)
        await clock.database.redis.delete(key)
    return items


def mark_of(item):
    return marked(item.origin.automatic, time.time(), notice("")).blocks[0]["elements"][0]["text"]


async def firing_times(clock, zone, cron, start, hours, step=15):
    times = []
    with freeze_time(
        datetime.fromisoformat(start).replace(tzinfo=ZoneInfo(zone)).astimezone(ZoneInfo("UTC")),
        real_asyncio=True,
    ) as frozen:
        await schedule(clock, zone, cron)
        for _ in range(hours * 60 // step):
            frozen.tick(timedelta(minutes=step))
            for _ in range(3):  # one step takes the last outcome in, and another fires
                times += [
                    f"{datetime.fromtimestamp(time.time(), ZoneInfo(zone)):%d %H:%M}"
                    for _ in await fired(clock)
                ]
    return times


@pytest.mark.parametrize(
    ("zone", "cron", "start", "expected"),
    [
        # The time does not exist on the second day, so it runs as soon as the gap is over.
        ("Europe/Berlin", "30 2 * * *", "2027-03-27", ["27 02:30", "28 03:00", "29 02:30"]),
        ("America/New_York", "30 2 * * *", "2027-03-13", ["13 02:30", "14 03:00", "15 02:30"]),
        ("Australia/Sydney", "30 2 * * *", "2027-10-02", ["02 02:30", "03 03:00", "04 02:30"]),
        # The time comes twice on the second day.
        ("Europe/Berlin", "30 2 * * *", "2027-10-30", ["30 02:30", "31 02:30", "01 02:30"]),
        ("America/New_York", "30 1 * * *", "2027-11-06", ["06 01:30", "07 01:30", "08 01:30"]),
        ("Australia/Sydney", "30 2 * * *", "2027-04-03", ["03 02:30", "04 02:30", "05 02:30"]),
    ],
)
async def test_a_clock_change_neither_skips_nor_repeats_a_day(clock, zone, cron, start, expected):
    assert await firing_times(clock, zone, cron, start, hours=54, step=30) == expected


async def test_an_hourly_schedule_keeps_its_interval_through_the_repeated_hour(clock):
    times = await firing_times(clock, "Europe/Berlin", "0 * * * *", "2027-10-31T00:30", hours=4)
    assert times == ["31 01:00", "31 02:00", "31 02:00", "31 03:00"]


@pytest.mark.parametrize(
    ("cron", "expected"),
    [("0 0 L * *", ["31 00:00", "29 00:00", "31 00:00"]), ("0 0 31 * *", ["31 00:00"] * 2)],
)
async def test_month_ends(clock, cron, expected):
    assert await firing_times(clock, "UTC", cron, "2028-01-20", hours=24 * 75, step=24 * 60) == expected


async def test_after_a_week_of_downtime_it_runs_once_and_says_that_it_is_late(clock):
    with freeze_time("2027-01-04 08:00", real_asyncio=True) as frozen:
        await schedule(clock, "UTC", "0 9 * * *")
        frozen.move_to("2027-01-11 11:30")
        [item] = [item for _ in range(5) for item in await fired(clock)]
        assert mark_of(item).endswith("7 earlier times missed · 2 h 30 min late")
        frozen.move_to("2027-01-12 09:00")
        [item] = [item for _ in range(5) for item in await fired(clock)]
        assert "late" not in mark_of(item)


@pytest.mark.parametrize("when", [{"cron": "0 9 * * 2"}, {"at": "2027-01-05T09:00"}])
async def test_a_time_that_was_missed_by_days_is_skipped_with_a_note(clock, when):
    with freeze_time("2027-01-04 08:00", real_asyncio=True) as frozen:
        await schedule(clock, "UTC", **when)
        frozen.move_to("2027-01-11 08:00")
        assert [item for _ in range(3) for item in await fired(clock)] == []
        [(note, _)] = await interactions.take_over(clock.database)
        assert "skipped, because I was not running on Tue 2027-01-05 09:00" in note
        assert (await store.get(clock.database, "a1") is None) == ("at" in when)


async def test_it_never_overlaps_itself(clock):
    with freeze_time("2027-01-04 08:59", real_asyncio=True) as frozen:
        await schedule(clock, "UTC", "*/15 * * * *")
        for _ in range(8):
            frozen.tick(timedelta(minutes=10))
            await clock.tick()
        assert len(await clock.database.redis.keys("*:inbox")) == 1


@pytest.mark.parametrize(
    ("cron", "at", "zone", "cause"),
    [
        ("* * * * *", "", "UTC", "15 minutes apart"),
        ("0,5 9 * * *", "", "UTC", "15 minutes apart"),
        ("0 9 * *", "", "UTC", "five fields"),
        ("0 25 * * *", "", "UTC", "Bad hour"),
        ("0 9 * * *", "", "EST", "Europe/Berlin"),
        ("0 9 * * *", "", "../../etc/passwd", "Europe/Berlin"),
        ("", "2020-01-01T09:00", "UTC", "has passed"),
        ("", "tomorrow", "UTC", "a date and a time"),
        ("", "", "UTC", "either"),
    ],
)
def test_a_bad_timetable_names_its_cause(cron, at, zone, cause):
    with pytest.raises(ToolError, match=cause):
        Timetable.read(cron, at, zone, time.time())


def test_a_timetable_as_people_type_it():
    typed = Timetable.read(" “0  9 * * MON-fri” ", "", "america/new york", 0)
    assert typed.first_after(0) == Timetable.read("0 9 * * 1-5", "", "America/New_York", 0).first_after(0)
