"""Doing something once, however many events or clicks ask for it."""

from core.store.database import Command, Database, pack

# Slack's last retry of an event comes a day later, when delayed events are on.
REMEMBER_SECONDS = 26 * 3600


def once_key(name: str) -> str:
    return f"sw:once:{name}"


async def write_once(
    database: Database, name: str, *commands: Command, seconds: int = REMEMBER_SECONDS
) -> bool:
    done, _ = await database.script("write_once", once_key(name), 1, seconds, pack(commands))
    return bool(done)


async def comes_first(database: Database, name: str, claimant: str, seconds: int) -> bool:
    """True for the first claimant, also when it asks again after a crash."""
    _, first = await database.script("write_once", once_key(name), claimant, seconds, pack(()))
    return bool(first == claimant)
