"""How much of each channel the archive holds, and how sure that is.

Only a channel that has a `Coverage` takes messages. Three more hashes have an entry for some channels:

missed   up to when events were not stored, as before the bot was invited or while the channel was hidden
exports  the first and the last timestamp that imports have covered
asked    when someone last wanted it while it was behind
"""

import asyncio
import time
from collections.abc import Collection
from dataclasses import dataclass

from pydantic import BaseModel, TypeAdapter

from bot.features.archive.message import start_of
from bot.features.archive.store import ASKED, CHANNELS, COUNTS, EXPORTS, MISSED, WAITING, State, Store
from bot.slack.archived import Completeness
from bot.slack.directory import CLOSED_CHANNELS
from bot.store import hearing
from bot.store.hearing import Hearing
from core.records import Record, parse
from core.store.database import Command

START, END = "0000000000.000000", "9999999999.000000"


class Page(BaseModel):
    """A page of history whose top level is stored."""

    reaches: str  # its oldest timestamp
    threads: list[str]  # whose replies are still to be read
    # Of those that are read only for the replies that we lack: their number, and the time of the latest.
    sizes: dict[str, tuple[int, str]] = {}
    has_hidden_past: bool = False
    begins: str = START  # on the last page: the oldest message that Slack lists


class CatchUp(BaseModel):
    began: float
    before: str = END  # everything from here on has been read again
    gap_began: float = 0  # if that is known to be later than `synced_at`
    is_brief: bool = False  # Slack should send that gap's events again, so this is only to be sure


class Coverage(Record):
    since: str = END  # everything from here on is kept
    synced_at: float = 0  # what happened before this time has been read from Slack
    has_hidden_past: bool = False  # Slack shows nothing earlier, as on a free plan
    begins: str = START  # Slack has never listed anything earlier, so that may be held by an export alone
    catch_up: CatchUp | None = None
    page: Page | None = None  # of the catching up if there is one, or else of the backfill

    @property
    def listed_from(self) -> str:
        return max(self.since, self.begins)


_COVERAGE = TypeAdapter(Coverage)


@dataclass(frozen=True)
class Held:
    """A channel that is kept and not hidden, as it stands now."""

    id: str
    covered: Coverage
    state: State
    hearing: Hearing
    messages: int
    missed_until: float
    asked_at: float
    exported: tuple[float, float] | None
    is_closed: bool

    @property
    def sure_from(self) -> float:
        """What was posted or read from Slack at this time or later is current."""
        return 0 if self.is_closed else max(self.hearing.sure_from, self.missed_until)

    @property
    def is_current(self) -> bool:
        return self.covered.synced_at >= self.sure_from

    @property
    def must_catch_up(self) -> bool:
        return not self.is_closed and self.covered.synced_at < max(self.hearing.lost_until, self.missed_until)

    @property
    def needs_backfill(self) -> bool:
        can_go_on = not self.is_closed and not self.covered.has_hidden_past
        return can_go_on and self.covered.since > start_of(self.state.first_wanted_day)

    @property
    def is_all_there_is(self) -> bool:
        """Slack has nothing older to give."""
        return self.is_closed or self.covered.has_hidden_past

    def completeness(self, first_day: int = 0) -> Completeness:
        """`first_day` is for a reader that shows fewer days than are kept."""
        floor = float(start_of(max(self.state.shed_until, first_day)))
        since = max(min(float(self.covered.since), time.time()), floor)
        exported = None
        if self.exported and self.exported[0] < since:
            first = max(self.exported[0], floor, float(start_of(self.state.first_day)))
            exported = (first, self.exported[1]) if first < min(since, self.exported[1]) else None
        return Completeness(since, self.is_current, self.needs_backfill, exported)


async def held(store: Store, only: Collection[str] | None = None) -> dict[str, Held]:
    ids = list(await store.redis.hkeys(CHANNELS) if only is None else only)
    if not ids:
        return {}
    hashes = (CHANNELS, WAITING, COUNTS, MISSED, ASKED, EXPORTS, CLOSED_CHANNELS)
    state, heard, columns = await asyncio.gather(
        store.state(),
        hearing.load(store.database),
        store.database.read(*(("HMGET", key, *ids) for key in hashes)),
    )
    return {
        id: Held(
            id,
            parse(_COVERAGE, raw),
            state,
            heard,
            messages=int(count or 0),
            missed_until=float(missed or 0),
            asked_at=float(asked or 0),
            exported=_range_of(exported),
            is_closed=bool(closed),
        )
        for id, raw, hidden, count, missed, asked, exported, closed in zip(ids, *columns, strict=True)
        if raw and not hidden
    }


def _range_of(stored: str | None) -> tuple[float, float] | None:
    first, _, last = (stored or "").partition(" ")
    return (float(first), float(last)) if stored else None


def note_missed(channel: str) -> Command:
    return ("HSET", MISSED, channel, time.time())


def note_asked(channel: str) -> Command:
    return ("HSET", ASKED, channel, time.time())


def note_exported(channel: Held, timestamps: Collection[float]) -> Command:
    known = [*timestamps, *(channel.exported or ())]
    return ("HSET", EXPORTS, channel.id, f"{min(known)} {max(known)}")


async def load(store: Store, channel: str) -> Coverage | None:
    raw = await store.redis.hget(CHANNELS, channel)
    return parse(_COVERAGE, raw) if raw else None


async def save(store: Store, channel: str, coverage: Coverage) -> None:
    change = ("HSET", CHANNELS, channel, coverage.model_dump_json())
    await store.database.write_if({("HEXISTS", CHANNELS, channel): 1}, change)
