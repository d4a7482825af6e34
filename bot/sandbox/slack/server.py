"""The stand-in for Slack's servers. It enforces the manifest's scopes and events, limits and rate tiers."""

import asyncio
import random
import time
from collections import deque
from collections.abc import AsyncIterator
from contextlib import asynccontextmanager
from dataclasses import dataclass
from typing import Any
from uuid import uuid4

import aiohttp
from aiohttp import web

from bot.config.manifest import build_manifest
from bot.sandbox.loopback import serving
from bot.sandbox.slack.block_rules import Refusal, check_blocks
from bot.sandbox.slack.event_delivery import Ack, EventDelivery
from bot.sandbox.slack.limits import METHODS, Fault, RateTiers
from bot.sandbox.slack.methods import Methods
from bot.sandbox.slack.sign_in import SignIn
from bot.sandbox.slack.workspace import APP, BOT_USER, TEAM, Channel, Workspace
from core.types import Json

BOT_TOKEN, APP_TOKEN = "xoxb-sandbox-bot-token", "xapp-sandbox-app-token"
_SCOPE_PREFIXES = {"channel": "channels", "group": "groups", "im": "im", "mpim": "mpim"}
_RESPONSE_URL_USES, _RESPONSE_URL_SECONDS = 5, 1800


@dataclass
class ApiCall:
    method: str
    arguments: Json
    at: float
    error: str = ""


@dataclass
class _ResponseUrl:
    channel: str
    user: str
    message: Json | None
    issued: float
    uses: int = 0


