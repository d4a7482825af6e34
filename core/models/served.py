"""A Model behind an HTTP API. It owns deadlines and retries, so those of the SDKs are off."""

import asyncio
import json
from abc import ABC, abstractmethod
from collections.abc import AsyncIterable, AsyncIterator
from contextlib import suppress
from dataclasses import replace
from typing import Protocol

import httpx2
import structlog

from core.models.errors import ModelError, ModelUnavailable, broken_stream, classify, spoilt_reply
from core.models.types import ModelRequest, Reply
from core.models.wire import END_OF_STREAM, TextSoFar, too_long
from core.models.workarounds import LeftOut, leave_out_more
from core.size_limit import TooLarge, limit_size
from core.types import Json
from core.waiting import OUTAGE_SECONDS, Backoff

log = structlog.get_logger()
LONGEST_RETRY_AFTER = 60
GIVES_WAY_AFTER_SECONDS = 2
LARGEST_BODY = 8_000_000
LARGEST_STREAM = 64_000_000  # each token comes in a few hundred bytes of wrapping
LIMITS = httpx2.Limits(max_connections=5000, max_keepalive_connections=200)
NO_READ_TIMEOUT = httpx2.Timeout(None, connect=5)


class WireProtocol(Protocol):
    def encode(self, request: ModelRequest, issuer: str, effort: str | None) -> Json: ...
    async def assemble(self, events: AsyncIterable[Json], text: TextSoFar, /) -> Json: ...
    def decode(self, body: Json, issuer: str) -> Reply: ...


class ServedModel(ABC):
    def __init__(
        self,
        name: str,
        protocol: WireProtocol,
        issuer: str,
        api_key: str,
        *,
        timeout: float = 180,
        effort: str | None = None,
        patience: float = OUTAGE_SECONDS,
    ) -> None:
        """`timeout` is for one attempt. A server that is down or busy is tried for `patience` seconds."""
        self.name = name
        self.left_out = LeftOut()  # what this server is known to refuse
        self._protocol = protocol
        self._issuer = issuer
        self._api_key = api_key
        self._timeout = timeout
        self._effort = effort
        self._patience = patience

    @abstractmethod
    async def _post(self, body: Json) -> httpx2.Response:
        """With its body unread. The SDK's errors are raised as ModelErrors.

        Plain JSON both ways: the SDKs' typed methods walk the whole history on every call, and replayed
        items must keep fields that their types do not know.
        """

    @abstractmethod
    async def offered(self) -> list[str]:
        """The names of its server's models. Empty if that will not say."""

    async def complete(self, request: ModelRequest, *, gives_way: bool = False) -> Reply:
        """With `gives_way`, another model is at hand, so an outage is waited for only for seconds."""
        left_out = known = self.left_out
        while True:
            sent = left_out.from_request(request)
            body = left_out.from_body(self._protocol.encode(sent, self._issuer, self._effort))
            try:
                reply = await self._with_retries(sent, body, gives_way)
                break
            except ModelError as error:
                if not (smaller := leave_out_more(left_out, error, sent, body)):
                    error.model = self.name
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

    async def _with_retries(self, request: ModelRequest, body: Json, gives_way: bool) -> Reply:
        backoff = Backoff()
        while True:
            try:
                return await self._attempt(request, body)
            except ModelUnavailable as error:
                error.model, patience = self.name, 0 if error.may_be_billed else self._patience
                longest_pause = max(LONGEST_RETRY_AFTER, patience)
                if gives_way:
                    patience, longest_pause = min(patience, GIVES_WAY_AFTER_SECONDS), GIVES_WAY_AFTER_SECONDS
                if error.retry_after > longest_pause or (gives_way and error.may_be_billed):
                    raise
                if not await backoff.pause(str(error), patience, error.retry_after):
                    raise
                await request.on_failed_attempt(error)

    async def _attempt(self, request: ModelRequest, body: Json) -> Reply:
        try:
            # An SDK's timeout is per read, so a trickling server would outlast it.
            async with asyncio.timeout(self._timeout):
                answer = await self._send(request, body)
            return self._protocol.decode(answer, self._issuer)
        except TimeoutError:
            raise spoilt_reply(f"the model did not answer within {self._timeout:g} s") from None
        except ModelError as error:
            error.detail = error.detail.replace(self._api_key, "[secret]")
            raise error from None
        except TooLarge:
            raise too_long() from None
        except httpx2.RequestError:
            raise broken_stream() from None
        except (LookupError, TypeError, AttributeError, ValueError, RecursionError) as error:
            raise spoilt_reply("the model server's reply is malformed", type(error).__name__) from None

    async def _send(self, request: ModelRequest, body: Json) -> Json:
        response = await self._post({"model": self.name, **body})
        try:
            # By what came, not by what we asked for: some servers ignore `stream`, and some always stream.
            if "text/event-stream" not in response.headers.get("content-type", "").lower():
                limit_size(response, LARGEST_BODY)
                return dict(json.loads(await response.aread()))
            limit_size(response, LARGEST_STREAM)
            return await self._protocol.assemble(_events(response), TextSoFar(request.on_text))
        finally:
            await response.aclose()


async def _events(response: httpx2.Response) -> AsyncIterator[Json]:
    has_begun = False
    async for sent in httpx2.EventSource(response, max_event_size=LARGEST_BODY):
        if sent.data.strip() == "[DONE]":
            yield END_OF_STREAM
            return
        if sent.data.strip() and isinstance(event := json.loads(sent.data), dict):
            if event.get("error"):
                error = classify(None, event["error"])
                if isinstance(error, ModelUnavailable):
                    error.may_be_billed = has_begun
                raise error
            has_begun |= "delta" in event or "choices" in event
            yield event


def unreachable() -> ModelError:
    return ModelUnavailable("the model server cannot be reached")


def refusal_in(response: httpx2.Response, body: object) -> ModelError:
    failure = classify(response.status_code, body)
    if isinstance(failure, ModelUnavailable):
        with suppress(ValueError):
            failure.retry_after = float(response.headers.get("retry-after", 0))
    return failure
