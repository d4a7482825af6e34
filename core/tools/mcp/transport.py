"""Connecting to an MCP server, with a limit on the size of what it sends."""

import asyncio
import os
import re
import signal
from collections.abc import AsyncIterator, Callable
from contextlib import AsyncExitStack, asynccontextmanager, suppress
from typing import Any

import anyio
import httpx2
import mcp
from mcp import types
from mcp.client import ClientMiddleware
from mcp.client.sse import sse_client
from mcp.client.stdio import get_default_environment
from mcp.client.streamable_http import streamable_http_client
from mcp.shared.message import SessionMessage

from core.size_limit import limit_size
from core.tasks import alongside
from core.tools.mcp.config import McpServerConfig

LARGEST_MESSAGE = 8_000_000
CONNECT_SECONDS = 30
_TOO_LARGE = f"larger than {LARGEST_MESSAGE} bytes"
# Python's SDK writes a reply's id before its result, and TypeScript's after it.
_ID_FIRST = re.compile(rb'\A\s*\{\s*(?:"jsonrpc"\s*:\s*"2.0"\s*,\s*)?"id"\s*:\s*(\d+)')
_ID_LAST = re.compile(rb'"id"\s*:\s*(\d+)\s*(?:,\s*"jsonrpc"\s*:\s*"2.0"\s*)?\}\s*\Z')


def was_too_large(error: BaseException) -> bool:
    """The SDK passes on only the words of a transport's error, which name the limit."""
    return isinstance(error, mcp.MCPError) and str(LARGEST_MESSAGE) in error.message


@asynccontextmanager
async def connect(
    config: McpServerConfig,
    middleware: ClientMiddleware,
    auth: httpx2.Auth | None = None,
    on_stderr: Callable[[str], None] = lambda line: None,
) -> AsyncIterator[mcp.Client]:
    async with AsyncExitStack() as stack:
        transport: Any
        if not config.url:
            transport = _stdio(config, on_stderr)
        elif config.type.lower() == "sse":
            transport = sse_client(
                config.url,
                config.headers,
                sse_read_timeout=3600,
                auth=auth,
                max_sse_event_size=LARGEST_MESSAGE,
            )
        else:
            http = httpx2.AsyncClient(
                headers={"Accept-Encoding": "identity", **config.headers},  # so that sizes are true
                timeout=httpx2.Timeout(CONNECT_SECONDS, read=None),
                auth=auth,
                event_hooks={"response": [_limit_body]},
            )
            transport = streamable_http_client(
                config.url,
                http_client=await stack.enter_async_context(http),
                max_sse_event_size=LARGEST_MESSAGE,
                keep_open_on_network_error=True,  # each call then learns whether it was sent
            )
        # No timeout for later requests: calls and checks have deadlines of their own.
        async with asyncio.timeout(CONNECT_SECONDS):
            client = await stack.enter_async_context(
                mcp.Client(transport, cache=None, middleware=[middleware])
            )
        yield client


async def _limit_body(response: httpx2.Response) -> None:
    if "text/event-stream" not in response.headers.get("content-type", ""):
        limit_size(response, LARGEST_MESSAGE)


@asynccontextmanager
async def _stdio(config: McpServerConfig, on_stderr: Callable[[str], None]) -> AsyncIterator[tuple[Any, Any]]:
    """The SDK's own stdio transport reads a line of any length into memory, and parses it on our loop."""
    process = await asyncio.create_subprocess_exec(
        config.command or "",
        *config.args,
        env=get_default_environment() | config.env,
        cwd=config.cwd,
        stdin=asyncio.subprocess.PIPE,
        stdout=asyncio.subprocess.PIPE,
        stderr=asyncio.subprocess.PIPE,
        limit=LARGEST_MESSAGE,
        start_new_session=True,  # so that its children can be ended with it
    )
    stdin, stdout, stderr = process.stdin, process.stdout, process.stderr
    assert stdin and stdout and stderr
    to_client, incoming = anyio.create_memory_object_stream[SessionMessage]()
    outgoing, from_client = anyio.create_memory_object_stream[SessionMessage]()

    async def read() -> None:
        with to_client, suppress(asyncio.IncompleteReadError, anyio.BrokenResourceError):
            while True:
                if message := await _next_message(stdout):
                    await to_client.send(SessionMessage(message))

    async def write() -> None:
        with from_client, suppress(OSError, RuntimeError):  # it has exited, which `read` reports
            async for each in from_client:
                stdin.write(each.message.model_dump_json(by_alias=True, exclude_unset=True).encode() + b"\n")
                await stdin.drain()

    async def pass_on_its_log() -> None:
        while not stderr.at_eof():
            with suppress(ValueError):  # a line past the limit
                if line := (await stderr.readline()).decode(errors="replace").strip():
                    on_stderr(line)

    async with alongside(pass_on_its_log()):
        try:
            async with alongside(read(), write()):
                yield incoming, outgoing
        finally:
            stdin.close()
            await _end(process)


async def _next_message(stdout: asyncio.StreamReader) -> types.JSONRPCMessage | None:
    """None for a line that is no message: servers print banners."""
    try:
        return types.jsonrpc_message_adapter.validate_json(await stdout.readuntil(), by_name=False)
    except ValueError:
        return None
    except asyncio.LimitOverrunError:
        start = end = await stdout.read(200)
    while not end.endswith(b"\n"):
        try:
            rest = await stdout.readuntil()
        except asyncio.LimitOverrunError as overrun:
            rest = await stdout.read(overrun.consumed)
        end = (end + rest[-200:])[-200:]
    if not (found := _ID_FIRST.search(start) or _ID_LAST.search(end)):
        return None
    error = types.ErrorData(code=types.INTERNAL_ERROR, message=_TOO_LARGE)
    return types.JSONRPCError(jsonrpc="2.0", id=int(found[1]), error=error)


async def _end(process: asyncio.subprocess.Process) -> None:
    """A well-behaved server exits when its input closes. A hung one needs a signal."""
    try:
        for how in (signal.SIGTERM, signal.SIGKILL):
            with suppress(TimeoutError):
                async with asyncio.timeout(1):
                    await process.wait()
            with suppress(ProcessLookupError, PermissionError):
                os.killpg(process.pid, how)
    except asyncio.CancelledError:
        with suppress(ProcessLookupError, PermissionError):
            os.killpg(process.pid, signal.SIGKILL)
        raise
