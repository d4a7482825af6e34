"""How Slack reaches the Bolt app: Socket Mode, or HTTP. The same port serves /healthz and other pages."""

import asyncio
import time
from dataclasses import asdict, replace
from typing import Any
from urllib.request import proxy_bypass

import structlog
from aiohttp import ClientSession, web
from slack_bolt.adapter.aiohttp import to_aiohttp_response, to_bolt_request
from slack_bolt.adapter.socket_mode.aiohttp import AsyncSocketModeHandler
from slack_bolt.async_app import AsyncApp
from slack_sdk.signature import SignatureVerifier
from yarl import URL

from bot.config.settings import Settings, SetupError
from bot.interactions.health import Health
from bot.slack.client import Slack, SlackError

log = structlog.get_logger()
_RECONNECT_AFTER_SECONDS = 1
_NO_SOCKET = "The Socket Mode connection to Slack is down."
LARGEST_REQUEST = 4_000_000


async def socket_address(as_app: Slack) -> str:
    try:
        url: str = (await as_app.call("apps.connections.open"))["url"]
    except SlackError as error:
        if error.can_heal:
            raise
        fix = "Make an app-level token with connections:write, and turn Socket Mode on."
        raise SetupError(f"SLACK_APP_TOKEN was refused by Slack ({error}). {fix}") from None
    return url


class Listener:
    def __init__(
        self,
        settings: Settings,
        http: ClientSession,
        app: AsyncApp,
        health: Health,
        routes: list[web.RouteDef],
    ) -> None:
        self._settings = settings
        self._http = http
        self._app = app
        self._health = health
        self._routes = routes
        self._socket: AsyncSocketModeHandler | None = None

    async def serve(self) -> None:
        settings = self._settings
        site = web.Application(client_max_size=LARGEST_REQUEST)
        site.add_routes([web.get("/healthz", self._check_health), *self._routes])
        if not settings.slack_app_token:
            site.router.add_post("/slack/events", self._on_request)
        runner = web.AppRunner(site, access_log=None, shutdown_timeout=2)
        await runner.setup()
        try:
            await self._bind(runner)
            if settings.slack_app_token:
                await self._stay_connected(settings.slack_app_token.get_secret_value())
            else:
                log.info("listening", mode="http", port=settings.port)
                await asyncio.Future()
        finally:
            await runner.cleanup()

    async def _bind(self, runner: web.AppRunner) -> None:
        settings = self._settings
        try:
            await web.TCPSite(runner, settings.spadework_host, settings.port, backlog=1024).start()
        except OSError as error:
            if not settings.slack_app_token or "port" in settings.model_fields_set:
                raise SetupError(
                    f"PORT {settings.port} cannot be used ({error.strerror}). Choose another."
                ) from None
            log.warning("no_health_endpoint", problem=f"port {settings.port} is taken; set PORT")

    async def _on_request(self, request: web.Request) -> web.Response:
        secret = self._settings.slack_signing_secret
        assert secret
        # Bolt parses a body before it checks the signature, and raises on a malformed one.
        try:
            signed = SignatureVerifier(secret.get_secret_value()).is_valid_request(
                await request.read(), dict(request.headers)
            )
        except (ValueError, TypeError):
            signed = False
        if not signed:
            return web.json_response({"error": "invalid signature"}, status=401)
        return await to_aiohttp_response(await self._app.async_dispatch(await to_bolt_request(request)))

    async def _check_health(self, request: web.Request) -> web.Response:
        report = await self._health.check()
        if not await self.hears_slack():
            report = replace(report, slack=False, problems=[*report.problems, _NO_SOCKET])
        return web.json_response(
            {"ok": not report.problems, **asdict(report)}, status=503 if report.problems else 200
        )

    async def hears_slack(self) -> bool:
        if not self._settings.slack_app_token:
            return True  # over HTTP there is no connection to lose
        return self._socket is not None and bool(await self._socket.client.is_connected())

    async def _stay_connected(self, app_token: str) -> None:
        """The SDK would retry a spent address for ever, so each failure gets a fresh client and address."""
        as_app = Slack(app_token, self._settings.slack_api_url, self._http)
        while True:
            socket: Any = AsyncSocketModeHandler(self._app, app_token)
            try:
                socket.client.wss_uri = await socket_address(as_app)
                if proxy_bypass(URL(socket.client.wss_uri).host or ""):
                    socket.client.proxy = None
                async with asyncio.timeout(10):
                    await socket.connect_async()
                self._socket, heard_at = socket, time.monotonic()
                log.info("listening", mode="socket")
                while time.monotonic() - heard_at < _RECONNECT_AFTER_SECONDS:
                    await asyncio.sleep(0.25)
                    heard_at = time.monotonic() if await self.hears_slack() else heard_at
                log.warning("socket_dropped")
            except (SlackError, TimeoutError) as error:
                log.warning("socket_not_connected", error=type(error).__name__)
                await asyncio.sleep(1)
            finally:
                self._socket = None
                await socket.close_async()
