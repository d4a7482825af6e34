"""The Responses protocol: OpenAI and Azure."""

from collections.abc import AsyncIterable

from core.models.errors import Refused, broken_stream, classify
from core.models.schema import portable_parameters
from core.models.types import Message, ModelRequest, Opaque, Reply, ToolCall
from core.models.wire import (
    TextSoFar,
    own_items,
    read_call,
    read_usage,
    text_in,
    visible_text,
    with_images_as_user_messages,
)
from core.types import Json

PATH = "/responses"


def encode(request: ModelRequest, issuer: str, effort: str | None) -> Json:
    messages = with_images_as_user_messages(request.messages)
    body: Json = {
        "instructions": request.system,
        "input": [item for message in messages for item in own_items(message, issuer) or _items(message)],
        "store": False,
        # Nothing is stored, so reasoning must travel with us. Azure sends it only when asked.
        "include": ["reasoning.encrypted_content"],
    }
    if request.tools:
        body["tools"] = [
            {
                "type": "function",
                "name": tool.name,
                "description": tool.description,
                "parameters": portable_parameters(tool.parameters),
                "strict": False,
            }
            for tool in request.tools
        ]
    if schema := request.schema:
        shape = {"type": "json_schema", "name": schema.name, "schema": schema.json, "strict": schema.strict}
        body["text"] = {"format": shape}
    if request.cache_key:
        body["prompt_cache_key"] = request.cache_key
    if effort:
        body["reasoning"] = {"effort": effort}
    if request.on_text:
        body["stream"] = True
    return body


def _items(message: Message) -> list[Json]:
    if message.role == "tool":
        return [{"type": "function_call_output", "call_id": message.call_id, "output": message.text}]
    if message.images:
        images = [{"type": "input_image", "image_url": url} for url in message.images]
        return [{"role": "user", "content": [{"type": "input_text", "text": message.text}, *images]}]
    items: list[Json] = [{"role": message.role, "content": message.text}] if message.text else []
    return items + [
        {"type": "function_call", "call_id": call.id, "name": call.name, "arguments": call.arguments}
        for call in message.tool_calls
    ]


async def assemble(events: AsyncIterable[Json], text: TextSoFar) -> Json:
    """Turn a stream into the body that an unstreamed call would have returned."""
    items, is_commentary = [], False
    response: Json | None = None
    async for event in events:
        match event.get("type"):
            case "response.output_item.added":
                is_commentary = event["item"].get("phase") == "commentary"
            case "response.output_text.delta" if not is_commentary:
                text.add(text_in(event.get("delta")))
            case "response.output_item.done":
                items.append(event["item"])
            case "response.completed" | "response.done" | "response.incomplete" | "response.failed":
                response = event["response"]
            case "error":
                raise classify(None, event)
    if response is None:
        raise broken_stream()
    streamed = text.whole()
    only_deltas = [{"type": "message", "role": "assistant", "content": streamed}] if streamed else []
    return {**response, "output": items or response.get("output") or only_deltas}


def decode(body: Json, issuer: str) -> Reply:
    if body.get("error") or body.get("status") == "failed":
        raise classify(None, body.get("error"))
    usage = read_usage(body)
    items: list[Json] = body["output"] or []
    messages = [item for item in items if item.get("type", "message") == "message"]
    filtered = (body.get("incomplete_details") or {}).get("reason") == "content_filter"
    if filtered or any(map(_is_refusal, messages)):
        raise Refused("the model declined to answer", usage=usage)
    # Commentary is the model thinking aloud before it acts; it is replayed, never shown.
    text = visible_text([item.get("content") for item in messages if item.get("phase") != "commentary"])
    if body.get("status") == "incomplete":
        return Reply(Message(role="assistant", text=text), usage, truncated=True)
    calls: list[ToolCall] = []
    for item in items:
        if item.get("type") == "function_call":
            calls.append(call := read_call(item.get("call_id") or item.get("id"), item, calls))
            item |= {"call_id": call.id, "arguments": call.arguments}  # the item goes back with its result
    opaque = Opaque(issuer=issuer, items=items)
    return Reply(Message(role="assistant", text=text, tool_calls=tuple(calls), opaque=opaque), usage)


def _is_refusal(message: Json) -> bool:
    parts = message.get("content") or []
    return any(isinstance(part, dict) and part.get("type") == "refusal" for part in parts)
