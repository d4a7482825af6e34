"""The operator's own tool sets: MCP servers and Python modules."""

from contextlib import AbstractAsyncContextManager, nullcontext, suppress
from functools import partial

from aiohttp.web import RouteDef
from prometheus_client.core import GaugeMetricFamily, Metric
from redis import RedisError

from bot.config.logs import Scrubber
from bot.config.settings import Settings
from bot.features import Feature, Finding, OfferedSet, ThisTurn
from bot.features.extensions import server_health, stored_accounts
from bot.features.extensions.examining import examine
from bot.features.extensions.loading import load_modules, load_servers
from bot.features.extensions.servers import Servers
from bot.slack.client import Slack
from bot.slack.thread import Thread
from bot.views.blocks import short
from core.store.database import Database
from core.text import counted
from core.types import Json


class Extensions(Feature):
    def __init__(self, settings: Settings, slack: Slack, database: Database, scrub: Scrubber) -> None:
        self._settings = settings
        self._database = database
        self._modules = load_modules(settings.spadework_tools)
        self._file = load_servers(settings, self._modules)
        self._servers = Servers(self._file, settings, database, scrub)
        self.tool_set_ids = [*self._file.servers, *self._file.faults, *(each.id for each in self._modules)]
        scrub.add(self._file.secrets)
        self._pages = None
        if personal := {name: config for name, config in self._file.servers.items() if config.is_personal}:
            from bot.features.extensions.oauth.pages import personal_pages

            self._pages = personal_pages(settings, slack, database, personal)
            self.handlers = {"disconnect_account": self._pages.personal.disconnect}

    async def tool_sets(self, turn: ThisTurn) -> list[OfferedSet]:
        personal = await self._pages.personal.tool_sets(turn) if self._pages else []
        sets = [*self._servers.tool_sets(), *personal, *self._modules]
        offered = partial(OfferedSet, needs_opt_in=True, is_operators=True)
        down = self._servers.problems().keys() - {each.id for each in sets}
        return [
            *(offered(**vars(each)) for each in sets),
            *(offered(id, "", [], outage=self._servers.problems()[id]) for id in sorted(down)),
        ]

    def listening(self, routes: list[RouteDef]) -> AbstractAsyncContextManager[object]:
        if self._pages:
            routes += self._pages.routes()
        return nullcontext()

    async def home(self, user: str) -> list[Json]:
        return await self._pages.personal.home(user) if self._pages else []

    async def stored_about(self, subject: Thread | str) -> str:
        count = await stored_accounts.count(self._database, subject) if isinstance(subject, str) else 0
        return counted(count, "connected account") if count else ""

    async def forget(self, subject: Thread | str) -> None:
        if isinstance(subject, str):
            if self._pages:
                await self._pages.personal.revoke_all(subject)
            await stored_accounts.delete(self._database, subject)

    async def log_in(self, server: str) -> str:
        """Returns the server's name."""
        from bot.features.extensions.oauth.login import log_in

        return await log_in(server, self._file, self._settings, self._database)

    def working(self) -> AbstractAsyncContextManager[object]:
        return self._servers.connected_and_reporting()

    async def status(self) -> list[str]:
        problems, left_out = await server_health.load(self._database)
        problems |= self._file.faults
        lines = []
        for name in dict.fromkeys([*self._file.servers, *problems]):
            if name in self._file.servers and self._file.servers[name].is_personal:
                health = "each person signs in"
            elif name not in problems:
                health = "no worker has reported"
            elif problems[name]:
                health = f"down: {short(problems[name], 300)}"
            elif left_out.get(name):
                health = f"up, without {short(left_out[name], 300)}"
            else:
                health = "up"
            lines.append(f"Tools `{short(name, 60)}`: {health}")
        return lines

    async def metrics(self) -> list[Metric]:
        up = GaugeMetricFamily("spadework_mcp_server_up", "1 if workers can reach it", labels=["server"])
        problems, _ = await server_health.load(self._database)
        for name, problem in problems.items():
            up.add_metric([name], int(not problem))
        return [up]

    async def examine(self) -> list[Finding]:
        personal = {}
        with suppress(RedisError):  # which has a finding of its own
            personal = await self._pages.personal.as_last_listed() if self._pages else {}
        return await examine(self._file, self._servers, self._modules, personal)
