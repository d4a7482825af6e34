"""The Chat Completions protocol: OpenAI-compatible servers."""

import json
from collections import defaultdict
from collections.abc import AsyncIterable

from core.models.errors import Refused, broken_stream, classify
from core.models.schema import portable_parameters
from core.models.types import Message, ModelRequest, Opaque, Reply, ToolCall
from core.models.wire import (
    END_OF_STREAM,
    TextSoFar,
    arguments_as_text,
    own_items,
    read_call,
    read_usage,
    text_in,
    visible_text,
    with_images_as_user_messages,
)
from core.types import Json

PATH = "/chat/completions"
_ECHOED_FIELDS = ("reasoning", "reasoning_content", "reasoning_details", "extra_content")
# The kinds of `reasoning_details` that arrive in fragments, each with the field that is cut up.
_FRAGMENTED_DETAILS = {"reasoning.text": "text", "reasoning.summary": "summary"}


def encode(request: ModelRequest, issuer: str, effort: str | None) -> Json:
    messages: list[Json] = [{"role": "system", "content": request.system}]
    for message in with_images_as_user_messages(request.messages):
        last = messages[-1]
        if message.role == last["role"] == "user" and not message.images and isinstance(last["content"], str):
            # Many chat templates insist that roles alternate.
            last["content"] += "\n\n" + message.text
        else:
            messages += own_items(message, issuer) or [_message(message)]
    body: Json = {"messages": messages}
    if request.tools:
        body["tools"] = [
            {
                "type": "function",
                "function": {
                    "name": tool.name,
                    "description": tool.description,
                    "parameters": portable_parameters(tool.parameters),
                },
            }
            for tool in request.tools
        ]
    if schema := request.schema:
        shape = {"name": schema.name, "schema": schema.json, "strict": schema.strict}
        body["response_format"] = {"type": "json_schema", "json_schema": shape}
    if effort:
        body["reasoning_effort"] = effort
    if request.on_text:
        body |= {"stream": True, "stream_options": {"include_usage": True}}
    return body


def _message(message: Message) -> Json:
    wire: Json = {"role": message.role, "content": message.text}
    if message.role == "tool":
        wire["tool_call_id"] = message.call_id
    elif message.images:
        images = [{"type": "image_url", "image_url": {"url": url}} for url in message.images]
        wire["content"] = [{"type": "text", "text": message.text}, *images]
    elif message.tool_calls:
        wire["tool_calls"] = [_call(call) for call in message.tool_calls]
    return wire


def _call(call: ToolCall) -> Json:
    # Some servers parse the arguments in a history, and refuse the request if they are malformed.
    arguments = call.arguments if _is_json(call.arguments) else "{}"
    return {"id": call.id, "type": "function", "function": {"name": call.name, "arguments": arguments}}


async def assemble(chunks: AsyncIterable[Json], text: TextSoFar) -> Json:
    """Turn a stream into the body that an unstreamed call would have returned."""
    message: Json = {}
    pieces: defaultdict[str, list[str]] = defaultdict(list)
    calls: list[Json] = []
    details: list[Json] = []
    finish_reason = usage = None
    async for chunk in chunks:
        if chunk is END_OF_STREAM:  # some servers end properly without giving a reason
            finish_reason = finish_reason or "stop"
        usage = chunk.get("usage") or usage
        for choice in chunk.get("choices") or []:
            finish_reason = choice.get("finish_reason") or finish_reason
            delta = choice.get("delta") or {}
            text.add(text_in(delta.get("content")))
            for name in ("refusal", "reasoning", "reasoning_content", "extra_content"):
                if isinstance(piece := delta.get(name), str):
                    pieces[name].append(piece)
                elif piece:
                    message[name] = piece
            for fragment in delta.get("reasoning_details") or []:
                _join_detail(details, fragment)
            for fragment in delta.get("tool_calls") or []:
                _join_fragment(calls, fragment)
    if finish_reason is None:
        raise broken_stream()
    # Pieces are kept in lists until now, because adding to a string copies all of it each time.
    for call in calls:
        call["function"]["arguments"] = "".join(call["function"]["arguments"])
    for detail in details:
        if field := _FRAGMENTED_DETAILS.get(detail.get("type", "")):
            detail[field] = "".join(detail[field])
    message |= {name: "".join(parts) for name, parts in pieces.items()}
    message |= {"content": text.whole(), "tool_calls": calls, "reasoning_details": details}
    return {"choices": [{"message": message, "finish_reason": finish_reason}], "usage": usage}


def _join_detail(details: list[Json], fragment: Json) -> None:
    """A signature comes last and covers a whole block of reasoning, which must go back in one piece."""
    field, last = _FRAGMENTED_DETAILS.get(fragment.get("type", "")), details[-1] if details else {}
    if field is None:
        details.append(fragment)
        return
    piece = fragment.get(field) or ""
    same_block = all(last.get(name) == fragment.get(name) for name in ("type", "index"))
    if same_block and not (last.get("signature") and piece):
        last[field].append(piece)
        last |= {name: value for name, value in fragment.items() if value and name != field}
    else:
        details.append({**fragment, field: [piece]})


def _join_fragment(calls: list[Json], fragment: Json) -> None:
    """Servers number calls wrongly or not at all, so the id and the name outrank the index."""
    function = fragment.get("function") or {}
    call_id, index = fragment.get("id"), fragment.get("index")
    if call_id:
        candidates = [call for call in calls if call.get("id") == call_id]
    elif function.get("name"):
        candidates = [c for c in calls if c.get("index") == index and not _is_whole(c)]
    else:
        candidates = [call for call in calls if call.get("index") == index] or calls
    starts_again = (
        candidates and function.get("name") and function.get("arguments") and _is_whole(candidates[-1])
    )
    if candidates and not starts_again:
        call = candidates[-1]
    else:
        calls.append(call := {"function": {"name": "", "arguments": []}})
    call.update(
        {key: value for key, value in fragment.items() if key != "function" and value not in (None, "")}
    )
    call["function"]["name"] = function.get("name") or call["function"]["name"]
    call["function"]["arguments"].append(arguments_as_text(function.get("arguments")))


def _is_whole(call: Json) -> bool:
    return _is_json("".join(call["function"]["arguments"]))


def _is_json(text: str) -> bool:
    try:
        json.loads(text)
    except (ValueError, RecursionError):
        return False
    return True


def decode(body: Json, issuer: str) -> Reply:
    if body.get("error") or not body.get("choices"):
        raise classify(None, body.get("error"))
    usage = read_usage(body)
    choice = body["choices"][0]
    said, finish_reason = choice["message"] or {}, choice.get("finish_reason")
    if finish_reason == "error":
        raise classify(None, choice.get("error"))
    if said.get("refusal") or finish_reason == "content_filter":
        raise Refused("the model declined to answer", usage=usage)
    text = visible_text(said.get("content"))
    if finish_reason in ("length", "max_tokens", "model_length"):
        return Reply(Message(role="assistant", text=text), usage, truncated=True)

    calls: list[ToolCall] = []
    echo: Json = {"role": "assistant", "content": text, **{k: said[k] for k in _ECHOED_FIELDS if said.get(k)}}
    for raw in said.get("tool_calls") or []:
        calls.append(call := read_call(raw.get("id"), raw["function"], calls))
        extras = {key: value for key, value in raw.items() if key != "index"}
        echo.setdefault("tool_calls", []).append(extras | _call(call))
    message = Message(role="assistant", text=text, tool_calls=tuple(calls))
    if echo != _message(message):
        message = message.model_copy(update={"opaque": Opaque(issuer=issuer, items=[echo])})
    return Reply(message, usage)
