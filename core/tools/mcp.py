"""One shared connection to an MCP server, and its tools. Importing this takes a second or two."""

import asyncio
import hashlib
import json
import os
import re
from collections.abc import AsyncIterator
from contextlib import AsyncExitStack, asynccontextmanager, suppress

import httpx2
import jsonschema
import mcp
import referencing
import structlog
from mcp import types
from mcp.client.stdio import stdio_client
from mcp.client.streamable_http import streamable_http_client

from core.tasks import wait_at_most
from core.text import one_line
from core.tools.mcp_config import McpServerConfig
from core.tools.tool import TOOL_NAME, OutcomeUnknown, Tool, ToolContext, ToolError, ToolOutput, ToolSet
from core.types import Json

log = structlog.get_logger()
CHECK_SECONDS = 10
MOST_TOOLS = 100
_CONNECT_SECONDS = 30
_NOT_STARTED = (types.INVALID_PARAMS, types.METHOD_NOT_FOUND)
_IMAGE_TYPES = ("image/png", "image/jpeg", "image/gif", "image/webp")


class McpServer:
    def __init__(self, name: str, config: McpServerConfig) -> None:
        self.name = name
        self.problem = "not connected yet"
        self.tool_set: ToolSet | None = None  # None while the server is down
        self.tried = asyncio.Event()
        self._config = config
        self._client: mcp.Client | None = None
        self._suspect = asyncio.Event()
        self._calls_in_flight = 0

    async def keep_connected(self) -> None:
        pause = 0.5
        while True:
            try:
                async with self._connect() as client:
                    while True:
                        async with asyncio.timeout(_CONNECT_SECONDS):
                            self.tool_set = await self._list_tools(client)
                        self._client, self.problem, pause = client, "", 0.5
                        self.tried.set()
                        await wait_at_most(self._suspect, CHECK_SECONDS)
                        # A server that is busy with a call may not answer a check, and must not die of it.
                        while self._calls_in_flight and not self._suspect.is_set():
                            await wait_at_most(self._suspect, 1)
                        self._suspect.clear()
            except Exception as error:
                if self.problem != _describe(error):
                    log.warning("mcp_server_down", server=self.name, problem=_describe(error))
                self.problem = _describe(error)
            finally:
                self._client = self.tool_set = None
            self.tried.set()
            await asyncio.sleep(pause := min(pause * 2, CHECK_SECONDS))

    @asynccontextmanager
    async def _connect(self) -> AsyncIterator[mcp.Client]:
        config = self._config
        async with AsyncExitStack() as stack:
            if config.url:
                http = httpx2.AsyncClient(headers=config.headers, timeout=httpx2.Timeout(30, read=None))
                transport = streamable_http_client(
                    config.url, http_client=await stack.enter_async_context(http)
                )
            else:
                program = mcp.StdioServerParameters(
                    command=config.command or "", args=config.args, env=config.env, cwd=config.cwd
                )
                # A server's own log may hold its secrets and people's words.
                transport = stdio_client(program, errlog=stack.enter_context(open(os.devnull, "w")))  # noqa: ASYNC230, SIM115
            client = mcp.Client(transport, read_timeout_seconds=_CONNECT_SECONDS, cache=None)
            yield await stack.enter_async_context(client)

    async def _list_tools(self, client: mcp.Client) -> ToolSet:
        listed: list[types.Tool] = []
        cursor = None
        for _ in range(MOST_TOOLS):
            page = await client.list_tools(cursor=cursor)
            listed += page.tools
            if not (cursor := page.next_cursor) or len(listed) >= MOST_TOOLS:
                break
        description = self._config.description or f"Tools of the {self.name} server"
        return ToolSet(self.name, description, [self._as_tool(each) for each in listed[:MOST_TOOLS]])

    def _as_tool(self, listed: types.Tool) -> Tool:
        config, hints = self._config, listed.annotations
        hinted = config.trust_read_only_hints and hints is not None and hints.read_only_hint is True
        schema = {"type": "object", "properties": {}, **listed.input_schema}

        async def check(arguments: Json) -> None:
            # An empty registry: a schema must not make us fetch anything.
            validator = jsonschema.Draft202012Validator(schema, registry=referencing.Registry())
            fault = None
            with suppress(Exception):  # if its schema is broken, the server is the judge
                fault = jsonschema.exceptions.best_match(validator.iter_errors(arguments))
            if fault:
                where = ".".join(map(str, fault.absolute_path)) or "arguments"
                raise ToolError(f"Wrong arguments. {where}: {one_line(fault.message, 300)}")

        async def run(arguments: Json, context: ToolContext) -> ToolOutput:
            await check(arguments)
            return await self._call(listed.name, arguments)

        writes = not hinted and listed.name not in config.read_only_tools
        return Tool(_tool_name(self.name, listed.name), listed.description or "", schema, run, check, writes)

    async def _call(self, name: str, arguments: Json) -> ToolOutput:
        if self._client is None:
            raise ToolError(f"The {self.name} server is down ({self.problem}). Nothing was sent.")
        self._calls_in_flight += 1
        try:
            # The run's own deadline for tools is the one that counts.
            result = await self._client.call_tool(name, arguments, read_timeout_seconds=3600)
        except Exception as error:
            if isinstance(error, mcp.MCPError) and error.code in _NOT_STARTED:
                raise ToolError(f"The server refused the call: {one_line(error.message, 500)}") from None
            self._suspect.set()
            raise OutcomeUnknown(
                f"The {self.name} server failed during the call ({_describe(error)})."
            ) from None
        finally:
            self._calls_in_flight -= 1
        return _as_output(result)


