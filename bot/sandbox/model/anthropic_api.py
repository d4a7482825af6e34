"""Anthropic's Messages API for the stand-in server, from its SDK's types and from reported refusals."""

import json
import re
from collections.abc import Iterator
from uuid import uuid4

from bot.sandbox.model.calls import MODEL_NAME, ModelCall, Say, functions_of, words_of
from bot.sandbox.model.refusals import objects_in
from core.types import Json

_FIELDS = {"model", "max_tokens", "system", "messages", "tools", "output_config", "thinking", "stream"}
_IMAGES = ("image/jpeg", "image/png", "image/gif", "image/webp")


def read(body: Json) -> ModelCall:
    """Raises ValueError with the server's complaint."""
    _check(body)
    system = "".join(block["text"] for block in body.get("system", []))
    call = ModelCall(body, system, [], [tool["name"] for tool in body.get("tools", [])], [])
    unanswered: list[str] = []
    for turn in body["messages"]:
        for block in turn["content"]:
            if block["type"] == "tool_result":
                if block["tool_use_id"] not in unanswered:
                    raise ValueError("unexpected `tool_use_id` found in `tool_result` blocks")
                unanswered.remove(block["tool_use_id"])
                call.messages.append(("tool", "".join(part.get("text", "") for part in block["content"])))
            elif unanswered and turn["role"] == "user":
                break
            elif block["type"] == "tool_use":
                unanswered.append(block["id"])
                call.called.append((block["name"], block["input"]))
            elif block["type"] == "text":
                call.messages.append((turn["role"], block["text"]))
        if unanswered and turn["role"] == "user":
            raise ValueError("`tool_use` ids were found without `tool_result` blocks immediately after")
    return call


def _check(body: Json) -> None:
    if unknown := body.keys() - _FIELDS:
        raise ValueError(f"{', '.join(unknown)}: Extra inputs are not permitted")
    if "max_tokens" not in body:
        raise ValueError("max_tokens: Field required")
    if body["messages"][-1]["role"] != "user":
        raise ValueError("This model does not support assistant message prefill")
    _check_blocks(list(objects_in([body.get("system"), body["messages"]])))
    if any(tool["input_schema"].keys() & {"oneOf", "allOf", "anyOf"} for tool in body.get("tools", [])):
        raise ValueError("input_schema does not support oneOf, allOf, or anyOf at the top level")
    _check_format(list(objects_in(body.get("output_config", {}).get("format"))))


def _check_blocks(blocks: list[Json]) -> None:
    def of_type(kind: str) -> list[Json]:
        return [each for each in blocks if each.get("type") == kind]

    if any(not each["text"].strip() for each in of_type("text")):
        raise ValueError("text content blocks must contain non-whitespace text")
    if sum("cache_control" in each for each in blocks) > 4:
        raise ValueError("A maximum of 4 blocks with cache_control may be provided")
    if any("cache_control" in each for each in of_type("thinking")):
        raise ValueError("thinking.cache_control: Extra inputs are not permitted")
    uses = of_type("tool_use")
    if len({each["id"] for each in uses}) < len(uses):
        raise ValueError("`tool_use` ids must be unique")
    if not all(re.fullmatch(r"[\w-]+", each["id"]) for each in uses):
        raise ValueError("tool_use.id: String should match pattern")
    if not all(isinstance(each["input"], dict) for each in uses):
        raise ValueError("tool_use.input: Input should be a valid dictionary")
    if any(each["media_type"] not in _IMAGES for each in of_type("base64")):
        raise ValueError("media_type: Input should be a supported type")


def _check_format(nodes: list[Json]) -> None:
    where = "output_config.format.schema"
    if any("maxItems" in each for each in nodes):
        raise ValueError(f"{where}: For 'array' type, property 'maxItems' is not supported")
    if any(each.get("type") == "object" and each.get("additionalProperties") is not False for each in nodes):
        raise ValueError(f"{where}: 'additionalProperties' must be explicitly set to false")


def _stop_reason(say: Say) -> str:
    if say.refusal:
        return "refusal"
    if say.truncated:
        return "max_tokens"
    return "tool_use" if say.calls else "end_turn"


def reply(say: Say, tokens_in: int, tokens_out: int) -> Json:
    content: list[Json] = []
    if say.signature:
        content.append({"type": "thinking", "thinking": "Let me see.", "signature": say.signature})
    if say.text:
        content.append({"type": "text", "text": say.text})
    for each in functions_of(say):
        given = {} if say.truncated else json.loads(each["arguments"])
        content.append(
            {"type": "tool_use", "id": f"toolu_{uuid4().hex[:8]}", "name": each["name"], "input": given}
        )
    cached, written = tokens_in // 4, tokens_in // 2
    usage = {
        "input_tokens": tokens_in - cached - written,
        "cache_read_input_tokens": cached,
        "cache_creation_input_tokens": written,
        "output_tokens": tokens_out,
    }
    about = {"id": "msg_1", "type": "message", "role": "assistant", "model": MODEL_NAME}
    return {**about, "content": content, "stop_reason": _stop_reason(say), "usage": usage}


def events(whole: Json) -> Iterator[Json]:
    opening: Json = {
        **whole,
        "content": [],
        "stop_reason": None,
        "usage": {**whole["usage"], "output_tokens": 1},
    }
    yield {"type": "message_start", "message": opening}
    yield {"type": "ping"}
    for index, block in enumerate(whole["content"]):
        if block["type"] == "tool_use":
            empty: Json = {"input": {}}
            words = ["", *words_of(json.dumps(block["input"]) if block["input"] else "")]
            deltas = [{"type": "input_json_delta", "partial_json": word} for word in words]
        else:
            kind = block["type"]
            empty = dict.fromkeys(block.keys() - {"type"}, "")
            deltas = [{"type": f"{kind}_delta", kind: word} for word in words_of(block[kind])]
            if kind == "thinking":
                deltas.append({"type": "signature_delta", "signature": block["signature"]})
        yield {"type": "content_block_start", "index": index, "content_block": {**block, **empty}}
        yield from ({"type": "content_block_delta", "index": index, "delta": each} for each in deltas)
        yield {"type": "content_block_stop", "index": index}
    counts = {"input_tokens": None, "output_tokens": whole["usage"]["output_tokens"]}
    yield {"type": "message_delta", "delta": {"stop_reason": whole["stop_reason"]}, "usage": counts}
    yield {"type": "message_stop"}
