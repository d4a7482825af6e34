"""Counting each model call, and auditing each write. A run goes no further until that is stored."""

import asyncio
from uuid import uuid4

import structlog
from redis import RedisError

from bot.config.prices import Prices
from bot.store import audit, model_health, traces, usage
from core.planexec import TraceEvent
from core.store.database import Command, Database
from core.store.once import write_once
from core.tasks import Background

log = structlog.get_logger()
_OUTCOMES = {"": "done", "ToolError": "failed", "AccessRefused": "refused"}
_REMEMBER_SECONDS = 600


class Meter:
    """It needs no lease: a call was made, and is paid for, even if its worker has lost the conversation."""

    def __init__(self, database: Database, prices: Prices, background: Background) -> None:
        self._database = database
        self._prices = prices
        self._background = background

    async def count(self, event: TraceEvent) -> None:
        person, channel = event.metadata["person"], event.metadata["channel"]
        if event.kind == "model":
            totals = usage.Totals.of_call(event.usage, traces.price(self._prices, event))
            commands = usage.add([*usage.scopes(person, channel), ("model", event.name)], totals)
            if event.server_failed or not event.error:
                commands += model_health.note_call(event.error)
        elif event.writes:
            outcome = _OUTCOMES.get(event.error, "outcome unknown")
            commands = audit.add(person, f"write `{event.name}`: {outcome}", event.trace_id)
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
