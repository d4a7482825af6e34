"""The operator's own tool sets: MCP servers and Python modules."""

import asyncio
from collections.abc import AsyncIterator
from contextlib import asynccontextmanager, suppress
from itertools import chain
from typing import TYPE_CHECKING

from bot.settings import Settings, SetupError, environment
from core.steering.tools import SteeringTools
from core.tasks import alongside
from core.text import first_repeat
from core.tools import ToolSet
from core.tools.custom import load_tool_set
from core.tools.mcp.config import McpConfigError, McpFile, load_mcp_config

if TYPE_CHECKING:
    from core.tools.mcp.server import McpServer

BUILT_IN = {
    "slack": ("read_channel", "read_thread", "search_messages", "list_channels", "look_up_user", "read_file"),
    "web": ("fetch_url",),
    "slack_write": ("post_message", "upload_file", "add_reaction"),
}
_FIRST_CONNECTION_SECONDS = 15


class Extensions:
    def __init__(self, settings: Settings) -> None:
        try:
            path = settings.spadework_mcp_config
            mcp = load_mcp_config(path, environment()) if path else McpFile()
        except McpConfigError as error:
            raise SetupError(f"SPADEWORK_MCP_CONFIG: {error}.") from None
        for server, fault in mcp.faults.items():
            raise SetupError(f"SPADEWORK_MCP_CONFIG: server {server}: {fault}.")
        self.mcp_configs = mcp.servers
        self.custom = [_load(source) for source in settings.spadework_tools]
        self.servers: list[McpServer] = []
        self.secrets = mcp.secrets
        self.ids = [*self.mcp_configs, *(tool_set.id for tool_set in self.custom)]
        if id := first_repeat(id.lower() for id in (*BUILT_IN, *self.ids)):
            raise SetupError(
                f"Two tool sets are named {id!r}. Rename one in SPADEWORK_MCP_CONFIG or SPADEWORK_TOOLS."
            )
        # A task may get several sets at once. MCP tools are kept apart by their server's name.
        custom_names = (tool.name for tool_set in self.custom for tool in tool_set.tools)
        reserved = chain(*BUILT_IN.values(), [SteeringTools.send_message.__name__])
        if name := first_repeat([*reserved, *custom_names]):
            raise SetupError(f"SPADEWORK_TOOLS: there already is a tool named {name}. Rename yours.")

    @asynccontextmanager
    async def connected(self) -> AsyncIterator[None]:
        if self.mcp_configs:
            from core.tools.mcp.server import McpServer  # slow to import, so only when it is needed

            self.servers = [McpServer(name, config) for name, config in self.mcp_configs.items()]
        async with alongside(*(server.keep_connected() for server in self.servers)):
            with suppress(TimeoutError):
                async with asyncio.timeout(_FIRST_CONNECTION_SECONDS):
                    for server in self.servers:
                        await server.tried.wait()
            yield

    def available(self) -> list[ToolSet]:
        return [*(server.tool_set for server in self.servers if server.tool_set), *self.custom]


def _load(source: str) -> ToolSet:
    try:
        return load_tool_set(source)
    except Exception as error:
        cause = f"{type(error).__name__}: {error}"
        raise SetupError(
            f"SPADEWORK_TOOLS: cannot load {source} ({cause}). Name a module or a .py file of tools."
        ) from None
