"""One server's tools, acting as the asker of one turn."""

from collections.abc import Callable
from dataclasses import dataclass, replace

from mcp import types
from mcp.client.oauth import AuthorizationRequiredError, UserAuth

from bot.features import ThisTurn
from bot.features.extensions.oauth import connections
from bot.features.extensions.oauth.connections import Connection
from core.store.database import Database
from core.tools import Tool, ToolContext, ToolError, ToolOutput, ToolSet, tool
from core.tools.mcp.calling import call_tool, describe, first_cause, may_have_arrived, raise_if_final
from core.tools.mcp.config import McpServerConfig
from core.tools.mcp.listing import Lister, Listing
from core.tools.mcp.tools import as_tool_set, tool_name
from core.tools.mcp.transport import connect
from core.tools.tool import OutcomeUnknown, SignInNeeded
from core.types import Json


def connect_tool_name(server: str) -> str:
    return tool_name(server, "connect_account")


@dataclass
class PersonalTools:
    server: str
    config: McpServerConfig
    auth: UserAuth
    connection: Connection | None
    turn: ThisTurn
    database: Database
    link: Callable[[], str]

    async def tool_set(self) -> ToolSet:
        """Until the asker has connected, the server's tools are unknown, so it has only the first."""
        listing = self.connection.listing if self.connection else Listing([], "", [])
        offered = as_tool_set(self.server, self.config, listing, self._call)
        first = replace(tool(self.connect_account, writes=False), name=connect_tool_name(self.server))
        tools = [first, *(self._as_personal(each) for each in offered.tools if each.name != first.name)]
        is_ready = self.connection and await self._is_allowed()
        start = "" if is_ready else f"Call {first.name} first, and alone. The other tools work after that."
        description = f"{offered.description}, with the asker's own account"
        return ToolSet(self.server, description, tools, f"{offered.guide}\n{start}".strip())

    async def connect_account(self, context: ToolContext) -> str:
        """Have the asker sign in, or allow the use of their account here. Call it only when told to."""
        if not context.is_allowed and not (self.connection and await self._is_allowed()):
            readers = "Only you" if self.turn.audience.place.is_dm else "Everyone who can read this thread"
            raise SignInNeeded(
                self.server, f"{readers} will see the results.", "" if self.connection else self.link()
            )
        if not self.connection:
            raise ToolError("The asker has not signed in.")
        answer = self.turn.answer
        await answer.lease.write(connections.allow(answer.run.thread, self.auth.user_id, self.server))
        return f"Connected. Go on with the other {self.server} tools."

    async def _is_allowed(self) -> bool:
        return self.turn.audience.place.is_dm or await connections.is_allowed(
            self.database, self.turn.origin.thread, self.auth.user_id, self.server
        )

    async def _require_ready(self) -> None:
        if not self.connection or not await self._is_allowed():
            raise ToolError(f"Call {connect_tool_name(self.server)} first.")

    def _as_personal(self, plain: Tool) -> Tool:
        async def check(arguments: Json) -> object:
            await self._require_ready()
            return await plain.check(arguments)

        async def run(arguments: Json, context: ToolContext) -> ToolOutput:
            await self._require_ready()
            return replace(await plain.run(arguments, context), transient=True)

        return replace(plain, run=run, check=check, is_personal=True)

    async def _call(self, name: str, arguments: Json, writes: bool) -> types.CallToolResult:
        """A connection for each call, so that none can outlive the turn or serve another person."""
        lister, was_sent, result = Lister(self.config), False, None
        try:
            async with connect(self.config, lister.mend, self.auth) as client:
                await self._keep_current(await lister.read(client))
                was_sent = True
                result = await call_tool(client, self.auth, name, arguments)
        except Exception as group:
            if result is None:  # otherwise only the goodbye failed
                raise await self._explain(first_cause(group), was_sent) from None
        return result

    async def _keep_current(self, listing: Listing) -> None:
        person, fresh = self.auth.user_id, Connection.of(self.auth.server_url, listing)
        if fresh != self.connection:
            save = connections.save(person, self.server, fresh)
            await self.database.write_if({connections.exists(person, self.server): 1}, save)

    async def _explain(self, error: BaseException, was_sent: bool) -> ToolError:
        if isinstance(error, AuthorizationRequiredError):
            self.connection = None
            await self.auth.delete_tokens(revoke=False)
            await self.database.write(connections.remove(self.auth.user_id, self.server))
            again = connect_tool_name(self.server)
            return ToolError(f"The asker's sign-in is no longer accepted. Call {again}, then try again.")
        raise_if_final(error)
        problem = f"The {self.server} server failed ({describe(error, self.server)})."
        if was_sent and may_have_arrived(error):
            return OutcomeUnknown(problem)
        return ToolError(f"{problem} The call was not carried out.")
