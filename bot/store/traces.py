"""A run's calls, for people who want to see what it did."""

from pydantic import TypeAdapter

from bot.config.prices import Prices
from core.planexec import TraceEvent
from core.records import Record, parse
from core.store.database import Command, Database
from core.store.lease import Lease


class PricedEvent(Record):
    event: TraceEvent
    dollars: float | None  # None: the price is unknown


_EVENT = TypeAdapter(PricedEvent)


def key(run_id: str) -> str:
    return f"sw:trace:{run_id}"


def price(prices: Prices, event: TraceEvent) -> float | None:
    return prices.of(event.name, event.usage) if event.kind == "model" else 0


def add(prices: Prices, event: TraceEvent, retention: int) -> list[Command]:
    if event.agent == "aside":  # only its asker may read it, and admins read traces
        event = event.model_copy(update={"output": ""})
    priced = PricedEvent(event=event, dollars=price(prices, event))
    return [
        ("RPUSH", key(event.trace_id), priced.model_dump_json()),
        ("EXPIRE", key(event.trace_id), retention),
    ]


class RedisTraces:
    def __init__(self, database: Database, prices: Prices, lease: Lease | None) -> None:
        self._database = database
        self._prices = prices
        self._lease = lease

    async def record(self, event: TraceEvent) -> None:
        commands = add(self._prices, event, self._database.retention)
        if self._lease:
            self._lease.write_soon(*commands)
        else:
            await self._database.write(*commands)


def delete(run_id: str) -> Command:
    return ("DEL", key(run_id))


async def load(database: Database, run_id: str) -> list[PricedEvent]:
    events = [parse(_EVENT, raw) for raw in await database.redis.lrange(key(run_id), 0, -1)]
    return sorted(events, key=lambda priced: priced.event.started)
