"""One shared connection to an MCP server: checked, made again when it breaks, and waited for meanwhile."""

import asyncio
import time
from collections.abc import Callable

import mcp
import structlog
from mcp import types
from mcp.client.oauth import UserAuth

from core.tasks import race, wait_at_most
from core.tools.mcp.calling import call_tool, describe, may_have_arrived, raise_if_final
from core.tools.mcp.config import McpServerConfig
from core.tools.mcp.listing import Lister, Listing
from core.tools.mcp.tools import as_tool_set
from core.tools.mcp.transport import connect
from core.tools.tool import OutcomeUnknown, ToolError, ToolSet
from core.types import Json
from core.waiting import OUTAGE_SECONDS, Backoff, waiting

log = structlog.get_logger()
CHECK_SECONDS = 10
SLOW_CHECK_SECONDS = 5  # after this, new calls are held back
HUNG_SECONDS = 15  # after this, and once the calls that it may be busy with have ended, it is restarted


class McpServer:
    def __init__(
        self,
        name: str,
        config: McpServerConfig,
        patience: float = OUTAGE_SECONDS,
        auth: UserAuth | None = None,
        on_stderr: Callable[[str], None] = lambda line: None,
    ) -> None:
        """Calls wait for up to `patience` seconds for a server that is down."""
        self.name = name
        self.problem = "not connected yet"
        self.listing = Listing([], "", [])
        self._lister = Lister(config)
        self._auth = auth
        self._on_stderr = on_stderr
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
                async with connect(self._config, self._lister.mend, self._auth, self._on_stderr) as client:
                    while True:
                        self._suspect.clear()
                        await race(self._list_tools(client), self._raise_when_hung())
                        self._client, self.problem, pause = client, "", 0.25
                        self._is_up.set()
                        self.tried.set()
                        await wait_at_most(self._suspect, CHECK_SECONDS)
            except Exception as error:
                self._mark_down(describe(error, self.name))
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

    async def _list_tools(self, client: mcp.Client) -> None:
        self.listing = await self._lister.read(client)
        self._tools = as_tool_set(self.name, self._config, self.listing, self._call)

    async def _call(self, name: str, arguments: Json, writes: bool) -> types.CallToolResult:
        backoff, give_up_at = Backoff(), time.monotonic() + self._patience
        while True:
            client = await self._connection(give_up_at)
            try:
                return await self._send(client, name, arguments)
            except Exception as error:
                raise_if_final(error)
                self._suspect.set()
                was_sent = may_have_arrived(error)
                problem = f"the {self.name} server failed ({describe(error, self.name)})"
                # Three attempts, each of which waits for a connection: the call itself may be what kills it.
                patience = 0 if was_sent else self._patience
                if (writes and was_sent) or not await backoff.pause(problem, patience):
                    if not was_sent:
                        raise self._is_down(describe(error, self.name)) from None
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
            return await call_tool(client, self._auth, name, arguments)
        except asyncio.CancelledError:
            self._suspect.set()
            raise
        finally:
            self._calls.remove(ended)
            ended.set_result(None)
