"""Automations made directly, for tests that need many."""

from datetime import UTC, datetime

from bot.features.automations.automation import Automation, Watch
from bot.features.automations.times import Timetable
from bot.sandbox.slack.workspace import TEAM
from bot.slack.thread import Thread


def _automation(number, owner, channel, **trigger):
    return Automation(
        id=f"{number:08x}",
        owner=owner.id,
        owner_name="owner",
        thread=Thread(team=TEAM, channel=channel.id, ts=""),
        instruction=f"job-{number}",
        **trigger,
    )


def due_at(moment, number, owner, channel):
    """And not again for half a day."""
    timetable = Timetable(zone="UTC", cron=f"0 {(datetime.now(UTC).hour + 12) % 24} * * *")
    return _automation(number, owner, channel, timetable=timetable, due=moment)


def watching(words, number, owner, channel):
    return _automation(number, owner, channel, watch=Watch(containing=words))
