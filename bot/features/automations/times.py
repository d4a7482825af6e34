"""When a schedule is due."""

import re
from collections.abc import Iterator
from datetime import UTC, datetime
from itertools import islice, pairwise
from typing import Self
from zoneinfo import ZoneInfo, available_timezones

from cronsim import CronSim, CronSimError
from pydantic import BaseModel

from core.tools import ToolError

SHORTEST_MINUTES = 15
_FURTHEST_DAYS = 400
_QUOTES = " \t\"'“”‘’`"


class Timetable(BaseModel, frozen=True):
    zone: str
    cron: str = ""
    at: float = 0  # for one time only

    @classmethod
    def read(cls, cron: str, at: str, zone: str, now: float) -> Self:
        cron, at, zone = " ".join(cron.strip(_QUOTES).split()), at.strip(_QUOTES), _zone_named(zone)
        if bool(cron) == bool(at):
            raise ToolError("Give either `at` or `cron`.")
        if at:
            return cls(zone=zone, at=_moment(at, ZoneInfo(zone), now))
        if len(cron.split()) != 5:
            raise ToolError("cron: give five fields, such as 0 9 * * 1-5 for weekdays at 9.")
        timetable = cls(zone=zone, cron=cron)
        try:
            times = list(islice(timetable.after(now), 100))
        except CronSimError as error:
            raise ToolError(f"cron: {error}.") from None
        if not times:
            raise ToolError("cron: that time never comes.")
        if any(later - earlier < SHORTEST_MINUTES * 60 for earlier, later in pairwise(times)):
            raise ToolError(f"cron: runs must be at least {SHORTEST_MINUTES} minutes apart.")
        return timetable

    def after(self, moment: float) -> Iterator[float]:
        if not self.cron:
            if self.at > moment:
                yield self.at
            return
        for time in CronSim(self.cron, datetime.fromtimestamp(moment, ZoneInfo(self.zone))):
            if time.timestamp() > moment:  # in an hour that repeats, it can give one that has passed
                yield time.timestamp()

    def first_after(self, moment: float) -> float:
        return next(self.after(moment), 0)

    def catch_up(self, due: float, now: float) -> tuple[float, int, float]:
        """From a time that is due: the latest that has come, how many came before it, and the next or 0."""
        earlier = 0
        for time in self.after(due):
            if time > now:
                return due, earlier, time
            due, earlier = time, earlier + 1
        return due, earlier, 0

    def spell(self, moment: float) -> str:
        return f"{datetime.fromtimestamp(moment, ZoneInfo(self.zone)):%a %Y-%m-%d %H:%M}"

    @property
    def in_words(self) -> str:
        if self.cron:
            return f"{CronSim(self.cron, datetime.now(UTC)).explain()} ({self.zone})"
        return f"Once, on {self.spell(self.at)} ({self.zone})"


def _zone_named(name: str) -> str:
    wanted = name.strip(_QUOTES).replace(" ", "_")
    if re.fullmatch(r"(?i)utc|gmt|z", wanted):
        return "UTC"
    # Such names as EST are valid too, but keep no summer time, which few who write them mean.
    if "/" in wanted:
        try:
            return ZoneInfo(wanted).key
        except (KeyError, ValueError, OSError):
            for each in available_timezones():
                if each.lower() == wanted.lower():
                    return each
    raise ToolError("time_zone: give a name such as Europe/Berlin, or UTC.")


def _moment(text: str, zone: ZoneInfo, now: float) -> float:
    try:
        if not re.search(r"\d\d:\d\d", text):
            raise ValueError
        time = datetime.fromisoformat(text.upper())
    except ValueError:
        raise ToolError("at: give a date and a time, such as 2026-03-04T09:00.") from None
    moment = (time if time.tzinfo else time.replace(tzinfo=zone)).timestamp()
    if moment <= now:
        raise ToolError(
            f"at: that has passed. It is {datetime.fromtimestamp(now, zone):%Y-%m-%dT%H:%M} there."
        )
    if moment > now + _FURTHEST_DAYS * 86_400:
        raise ToolError(f"at: that is more than {_FURTHEST_DAYS} days away.")
    return moment
