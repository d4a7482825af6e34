"""How much of each channel the archive holds. Only a channel that has such a record takes messages."""

from pydantic import BaseModel, TypeAdapter

from bot.features.archive.message import start_of
from bot.features.archive.store import CHANNELS, State, Store
from bot.slack.kept import Reach
from core.records import Record, parse

START, END = "0000000000.000000", "9999999999.000000"


class Page(BaseModel):
    """A page of history whose top level is stored."""

    reaches: str  # its oldest timestamp
    threads: list[str]  # whose replies are still to be read
    has_hidden_past: bool = False


class CatchUp(BaseModel):
    began: float
    before: str = END  # everything from here on has been read again


class Coverage(Record):
    since: str = END  # everything from here on is kept
    synced_at: float = 0  # what happened before this time has been read from Slack
    has_hidden_past: bool = False  # Slack shows nothing earlier, as on a free plan
    catch_up: CatchUp | None = None
    page: Page | None = None  # of the catching up if there is one, or else of the backfill

    def needs_backfill(self, state: State) -> bool:
        return self.since > start_of(state.first_day) and not self.has_hidden_past

    def reach(self, state: State) -> Reach:
        since = max(self.since, start_of(state.shed_until))
        return Reach(float(since), state.is_hearing and self.synced_at >= state.missed_until)


_COVERAGE = TypeAdapter(Coverage)


async def load_all(store: Store) -> dict[str, Coverage]:
    return {id: parse(_COVERAGE, raw) for id, raw in (await store.redis.hgetall(CHANNELS)).items()}


async def load(store: Store, channel: str) -> Coverage | None:
    raw = await store.redis.hget(CHANNELS, channel)
    return parse(_COVERAGE, raw) if raw else None


async def save(store: Store, channel: str, coverage: Coverage) -> None:
    await store.database.write(("HSET", CHANNELS, channel, coverage.model_dump_json()))
