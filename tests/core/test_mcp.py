"""MCP servers and their files, as they really are."""

import asyncio
import json
import sys
from contextlib import asynccontextmanager

import pytest
from aiohttp import web

from bot.sandbox.loopback import serving
from core.tasks import alongside
from core.tools import ToolContext, ToolError
from core.tools.mcp import server as server_module
from core.tools.mcp.config import McpConfigError, McpServerConfig, load_mcp_config
from core.tools.mcp.server import McpServer
from core.tools.tool import OutcomeUnknown
from core.waiting import watch_waits
from tests.support import awkward_server
from tests.support.servers import eventually

STDIO = {"command": sys.executable, "args": [awkward_server.__file__]}


@asynccontextmanager
async def connected(**entry):
    server = McpServer("odd", McpServerConfig.model_validate(entry))

    async def call(name, /, **arguments):
        [tool] = [each for each in server.tool_set.tools if each.name == f"odd__{name}"]
        return (await tool.run(arguments, ToolContext("key"))).text

    async with alongside(server.keep_connected()):
        await server.tried.wait()
        assert not server.problem
        yield server, call


@pytest.fixture(params=["stdio", "json", "events", "sse"])
async def entry(request):
    """The same server over stdio, over both kinds of HTTP reply, and over the older SSE transport."""
    outgoing = asyncio.Queue()

    async def post(http):
        if "id" not in (message := await http.json()):
            return web.Response(status=202)
        text = json.dumps(awkward_server.respond(message))
        if request.param == "sse":
            outgoing.put_nowait(f"event: message\ndata: {text}\n\n")
            return web.Response(status=202)
        if request.param == "json":
            return web.json_response(text=text)
        return web.Response(text=f"data: {text}\n\n", content_type="text/event-stream")

    async def listen(http):
        response = web.StreamResponse(headers={"Content-Type": "text/event-stream"})
        await response.prepare(http)
        await response.write(b"event: endpoint\ndata: /mcp\n\n")
        while True:
            await response.write((await outgoing.get()).encode())

    app = web.Application()
    app.add_routes([web.post("/mcp", post), web.get("/sse", listen)])
    async with serving(app, notice_hang_ups=True) as url:
        entries = {"stdio": STDIO, "sse": {"url": f"{url}sse", "type": "sse"}}
        yield entries.get(request.param, {"url": f"{url}mcp"})


async def test_usable_tools_work_and_their_data_arrives_once(entry):
    async with connected(**entry, disabledTools=["hang"]) as (server, call):
        assert await call("find", name="x") == "find got {'name': 'x'}"
        assert await call("summary") == 'Found 1 ticket.\n{"tickets": ["T-7"]}'
        assert await call("twice") == '{"n": 7}'
        with pytest.raises(ToolError, match="Wrong arguments"):
            await call("find")
        assert server.listing.left_out == ["shapeless"] and "odd__hang" not in [
            t.name for t in server.tool_set.tools
        ]


@pytest.mark.parametrize("id_last", [False, True])
@pytest.mark.parametrize("entry", ["stdio", "json", "events"], indirect=True)
async def test_a_huge_result_is_refused_and_the_connection_goes_on(entry, id_last):
    async with connected(**entry, readOnlyTools=["huge"]) as (_, call):
        before = await call("pid")
        with pytest.raises(ToolError, match="larger than 8 MB"):
            await call("huge", id_last=id_last)
        assert await call("pid") == before


async def test_a_hung_server_is_restarted_although_calls_keep_coming(monkeypatch):
    for name in ("CHECK_SECONDS", "SLOW_CHECK_SECONDS", "HUNG_SECONDS"):
        monkeypatch.setattr(server_module, name, 0.3)
    waits = []
    async with connected(**STDIO) as (server, call):
        first = await call("pid")
        hanging = asyncio.create_task(call("hang"))
        await eventually(lambda: server.problem == "it does not answer")
        with watch_waits(waits.extend):
            later = asyncio.create_task(call("pid"))
        await eventually(lambda: waits)
        assert not hanging.done()  # it may only be busy, so it has until its deadline
        hanging.cancel()
        assert await later != first and not server.problem
    assert waits == ["the odd server is down (it does not answer)"]


async def test_after_a_crash_a_read_is_made_again_and_a_write_is_not(tmp_path):
    async with connected(**STDIO, readOnlyTools=["die_once"]) as (_, call):
        assert "die_once got" in await call("die_once", mark=str(tmp_path / "read"))
    async with connected(**STDIO) as (_, call):
        with pytest.raises(OutcomeUnknown, match="closed the connection"):
            await call("die_once", mark=str(tmp_path / "write"))


async def test_tools_past_the_most_are_named(monkeypatch):
    monkeypatch.setattr("core.tools.mcp.listing.MOST_TOOLS", 7)
    async with connected(**STDIO) as (server, _):
        assert len(server.tool_set.tools) == 7 and server.listing.left_out == ["shapeless", "die_once"]


def load(tmp_path, text, **environment):
    (path := tmp_path / ".vscode/mcp.json").parent.mkdir(exist_ok=True)
    path.write_text(text if isinstance(text, str) else json.dumps({"mcpServers": text}))
    return load_mcp_config(path, environment)


def test_an_editors_file_works(tmp_path):
    (tmp_path / "git.env").write_text("GIT_TOKEN=from-the-file\r\nMODE=a\n")
    text = """\ufeff// Ours.
    {"inputs": [], "servers": {
        "wiki": {"serverUrl": "https://wiki.example/mcp", "headers": {"Authorization": "Bearer ${env:T}"},},
        /* local */ "git": {"type": "stdio", "command": "git-mcp", "args": ["${workspaceFolder}/app",],
            "envFile": "${workspaceFolder}/git.env", "env": {"MODE": "b"}, "autoApprove": []},
        "old": {"command": "${input:never}", "enabled": false},
    },}"""
    loaded = load(tmp_path, text, T="from-the-environment")
    wiki, git = loaded.servers.values()
    assert (wiki.url, wiki.headers) == (
        "https://wiki.example/mcp",
        {"Authorization": "Bearer from-the-environment"},
    )
    assert (git.args, git.env) == ([f"{tmp_path}/app"], {"GIT_TOKEN": "from-the-file", "MODE": "b"})
    assert (wiki.ignored_keys, git.ignored_keys, loaded.faults) == ([], ["autoApprove"], {})
    assert set(loaded.secrets) == {"from-the-file", "from-the-environment"}


@pytest.mark.parametrize(
    ("bad", "words"),
    [
        ({"command": "x", "env": {"K": "${NOT_SET}"}}, "${NOT_SET}, which is not set"),
        ({"command": "x", "env": {"K": "${env:NOT_SET}"}}, "${env:NOT_SET}, which is not set"),
        ({"command": "x", "env": {"K": "${input:key}"}}, "${input:key}, which only an editor"),
        ({"command": "x", "envFile": "missing.env"}, "envFile missing.env cannot be read"),
        ({}, 'either "command" or "url"'),
        ("words", "not valid"),
    ],
)
def test_a_bad_entry_is_refused_by_name_and_costs_only_its_server(tmp_path, bad, words):
    loaded = load(tmp_path, {"bad": bad, "good": {"command": "x"}})
    assert list(loaded.servers) == ["good"] and words in loaded.faults["bad"]


@pytest.mark.parametrize(("text", "words"), [("{", "not valid JSON: line 1"), ("[]", "mcpServers")])
def test_a_file_that_cannot_be_read_at_all_says_why(tmp_path, text, words):
    with pytest.raises(McpConfigError, match=words):
        load(tmp_path, text)
