"""The operator's own tool sets: MCP servers and Python modules."""

from contextlib import AbstractAsyncContextManager

from prometheus_client.core import GaugeMetricFamily, Metric

from bot.config.settings import Settings
from bot.features import Feature, Finding, ThisTurn
from bot.features.extensions import server_health
from bot.features.extensions.loading import load_modules, load_servers
from bot.features.extensions.servers import Servers
from bot.views.blocks import short
from core.store.database import Database
from core.tools import ToolSet


class Extensions(Feature):
    needs_opt_in = True
    is_operators = True

    def __init__(self, settings: Settings, database: Database) -> None:
        self._database = database
        self._modules = load_modules(settings.spadework_tools)
        self._file = load_servers(settings.spadework_mcp_config, self._modules)
        self._servers = Servers(self._file, settings.spadework_outage_seconds)
        self.tool_set_ids = [*self._file.servers, *self._file.faults, *(each.id for each in self._modules)]
        self.secrets = self._file.secrets

    def tool_sets(self, turn: ThisTurn) -> list[ToolSet]:
        return [*self._servers.tool_sets(), *self._modules]

    def missing_tool_sets(self) -> dict[str, str]:
        offered = {each.id for each in self._servers.tool_sets()}
        return {name: problem for name, problem in self._servers.problems().items() if name not in offered}

    def working(self) -> AbstractAsyncContextManager[object]:
        return self._servers.connected(report_to=self._database)

    async def status(self) -> list[str]:
        problems, left_out = await server_health.load(self._database)
        problems |= self._file.faults
        lines = []
        for name in dict.fromkeys([*self._file.servers, *problems]):
            if name not in problems:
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
        async with self._servers.connected():
            findings = [_count_tools(each) for each in (*self._servers.tool_sets(), *self._modules)]
            for name, problem in self._servers.problems().items():
                if problem:
                    fix = "Try its command or URL by hand, then correct SPADEWORK_MCP_CONFIG."
                    findings.append(Finding("FAIL", f"MCP server {name}: {problem}. {fix}"))
            for name, tools in self._servers.left_out().items():
                if tools:
                    why = "They are described wrongly, or come after its first 100 (see disabledTools)."
                    findings.append(Finding("warn", f"MCP server {name}: left out {tools}. {why}"))
        for name, config in self._file.servers.items():
            if keys := ", ".join(config.ignored_keys):
                findings.append(
                    Finding("warn", f"MCP server {name}: these keys have no effect here: {keys}.")
                )
        return findings


def _count_tools(tool_set: ToolSet) -> Finding:
    writes = sum(tool.writes for tool in tool_set.tools)
    return Finding(
        "ok", f"Tool set {tool_set.id}: {len(tool_set.tools)} tools, of which {writes} need approval"
    )
