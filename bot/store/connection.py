"""Opening Redis, and the schedule that is kept in it."""

import asyncio
from collections.abc import AsyncIterator
from contextlib import asynccontextmanager

from redis import RedisError

from bot.config.settings import Settings, SetupError
from bot.store import runs, threads
from core.jobs.schedule import Schedule
from core.store.database import Database

JOB_FUNCTION = "bot.turns.job.take_next_conversation"  # queued jobs hold this name: never change it


def schedule_in(database: Database) -> Schedule:
    return Schedule(database, JOB_FUNCTION, [*threads.PARTS, runs.PART])


@asynccontextmanager
async def open_database(settings: Settings, patience: float) -> AsyncIterator[Database]:
    if not settings.redis_url and not settings.private_redis_socket.exists():
        raise SetupError("REDIS_URL is not set. Set it, or run `spadework up`, which starts a private Redis.")
    database = Database(settings.redis_address, patience=patience, retention=settings.retention_seconds)
    try:
        try:
            async with asyncio.timeout(5):
                version = (await database.redis.info("server"))["redis_version"]
        except (RedisError, TimeoutError) as error:
            raise SetupError(
                f"Redis does not answer ({type(error).__name__}). Start it, or correct REDIS_URL."
            ) from None
        if int(str(version).split(".")[0]) < 7:
            raise SetupError(f"REDIS_URL leads to Redis {version}. Use Redis 7.0 or later, or Valkey.")
        yield database
    finally:
        await database.close()
