"""How each MCP server stands, as the workers last saw it."""

from collections.abc import Mapping

from core.store.database import Command, Database

_PROBLEMS, _LEFT_OUT = "sw:tool-health", "sw:tools-left-out"
_FRESH_SECONDS = 15


async def publish(database: Database, problems: Mapping[str, str], left_out: Mapping[str, str]) -> None:
    commands: list[Command] = []
    for key, by_server in ((_PROBLEMS, problems), (_LEFT_OUT, left_out)):
        commands += [("HSET", key, server, text) for server, text in by_server.items()]
        commands.append(("EXPIRE", key, _FRESH_SECONDS))
    await database.write(*commands)


async def load(database: Database) -> tuple[dict[str, str], dict[str, str]]:
    """By server: its problem, which is empty if it is up, and the names of the tools that were left out."""
    problems, left_out = await database.read(("HGETALL", _PROBLEMS), ("HGETALL", _LEFT_OUT))
    return problems, left_out
