"""An MCP server's tools and results, in our terms."""

import hashlib
import json
import re
from collections.abc import Awaitable, Callable
from contextlib import suppress
from typing import Any

import jsonschema
import referencing
from mcp import types

from core.text import one_line
from core.tools.mcp.config import McpServerConfig
from core.tools.mcp.listing import Listing
from core.tools.tool import TOOL_NAME, Tool, ToolContext, ToolError, ToolOutput, ToolSet
from core.types import Json

_IMAGE_TYPES = ("image/png", "image/jpeg", "image/gif", "image/webp")
Call = Callable[[str, Json, bool], Awaitable[types.CallToolResult]]  # name, arguments, whether it writes


def as_tool_set(server: str, config: McpServerConfig, listing: Listing, call: Call) -> ToolSet:
    tools = [_as_tool(each, server, config, call) for each in listing.tools]
    # The server's words are quoted, so that they do not pass for the operator's.
    own_words = listing.instructions and f"The server says of its own tools:\n{listing.instructions}"
    guide = "\n".join(filter(None, [config.description, own_words]))
    return ToolSet(server, config.description or f"Tools of the {server} server", tools, guide)


def _as_tool(listed: types.Tool, server: str, config: McpServerConfig, call: Call) -> Tool:
    hints = listed.annotations
    hinted = config.trust_read_only_hints and hints is not None and hints.read_only_hint is True
    writes = not hinted and listed.name not in config.read_only_tools
    schema = {"properties": {}, **listed.input_schema}

    async def check(arguments: Json) -> None:
        # An empty registry: a schema must not make us fetch anything.
        validator = jsonschema.Draft202012Validator(schema, registry=referencing.Registry())
        fault = None
        with suppress(Exception):  # if its schema is broken, the server is the judge
            fault = jsonschema.exceptions.best_match(validator.iter_errors(arguments))
        if fault:
            where = ".".join(map(str, fault.absolute_path)) or "arguments"
            raise ToolError(f"Wrong arguments. {where}: {one_line(fault.message, 300)}")

    async def run(arguments: Json, context: ToolContext) -> ToolOutput:
        await check(arguments)
        return _as_output(await call(listed.name, arguments, writes))

    return Tool(tool_name(server, listed.name), listed.description or "", schema, run, check, writes)


def _as_output(result: types.CallToolResult) -> ToolOutput:
    texts, images = [], []
    for part in result.content:
        if isinstance(part, types.TextContent):
            texts.append(part.text)
        elif isinstance(part, types.ImageContent) and part.mime_type in _IMAGE_TYPES:
            images.append(f"data:{part.mime_type};base64,{part.data}")
        elif isinstance(part, types.ResourceLink):
            texts.append(f"{part.name}: {part.uri}")
        elif isinstance(part, types.EmbeddedResource) and isinstance(
            part.resource, types.TextResourceContents
        ):
            texts.append(part.resource.text)
        else:
            texts.append(f"[{part.type} content that cannot be shown]")
    if result.structured_content is not None and not _repeats(result.structured_content, texts):
        texts.append(json.dumps(result.structured_content, ensure_ascii=False))
    if result.is_error:
        raise ToolError("\n".join(texts) or "The tool failed and gave no reason.")
    return ToolOutput("\n".join(texts) or "Done; there was no text.", images=images, transient=bool(images))


def _repeats(data: Any, texts: list[str]) -> bool:
    """Most servers send their data twice. Python's SDK wraps whatever is not an object in "result"."""
    if not texts:
        return False
    values = [_parsed(text) for text in texts]
    if (
        isinstance(data, dict)
        and list(data) == ["result"]
        and data["result"] in (texts, values, *texts, *values)
    ):
        return True
    return data in values


def _parsed(text: str) -> Any:
    try:
        return json.loads(text)
    except (ValueError, RecursionError):
        return text


def tool_name(server: str, tool: str) -> str:
    name = f"{server}__{tool}"
    if TOOL_NAME.fullmatch(name):
        return name
    # The digest keeps two names apart that differ only in what is replaced or cut.
    return f"{re.sub(r'[^A-Za-z0-9_-]', '_', name)[:57]}_{hashlib.sha256(name.encode()).hexdigest()[:6]}"
