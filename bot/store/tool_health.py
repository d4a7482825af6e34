"""How each MCP server stands, as the workers last saw it."""

from collections.abc import Mapping

from core.store import keys
from core.store.database import Database

_FRESH_SECONDS = 15


async def publish(database: Database, problems: Mapping[str, str]) -> None:
    """An empty problem means that the server is up."""
    fields = [part for pair in problems.items() for part in pair]
    await database.write(("HSET", keys.TOOL_HEALTH, *fields), ("EXPIRE", keys.TOOL_HEALTH, _FRESH_SECONDS))


async def problems(database: Database) -> dict[str, str]:
    return dict(await database.redis.hgetall(keys.TOOL_HEALTH))
