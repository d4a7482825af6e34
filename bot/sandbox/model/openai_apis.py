"""OpenAI's two APIs for the stand-in server."""

import json
import time
from collections.abc import Iterator
from uuid import uuid4

from bot.sandbox.model.calls import MODEL_NAME, ModelCall, Say, functions_of, words_of
from bot.sandbox.model.refusals import check_request
from core.types import Json


def read(body: Json) -> ModelCall:
    """As strict as the real servers: every tool call needs exactly one result, straight after it."""
    check_request(body)
    tools = [tool.get("function", tool)["name"] for tool in body.get("tools", [])]
    call = ModelCall(body, body.get("instructions", ""), messages=[], tools=tools, called=[])
    unanswered: list[str] = []
    for item in body.get("messages") or body["input"]:
        content = item.get("content") or item.get("output") or ""
        text = content if isinstance(content, str) else "".join(part.get("text", "") for part in content)
        is_output = item.get("type") == "function_call_output"
        if result_of := item.get("tool_call_id") or (is_output and item["call_id"]):
            if result_of not in unanswered:
                raise ValueError(f"the result {result_of} has no call")
            unanswered.remove(result_of)
            call.messages.append(("tool", text))
        elif item.get("role") == "system":
            call.system = text
        elif "role" in item:
            if unanswered:
                break
            call.messages.append((item["role"], text))
        for made in item.get("tool_calls") or ([item] if item.get("type") == "function_call" else []):
            function = made.get("function", made)
            unanswered.append(made.get("call_id") or made["id"])
            try:
                call.called.append((function["name"], json.loads(function["arguments"])))
            except ValueError:
                call.called.append((function["name"], {}))
    if unanswered:
        raise ValueError(f"the call {unanswered[0]} has no result")
    return call


def chat_reply(say: Say, tokens_in: int, tokens_out: int) -> Json:
    message: Json = {"role": "assistant", "refusal" if say.refusal else "content": say.text or None}
    extra = {"extra_content": {"google": {"thought_signature": say.signature}}} if say.signature else {}
    if say.calls:
        message["tool_calls"] = [
            {"id": f"call_{uuid4().hex[:8]}", "type": "function", "function": each, **extra}
            for each in functions_of(say)
        ]
    finish = "length" if say.truncated else "tool_calls" if say.calls else "stop"
    usage = {
        "prompt_tokens": tokens_in,
        "completion_tokens": tokens_out,
        "total_tokens": tokens_in + tokens_out,
    }
    return {
        "id": "chatcmpl-1",
        "object": "chat.completion",
        "created": int(time.time()),
        "model": MODEL_NAME,
        "choices": [{"index": 0, "message": message, "finish_reason": finish}],
        "usage": {**usage, "prompt_tokens_details": {"cached_tokens": tokens_in // 4}},
    }


def responses_reply(say: Say, tokens_in: int, tokens_out: int) -> Json:
    output: list[Json] = []
    if say.signature:
        output.append({"type": "reasoning", "id": "rs_1", "summary": [], "encrypted_content": say.signature})
    if say.text:
        part = (
            {"type": "refusal", "refusal": say.text}
            if say.refusal
            else {"type": "output_text", "text": say.text}
        )
        output.append(
            {"type": "message", "id": "msg_1", "role": "assistant", "status": "completed", "content": [part]}
        )
    output += [
        {"type": "function_call", "id": "fc_1", "call_id": f"call_{uuid4().hex[:8]}", **each}
        for each in functions_of(say)
    ]
    return {
        "id": "resp_1",
        "object": "response",
        "model": MODEL_NAME,
        "status": "incomplete" if say.truncated else "completed",
        "incomplete_details": {"reason": "max_output_tokens"} if say.truncated else None,
        "output": output,
        "usage": {
            "input_tokens": tokens_in,
            "output_tokens": tokens_out,
            "input_tokens_details": {"cached_tokens": tokens_in // 4},
        },
    }


def chat_events(reply: Json) -> Iterator[Json]:
    def chunk(delta: Json, finish: str | None = None) -> Json:
        return {
            "object": "chat.completion.chunk",
            "choices": [{"index": 0, "delta": delta, "finish_reason": finish}],
        }

    [choice] = reply["choices"]
    for name in ("content", "refusal"):
        yield from (chunk({name: word}) for word in words_of(choice["message"].get(name)))
    for index, call in enumerate(choice["message"].get("tool_calls", [])):
        yield chunk(
            {"tool_calls": [{**call, "index": index, "function": {**call["function"], "arguments": ""}}]}
        )
        for word in words_of(call["function"]["arguments"]):
            yield chunk({"tool_calls": [{"index": index, "function": {"arguments": word}}]})
    yield chunk({}, choice["finish_reason"])
    yield {"object": "chat.completion.chunk", "choices": [], "usage": reply["usage"]}


def responses_events(reply: Json) -> Iterator[Json]:
    for item in reply["output"]:
        for part in item.get("content", []):
            yield from (
                {"type": "response.output_text.delta", "delta": word} for word in words_of(part.get("text"))
            )
        yield {"type": "response.output_item.done", "item": item}
    yield {"type": f"response.{reply['status']}", "response": reply}
