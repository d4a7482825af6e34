"""The Responses protocol: OpenAI and Azure."""

from collections.abc import AsyncIterable, Callable

from core.models.errors import Refused, broken_stream, classify
from core.models.types import Message, ModelRequest, Opaque, Reply, ToolCall
from core.models.wire import own_items, read_usage, with_images_as_user_messages, without_thinking
from core.types import Json

PATH = "/responses"


def encode(request: ModelRequest, issuer: str, effort: str | None) -> Json:
    messages = with_images_as_user_messages(request.messages)
    body: Json = {
        "instructions": request.system,
        "input": [item for message in messages for item in own_items(message, issuer) or _items(message)],
        "store": False,
    }
    if request.tools:
        body["tools"] = [
            {
                "type": "function",
                "name": tool.name,
                "description": tool.description,
                "parameters": tool.parameters,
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


async def assemble(events: AsyncIterable[Json], on_text: Callable[[str], None]) -> Json:
    """Turn a stream into the body that an unstreamed call would have returned."""
    text, items, is_commentary = "", [], False
    response: Json | None = None
    async for event in events:
        match event.get("type"):
            case "response.output_item.added":
                is_commentary = event["item"].get("phase") == "commentary"
            case "response.output_text.delta" if not is_commentary:
                text += event["delta"]
                on_text(without_thinking(text))
            case "response.output_item.done":
                items.append(event["item"])
            case "response.completed" | "response.incomplete" | "response.failed":
                response = event["response"]
            case "error":
                raise classify(None, event)
    if response is None:
        raise broken_stream()
    return {**response, "output": items or response.get("output")}


def decode(body: Json, issuer: str) -> Reply:
    if body.get("error") or body.get("status") == "failed":
        raise classify(None, body.get("error"))
    usage = read_usage(body, input="input_tokens", output="output_tokens")
    items: list[Json] = body["output"] or []
    parts = [part for item in items if item["type"] == "message" for part in item["content"]]
    filtered = (body.get("incomplete_details") or {}).get("reason") == "content_filter"
    if filtered or any(part["type"] == "refusal" for part in parts):
        raise Refused("the model declined to answer", usage=usage)
    # Commentary is the model thinking aloud before it acts; it is replayed, never shown.
    said = [item for item in items if item["type"] == "message" and item.get("phase") != "commentary"]
    text = without_thinking("".join(part.get("text", "") for item in said for part in item["content"]))
    if body.get("status") == "incomplete":
        return Reply(Message(role="assistant", text=text), usage, truncated=True)
    calls = tuple(
        ToolCall(id=item["call_id"], name=item["name"], arguments=item["arguments"])
        for item in items
        if item["type"] == "function_call"
    )
    opaque = Opaque(issuer=issuer, items=items)
    return Reply(Message(role="assistant", text=text, tool_calls=calls, opaque=opaque), usage)
