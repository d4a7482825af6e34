"""JSON from models: asking for it strictly, and finding it in what comes back."""

import json
import re
from typing import Any

from pydantic import BaseModel

from core.models.types import Schema
from core.types import Json

_UNPORTABLE = {"default", "minLength", "maxLength", "title", "discriminator"}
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
        elif key not in _UNPORTABLE:
            strict[key] = value
    if node.get("type") == "object":
        if node.get("additionalProperties") or "properties" not in node:
            raise ValueError("strict mode has no open dictionaries")
        strict |= {"required": list(node["properties"]), "additionalProperties": False}
    return strict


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
