"""Loading an operator's own tools."""

import importlib
import runpy
from pathlib import Path

from core.text import one_line
from core.tools.tool import Tool, ToolSet


def load_tool_set(source: str) -> ToolSet:
    """`source` is a module's name or a .py file. Its docstring tells the planner what the set is for."""
    if source.endswith(".py"):
        name, members = Path(source).stem, runpy.run_path(source)
    else:
        name, members = source.rpartition(".")[2], vars(importlib.import_module(source))
    tools = [member for member in members.values() if isinstance(member, Tool)]
    if not tools:
        raise ValueError("it has no function decorated with @tool")
    return ToolSet(name, one_line(members.get("__doc__") or f"The {name} tools", 500), tools)
