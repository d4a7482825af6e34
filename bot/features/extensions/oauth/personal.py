"""People's own accounts: offering their tools, resuming a run after a sign-in, and disconnecting."""

from collections.abc import Mapping
from dataclasses import dataclass
from functools import partial

from pydantic import BaseModel

from bot.features import ThisTurn
from bot.features.extensions.oauth import connections
from bot.features.extensions.oauth.accounts import Accounts
from bot.features.extensions.oauth.connections import Connection
from bot.features.extensions.oauth.personal_tools import PersonalTools
from bot.features.extensions.oauth.vault import Seal
from bot.features.extensions.stored_accounts import connections_key
from bot.slack.thread import is_dm
from bot.store import audit, edits, forms, policy, runs
from bot.store.connection import queue_in
from bot.store.interactions import Interaction
from bot.store.runs import RunRecord
from bot.views.blocks import button, header, section, short
from bot.views.forms import closed_form
from core.planexec import Verdict
from core.planexec.execution import Decide
from core.planexec.result import PendingSignIn
from core.store.database import Database
from core.tools import ToolSet
from core.tools.mcp.config import McpServerConfig
from core.tools.mcp.listing import Lister
from core.tools.mcp.transport import connect
from core.types import Json

_IN_HOME = 20
_MOST_RESUMED = 20


class Invitation(BaseModel):
    """What a Connect link holds. It proves nothing about who opens it."""

    person: str
    server: str
    run: str


@dataclass(frozen=True)
class Personal:
    servers: Mapping[str, McpServerConfig]
    accounts: Accounts
    database: Database
    public_url: str
    links: Seal

    async def tool_sets(self, turn: ThisTurn) -> list[ToolSet]:
        person = turn.audience.asker.id
        connected = await self.connected(person) if turn.extras else {}
        sets = []
        for server, config in self.servers.items():
            auth, link = self.accounts.of(person, server), partial(self._link, turn, server)
            tools = PersonalTools(server, config, auth, connected.get(server), turn, self.database, link)
            sets.append(await tools.tool_set())
        return sets

    async def connected(self, person: str) -> dict[str, Connection]:
        return {
            server: connection
            for server, connection in (await connections.of_person(self.database, person)).items()
            if server in self.servers and self.servers[server].url == connection.url
        }

    async def as_last_listed(self) -> dict[str, list[str]]:
        """The names of each server's tools, as somebody who has connected it was offered them."""
        listed: dict[str, list[str]] = {}
        async for key in self.database.redis.scan_iter(connections_key("*"), count=1000):
            for server, connection in (await self.connected(key.removeprefix(connections_key("")))).items():
                listed[server] = [each["name"] for each in connection.tools]
            if listed.keys() == self.servers.keys():
                break
        return listed

    def _link(self, turn: ThisTurn, server: str) -> str:
        invitation = Invitation(person=turn.audience.asker.id, server=server, run=turn.answer.run.id)
        return f"{self.public_url}connect/{self.links.close(invitation.model_dump_json())}"

    async def complete(self, invitation: Invitation) -> bool:
        """Once that person's tokens are stored. It may be repeated. True if a run goes on."""
        person, server = invitation.person, invitation.server
        lister, auth = Lister(self.servers[server]), self.accounts.of(person, server)
        await auth.get_access_token()  # raises if there is none: some servers list their tools for anyone
        async with connect(self.servers[server], lister.mend, auth) as client:
            connection = Connection.of(auth.server_url, await lister.read(client))
        await self.database.write_if(
            {connections.exists(person, server): 0},
            connections.save(person, server, connection),
            *audit.add(person, f"connected their `{server}` account"),
        )
        # A DM needs nothing but the sign-in. In a channel, they must also allow it for that thread.
        for run in await runs.latest(self.database, runs.of_person(person, "waiting"), _MOST_RESUMED):
            if run.id != invitation.run and is_dm(run.thread.channel):
                await self._resume(run, invitation)
        return await self._resume(await runs.get(self.database, invitation.run), invitation)

    async def _resume(self, run: RunRecord | None, invitation: Invitation) -> bool:
        if not run or not (await policy.load(self.database)).answers_in(run.thread.channel):
            return False
        for form in await forms.open_in(self.database, run.thread):
            wanted = form.subject
            if (
                form.run_id == run.id
                and isinstance(wanted, PendingSignIn)
                and wanted.account == invitation.server
            ):
                record = closed_form(form, f"Connected by <@{invitation.person}>")
                redraw = edits.put(run.thread.channel, run.form_ts, record, last=True)
                step = Decide(verdict=Verdict(key=wanted.key, approved=True))
                return await forms.close(queue_in(self.database), form, step, redraw)
        return False

    async def home(self, person: str) -> list[Json]:
        rows = [
            section(short(server, 80), button("Disconnect", "disconnect_account", server))
            for server in await self.connected(person)
        ]
        return [header("Your connected accounts"), *rows[:_IN_HOME]] if rows else []

    async def disconnect(self, click: Interaction) -> None:
        if click.value in self.servers:
            await self.accounts.of(click.user, click.value).delete_tokens()
        entry = audit.add(click.user, f"disconnected their `{click.value}` account")
        await self.database.write(connections.remove(click.user, click.value), *entry)

    async def revoke_all(self, person: str) -> None:
        for server in self.servers:
            await self.accounts.of(person, server).delete_tokens()
