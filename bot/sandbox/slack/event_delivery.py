"""Delivering events, clicks and commands to the bot: over Socket Mode, or as signed HTTP requests."""

import asyncio
import hashlib
import hmac
import itertools
import json
import time
from collections.abc import Sequence
from dataclasses import dataclass
from urllib.parse import urlencode
from uuid import uuid4

import aiohttp
from aiohttp import web

from bot.sandbox.slack.workspace import APP, Workspace
from core.types import Json

SIGNING_SECRET = "sandbox-signing-secret"
ACK_SECONDS = 3


@dataclass(frozen=True)
class Ack:
    body: Json
    seconds: float


class EventDelivery:
    def __init__(self, workspace: Workspace, http: aiohttp.ClientSession) -> None:
        self.sockets: list[web.WebSocketResponse] = []
        self.request_urls: list[str] = []
        self.retry_pauses: Sequence[float] = (0.1, 60, 300)
        self._workspace = workspace
        self._http = http
        self._tickets: set[str] = set()
        self._awaited: dict[str, asyncio.Future[Json]] = {}
        self._turns = itertools.count()

    def new_socket_address(self) -> str:
        self._tickets.add(ticket := uuid4().hex)
        return f"{self._workspace.url.replace('http', 'ws', 1)}link?ticket={ticket}"

    async def accept_socket(self, request: web.Request) -> web.StreamResponse:
        if request.query.get("ticket") not in self._tickets:
            return web.Response(status=401)
        self._tickets.remove(request.query["ticket"])
        socket = web.WebSocketResponse()
        await socket.prepare(request)
        await socket.send_json(
            {"type": "hello", "num_connections": len(self.sockets) + 1, "connection_info": {"app_id": APP}}
        )
        self.sockets.append(socket)
        self._workspace.touch()
        try:
            async for frame in socket:
                ack = frame.json() if frame.type == web.WSMsgType.TEXT else {}
                if (awaited := self._awaited.get(ack.get("envelope_id", ""))) and not awaited.done():
                    awaited.set_result(ack.get("payload") or {})
        finally:
            self.sockets.remove(socket)
            self._workspace.touch()
        return socket

    async def deliver_event(self, payload: Json) -> Ack | None:
        """With Slack's retries."""
        for attempt, pause in enumerate([0, *self.retry_pauses]):
            await asyncio.sleep(pause)
            if ack := await self.deliver("events_api", payload, attempt):
                return ack
        return None

    async def deliver(self, kind: str, payload: Json, attempt: int = 0) -> Ack | None:
        """One attempt, to the next listener in turn. None if no ack came in time."""
        began = time.monotonic()
        listeners: list[web.WebSocketResponse | str] = [*self.sockets, *self.request_urls]
        if not listeners:
            return None
        listener = listeners[next(self._turns) % len(listeners)]
        try:
            async with asyncio.timeout(ACK_SECONDS):
                if isinstance(listener, str):
                    body = await self._post(listener, kind, payload, attempt)
                else:
                    body = await self._send(listener, kind, payload, attempt)
        except (TimeoutError, aiohttp.ClientError, ConnectionError):
            return None
        return Ack(body, time.monotonic() - began)

    async def _send(self, socket: web.WebSocketResponse, kind: str, payload: Json, attempt: int) -> Json:
        id = uuid4().hex
        envelope = {
            "envelope_id": id,
            "type": kind,
            "payload": payload,
            "accepts_response_payload": kind != "events_api",
        }
        if kind == "events_api":
            envelope |= {"retry_attempt": attempt, "retry_reason": "timeout" if attempt else ""}
        self._awaited[id] = asyncio.get_running_loop().create_future()
        try:
            await socket.send_json(envelope)
            return await self._awaited[id]
        finally:
            del self._awaited[id]

    async def _post(self, url: str, kind: str, payload: Json, attempt: int) -> Json:
        if kind == "events_api":
            body, content_type = json.dumps(payload), "application/json"
        else:
            fields = payload if kind == "slash_commands" else {"payload": json.dumps(payload)}
            body, content_type = urlencode(fields), "application/x-www-form-urlencoded"
        headers = {"Content-Type": content_type, **signed_headers(body)}
        if attempt:
            headers |= {"X-Slack-Retry-Num": str(attempt), "X-Slack-Retry-Reason": "http_timeout"}
        async with self._http.post(url, data=body, headers=headers, raise_for_status=True) as response:
            text = await response.text()
        if text.startswith("{"):
            return dict(json.loads(text))
        return {"text": text} if text else {}


def signed_headers(body: str, secret: str = SIGNING_SECRET, at: float | None = None) -> dict[str, str]:
    timestamp = str(int(at or time.time()))
    digest = hmac.new(secret.encode(), f"v0:{timestamp}:{body}".encode(), hashlib.sha256).hexdigest()
    return {"X-Slack-Request-Timestamp": timestamp, "X-Slack-Signature": f"v0={digest}"}
