"""A stand-in model server that speaks both OpenAI protocols. What it says is up to its `brain`."""

import json
import re
import time
from collections import deque
from collections.abc import Awaitable, Callable, Iterator, Sequence
from dataclasses import dataclass, field
from uuid import uuid4

from aiohttp import web

from bot.sandbox.model.refusals import check_request
from core.types import Json

MODEL_NAME = "stand-in"


@dataclass
class ModelCall:
    """A request, in terms of neither protocol."""

    body: Json
    system: str
    messages: list[tuple[str, str]]  # role and text
    tools: list[str]
    called: list[tuple[str, Json]]  # the tool calls in its history
    began: float = field(default_factory=time.monotonic)
    ended: float = 0
    tokens: int = 0  # as reported to the caller

    @property
    def role(self) -> str:
        found = re.match(r"# Role: (.+)", self.system)
        return found[1] if found else ""

    @property
    def text(self) -> str:
        return "\n".join(text for _, text in self.messages)

    @property
    def tool_results(self) -> list[str]:
        return [text for role, text in self.messages if role == "tool"]


@dataclass
class Say:
    text: str = ""
    calls: Sequence[tuple[str, Json | str]] = ()
    truncated: bool = False
    refusal: bool = False
    signature: str = ""  # opaque data that must come back unchanged
    breaks_off: bool = False  # half-way through
    pause: Callable[[int], Awaitable[object]] | None = None  # awaited before each streamed word


Brain = Callable[[ModelCall], Awaitable[Say | web.StreamResponse]]


