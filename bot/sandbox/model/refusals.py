"""What hosted model servers are reported to refuse. The stand-in refuses all of it, in their words."""

from collections.abc import Iterator
from typing import Any

from core.types import Json


def check_request(body: Json) -> None:
    """Raises ValueError with the server's complaint."""
    output = body.get("response_format") or body.get("text") or {}
    if any("maxItems" in node for node in objects_in(output)):  # Anthropic and Bedrock
        raise ValueError("For 'array' type, property 'maxItems' is not supported")
    for tool in body.get("tools", []):  # OpenAI
        function = tool.get("function", tool)
        complaint = f"Invalid schema for function '{function['name']}'"
        if function["parameters"].keys() & {"anyOf", "oneOf", "allOf", "enum", "not"}:
            raise ValueError(f"{complaint}: schema must not have 'anyOf' at the top level.")
        if any(node.get("type") == "array" and "items" not in node for node in objects_in(function)):
            raise ValueError(f"{complaint}: array schema missing items.")
    for item in body.get("input", []):  # Azure
        if (
            item.get("type") == "reasoning"
            and not item.get("encrypted_content")
            and not body.get("store", True)
        ):
            raise ValueError(f"Item with id '{item['id']}' not found.")


def objects_in(node: Any) -> Iterator[Json]:
    if isinstance(node, dict):
        yield node
        node = list(node.values())
    if isinstance(node, list):
        for each in node:
            yield from objects_in(each)
