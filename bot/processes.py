"""The long-lived processes: a listener, a worker, or both. Each runs until it is cancelled or a part dies."""

import asyncio
import gc
import sys
from collections.abc import Coroutine
from contextlib import AsyncExitStack
from dataclasses import replace
from typing import Any, NoReturn

import structlog
from redis import RedisError

from bot.controls.dispatch import take_over_abandoned
from bot.delivery.painter import paint_forever
from bot.listeners.transport import Listener
from bot.logs import configure_logs
from bot.private_redis import private_redis
from bot.services import LISTENER_PATIENCE, WORKER_PATIENCE, Services, open_database, open_services
from bot.settings import Settings, SetupError
from bot.store import tool_health
from bot.turns.job import WORKER_SLOTS, Slots
from core.jobs.worker import LoopWorker
from core.tasks import alongside, race

log = structlog.get_logger()
_SWEEP_SECONDS = 0.5


async def run_bot(settings: Settings, *, listen: bool, work: bool) -> None:
    if listen:
        settings.require_a_way_in()
    async with AsyncExitStack() as stack:
        parts: dict[str, Coroutine[Any, Any, object]] = {}
        redis = None
        if listen and work and not settings.redis_url:
            redis = await stack.enter_async_context(private_redis(settings.private_redis_socket))
        services = await stack.enter_async_context(
            open_services(settings, WORKER_PATIENCE if work else LISTENER_PATIENCE)
        )
        configure_logs(settings.spadework_log_level, services.scrub)
        slots = Slots(services) if work else None
        if slots:
            await stack.enter_async_context(services.extensions.connected())
            # Outlives the other parts: leases must hold while their jobs are handed back.
            await stack.enter_async_context(alongside(services.leases.run()))
            WORKER_SLOTS.set(slots)
            parts["worker"] = LoopWorker(settings.redis_address, settings.spadework_concurrency).serve()
            log.info("working", concurrency=settings.spadework_concurrency)
        if listen:
            impatient = await stack.enter_async_context(open_database(settings, LISTENER_PATIENCE))
            parts["listener"] = Listener(replace(services, database=impatient)).serve()
        if redis:
            parts["private Redis"] = redis.wait()
        parts |= {"painter": paint_forever(services), "sweeper": _sweep_forever(services, slots)}
        _tune_for_bursts()
        await race(*(_needed(name, part) for name, part in parts.items()))


def _tune_for_bursts() -> None:
    # With the defaults, a burst of runs spends much of its time collecting what is still alive,
    gc.freeze()
    gc.set_threshold(20_000)
    # and the thread that takes RQ's jobs waits 5 ms for the busy event loop after each call to Redis.
    sys.setswitchinterval(0.0005)


async def _needed(name: str, part: Coroutine[Any, Any, object]) -> NoReturn:
    await part
    raise SetupError(f"Spadework stopped, because its {name} died. Start it again; no accepted work is lost.")


async def _sweep_forever(services: Services, slots: Slots | None) -> None:
    """Listeners sweep too, so that recovery also works with only stock RQ workers."""
    while True:
        try:
            if recovered := await services.schedule.recover(max(slots.open_to_anyone, 1) if slots else 1):
                log.warning("conversations_recovered", count=recovered)
            await take_over_abandoned(services)
            if servers := services.extensions.servers:
                await tool_health.publish(
                    services.database, {server.name: server.problem for server in servers}
                )
        except RedisError as error:
            log.warning("redis_unavailable", error=type(error).__name__)
        await asyncio.sleep(_SWEEP_SECONDS)
