import json
import sys

import pytest

TOKEN = "tok-4f9a8c7e6d5b"


@pytest.mark.long
async def test_what_a_server_says_reaches_the_log_and_doctor_without_its_secrets(bare):
    dies = "import os, sys; sys.exit('cannot use ' + os.environ['API_TOKEN'])"
    servers = {"broken": {"command": sys.executable, "args": ["-c", dies], "env": {"API_TOKEN": TOKEN}}}
    (bare.folder / "mcp.json").write_text(json.dumps({"mcpServers": servers}))

    await bare.start("worker", SPADEWORK_MCP_CONFIG="mcp.json")
    _, output = await bare.run("doctor", SPADEWORK_MCP_CONFIG="mcp.json")

    assert "mcp_server_said" in bare.log and "cannot use" in bare.log
    assert "It last said: cannot use" in output
    assert TOKEN not in bare.log + output
