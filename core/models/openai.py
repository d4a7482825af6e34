"""The Model on the OpenAI SDK. It owns deadlines and retries, so the SDK's own are off."""

import asyncio
import json
import random
from contextlib import suppress
from dataclasses import replace
from functools import partial
from typing import Any, Literal

import httpx2
import openai
from pydantic_core import to_json

from core.models import chat, responses
from core.models.errors import (
    ImageRejected,
    ModelError,
    ModelUnavailable,
    SchemaUnsupported,
    StaleReasoning,
    classify,
)
from core.models.types import Message, ModelRequest, Reply
from core.types import Json

__all__ = ["OpenAIModel", "openai_client"]

ATTEMPTS = 3
LONGEST_RETRY_WAIT = 60


def openai_client(api_key: str | None, base_url: str | None = None) -> openai.AsyncOpenAI:
    """Make one per process. The aiohttp transport costs a third of the default one's CPU."""
    limits = httpx2.Limits(max_connections=5000, max_keepalive_connections=200)
    return openai.AsyncOpenAI(
        api_key=api_key or "unused",  # local servers need none, but the SDK refuses an empty one
        base_url=base_url,
        http_client=openai.DefaultAioHttpClient(limits=limits),
    )


async def list_models(client: openai.AsyncOpenAI) -> list[str]:
    """Empty if the server will not say. Azure lists base models, not the deployments that calls name."""
    if "azure" in client.base_url.host:
        return []
    try:
        listed: Any = await client.get("/models", cast_to=object, options={"timeout": 5, "max_retries": 0})
        return [model["id"].removeprefix("models/") for model in listed["data"]]
    except (openai.APIError, KeyError, TypeError):
        return []


class OpenAIModel:
    def __init__(
        self,
        client: openai.AsyncOpenAI,
        name: str,
        api: Literal["responses", "chat"] = "responses",
        *,
        timeout: float = 180,
        effort: str | None = None,
    ) -> None:
        self.name = name
        self._client = client.with_options(max_retries=0, timeout=httpx2.Timeout(None, connect=5))
        self._protocol = responses if api == "responses" else chat
        self._issuer = f"{api}:{client.base_url.host}:{name}"
        self._timeout = timeout
        self._effort = effort
        self._schemas_in_prompt: set[str] = set()

    async def complete(self, request: ModelRequest) -> Reply:
        if request.schema and request.schema.name in self._schemas_in_prompt:
            shape = json.dumps(request.schema.json)
            system = f"{request.system}\n\nReply with only one JSON object that fits this schema:\n{shape}"
            request = replace(request, system=system, schema=None)
        try:
            return await self._with_retries(request)
        except ModelError as error:
            # Each of these leaves out what the server objects to, so it can happen only once.
            if isinstance(error, SchemaUnsupported) and request.schema:
                self._schemas_in_prompt.add(request.schema.name)
            elif isinstance(error, StaleReasoning) and any(m.opaque for m in request.messages):
                plain = [message.model_copy(update={"opaque": None}) for message in request.messages]
                request = replace(request, messages=plain)
            elif isinstance(error, ImageRejected) and any(m.images for m in request.messages):
                request = replace(request, messages=[_without_images(m) for m in request.messages])
            else:
                raise
        return await self.complete(request)

    async def _with_retries(self, request: ModelRequest) -> Reply:
        for failures in range(1, ATTEMPTS):
            try:
                return await self._attempt(request)
            except ModelUnavailable as error:
                if error.retry_after > LONGEST_RETRY_WAIT:
                    raise
                await asyncio.sleep(error.retry_after or 0.25 * 2**failures * random.uniform(0.75, 1))
        return await self._attempt(request)

    async def _attempt(self, request: ModelRequest) -> Reply:
        try:
            # The SDK's timeout is per read, so a trickling server would outlast it.
            async with asyncio.timeout(self._timeout):
                body = await self._send(request)
            reply: Reply = self._protocol.decode(body, self._issuer)
        except TimeoutError:
            raise ModelUnavailable(f"the model did not answer within {self._timeout:g} s") from None
        except openai.APIConnectionError:  # includes the timeout that stands for a refused connection
            raise ModelUnavailable("the model server cannot be reached") from None
        except openai.APIError as error:
            raise self._translate(error) from None
        except (KeyError, TypeError, AttributeError, ValueError) as error:
            raise ModelUnavailable("the model server's reply is malformed", type(error).__name__) from None
        return reply

    async def _send(self, request: ModelRequest) -> Json:
        # Plain JSON both ways: the typed methods walk the whole history on every call, and
        # replayed items must keep fields that the SDK's types do not know.
        body = to_json({"model": self.name, **self._protocol.encode(request, self._issuer, self._effort)})
        post: Any = partial(self._client.post, self._protocol.PATH, content=body, cast_to=object)
        reply: Any
        if request.on_text is None:
            reply = await post()
        else:
            async with await post(stream=True, stream_cls=openai.AsyncStream[object]) as stream:
                reply = await self._protocol.assemble(stream, request.on_text)
        return dict(reply)

    def _translate(self, error: openai.APIError) -> ModelError:
        response = error.response if isinstance(error, openai.APIStatusError) else None
        failure = classify(response.status_code if response else None, error.body or error.message)
        failure.detail = failure.detail.replace(self._client.api_key, "[secret]")
        if response and isinstance(failure, ModelUnavailable):
            with suppress(ValueError):
                failure.retry_after = float(response.headers.get("retry-after", 0))
        return failure


def _without_images(message: Message) -> Message:
    if not message.images:
        return message
    note = "[The image is left out: the model server would not take it. Say that it could not be seen.]"
    return message.model_copy(update={"images": (), "text": f"{message.text}\n{note}"})
