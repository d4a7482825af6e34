"""The Model on the OpenAI SDK. It owns deadlines and retries, so the SDK's own are off."""

import asyncio
import json
from collections.abc import AsyncIterator
from contextlib import suppress
from dataclasses import replace
from typing import Any, Literal

import httpx2
import openai
import structlog
from pydantic_core import to_json

from core.models import chat, responses
from core.models.errors import ModelError, ModelUnavailable, broken_stream, classify, spoilt_reply
from core.models.types import ModelRequest, Reply
from core.models.wire import END_OF_STREAM, TextSoFar, too_long
from core.models.workarounds import LeftOut, leave_out_more
from core.size_limit import TooLarge, limit_size
from core.types import Json
from core.waiting import OUTAGE_SECONDS, Backoff

__all__ = ["OpenAIModel", "openai_client"]

log = structlog.get_logger()
LONGEST_RETRY_AFTER = 60
LARGEST_BODY = 8_000_000
LARGEST_STREAM = 64_000_000  # each token comes in a few hundred bytes of wrapping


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
        patience: float = OUTAGE_SECONDS,
    ) -> None:
        """`timeout` is for one attempt. A server that is down or busy is tried for `patience` seconds."""
        self.name = name
        self.left_out = LeftOut()  # what this server is known to refuse
        self._client = client.with_options(max_retries=0, timeout=httpx2.Timeout(None, connect=5))
        self._protocol = responses if api == "responses" else chat
        self._issuer = f"{api}:{client.base_url.host}:{name}"
        self._timeout = timeout
        self._effort = effort
        self._patience = patience

    async def complete(self, request: ModelRequest) -> Reply:
        left_out = known = self.left_out
        while True:
            sent = left_out.from_request(request)
            body = left_out.from_body(self._protocol.encode(sent, self._issuer, self._effort))
            try:
                reply = await self._with_retries(sent, body)
                break
            except ModelError as error:
                if not (smaller := leave_out_more(left_out, error, sent, body)):
                    raise
                left_out = smaller
        if left_out is not known:
            self.left_out = self.left_out.learn(left_out)
            log.warning(
                "model_request_reduced",
                model=self.name,
                parameters=sorted(left_out.parameters),
                schemas=sorted(left_out.schemas),
                tools=left_out.tools_of(request),
            )
        return replace(reply, refused_tools=left_out.tools_of(request))

    async def _with_retries(self, request: ModelRequest, body: Json) -> Reply:
        backoff = Backoff()
        while True:
            try:
                return await self._attempt(request, body)
            except ModelUnavailable as error:
                patience = 0 if error.may_be_billed else self._patience
                too_far_off = error.retry_after > max(LONGEST_RETRY_AFTER, patience)
                if too_far_off or not await backoff.pause(str(error), patience, error.retry_after):
                    raise

    async def _attempt(self, request: ModelRequest, body: Json) -> Reply:
        try:
            # The SDK's timeout is per read, so a trickling server would outlast it.
            async with asyncio.timeout(self._timeout):
                answer = await self._send(request, body)
            reply: Reply = self._protocol.decode(answer, self._issuer)
        except TimeoutError:
            raise spoilt_reply(f"the model did not answer within {self._timeout:g} s") from None
        except openai.APIConnectionError:  # includes the timeout that stands for a refused connection
            raise ModelUnavailable("the model server cannot be reached") from None
        except openai.APIStatusError as error:
            raise self._without_the_key(_translate(error)) from None
        except ModelError as error:
            raise self._without_the_key(error) from None
        except TooLarge:
            raise too_long() from None
        except httpx2.RequestError:
            raise broken_stream() from None
        except (LookupError, TypeError, AttributeError, ValueError, RecursionError) as error:
            raise spoilt_reply("the model server's reply is malformed", type(error).__name__) from None
        return reply

    async def _send(self, request: ModelRequest, body: Json) -> Json:
        # Plain JSON both ways: the typed methods walk the whole history on every call, and
        # replayed items must keep fields that the SDK's types do not know.
        response: Any = await self._client.post(
            self._protocol.PATH,
            content=to_json({"model": self.name, **body}),
            cast_to=httpx2.Response,
            stream=True,  # which only means that we read the body ourselves
        )
        try:
            # By what came, not by what we asked for: some servers ignore `stream`, and some always stream.
            if "text/event-stream" not in response.headers.get("content-type", "").lower():
                limit_size(response, LARGEST_BODY)
                return dict(json.loads(await response.aread()))
            limit_size(response, LARGEST_STREAM)
            text = TextSoFar(request.on_text)
            whole: Json = await self._protocol.assemble(_events(response), text)
            return whole
        finally:
            await response.aclose()

    def _without_the_key(self, error: ModelError) -> ModelError:
        error.detail = error.detail.replace(self._client.api_key, "[secret]")
        return error


async def _events(response: httpx2.Response) -> AsyncIterator[Json]:
    async for sent in httpx2.EventSource(response, max_event_size=LARGEST_BODY):
        if sent.data.strip() == "[DONE]":
            yield END_OF_STREAM
            return
        if sent.data.strip() and isinstance(event := json.loads(sent.data), dict):
            if event.get("error"):
                raise classify(None, event["error"])
            yield event


def _translate(error: openai.APIStatusError) -> ModelError:
    failure = classify(error.status_code, error.body or error.message)
    if isinstance(failure, ModelUnavailable):
        with suppress(ValueError):
            failure.retry_after = float(error.response.headers.get("retry-after", 0))
    return failure
