"""Doing something once, however many events or clicks ask for it."""

from uuid import uuid4

from core.store.database import Command, Database, once_key, pack

# Slack's last retry of an event comes a day later, when delayed events are on.
REMEMBER_SECONDS = 26 * 3600


async def write_once(
    database: Database, name: str, *commands: Command, seconds: int = REMEMBER_SECONDS, claimant: str = ""
) -> bool:
    """True for the first claimant, also when it asks again after a crash or a lost reply."""
    claimant = claimant or uuid4().hex
    first = await database.script("write_once", once_key(name), claimant, seconds, pack(commands))
    return bool(first == claimant)


async def first_claimant(database: Database, name: str) -> str | None:
    return await database.redis.get(once_key(name))
