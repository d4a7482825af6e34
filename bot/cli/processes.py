"""The long-lived processes: a listener, a worker, or both. Each runs until it is cancelled or a part dies."""

import asyncio
import gc
import sys
from collections.abc import Coroutine
from contextlib import AsyncExitStack
from functools import partial
from pathlib import Path
from typing import Any, NoReturn

import structlog
from redis import RedisError

from bot.cli.wiring import Bot, open_bot, open_features
from bot.config.logs import Scrubber, configure_logs
from bot.config.settings import Settings, SetupError, load_settings
from bot.slack.client import SlackError
from bot.store import policy
from bot.store.connection import eviction_policy
from bot.store.loops import Step, repeat
from bot.store.private_redis import advice_after_death, private_redis, rewrite_when_due
from bot.turns.job import Slots
from core.jobs.worker import LoopWorker
from core.store.faults import describe
from core.store.lease import RENEW_SECONDS
from core.tasks import alongside, race

log = structlog.get_logger()
_SWEEP_SECONDS = 0.5


async def run_bot(settings: Settings, *, listen: bool, work: bool) -> None:
    if listen:
        settings.require_a_way_in()
    async with AsyncExitStack() as stack:
        parts: dict[str, Coroutine[Any, Any, object]] = {}
        loops: dict[str, tuple[Step, float]] = {}
        redis = None
        if listen and work and not settings.redis_url:
            redis = await stack.enter_async_context(private_redis(settings.private_redis_socket))
        bot = await stack.enter_async_context(open_bot(settings))
        configure_logs(settings.spadework_log_level, bot.scrub)
        if (eviction := await eviction_policy(bot.database)) not in (None, "noeviction"):
            risk = "When it is full, it discards accepted requests. Set maxmemory-policy to noeviction."
            log.warning("redis_evicts", problem=f"Redis has maxmemory-policy {eviction}. {risk}")
        slots = await _get_ready_to_work(bot, stack) if work else None
        if slots:
            bot.directory.roster.refresh()  # in a large workspace this takes minutes
            worker = LoopWorker(settings.redis_address, settings.spadework_concurrency, slots.claim_and_work)
            parts["worker"] = worker.serve()
            log.info("working", concurrency=settings.spadework_concurrency)
        if listen:
            parts["listener"] = (await stack.enter_async_context(bot.listener())).serve()
        if redis:
            parts["private Redis"] = _mourn(redis, settings.spadework_data_dir)
            loops["Rewriting the private Redis's file"] = partial(rewrite_when_due, bot.database), 3
        loops["Sending edits"] = bot.edit_sender.step, 0
        # Listeners see to these too, so that recovery also works with only stock RQ workers.
        loops["Taking over clicks and commands"] = bot.dispatcher.take_over_abandoned, _SWEEP_SECONDS
        loops["Recovering conversations"] = partial(_recover, bot, slots), _SWEEP_SECONDS
        parts |= {name: repeat(bot.database, name, *loop) for name, loop in loops.items()}
        if listen and work:
            print(await _greeting(bot), flush=True)
        _tune_for_bursts()
        await race(*(_needed(name, part) for name, part in parts.items()))


async def work_once() -> None:
    """One job of a stock `rq worker`."""
    async with AsyncExitStack() as stack:
        bot = await stack.enter_async_context(open_bot(load_settings()))
        configure_logs(bot.settings.spadework_log_level, bot.scrub)
        slots = await _get_ready_to_work(bot, stack)
        await slots.claim_and_work()


async def import_into_archive(settings: Settings, export: Path) -> None:
    from bot.features.archive import Archive  # here, so that nothing else needs that folder

    async with open_bot(settings) as bot:
        configure_logs("error", bot.scrub)
        [archive] = [each for each in bot.features if isinstance(each, Archive)]
        try:
            print("\n".join(await archive.import_export(export)))
        except (SlackError, RedisError) as error:
            cause = describe(error) if isinstance(error, RedisError) else f"Slack answered: {error}."
            raise SetupError(f"The import stopped. {cause} It is safe to run it again.") from None


async def log_in(settings: Settings, server: str) -> None:
    from bot.features.extensions import Extensions  # likewise

    configure_logs("error", Scrubber(settings.secrets()))
    async with open_features(settings) as (features, _):
        [extensions] = [each for each in features if isinstance(each, Extensions)]
        print(f"Signed in to {await extensions.log_in(server)}. Running workers use it within seconds.")


async def _greeting(bot: Bot) -> str:
    identity, rules = bot.slack.identity, await policy.load(bot.database)
    sets = [id for id in bot.toolbox.ids if rules.tool_is_on(id, "", needs_opt_in=False)]
    also = [words for each in bot.features for words in each.announced]
    lines = [
        f"Spadework is @{identity.name} in {identity.url}, with the model {bot.models.names(rules)[0]}.",
        f"Tool sets: {', '.join(sets) or 'none'}.",
        f"Also on: {'; '.join(also)}." if also else "",
        f"Next, in Slack: /invite @{identity.name} to a channel, and mention it. /spadework help shows more.",
    ]
    return "\n".join(filter(None, lines))


async def _get_ready_to_work(bot: Bot, stack: AsyncExitStack) -> Slots:
    for feature in bot.features:
        await stack.enter_async_context(feature.working())
    # Outlives the other parts: leases must hold while their jobs are handed back.
    await stack.enter_async_context(
        alongside(repeat(bot.database, "Renewing leases", bot.leases.renew, RENEW_SECONDS))
    )
    return Slots(bot.queue, bot.settings.spadework_concurrency, bot.work_on)


def _tune_for_bursts() -> None:
    # With the defaults, a burst of runs spends much of its time collecting what is still alive,
    gc.freeze()
    gc.set_threshold(20_000)
    # and the thread that takes RQ's jobs waits 5 ms for the busy event loop after each call to Redis.
    sys.setswitchinterval(0.0005)


async def _needed(name: str, part: Coroutine[Any, Any, object]) -> NoReturn:
    await part
    raise SetupError(f"Spadework stopped, because its {name} died. Start it again; no accepted work is lost.")


async def _mourn(redis: asyncio.subprocess.Process, folder: Path) -> NoReturn:
    await redis.wait()
    advice = advice_after_death(folder)
    raise SetupError(f"Spadework stopped, because its private Redis died. {advice} No accepted work is lost.")


async def _recover(bot: Bot, slots: Slots | None) -> None:
    if recovered := await bot.queue.recover(max(slots.open_to_anyone, 1) if slots else 1):
        log.warning("conversations_recovered", count=recovered)
