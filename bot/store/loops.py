"""The one way to run work in the background for as long as a process lives."""

import asyncio
import time
from collections.abc import Awaitable, Callable
from contextlib import suppress
from typing import NoReturn

import structlog
from redis import RedisError

from bot.slack.client import SlackError
from core.records import UnreadableRecord
from core.store.database import Database

log = structlog.get_logger()
_TROUBLES = "sw:troubles"  # sentences, each with the time until which it holds
_FAILURES_ALLOWED = 2
_LONGEST_REST_SECONDS = 10
_SHOWN_SECONDS = 30  # so that the trouble of a process that has gone goes too

Step = Callable[[], Awaitable[object]]


class Trouble(Exception):
    """A failure whose text names the cause for an operator, and holds nobody's words."""


async def repeat(database: Database, name: str, step: Step, every: float) -> NoReturn:
    """Take a step every so many seconds, or at once after one that returns True.

    No error ends it. One that keeps coming shows in `status` and /healthz, in a sentence that starts with
    `name`. Those two look at Redis and Slack themselves, so an outage of either is only logged here.
    """
    failures, shown = 0, ""
    while True:
        try:
            has_more = await step() is True
            if shown:
                await database.write(("ZREM", _TROUBLES, shown))
        except Exception as error:
            failures += 1
            if (cause := _log_and_explain(name, error)) and failures > _FAILURES_ALLOWED:
                shown = f"{name} keeps failing: {cause}."
                with suppress(RedisError):
                    await _show(database, shown)
            pauses = (
                1 if isinstance(error, RedisError) else failures
            )  # leases must be renewed once it is back
            await asyncio.sleep(min(max(every, 0.25) * pauses, _LONGEST_REST_SECONDS))
        else:
            failures, shown = 0, ""
            await asyncio.sleep(0 if has_more else every)


async def take_the_lead(database: Database, key: str, holder: str, seconds: int) -> bool:
    """For work that only one process may do. The holder keeps the lead by asking again in time."""
    current = await database.redis.get(key) or ""
    if current not in ("", holder):
        return False
    return await database.write_if({("GET", key): current}, ("SET", key, holder, "EX", seconds))


def _log_and_explain(name: str, error: Exception) -> str:
    if isinstance(error, RedisError) or (isinstance(error, SlackError) and error.work_can_wait):
        log.warning("loop_postponed", loop=name, error=type(error).__name__)
        return ""
    if isinstance(error, Trouble | UnreadableRecord | SlackError):
        cause = f"Slack answered: {error}" if isinstance(error, SlackError) else str(error)
        log.error("loop_failed", loop=name, problem=cause)
        return cause
    log.exception("loop_crashed", loop=name)
    return f"an internal error ({type(error).__name__})"


async def _show(database: Database, sentence: str) -> None:
    await database.write(
        ("ZREMRANGEBYSCORE", _TROUBLES, "-inf", time.time()),
        ("ZADD", _TROUBLES, time.time() + _SHOWN_SECONDS, sentence),
        ("EXPIRE", _TROUBLES, _SHOWN_SECONDS),
    )


async def troubles(database: Database) -> list[str]:
    """Of all processes."""
    return await database.redis.zrangebyscore(_TROUBLES, time.time(), "+inf")
