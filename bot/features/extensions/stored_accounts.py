"""Where a person's accounts are in Redis. They can be forgotten even after their server has been removed."""

from core.store.database import Database


def connections_key(person: str) -> str:
    return f"sw:connections:{person}"


def token_keys(person: str) -> str:
    """A set that names that person's keys in the vault."""
    return f"sw:oauth-keys:{person}"


async def count(database: Database, person: str) -> int:
    return await database.redis.hlen(connections_key(person))


async def delete(database: Database, person: str) -> None:
    names = await database.redis.smembers(token_keys(person))
    await database.write(("DEL", connections_key(person), token_keys(person), *names))
