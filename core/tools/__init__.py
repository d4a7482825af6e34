"""Tools, and the sets that a planner hands out."""

from core.tools.tool import Source, Tool, ToolContext, ToolError, ToolOutput, ToolSet, resolver, tool

__all__ = ["Source", "Tool", "ToolContext", "ToolError", "ToolOutput", "ToolSet", "resolver", "tool"]
