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
    blocks = list(objects_in([body.get("system"), body["messages"]]))
    uses = [each for each in blocks if each.get("type") == "tool_use"]
    shape = list(objects_in(body.get("output_config", {}).get("format")))
    complaints = {
        f"{', '.join(body.keys() - _FIELDS)}: Extra inputs are not permitted": body.keys() - _FIELDS,
        "max_tokens: Field required": "max_tokens" not in body,
        "This model does not support assistant message prefill": body["messages"][-1]["role"] != "user",
        "text content blocks must contain non-whitespace text": any(
            each.get("type") == "text" and not each["text"].strip() for each in blocks
        ),
        "A maximum of 4 blocks with cache_control may be provided": sum("cache_control" in x for x in blocks)
        > 4,
        "thinking.cache_control: Extra inputs are not permitted": any(
            each.get("type") == "thinking" and "cache_control" in each for each in blocks
        ),
        "`tool_use` ids must be unique": len({each["id"] for each in uses}) < len(uses),
        "tool_use.id: String should match pattern": not all(re.fullmatch(r"[\w-]+", x["id"]) for x in uses),
        "tool_use.input: Input should be a valid dictionary": not all(
            isinstance(x["input"], dict) for x in uses
        ),
        "media_type: Input should be a supported type": any(
            each.get("type") == "base64" and each["media_type"] not in _IMAGES for each in blocks
        ),
        "input_schema does not support oneOf, allOf, or anyOf at the top level": any(
            tool["input_schema"].keys() & {"oneOf", "allOf", "anyOf"} for tool in body.get("tools", [])
        ),
        "output_config.format.schema: For 'array' type, property 'maxItems' is not supported": any(
            "maxItems" in each for each in shape
        ),
        "output_config.format.schema: 'additionalProperties' must be explicitly set to false": any(
            each.get("type") == "object" and each.get("additionalProperties") is not False for each in shape
        ),
    }
    for complaint, applies in complaints.items():
        if applies:
            raise ValueError(complaint)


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
    reason = (
        "refusal"
        if say.refusal
        else "max_tokens"
        if say.truncated
        else "tool_use"
        if say.calls
        else "end_turn"
    )
    read, written = tokens_in // 4, tokens_in // 2
    usage = {
        "input_tokens": tokens_in - read - written,
        "cache_read_input_tokens": read,
        "cache_creation_input_tokens": written,
        "output_tokens": tokens_out,
    }
    about = {"id": "msg_1", "type": "message", "role": "assistant", "model": MODEL_NAME}
    return {**about, "content": content, "stop_reason": reason, "usage": usage}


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
            deltas += (
                [{"type": "signature_delta", "signature": block["signature"]}] if kind == "thinking" else []
            )
        yield {"type": "content_block_start", "index": index, "content_block": {**block, **empty}}
        yield from ({"type": "content_block_delta", "index": index, "delta": each} for each in deltas)
        yield {"type": "content_block_stop", "index": index}
    counts = {"input_tokens": None, "output_tokens": whole["usage"]["output_tokens"]}
    yield {"type": "message_delta", "delta": {"stop_reason": whole["stop_reason"]}, "usage": counts}
    yield {"type": "message_stop"}
