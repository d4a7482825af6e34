"""JSON from models: asking for it strictly, and finding it in what comes back."""

import json
import re
from typing import Any

from pydantic import BaseModel

from core.models.types import Schema
from core.types import Json

_UNPORTABLE = {"default", "title", "discriminator"}
# Anthropic, Bedrock and Gemini refuse these in an output schema. They become words in its description.
_BOUNDS = (
    *("minLength", "maxLength", "minItems", "maxItems", "uniqueItems"),
    *("minimum", "maximum", "exclusiveMinimum", "exclusiveMaximum", "multipleOf"),
)
_COMBINERS = ("anyOf", "oneOf", "allOf")
_NOT_AT_THE_TOP = (*_COMBINERS, "enum", "const", "not", "$schema")
_OBJECT_START = re.compile(r'\{\s*["}]')
_MOST_STARTS_TRIED = 50


def schema_for(output: type[BaseModel]) -> Schema:
    """A strict schema where strict mode can express the class. Callers validate locally either way."""
    name = re.sub(r"[^\w-]", "_", output.__name__, flags=re.ASCII)[:64]
    loose = output.model_json_schema()
    try:
        return Schema(name, _strict(loose))
    except ValueError:
        return Schema(name, loose, strict=False)


def _strict(node: Json) -> Json:
    if "$ref" in node:
        return {"$ref": node["$ref"]}
    if not node.keys() & {"type", "anyOf", "oneOf", "enum", "const"} or "prefixItems" in node:
        raise ValueError("strict mode needs one type for every value")
    strict: Json = {}
    for key, value in node.items():
        if key in ("properties", "$defs"):
            strict[key] = {name: _strict(child) for name, child in value.items()}
        elif key in ("anyOf", "oneOf"):
            strict["anyOf"] = [_strict(child) for child in value]
        elif key == "items":
            strict[key] = _strict(value)
        elif key not in _UNPORTABLE and key not in _BOUNDS:
            strict[key] = value
    if bounds := ", ".join(f"{key} {node[key]}" for key in _BOUNDS if key in node):
        strict["description"] = f"{node.get('description', '')} ({bounds})".strip()
    if node.get("type") == "object":
        if node.get("additionalProperties") or "properties" not in node:
            raise ValueError("strict mode has no open dictionaries")
        strict |= {"required": list(node["properties"]), "additionalProperties": False}
    return strict


def portable_parameters(schema: Json) -> Json:
    """A tool's parameters, in a form that OpenAI takes. It may allow more; the tool checks its own."""
    top = {key: value for key, value in schema.items() if key not in _NOT_AT_THE_TOP}
    properties = dict(schema.get("properties") or {})
    for branch in (each for key in _COMBINERS for each in schema.get(key) or [] if isinstance(each, dict)):
        if name := branch.get("$ref", "").rpartition("/")[2]:
            branch = (schema.get("$defs") or schema.get("definitions") or {}).get(name, {})
        for name, shape in branch.get("properties", {}).items():
            known = properties.get(name, shape)
            properties[name] = shape if known == shape else {"anyOf": [known, shape]}
    portable: Json = _with_items({**top, "type": "object", "properties": properties})
    return portable


def _with_items(node: Any) -> Any:
    if isinstance(node, list):
        return [_with_items(each) for each in node]
    if not isinstance(node, dict):
        return node
    copy = {key: _with_items(value) for key, value in node.items()}
    kind = node.get("type")
    is_array = kind == "array" or (isinstance(kind, list) and "array" in kind)
    if is_array and not isinstance(node.get("items"), dict):
        copy["items"] = {}
    return copy


def find_object(text: str) -> dict[str, Any]:
    """The largest JSON object in a text, which may wrap it in a code fence or in prose."""
    decoder = json.JSONDecoder(strict=False)
    found: list[tuple[int, Json]] = []
    first_fault, position = "there is none", 0
    for _ in range(_MOST_STARTS_TRIED):
        if not (start := _OBJECT_START.search(text, position)):
            break
        try:
            value, position = decoder.raw_decode(text, start.start())
            found.append((position - start.start(), value))
        except json.JSONDecodeError as error:
            # Go on after the fault, so that a piece of a broken object is not taken for the whole.
            first_fault, position = str(error), max(error.pos, start.end())
        except RecursionError:
            raise ValueError("the JSON is nested too deeply") from None
    if not found:
        raise ValueError(f"the reply must be one JSON object, but {first_fault}")
    return max(found, key=lambda sized: sized[0])[1]