class Sandbox:
    def __init__(self, http: aiohttp.ClientSession) -> None:
        self.workspace = Workspace()
        self.event_delivery = EventDelivery(self.workspace, http)
        self.methods = Methods(self.workspace, self.announce, self.announce_change, self.emit)
        self.tiers = RateTiers()
        self.faults: list[Fault] = []
        self.token_is_revoked = False
        self.public_files_url = ""  # another origin, as slack-files.com is
        self.dice = random.Random(0)
        self.calls: deque[ApiCall] = deque(maxlen=100_000)
        self.deliveries: set[asyncio.Task[Ack | None]] = set()
        self._response_urls: dict[str, _ResponseUrl] = {}
        self.install(build_manifest())
        self.app = web.Application(client_max_size=120_000_000)
        self.app.add_routes(
            [
                *SignIn(self.workspace, lambda: self.manifest).routes(),
                web.route("*", "/api/{method}", self._api),
                web.get("/link", self.event_delivery.accept_socket),
                web.get("/files/{id}", self._download),
                web.post("/upload/{id}", self._upload),
                web.post("/respond/{id}", self._respond),
            ]
        )

    def install(self, manifest: Json) -> None:
        self.manifest = manifest
        self.scopes = set(manifest["oauth_config"]["scopes"]["bot"])
        self.methods.is_agent = "agent_view" in manifest["features"]

    @property
    def bot_settings(self) -> dict[str, str]:
        return {
            "SLACK_API_URL": f"{self.workspace.url}api/",
            "SLACK_BOT_TOKEN": BOT_TOKEN,
            "SLACK_APP_TOKEN": APP_TOKEN,
        }

    def wrap(self, event: Json) -> Json:
        return {
            "type": "event_callback",
            "team_id": TEAM,
            "api_app_id": APP,
            "event": event,
            "event_id": f"Ev{uuid4().hex[:12]}",
            "event_time": int(time.time()),
            "authorizations": [{"team_id": TEAM, "user_id": BOT_USER, "is_bot": True}],
        }

    def emit(self, event: Json) -> list[asyncio.Task[Ack | None]]:
        name = (
            f"message.{_SCOPE_PREFIXES[event['channel_type']]}"
            if event["type"] == "message"
            else event["type"]
        )
        if name not in self.manifest["settings"]["event_subscriptions"]["bot_events"]:
            return []
        task = asyncio.create_task(self.event_delivery.deliver_event(self.wrap(event)))
        self.deliveries.add(task)
        task.add_done_callback(self.deliveries.discard)
        return [task]

    def events_for(self, channel: Channel, message: Json) -> list[Json]:
        if BOT_USER not in channel.members:
            return []
        event = {**message, "channel": channel.id, "event_ts": message["ts"]}
        mentions_bot = f"<@{BOT_USER}>" in message.get("text", "") and channel.kind != "im"
        if mentions_bot or channel.kind == "im":
            self.methods.action_tokens.add(token := f"action-{uuid4().hex}")
            event["action_token"] = token
        events = [{**event, "channel_type": channel.event_type}]
        if mentions_bot:
            without_files = {name: value for name, value in event.items() if name not in ("files", "subtype")}
            events.append({**without_files, "type": "app_mention"})
        return events

    def announce(self, channel: Channel, message: Json) -> list[asyncio.Task[Ack | None]]:
        return [task for event in self.events_for(channel, message) for task in self.emit(event)]

    def announce_change(
        self, channel: Channel, subtype: str, **fields: Any
    ) -> list[asyncio.Task[Ack | None]]:
        """The hidden event for an edit or a deletion."""
        event = {
            "type": "message",
            "subtype": subtype,
            "hidden": True,
            "ts": self.workspace.new_ts(),
            **fields,
        }
        self.workspace.touch()
        if BOT_USER not in channel.members:
            return []
        return self.emit({**event, "channel": channel.id, "channel_type": channel.event_type})

    def new_response_url(self, channel: str, user: str, message: Json | None = None) -> str:
        self._response_urls[id := uuid4().hex] = _ResponseUrl(channel, user, message, time.time())
        return f"{self.workspace.url}respond/{id}"

    async def _api(self, request: web.Request) -> web.StreamResponse:
        method = request.match_info["method"]
        is_json = request.content_type == "application/json"
        arguments: Json = await request.json() if is_json else {**request.query, **await request.post()}
        if is_json and method.startswith(("conversations.", "users.", "files.info")):
            arguments = {}  # as in Slack, read methods do not take JSON
        self.calls.append(call := ApiCall(method, arguments, time.monotonic()))
        fault = next((each for each in self.faults if each.strikes(method, arguments, self.dice)), None)
        spoiled = fault is not None and (fault.error or fault.status != 200)
        try:
            if fault and fault.applied:
                response = self._answer(request, call)
            if fault and fault.hold:
                self.workspace.touch()
                await fault.hold.wait()
            if fault and spoiled:
                call.error = fault.error or f"http_{fault.status}"
                if not fault.status and request.transport:
                    request.transport.abort()
                return _refuse(fault.error or "ratelimited", fault.status or 500, 1)
            if fault and fault.body is not None:
                return web.json_response({"ok": True, **fault.body})
            return response if fault and fault.applied else self._answer(request, call)
        finally:
            self.workspace.touch()

    def _answer(self, request: web.Request, call: ApiCall) -> web.Response:
        method, arguments = call.method, call.arguments
        try:
            if method not in METHODS:
                raise Refusal("unknown_method")
            token = APP_TOKEN if method == "apps.connections.open" else BOT_TOKEN
            if request.headers.get("Authorization") != f"Bearer {token}":
                raise Refusal("invalid_auth" if "Authorization" in request.headers else "not_authed")
            if self.token_is_revoked and token == BOT_TOKEN:
                raise Refusal("token_revoked")
            channel = self.workspace.channels.get(arguments.get("channel", ""))
            scope = METHODS[method][1].replace(
                "*", _SCOPE_PREFIXES[channel.event_type if channel else "channel"]
            )
            if scope and scope not in self.scopes:
                raise Refusal("missing_scope", needed=scope)
            if wait := self.tiers.wait_for(method, arguments.get("channel", "")):
                call.error = "ratelimited"
                return _refuse(call.error, 429, wait)
            if method == "apps.connections.open":
                body = {"url": self.event_delivery.new_socket_address()}
            else:
                body = getattr(self.methods, method.replace(".", "_"))(arguments)
        except KeyError as missing:
            body = Refusal("invalid_arguments", f"missing {missing}").body
        except Refusal as refusal:
            body = refusal.body
        call.error = body.get("error", "")
        return web.json_response(
            {"ok": True, **body}, headers={"x-oauth-scopes": ",".join(sorted(self.scopes))}
        )

    async def _download(self, request: web.Request) -> web.Response:
        file = self.workspace.files[request.match_info["id"]]
        if request.headers.get("Authorization") != f"Bearer {BOT_TOKEN}" or "files:read" not in self.scopes:
            raise web.HTTPFound(f"/?redir=%2Ffiles%2F{file.info['id']}")  # the sign-in page
        if file.redirect and "redirected" not in request.query:
            raise web.HTTPFound(file.redirect)
        if file.info["filetype"] == "pdf" and "download" not in request.query:
            raise web.HTTPFound(f"{self.public_files_url}{file.info['id']}")
        is_html = file.info["filetype"] in ("email", "quip", "html")
        return web.Response(
            body=file.data, content_type="text/html" if is_html else "application/octet-stream"
        )

    async def _download_without_token(self, request: web.Request) -> web.Response:
        if "Authorization" in request.headers:  # stricter than Slack, so that a leak cannot pass
            raise web.HTTPBadRequest
        return web.Response(body=self.workspace.files[request.match_info["id"]].data)

    async def _upload(self, request: web.Request) -> web.Response:
        file = self.workspace.files[request.match_info["id"]]
        file.data = await request.read()
        file.info["size"] = len(file.data)
        return web.Response(text="OK")

    async def _respond(self, request: web.Request) -> web.Response:
        target, body = self._response_urls.get(request.match_info["id"]), await request.json()
        if (
            target is None
            or target.uses >= _RESPONSE_URL_USES
            or time.time() - target.issued > _RESPONSE_URL_SECONDS
        ):
            return web.Response(status=404, text="used_url")
        target.uses += 1
        self.calls.append(call := ApiCall("response_url", body, time.monotonic()))
        try:
            check_blocks(body["blocks"])
        except Refusal as refusal:
            call.error = refusal.body["error"]
            return web.json_response(refusal.body, status=400)
        content = {"text": body["text"], "blocks": body["blocks"]}
        if body.get("replace_original") and target.message:
            target.message.update(content)
            self.workspace.touch()
        else:
            self.workspace.add_ephemeral(target.channel, target.user, content)
        return web.Response(text="ok")

    @asynccontextmanager
    async def running(self) -> AsyncIterator[None]:
        public_files = web.Application()
        public_files.router.add_get("/{id}", self._download_without_token)
        async with serving(self.app) as self.workspace.url, serving(public_files) as self.public_files_url:
            try:
                yield
            finally:
                for task in self.deliveries:
                    task.cancel()


def _refuse(code: str, status: int, retry_after: int) -> web.Response:
    headers = {"Retry-After": str(retry_after)} if status == 429 else {}
    return web.json_response({"ok": False, "error": code}, status=status, headers=headers)
