"""A worker's connections to the MCP servers."""

import asyncio
from collections.abc import AsyncIterator
from contextlib import asynccontextmanager, suppress
from typing import TYPE_CHECKING

from redis import RedisError

from bot.features.extensions import server_health
from core.store.database import Database
from core.tasks import alongside
from core.tools import ToolSet
from core.tools.mcp.config import McpFile

if TYPE_CHECKING:
    from core.tools.mcp.server import McpServer

_FIRST_CONNECTION_SECONDS = 15
_REPORT_SECONDS = 0.5


class Servers:
    def __init__(self, file: McpFile, patience: float) -> None:
        self._file = file
        self._patience = patience
        self._servers: list[McpServer] = []

    def tool_sets(self) -> list[ToolSet]:
        return [server.tool_set for server in self._servers if server.tool_set]

    def problems(self) -> dict[str, str]:
        """Empty for a server that is up."""
        return {server.name: server.problem for server in self._servers} | self._file.faults

    def left_out(self) -> dict[str, str]:
        return {server.name: ", ".join(server.left_out) for server in self._servers}

    @asynccontextmanager
    async def connected(self, report_to: Database | None = None) -> AsyncIterator[None]:
        if configs := self._file.servers:
            from core.tools.mcp.server import McpServer  # slow to import, so only when it is needed

            self._servers = [McpServer(name, config, self._patience) for name, config in configs.items()]
        async with alongside(*(server.keep_connected() for server in self._servers)):
            with suppress(TimeoutError):
                async with asyncio.timeout(_FIRST_CONNECTION_SECONDS):
                    for server in self._servers:
                        await server.tried.wait()
            async with alongside(self._keep_reporting(report_to)):
                yield

    async def _keep_reporting(self, database: Database | None) -> None:
        while database and self.problems():
            with suppress(RedisError):
                await server_health.publish(database, self.problems(), self.left_out())
            await asyncio.sleep(_REPORT_SECONDS)
