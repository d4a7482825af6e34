"""A worker's connections to the MCP servers."""

import asyncio
from collections.abc import AsyncIterator
from contextlib import asynccontextmanager, suppress
from typing import TYPE_CHECKING

from bot.config.logs import Scrubber
from bot.config.settings import Settings
from bot.features.extensions import server_health
from bot.features.extensions.server_log import ServerLog
from bot.store.loops import repeat
from core.store.database import Database
from core.tasks import alongside
from core.tools import ToolSet
from core.tools.mcp.config import McpFile

if TYPE_CHECKING:
    from core.tools.mcp.server import McpServer

_FIRST_CONNECTION_SECONDS = 15


class Servers:
    """Apart from those to which each person signs in."""

    def __init__(self, file: McpFile, settings: Settings, database: Database, scrub: Scrubber) -> None:
        self.configs = {name: config for name, config in file.servers.items() if not config.is_personal}
        self.logs = {name: ServerLog(name, scrub) for name in self.configs}
        self._file = file
        self._settings = settings
        self._database = database
        self._servers: list[McpServer] = []

    def tool_sets(self) -> list[ToolSet]:
        return [server.tool_set for server in self._servers if server.tool_set]

    def problems(self) -> dict[str, str]:
        """Empty for a server that is up."""
        return {server.name: server.problem for server in self._servers} | self._file.faults

    def left_out(self) -> dict[str, str]:
        return {server.name: ", ".join(server.listing.left_out) for server in self._servers}

    def listed(self) -> dict[str, list[str]]:
        """The tools' names, as each server that is up gives them."""
        up = [server for server in self._servers if not server.problem]
        return {server.name: [tool.name for tool in server.listing.tools] for server in up}

    def _create(self) -> "list[McpServer]":
        # Slow to import, so only when they are needed.
        from bot.features.extensions.oauth.accounts import SHARED, Accounts
        from core.tools.mcp.server import McpServer

        accounts = Accounts(self._settings, self._database, self.configs)
        return [
            McpServer(
                name,
                config,
                self._settings.spadework_outage_seconds,
                accounts.of(SHARED, name) if config.may_use_oauth else None,
                self.logs[name].write,
            )
            for name, config in self.configs.items()
        ]

    @asynccontextmanager
    async def connected(self) -> AsyncIterator[None]:
        self._servers = self._create() if self.configs else []
        async with alongside(*(server.keep_connected() for server in self._servers)):
            with suppress(TimeoutError):
                async with asyncio.timeout(_FIRST_CONNECTION_SECONDS):
                    for server in self._servers:
                        await server.tried.wait()
            yield

    @asynccontextmanager
    async def connected_and_reporting(self) -> AsyncIterator[None]:
        async def report() -> None:
            if problems := self.problems():
                await server_health.publish(self._database, problems, self.left_out())

        async with (
            self.connected(),
            alongside(repeat(self._database, "Reporting on MCP servers", report, 0.5)),
        ):
            yield
