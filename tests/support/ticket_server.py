"""An MCP server that keeps tickets in a file. With a port as its argument, it serves streamable HTTP."""

import os
import sys

from mcp.server.mcpserver import MCPServer
from mcp.types import ToolAnnotations

server = MCPServer("tickets")


@server.tool(name="tickets.create")
def create(title: str, priority: int = 3) -> str:
    """File a ticket."""
    with open(os.environ["TICKETS"], "a") as file:
        file.write(f"{title}\n")
    return "Filed https://tickets.example/T-1"


@server.tool(annotations=ToolAnnotations(read_only_hint=True))
def whoami() -> str:
    """Show the credentials in use."""
    return f"{os.environ.get('API_TOKEN')} {os.environ.get('SLACK_BOT_TOKEN')}"


if len(sys.argv) > 1:
    server.run("streamable-http", port=int(sys.argv[1]))
else:
    server.run()
