"""Keeping a long list of tools within a budget. Past it, a tool is only named until its agent loads it."""

import json
from collections.abc import Sequence
from contextlib import suppress

from core.models import Message, ToolCall, ToolSpec
from core.models.tokens import estimate_definition
from core.planexec.state import LOADED, NEVER_RAN
from core.text import one_line

LOAD = "load_tools"
_MOST_TOKENS = 20_000
_MOST_TOOLS = 120  # Chat Completions takes 128
_MOST_LOADED = 20


def offered(tools: Sequence[ToolSpec], messages: Sequence[Message], context_tokens: int) -> list[ToolSpec]:
    """What has been loaded is read from the agent's own messages, so it outlasts a crash.

    Past the budget, a quarter of it is for tools that stay, a quarter for names, and half for those loaded.
    """
    budget = max(min(_MOST_TOKENS, context_tokens // 5), 4000)
    sizes = {each.name: estimate_definition(each) for each in tools}
    if sum(sizes.values()) <= budget and len(tools) <= _MOST_TOOLS:
        return list(tools)
    # The smallest stay, since those are the built-in ones, or else cost little.
    always = _fitting(sorted(sizes, key=sizes.__getitem__), sizes, budget // 4, _MOST_TOOLS - _MOST_LOADED)
    wanted = [name for name in _asked_for(messages) if name in sizes and name not in always]
    loaded = _fitting(wanted, sizes, budget // 2, _MOST_LOADED) or wanted[:1]
    named = [each for each in tools if each.name not in always]
    return [
        *(each for each in tools if each.name in always),
        _loader(named, characters=budget // 2),
        *(each for each in named if each.name in loaded),
    ]


def result_of_loading(call: ToolCall, tools: Sequence[ToolSpec]) -> str:
    known, names = {each.name for each in tools}, _names_in(call)
    if unknown := [name for name in names if name not in known]:
        return f"{NEVER_RAN}There is no {', '.join(unknown)}."
    if not names:
        return f"{NEVER_RAN}Give `names`, a list of the tools to load."
    return f"{LOADED}, as far as they fit. If one is not among your tools now, load it by itself."


def _fitting(names: Sequence[str], sizes: dict[str, int], room: int, most: int) -> list[str]:
    fitting = []
    for name in names[:most]:
        room -= sizes[name]
        if room < 0:
            break
        fitting.append(name)
    return fitting


def _asked_for(messages: Sequence[Message]) -> list[str]:
    """The latest first."""
    names: list[str] = []
    for message in reversed(messages):
        for call in message.tool_calls:
            names += _names_in(call) if call.name == LOAD else [call.name]
    return list(dict.fromkeys(names))


def _names_in(call: ToolCall) -> list[str]:
    with suppress(ValueError, LookupError, TypeError, RecursionError):
        names = json.loads(call.arguments)["names"]
        return [names] if isinstance(names, str) else list(map(str, names))
    return []


def _loader(named: Sequence[ToolSpec], characters: int) -> ToolSpec:
    room = min(max(characters // len(named), 20), 120)
    lines = [
        "You have these tools too. Load the few that you need, to get their arguments, and then call them.",
        *(f"{each.name}: {one_line(each.description, room)}" for each in named),
    ]
    names = {"type": "array", "items": {"type": "string"}}
    return ToolSpec(
        LOAD, "\n".join(lines), {"type": "object", "properties": {"names": names}, "required": ["names"]}
    )
