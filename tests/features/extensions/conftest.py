import json

import pytest

from tests.support.protected_server import open_wiki


@pytest.fixture
async def wiki():
    async with open_wiki() as wiki:
        yield wiki


@pytest.fixture
def configure(bare, wiki):
    def write(**entry):
        servers = {"wiki": {"url": wiki.url, "trustReadOnlyHints": True, "description": "The wiki", **entry}}
        (bare.folder / "mcp.json").write_text(json.dumps({"mcpServers": servers}))
        bare.settings |= {"SPADEWORK_MCP_CONFIG": "mcp.json", "SPADEWORK_SECRET_KEY": "k3y-" * 8}

    return write
