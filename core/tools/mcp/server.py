"""One shared connection to an MCP server: checked, made again when it breaks, and waited for meanwhile."""

import asyncio
import time
from typing import Any

import httpx2
import mcp
import structlog
from mcp import types

from core.tasks import race, wait_at_most
from core.text import one_line
from core.tools.mcp.config import McpServerConfig
from core.tools.mcp.tools import as_tool, mended
from core.tools.mcp.transport import LARGEST_MESSAGE, connect, was_too_large
from core.tools.tool import OutcomeUnknown, ToolError, ToolSet
from core.types import Json
from core.waiting import OUTAGE_SECONDS, Backoff, waiting

log = structlog.get_logger()
CHECK_SECONDS = 10
MOST_TOOLS = 100
SLOW_CHECK_SECONDS = 5  # after this, new calls are held back
HUNG_SECONDS = 15  # after this, and once the calls that it may be busy with have ended, it is restarted
_MOST_PAGES = 100
_NOT_STARTED = (types.INVALID_PARAMS, types.METHOD_NOT_FOUND)


class McpServer:
    def __init__(self, name: str, config: McpServerConfig, patience: float = OUTAGE_SECONDS) -> None:
        """Calls wait for up to `patience` seconds for a server that is down."""
        self.name = name
        self.problem = "not connected yet"
        self.left_out: list[str] = []  # tools that are described wrongly, or beyond MOST_TOOLS
        self._unusable: list[str] = []
        self.tried = asyncio.Event()
        self._config = config
        self._patience = patience
        self._tools: ToolSet | None = None
        self._down_since = 0.0
        self._client: mcp.Client | None = None
        self._is_up = asyncio.Event()
        self._suspect = asyncio.Event()
        self._calls: set[asyncio.Future[None]] = set()

    @property
    def tool_set(self) -> ToolSet | None:
        """Still offered in a short outage, since calls wait for it to end."""
        given_up = self.problem and time.monotonic() - self._down_since >= self._patience
        return None if given_up else self._tools

    async def keep_connected(self) -> None:
        pause = 0.25
        while True:
            try:
                async with connect(self._config, self._mend_tool_list) as client:
                    while True:
                        self._suspect.clear()
                        await race(self._list_tools(client), self._raise_when_hung())
                        self._client, self.problem, pause = client, "", 0.25
                        self._is_up.set()
                        self.tried.set()
                        await wait_at_most(self._suspect, CHECK_SECONDS)
            except Exception as error:
                self._mark_down(_describe(error))
            self.tried.set()
            await asyncio.sleep(pause := min(pause * 2, 5))

    def _mark_down(self, problem: str) -> None:
        if not self.problem:
            self._down_since = time.monotonic()
        if self.problem != problem:
            log.warning("mcp_server_down", server=self.name, problem=problem)
        self.problem = problem
        self._is_up.clear()

    async def _raise_when_hung(self) -> None:
        """A server that is busy with a call may not answer a check, and must not die of that."""
        await asyncio.sleep(SLOW_CHECK_SECONDS)
        self._mark_down("it does not answer")
        await asyncio.sleep(HUNG_SECONDS - SLOW_CHECK_SECONDS)
        if self._calls:  # no new ones start, and each has a deadline
            await asyncio.wait(self._calls)
            await asyncio.sleep(SLOW_CHECK_SECONDS)
        raise TimeoutError

    async def _mend_tool_list(self, message: Any, call_next: Any) -> Json:
        result: Json = await call_next(message)
        if message.method != "tools/list":
            return result
        usable = []
        for listed in result.get("tools") or []:
            if tool := mended(listed):
                usable.append(tool)
            elif isinstance(listed, dict):
                self._unusable.append(one_line(str(listed.get("name")), 64))
        return {**result, "tools": usable}

    async def _list_tools(self, client: mcp.Client) -> None:
        self._unusable = []
        listed: list[types.Tool] = []
        cursor = None
        for _ in range(_MOST_PAGES):
            page = await client.list_tools(cursor=cursor)
            listed += [each for each in page.tools if each.name not in self._config.disabled_tools]
            if not (cursor := page.next_cursor):
                break
        tools = [as_tool(each, self.name, self._config, self._call) for each in listed[:MOST_TOOLS]]
        description = self._config.description or f"Tools of the {self.name} server"
        self._tools = ToolSet(self.name, description, tools)
        self.left_out = self._unusable + [each.name for each in listed[MOST_TOOLS:]]

    async def _call(self, name: str, arguments: Json, writes: bool) -> types.CallToolResult:
        backoff, give_up_at = Backoff(), time.monotonic() + self._patience
        while True:
            client = await self._connection(give_up_at)
            try:
                return await self._send(client, name, arguments)
            except Exception as error:
                if isinstance(error, mcp.MCPError) and error.code in _NOT_STARTED:
                    raise ToolError(f"The server refused the call: {one_line(error.message, 500)}") from None
                if was_too_large(error):
                    raise OutcomeUnknown(
                        f"The result is larger than {LARGEST_MESSAGE // 1_000_000} MB. Ask for less."
                    ) from None
                self._suspect.set()
                was_sent = not isinstance(error.__cause__, httpx2.ConnectError | httpx2.ConnectTimeout)
                problem = f"the {self.name} server failed ({_describe(error)})"
                # Three attempts, each of which waits for a connection: the call itself may be what kills it.
                if (writes and was_sent) or not await backoff.pause(
                    problem, 0 if was_sent else self._patience
                ):
                    if not was_sent:
                        raise self._is_down(_describe(error)) from None
                    raise OutcomeUnknown(f"During the call, {problem}.") from None

    async def _connection(self, give_up_at: float) -> mcp.Client:
        if self.problem:
            with waiting(f"the {self.name} server is down ({self.problem})"):
                await wait_at_most(self._is_up, give_up_at - time.monotonic())
        if self.problem or self._client is None:
            raise self._is_down(self.problem)
        return self._client

    def _is_down(self, problem: str) -> ToolError:
        return ToolError(f"The {self.name} server is down ({problem}). The call was not carried out.")

    async def _send(self, client: mcp.Client, name: str, arguments: Json) -> types.CallToolResult:
        ended: asyncio.Future[None] = asyncio.get_running_loop().create_future()
        self._calls.add(ended)
        try:
            return await client.call_tool(name, arguments)
        except asyncio.CancelledError:
            self._suspect.set()
            raise
        finally:
            self._calls.remove(ended)
            ended.set_result(None)


def _describe(error: BaseException) -> str:
    """Without the error's own text, which may quote a URL with a key in it."""
    while isinstance(error, BaseExceptionGroup):
        error = error.exceptions[0]
    if isinstance(error, FileNotFoundError):
        return "its command or working folder was not found"
    if isinstance(error, httpx2.HTTPStatusError):
        return f"it answered HTTP {error.response.status_code}"
    if isinstance(error, httpx2.TransportError) or isinstance(error.__cause__, httpx2.TransportError):
        return "it cannot be reached"
    if isinstance(error, TimeoutError):
        return "it does not answer"
    if isinstance(error, mcp.MCPError):
        return (
            "it closed the connection" if error.code == types.CONNECTION_CLOSED else f"MCP error {error.code}"
        )
    return type(error).__name__