def _as_output(result: types.CallToolResult) -> ToolOutput:
    texts, images = [], []
    for part in result.content:
        if isinstance(part, types.TextContent):
            texts.append(part.text)
        elif isinstance(part, types.ImageContent) and part.mime_type in _IMAGE_TYPES:
            images.append(f"data:{part.mime_type};base64,{part.data}")
        elif isinstance(part, types.ResourceLink):
            texts.append(f"{part.name}: {part.uri}")
        elif isinstance(part, types.EmbeddedResource) and isinstance(
            part.resource, types.TextResourceContents
        ):
            texts.append(part.resource.text)
        else:
            texts.append(f"[{part.type} content that cannot be shown]")
    if not texts and result.structured_content is not None:
        texts.append(json.dumps(result.structured_content, ensure_ascii=False))
    if result.is_error:
        raise ToolError("\n".join(texts) or "The tool failed and gave no reason.")
    return ToolOutput("\n".join(texts) or "Done; there was no text.", images=images, transient=bool(images))


def _tool_name(server: str, tool: str) -> str:
    name = f"{server}__{tool}"
    if TOOL_NAME.fullmatch(name):
        return name
    # The digest keeps two names apart that differ only in what is replaced or cut.
    return f"{re.sub(r'[^A-Za-z0-9_-]', '_', name)[:57]}_{hashlib.sha256(name.encode()).hexdigest()[:6]}"


def _describe(error: BaseException) -> str:
    """Without the error's own text, which may quote a URL with a key in it."""
    while isinstance(error, BaseExceptionGroup):
        error = error.exceptions[0]
    if isinstance(error, FileNotFoundError):
        return "its command or working folder was not found"
    if isinstance(error, httpx2.HTTPStatusError):
        return f"it answered HTTP {error.response.status_code}"
    if isinstance(error, httpx2.TransportError):
        return "it cannot be reached"
    if isinstance(error, TimeoutError):
        return "it does not answer"
    if isinstance(error, mcp.MCPError):
        return (
            "it closed the connection" if error.code == types.CONNECTION_CLOSED else f"MCP error {error.code}"
        )
    return type(error).__name__
