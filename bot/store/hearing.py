"""When Slack's events may not have reached the bot. Listeners write this, and any feature may read it."""

import time
from collections.abc import Sequence
from dataclasses import dataclass
from functools import cached_property

from pydantic import TypeAdapter

from core.records import Record, parse
from core.store.database import Command, Database

HEARD_AT, GAPS = "sw:hearing:at", "sw:hearing:gaps"
SILENCE_SECONDS = 15  # if no listener has said for this long that it hears Slack, none does
_MOST_GAPS = 30
# Slack sends an event again after one minute, and five minutes after that. These allow for some play.
_RETRIES = ((55, 65), (290, 370))


class Gap(Record):
    start: float
    end: float
    is_final: bool = False  # Slack has dropped these events, and does not send them again


_GAP = TypeAdapter(Gap)


@dataclass(frozen=True)
class Hearing:
    heard_at: float
    gaps: Sequence[Gap]  # in the order of their ends

    @property
    def is_hearing(self) -> bool:
        return time.time() - self.heard_at < SILENCE_SECONDS

    @cached_property
    def lost_until(self) -> float:
        """The end of the latest gap that Slack's retries do not make up for."""
        lost = (gap.end for gap in self._past if self._made_up_at(gap) is None)
        return max(lost, default=0)

    @cached_property
    def sure_from(self) -> float:
        """What was read from Slack at this time or later has been kept current by events."""
        now = time.time()
        if not self.is_hearing or len(self._past) < len(self.gaps):
            return now
        awaited = (gap.end for gap in self.gaps if (self._made_up_at(gap) or 0) > now)
        return max([self.lost_until, *awaited])

    def missed_since(self, read_at: float) -> float | None:
        """When events were first missed after that time, whether or not Slack sends them again."""
        starts = [gap.start for gap in self._past if gap.end > read_at]
        if not starts:
            return None
        is_older_than_the_list = read_at < self.gaps[0].end and len(self.gaps) >= _MOST_GAPS
        return read_at if is_older_than_the_list else max(min(starts), read_at)

    @cached_property
    def _past(self) -> list[Gap]:
        return [gap for gap in self.gaps if gap.end <= time.time()]

    def _made_up_at(self, gap: Gap) -> float | None:
        """When one of Slack's retries has brought all of a gap's events. None if each falls in a gap."""
        # The oldest in a full list stands for those that were dropped from it.
        if gap.is_final or (gap is self.gaps[0] and len(self.gaps) >= _MOST_GAPS):
            return None
        for earliest, latest in _RETRIES:
            start, end = gap.start + earliest, gap.end + latest
            if not any(other.start < end and start < other.end for other in self.gaps):
                return end
        return None


async def load(database: Database) -> Hearing:
    heard_at, gaps = await database.read(("GET", HEARD_AT), ("ZRANGE", GAPS, 0, -1))
    return Hearing(float(heard_at or 0), [parse(_GAP, raw) for raw in gaps])


def beat() -> Command:
    return ("SET", HEARD_AT, time.time())


def add(gap: Gap) -> list[Command]:
    return [("ZADD", GAPS, gap.end, gap.model_dump_json()), ("ZREMRANGEBYRANK", GAPS, 0, -_MOST_GAPS - 1)]
