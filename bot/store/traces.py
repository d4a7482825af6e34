"""A run's calls. Storing one also counts its usage and audits a write, in the same step."""

from collections.abc import Awaitable, Callable, Collection

from pydantic import TypeAdapter

from bot.prices import Prices
from bot.store import audit, usage
from core.planexec import TraceEvent
from core.records import Record, parse
from core.store import keys
from core.store.database import Command, Database


class PricedEvent(Record):
    event: TraceEvent
    dollars: float | None  # None: the price is unknown


_EVENT = TypeAdapter(PricedEvent)


class RedisTraces:
    def __init__(
        self,
        write: Callable[..., Awaitable[None]],
        prices: Prices,
        retention: int,
        write_tools: Collection[str] = (),
    ) -> None:
        self._write = write
        self._prices = prices
        self._retention = retention
        self._write_tools = write_tools

    async def record(self, event: TraceEvent) -> None:
        if event.agent == "aside":  # only its asker may read it, and admins read traces
            event = event.model_copy(update={"output": ""})
        person, channel = event.metadata["person"], event.metadata["channel"]
        dollars = self._prices.of(event.name, event.usage) if event.kind == "model" else 0
        key = keys.trace(event.trace_id)
        commands: list[Command] = [
            ("RPUSH", key, PricedEvent(event=event, dollars=dollars).model_dump_json()),
            ("EXPIRE", key, self._retention),
        ]
        if event.kind == "model":
            scopes = [*usage.scopes(person, channel), ("model", event.name)]
            commands += usage.add(scopes, usage.Totals.of_call(event.usage, dollars))
        elif event.name in self._write_tools:
            outcome = {"": "done", "ToolError": "failed"}.get(event.error, "outcome unknown")
            commands += audit.add(person, f"write `{event.name}`: {outcome}", event.trace_id)
        await self._write(*commands)


async def load(database: Database, run_id: str) -> list[PricedEvent]:
    events = [parse(_EVENT, raw) for raw in await database.redis.lrange(keys.trace(run_id), 0, -1)]
    return sorted(events, key=lambda priced: priced.event.started)
