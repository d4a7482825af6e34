"""Counting each model call, and auditing each write. A run goes no further until that is stored."""

import asyncio
from collections.abc import Iterator
from contextlib import contextmanager
from uuid import uuid4

import structlog
from pydantic import TypeAdapter
from redis import RedisError

from bot.config.prices import Prices
from bot.store import audit, model_health, traces, usage
from core.planexec import TraceEvent
from core.records import parse
from core.store.database import Command, Database
from core.store.lease import Lease
from core.store.once import write_once
from core.tasks import Background

log = structlog.get_logger()
_OUTCOMES = {"": "done", "ToolError": "failed", "AccessRefused": "refused"}
_REMEMBER_SECONDS = 600
_OPEN_CALL_SECONDS = 7 * 86_400
_EVENT = TypeAdapter(TraceEvent)


class Meter:
    """It needs no lease: a call was made, and is paid for, even if its worker has lost the conversation."""

    def __init__(self, database: Database, prices: Prices, background: Background) -> None:
        self.prices = prices
        self._database = database
        self._background = background

    async def count(self, event: TraceEvent) -> None:
        if event.kind == "model":
            commands = _count_call(self.prices, event)
        elif event.writes:
            outcome = _OUTCOMES.get(event.error, "outcome unknown")
            commands = audit.add(event.metadata["person"], f"write `{event.name}`: {outcome}", event.trace_id)
        else:
            return
        # In the background, so that it is stored even if the run is cancelled meanwhile.
        await asyncio.shield(self._background.start(self._store(commands)))

    async def _store(self, commands: list[Command]) -> None:
        name = f"call:{uuid4().hex}"  # an attempt whose reply was lost must not count twice
        while True:
            try:
                await write_once(self._database, name, *commands, seconds=_REMEMBER_SECONDS)
                return
            except RedisError as error:
                log.warning("call_not_counted_yet", error=type(error).__name__)
                await asyncio.sleep(1)


class LeaseMeter:
    """Counts a conversation's model calls in the saves that it makes anyway.

    The save before a call lists it as open, with an estimate, and the save after it replaces that with the
    count. So a call whose worker dies or loses the lease stays open, and is counted by its estimate.
    """

    def __init__(self, meter: Meter, lease: Lease) -> None:
        self._meter = meter
        self._lease = lease
        self._key = f"sw:open-calls:{lease.conversation_id}"

    @contextmanager
    def announce(self, event: TraceEvent) -> Iterator[None]:
        self._lease.write_soon(
            ("HSET", self._key, self._field(event), event.model_dump_json()),
            ("EXPIRE", self._key, _OPEN_CALL_SECONDS),
        )
        try:
            yield
        except BaseException:  # it has been counted, or was never made
            self._lease.write_soon(("HDEL", self._key, self._field(event)))
            raise

    async def count(self, event: TraceEvent) -> None:
        if event.kind != "model":
            return await self._meter.count(event)
        self._lease.write_soon(
            ("HDEL", self._key, self._field(event)), *_count_call(self._meter.prices, event)
        )

    async def count_open_calls(self, *, only_own: bool = False) -> None:
        """Those of earlier workers, on taking the lease. On losing it, the next worker's are not ours."""
        database, prices = self._lease.database, self._meter.prices
        for field, raw in (await database.redis.hgetall(self._key)).items():
            event = parse(_EVENT, raw)
            if only_own and field != self._field(event):
                continue
            event.error = "its worker died or lost the conversation"
            run_exists = await database.redis.exists(traces.key(event.trace_id), self._lease.key("inbox"))
            trace = traces.add(prices, event, database.retention) if run_exists else []  # not if forgotten
            await database.write_if(
                {("HEXISTS", self._key, field): 1},
                ("HDEL", self._key, field),
                *_count_call(prices, event),
                *trace,
            )

    def _field(self, event: TraceEvent) -> str:
        return f"{self._lease.token}/{event.id}"


def _count_call(prices: Prices, event: TraceEvent) -> list[Command]:
    scopes = [*usage.scopes(event.metadata["person"], event.metadata["channel"]), ("model", event.name)]
    commands = usage.add(scopes, usage.Totals.of_call(event.usage, traces.price(prices, event)))
    if event.server_failed or not event.error:
        commands += model_health.note_call(event.error)
    if not event.error:
        commands.append(model_health.note_fallback(event.fallback_because))
    return commands
