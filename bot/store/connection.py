"""Opening Redis, and the schedule that is kept in it."""

import asyncio
from collections.abc import AsyncIterator
from contextlib import asynccontextmanager, suppress

from redis import RedisError, ResponseError

from bot.config.settings import Settings, SetupError
from bot.store import attachments, runs, threads
from core.jobs.queue import WorkQueue
from core.store.database import Database
from core.store.faults import UNSUPPORTED, describe

JOB_FUNCTION = "bot.turns.job.take_next_conversation"  # queued jobs hold this name: never change it


def queue_in(database: Database) -> WorkQueue:
    return WorkQueue(database, JOB_FUNCTION, [*threads.PARTS, runs.PART, attachments.PART])


@asynccontextmanager
async def open_database(settings: Settings, patience: float) -> AsyncIterator[Database]:
    if not settings.redis_url and not settings.private_redis_socket.exists():
        raise SetupError("REDIS_URL is not set. Set it, or run `spadework up`, which starts a private Redis.")
    database = Database(settings.redis_address, patience=patience, retention=settings.retention_seconds)
    try:
        await _require_a_supported_server(database)
        yield database
    finally:
        await database.close()


async def _require_a_supported_server(database: Database) -> None:
    """By scripts and not by INFO, which an ACL may forbid."""
    try:
        async with asyncio.timeout(5):
            version = await database.redis.eval("return redis.REDIS_VERSION", 0)
            if version is None:  # Redis 7.0 added that name
                raise SetupError(f"REDIS_URL leads to a Redis older than 7.0. {UNSUPPORTED}")
            await database.redis.eval(
                "#!lua flags=no-cluster,no-writes\nreturn redis.call('EXISTS', 'sw:a')", 0
            )
    except (RedisError, TimeoutError) as error:
        raise SetupError(describe(error)) from None


async def eviction_policy(database: Database) -> str | None:
    """None if the server will not say. Hosts often forbid CONFIG and allow INFO."""
    with suppress(ResponseError):
        return (await database.redis.info("memory")).get("maxmemory_policy") or None
    return None
