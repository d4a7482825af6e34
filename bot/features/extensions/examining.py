"""What `spadework doctor` says about the operator's tools."""

import shutil
from collections.abc import Iterator, Mapping, Sequence

from bot.config.container import advice_on_reaching
from bot.features import Finding
from bot.features.extensions.servers import Servers
from core.tools import ToolSet
from core.tools.mcp.config import McpFile


async def examine(
    file: McpFile, servers: Servers, modules: Sequence[ToolSet], personal: Mapping[str, list[str]]
) -> list[Finding]:
    """`personal` has the tools of those personal servers that somebody has connected."""
    async with servers.connected():
        findings = [*map(_list_tools, (*servers.tool_sets(), *modules)), *_faults(servers)]
        listed = {**servers.listed(), **personal}
    for name, config in file.servers.items():
        if config.is_personal:
            last = f". It last offered: {', '.join(personal[name])}" if name in personal else ""
            findings.append(
                Finding("ok", f"MCP server {name}: each person signs in, so it was not tried{last}")
            )
        known = [*listed.get(name, config.read_only_tools), *config.disabled_tools]
        if unknown := ", ".join(each for each in config.read_only_tools if each not in known):
            findings.append(
                Finding("warn", f"MCP server {name}: readOnlyTools names {unknown}, which it does not have.")
            )
        if keys := ", ".join(config.ignored_keys):
            findings.append(Finding("warn", f"MCP server {name}: these keys have no effect here: {keys}."))
    return findings


def _faults(servers: Servers) -> Iterator[Finding]:
    for name, problem in servers.problems().items():
        if problem:
            said = name in servers.logs and servers.logs[name].last_line
            fix = "Try its command or URL by hand, then correct SPADEWORK_MCP_CONFIG."
            config = servers.configs.get(name)
            if config and config.command and "not found" in problem and not shutil.which(config.command):
                fix = (
                    f"`{config.command}` is not installed here. Install it, or correct SPADEWORK_MCP_CONFIG."
                )
            elif config:
                fix = f"{fix} {advice_on_reaching(config.url)}".strip()
            advice = [f"It last said: {said}" if said else "", "" if "SPADEWORK" in problem.upper() else fix]
            yield Finding("FAIL", " ".join(filter(None, [f"MCP server {name}: {problem}.", *advice])))
    for name, tools in servers.left_out().items():
        if tools:
            why = "They are described wrongly, or come after its first 100 (see disabledTools)."
            yield Finding("warn", f"MCP server {name}: left out {tools}. {why}")


def _list_tools(tool_set: ToolSet) -> Finding:
    def names(*, writes: bool) -> str:
        chosen = [tool.name for tool in tool_set.tools if tool.writes == writes]
        return ", ".join(name.removeprefix(f"{tool_set.id}__") for name in chosen) or "none"

    writing = sum(tool.writes for tool in tool_set.tools)
    count = f"{len(tool_set.tools)} tools, of which {writing} need approval"
    lists = f"Reads: {names(writes=False)}. Writes: {names(writes=True)}"
    return Finding("ok", f"Tool set {tool_set.id}: {count}. {lists}")
