"""Keeping a long list of tools within a budget. Past it, a tool is only named until its agent loads it."""

import json
from collections.abc import Sequence
from contextlib import suppress
from dataclasses import replace

from core.models import Message
from core.models.tokens import estimate_definition
from core.text import one_line
from core.tools import Tool, ToolError, ToolOutput, tool

LOAD = "load_tools"
_MOST_TOKENS = 20_000
_MOST_TOOLS = 120  # Chat Completions takes 128
_MOST_LOADED = 20


def offered(tools: Sequence[Tool], messages: Sequence[Message], context_tokens: int) -> list[Tool]:
    """What has been loaded is read from the agent's own messages, so it outlasts a crash."""
    budget = max(min(_MOST_TOKENS, context_tokens // 5), 4000)
    sizes = {each.name: estimate_definition(each) for each in tools}
    if sum(sizes.values()) <= budget and len(tools) <= _MOST_TOOLS:
        return list(tools)
    # The smallest stay, since those are the built-in ones, or else cost little.
    always = _fitting(sorted(sizes, key=sizes.__getitem__), sizes, budget // 3, _MOST_TOOLS - _MOST_LOADED)
    wanted = [name for name in _asked_for(messages) if name in sizes and name not in always]
    loaded = _fitting(wanted, sizes, budget, _MOST_LOADED) or wanted[:1]
    named = [each for each in tools if each.name not in always]
    return [
        *(each for each in tools if each.name in always),
        _loader(named, sizes, budget),
        *(each for each in named if each.name in loaded),
    ]


def _fitting(names: Sequence[str], sizes: dict[str, int], room: int, most: int) -> list[str]:
    return [name for name in names[:most] if (room := room - sizes[name]) >= 0]


def _asked_for(messages: Sequence[Message]) -> list[str]:
    """The latest first."""
    names: list[str] = []
    for call in (call for message in reversed(messages) for call in message.tool_calls):
        with suppress(ValueError, LookupError, TypeError):
            names += map(str, json.loads(call.arguments)["names"]) if call.name == LOAD else [call.name]
    return list(dict.fromkeys(names))


def _loader(named: Sequence[Tool], sizes: dict[str, int], budget: int) -> Tool:
    async def load_tools(names: list[str]) -> ToolOutput:
        """You have these tools too.

        Load the few that you need, to get their arguments, and then call them.
        """
        if unknown := [name for name in names if name not in sizes]:
            raise ToolError(f"names: there is no {', '.join(unknown)}.")
        fitting = _fitting(names, sizes, budget, _MOST_LOADED) or names[:1]
        rest = " The others do not fit beside them, so load those afterwards." if fitting != names else ""
        return ToolOutput(f"Loaded: {', '.join(fitting)}.{rest}", links=())

    plain, room = tool(load_tools, writes=False), min(budget // len(named), 120)
    lines = [f"{each.name}: {one_line(each.description, max(room, 20))}" for each in named]
    return replace(plain, description="\n".join([plain.description, *lines]))
