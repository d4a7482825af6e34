"""The Messages protocol: Anthropic."""

import json
import re
from collections import defaultdict
from collections.abc import AsyncIterable
from contextlib import suppress

from core.models.errors import Refused, broken_stream, classify, spoilt_reply
from core.models.schema import portable_parameters
from core.models.types import Message, ModelRequest, Opaque, Reply, ToolCall, Usage
from core.models.wire import TextSoFar, own_items, read_call, visible_text
from core.types import Json

PATH = "/v1/messages"
_MOST_OUTPUT = 32_000  # the API needs a limit, and thinking counts towards it
_CACHED: Json = {"cache_control": {"type": "ephemeral"}}
_THINKING = ("thinking", "redacted_thinking")
# By the kind of a stream's piece: its own field, and the field of the block that it adds to.
_PIECES = {
    "text_delta": ("text", "text"),
    "thinking_delta": ("thinking", "thinking"),
    "signature_delta": ("signature", "signature"),
    "input_json_delta": ("partial_json", "input"),
}


def encode(request: ModelRequest, issuer: str, effort: str | None) -> Json:
    body: Json = {
        "max_tokens": _MOST_OUTPUT,
        "system": [{"type": "text", "text": request.system, **_CACHED}],
        "messages": _turns(request, issuer),
    }
    if request.tools:
        body["tools"] = [
            {"name": x.name, "description": x.description, "input_schema": portable_parameters(x.parameters)}
            for x in request.tools
        ]
    if request.schema:
        body["output_config"] = {"format": {"type": "json_schema", "schema": request.schema.json}}
    if effort:
        body |= {"effort": effort, "thinking": {"type": "adaptive"}}
    if request.on_text:
        body["stream"] = True
    return body


def as_sent(body: Json) -> Json:
    """Until now the effort has stood alone, so that it can be left out like any other parameter."""
    rest = {name: value for name, value in body.items() if name != "effort"}
    if "effort" in body:
        rest["output_config"] = {**body.get("output_config", {}), "effort": body["effort"]}
    return rest


def _turns(request: ModelRequest, issuer: str) -> list[Json]:
    """A write to the cache costs extra, so a request that nothing will follow has no mark on its messages."""
    marked = {request.shared_up_to, len(request.messages)} if request.cache_key else set()
    turns: list[Json] = []
    ids: dict[str, str] = {}
    for count, message in enumerate(request.messages, 1):
        own = own_items(message, issuer)
        for call in message.tool_calls:  # another server's ids may repeat, or have other characters
            ids[call.id] = call.id if own else f"{re.sub(r'[^A-Za-z0-9_-]', '_', call.id)}_{count}"
        blocks = list(own or _blocks(message, ids))
        if count in marked and blocks and blocks[-1]["type"] not in _THINKING:
            blocks[-1] = {**blocks[-1], **_CACHED}
        role = "assistant" if message.role == "assistant" else "user"
        if turns and turns[-1]["role"] == role:
            turns[-1]["content"] += blocks
        elif blocks:
            turns.append({"role": role, "content": blocks})
    return turns


def _blocks(message: Message, ids: dict[str, str]) -> list[Json]:
    blocks: list[Json] = [{"type": "text", "text": message.text}] if message.text.strip() else []
    for url in message.images:
        kind, _, data = url.removeprefix("data:").partition(";base64,")
        blocks.append({"type": "image", "source": {"type": "base64", "media_type": kind, "data": data}})
    if message.role == "tool":
        return [
            {
                "type": "tool_result",
                "tool_use_id": ids.get(message.call_id, message.call_id),
                "content": blocks,
            }
        ]
    return blocks + [
        {"type": "tool_use", "id": ids[call.id], "name": call.name, "input": _as_object(call.arguments)}
        for call in message.tool_calls
    ]


def _as_object(arguments: str) -> Json:
    with suppress(ValueError, RecursionError):
        if isinstance(parsed := json.loads(arguments), dict):
            return parsed
    return {}


async def assemble(events: AsyncIterable[Json], text: TextSoFar) -> Json:
    """Turn a stream into the body that an unstreamed call would have returned."""
    message: Json = {}
    blocks: dict[int, Json] = {}
    pieces: defaultdict[tuple[int, str], list[str]] = defaultdict(list)
    has_ended = False
    async for event in events:
        match event.get("type"):
            case "message_start":
                message = event["message"]
            case "content_block_start":
                blocks[event["index"]] = event["content_block"]
            case "content_block_delta" if event["delta"]["type"] in _PIECES:
                given, field = _PIECES[event["delta"]["type"]]
                pieces[event["index"], field].append(event["delta"][given])
                text.add(event["delta"][given] if field == "text" else "")
            case "message_delta":  # its counts are the totals so far
                counts = {name: count for name, count in (event.get("usage") or {}).items() if count}
                message |= {**event["delta"], "usage": {**message.get("usage", {}), **counts}}
            case "message_stop":
                has_ended = True
    if not has_ended:
        raise broken_stream()
    text.whole()
    for (index, field), parts in pieces.items():
        blocks[index][field] = "".join(parts)
    return {**message, "content": list(blocks.values())}


def decode(body: Json, issuer: str) -> Reply:
    if body.get("error"):
        raise classify(None, body["error"])
    usage, reason, blocks = _usage(body.get("usage") or {}), body.get("stop_reason"), body["content"]
    if reason == "refusal":
        raise Refused("the model declined to answer", usage=usage)
    if reason == "schema_enforcement_failed":
        raise spoilt_reply("the model's reply did not fit its schema")
    text = visible_text(blocks)
    if reason in ("max_tokens", "model_context_window_exceeded"):
        return Reply(Message(role="assistant", text=text), usage, truncated=True)
    calls: list[ToolCall] = []
    for block in blocks:
        if block["type"] == "tool_use":
            calls.append(call := read_call(block.get("id"), {**block, "arguments": block["input"]}, calls))
            block |= {"id": call.id, "input": _as_object(call.arguments)}
    opaque = None
    # Thinking must go back with its calls, just as it came. Other thinking is left out, because the server
    # refuses it once anything before it has changed, as the planner's notes do.
    if calls and any(block["type"] in _THINKING for block in blocks):
        opaque = Opaque(issuer=issuer, items=[x for x in blocks if x["type"] != "text" or x["text"].strip()])
    return Reply(Message(role="assistant", text=text, tool_calls=tuple(calls), opaque=opaque), usage)


def _usage(counts: Json) -> Usage:
    """Here `input_tokens` is only what was neither read from the cache nor written to it."""
    fresh, read, written, output = (
        int(counts.get(f"{name}_tokens") or 0)
        for name in ("input", "cache_read_input", "cache_creation_input", "output")
    )
    return Usage(
        input_tokens=fresh + read + written,
        output_tokens=output,
        cached_tokens=read,
        cache_write_tokens=written,
    )
