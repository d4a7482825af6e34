"""A stand-in model server that speaks OpenAI's and Anthropic's APIs. What it says is up to its `brain`."""

import json
import time
from collections import deque
from collections.abc import Awaitable, Callable, Iterator

from aiohttp import web

from bot.sandbox.model import anthropic_api, openai_apis
from bot.sandbox.model.calls import MODEL_NAME, ModelCall, Say
from core.types import Json

# By path: how to read a request, how to reply, and how to stream that reply.
_APIS = {
    "/v1/responses": (openai_apis.read, openai_apis.responses_reply, openai_apis.responses_events),
    "/v1/chat/completions": (openai_apis.read, openai_apis.chat_reply, openai_apis.chat_events),
    "/v1/messages": (anthropic_api.read, anthropic_api.reply, anthropic_api.events),
}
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
                *(web.post(path, self._complete) for path in _APIS),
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
        body, (read, make_reply, events) = await request.json(), _APIS[request.path]
        try:
            if read is anthropic_api.read and "anthropic-version" not in request.headers:
                raise ValueError("anthropic-version: header is required")
            call = read(body)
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
            reply = make_reply(say, *counts)
            if "reasoning.encrypted_content" not in body.get("include", []):  # as on Azure
                for item in reply.get("output", []):
                    item.pop("encrypted_content", None)
            if body.get("stream"):
                return await _stream(request, say, events(reply))
            return web.json_response(text='{"id": "cut o') if say.breaks_off else web.json_response(reply)
        finally:
            call.ended = time.monotonic()
            self._on_change()


async def _stream(request: web.Request, say: Say, events: Iterator[Json]) -> web.StreamResponse:
    response = web.StreamResponse(headers={"Content-Type": "text/event-stream"})
    await response.prepare(request)
    sent = list(events)
    for number, event in enumerate(sent[: (len(sent) - 1) // 2] if say.breaks_off else sent):
        if say.pause:
            await say.pause(number)
        name = f"event: {event['type']}\n" if "type" in event else ""
        await response.write(f"{name}data: {json.dumps(event)}\n\n".encode())
    return response