class ModelServer:
    def __init__(self, brain: Brain, on_change: Callable[[], None] = lambda: None) -> None:
        self.brain = brain
        self.calls: deque[ModelCall] = deque(maxlen=20_000)
        self.models = [MODEL_NAME]
        self.characters_per_token = 4.0  # of the input; real tokenizers get under two from a table of numbers
        self.embedder: Callable[[list[str]], Awaitable[list[list[float]] | web.Response]] | None = None
        self._on_change = on_change
        self.app = web.Application(client_max_size=100_000_000)
        self.app.add_routes(
            [
                web.post("/v1/responses", self._complete),
                web.post("/v1/chat/completions", self._complete),
                web.post("/v1/embeddings", self._embed),
                web.get("/v1/models", self._list),
            ]
        )

    async def _list(self, request: web.Request) -> web.Response:
        return web.json_response(
            {"object": "list", "data": [{"id": name, "object": "model"} for name in self.models]}
        )

    async def _embed(self, request: web.Request) -> web.Response:
        body = await request.json()
        if self.embedder is None:
            return web.json_response(
                {"error": {"code": "model_not_found", "message": "No such model"}}, status=404
            )
        if not all(body["input"]):
            return web.json_response({"error": {"message": "Input cannot be an empty string"}}, status=400)
        embedded = await self.embedder(body["input"])
        self._on_change()
        if isinstance(embedded, web.Response):
            return embedded
        data = [{"object": "embedding", "index": at, "embedding": each} for at, each in enumerate(embedded)]
        tokens = sum(map(len, body["input"])) // 4
        usage = {"prompt_tokens": tokens, "total_tokens": tokens}
        return web.json_response({"object": "list", "model": body["model"], "data": data, "usage": usage})

    async def _complete(self, request: web.Request) -> web.StreamResponse:
        body, is_chat = await request.json(), "chat" in request.path
        try:
            check_request(body)
            call = _read(body)
        except ValueError as fault:
            return web.json_response(
                {"error": {"type": "invalid_request_error", "message": str(fault)}}, status=400
            )
        self.calls.append(call)
        self._on_change()
        try:
            say = await self.brain(call)
            if not isinstance(say, Say):
                return say
            # Stand-in counts. A quarter of the input is reported as cached.
            tokens_in = int(len(call.system + call.text) / self.characters_per_token)
            counts = (tokens_in, len(say.text) // 4 + 10 * len(say.calls) + 1)
            call.tokens = 0 if say.breaks_off else sum(counts)
            reply = (_chat_reply if is_chat else _responses_reply)(say, *counts)
            if "reasoning.encrypted_content" not in body.get("include", []):  # as on Azure
                for item in reply.get("output", []):
                    item.pop("encrypted_content", None)
            if body.get("stream"):
                return await _stream(request, say, (_chat_events if is_chat else _responses_events)(reply))
            return web.json_response(text='{"id": "cut o') if say.breaks_off else web.json_response(reply)
        finally:
            call.ended = time.monotonic()
            self._on_change()


def _read(body: Json) -> ModelCall:
    """As strict as the real servers: every tool call needs exactly one result, straight after it."""
    call = ModelCall(
        body,
        body.get("instructions", ""),
        [],
        [t.get("function", t)["name"] for t in body.get("tools", [])],
        [],
    )
    unanswered: list[str] = []
    for item in body.get("messages") or body["input"]:
        content = item.get("content") or item.get("output") or ""
        text = content if isinstance(content, str) else "".join(part.get("text", "") for part in content)
        if result_of := item.get("tool_call_id") or (
            item.get("type") == "function_call_output" and item["call_id"]
        ):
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


def _functions(say: Say) -> list[Json]:
    return [
        {"name": name, "arguments": given if isinstance(given, str) else json.dumps(given)}
        for name, given in say.calls
    ]


def _chat_reply(say: Say, tokens_in: int, tokens_out: int) -> Json:
    message: Json = {"role": "assistant", "refusal" if say.refusal else "content": say.text or None}
    extra = {"extra_content": {"google": {"thought_signature": say.signature}}} if say.signature else {}
    if say.calls:
        message["tool_calls"] = [
            {"id": f"call_{uuid4().hex[:8]}", "type": "function", "function": each, **extra}
            for each in _functions(say)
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


def _responses_reply(say: Say, tokens_in: int, tokens_out: int) -> Json:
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
        for each in _functions(say)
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


def _words(text: str | None) -> list[str]:
    return re.findall(r"\s*\S{1,60}|\s+", text or "")


def _chat_events(reply: Json) -> Iterator[Json]:
    def chunk(delta: Json, finish: str | None = None) -> Json:
        return {
            "object": "chat.completion.chunk",
            "choices": [{"index": 0, "delta": delta, "finish_reason": finish}],
        }

    [choice] = reply["choices"]
    for name in ("content", "refusal"):
        yield from (chunk({name: word}) for word in _words(choice["message"].get(name)))
    for index, call in enumerate(choice["message"].get("tool_calls", [])):
        yield chunk(
            {"tool_calls": [{**call, "index": index, "function": {**call["function"], "arguments": ""}}]}
        )
        for word in _words(call["function"]["arguments"]):
            yield chunk({"tool_calls": [{"index": index, "function": {"arguments": word}}]})
    yield chunk({}, choice["finish_reason"])
    yield {"object": "chat.completion.chunk", "choices": [], "usage": reply["usage"]}


def _responses_events(reply: Json) -> Iterator[Json]:
    for item in reply["output"]:
        for part in item.get("content", []):
            yield from (
                {"type": "response.output_text.delta", "delta": word} for word in _words(part.get("text"))
            )
        yield {"type": "response.output_item.done", "item": item}
    yield {"type": f"response.{reply['status']}", "response": reply}


async def _stream(request: web.Request, say: Say, events: Iterator[Json]) -> web.StreamResponse:
    response = web.StreamResponse(headers={"Content-Type": "text/event-stream"})
    await response.prepare(request)
    sent = list(events)
    for number, event in enumerate(sent[: (len(sent) - 1) // 2] if say.breaks_off else sent):
        if say.pause:
            await say.pause(number)
        await response.write(f"data: {json.dumps(event)}\n\n".encode())
    return response
