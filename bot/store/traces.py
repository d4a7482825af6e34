"""A run's calls, for people who want to see what it did."""

from collections.abc import Awaitable, Callable

from pydantic import TypeAdapter

from bot.config.prices import Prices
from core.planexec import TraceEvent
from core.records import Record, parse
from core.store.database import Command, Database


class PricedEvent(Record):
    event: TraceEvent
    dollars: float | None  # None: the price is unknown


_EVENT = TypeAdapter(PricedEvent)


def key(run_id: str) -> str:
    return f"sw:trace:{run_id}"


def price(prices: Prices, event: TraceEvent) -> float | None:
    return prices.of(event.name, event.usage) if event.kind == "model" else 0


class RedisTraces:
    def __init__(self, write: Callable[..., Awaitable[None]], prices: Prices, retention: int) -> None:
        self._write = write
        self._prices = prices
        self._retention = retention

    async def record(self, event: TraceEvent) -> None:
        if event.agent == "aside":  # only its asker may read it, and admins read traces
            event = event.model_copy(update={"output": ""})
        priced = PricedEvent(event=event, dollars=price(self._prices, event))
        await self._write(
            ("RPUSH", key(event.trace_id), priced.model_dump_json()),
            ("EXPIRE", key(event.trace_id), self._retention),
        )


def delete(run_id: str) -> Command:
    return ("DEL", key(run_id))


async def load(database: Database, run_id: str) -> list[PricedEvent]:
    events = [parse(_EVENT, raw) for raw in await database.redis.lrange(key(run_id), 0, -1)]
    return sorted(events, key=lambda priced: priced.event.started)
