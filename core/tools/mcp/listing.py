"""What an MCP server offers. A tool that is described wrongly costs only itself."""

from dataclasses import dataclass
from typing import Any

import mcp
from mcp import types

from core.text import clip, one_line
from core.tools.mcp.config import McpServerConfig
from core.types import Json

MOST_TOOLS = 100
_MOST_PAGES = 100
_LONGEST_INSTRUCTIONS = 4000


@dataclass(frozen=True)
class Listing:
    tools: list[types.Tool]
    instructions: str
    left_out: list[str]  # tools that are described wrongly, or beyond MOST_TOOLS


class Lister:
    """`mend` must be the client's middleware."""

    def __init__(self, config: McpServerConfig) -> None:
        self._config = config
        self._unusable: list[str] = []

    async def mend(self, message: Any, call_next: Any) -> Json:
        result: Json = await call_next(message)
        if message.method != "tools/list":
            return result
        usable = []
        for listed in result.get("tools") or []:
            if tool := _mended(listed):
                usable.append(tool)
            elif isinstance(listed, dict):
                self._unusable.append(one_line(str(listed.get("name")), 64))
        return {**result, "tools": usable}

    async def read(self, client: mcp.Client) -> Listing:
        self._unusable = []
        listed: list[types.Tool] = []
        cursor = None
        for _ in range(_MOST_PAGES):
            page = await client.list_tools(cursor=cursor)
            listed += [each for each in page.tools if each.name not in self._config.disabled_tools]
            if not (cursor := page.next_cursor):
                break
        left_out = self._unusable + [each.name for each in listed[MOST_TOOLS:]]
        return Listing(listed[:MOST_TOOLS], clip(client.instructions or "", _LONGEST_INSTRUCTIONS), left_out)


def _mended(listed: Any) -> Json | None:
    """One entry of a tool list as the SDK accepts it, or None. The SDK refuses a whole list for one entry."""
    try:
        schema = {**(listed.get("inputSchema") or {}), "type": "object"}
        # Without its outputSchema: a result that strays from that is still worth reading.
        entry = {**listed, "inputSchema": schema, "outputSchema": None}
        return types.Tool.model_validate(entry).model_dump(by_alias=True, exclude_none=True, mode="json")
    except (AttributeError, TypeError, ValueError):
        return None
