"""Slack's Web API, with its failures sorted by what can be done about them."""

import asyncio
from collections.abc import AsyncIterator, Awaitable, Callable
from dataclasses import dataclass
from functools import partial
from typing import Any, Self, TypeVar
from urllib.request import getproxies

import aiohttp
from slack_sdk.errors import SlackApiError
from slack_sdk.web.async_client import AsyncWebClient
from slack_sdk.web.async_slack_response import AsyncSlackResponse

from bot.config.manifest import AGENT_SCOPE
from bot.config.settings import Settings, SetupError
from core.types import Json
from core.waiting import Backoff

T = TypeVar("T")
TIMEOUT_SECONDS = 10
_THROTTLED_SECONDS = 90
_END_OF_TIME = "9999999999"
QUIET: Json = {"unfurl_links": False, "unfurl_media": False}  # for every message that the bot sends
_THROTTLED = {"ratelimited", "rate_limited"}
_NOT_APPLIED = {*_THROTTLED, "service_unavailable", "unreachable"}
_MAYBE_APPLIED = {"internal_error", "fatal_error", "request_timeout", "timeout"}
_BAD_TOKEN = {"invalid_auth", "not_authed", "token_revoked", "token_expired", "account_inactive"}
_BAD_CONTENT = {"invalid_blocks", "invalid_blocks_format", "msg_too_long", "msg_blocks_too_long"}
_SENT_AS_JSON = ("chat.", "views.", "agents.", "canvases.")  # reads take only form fields


class SlackError(Exception):
    def __init__(self, code: str, retry_after: float = 0, needed: str = "", detail: str = "") -> None:
        super().__init__(f"{code}; the app needs the scope {needed}" if needed else code)
        self.code = code
        self.detail = detail  # it may quote what was sent, so it is not logged
        self.retry_after = retry_after
        self.throttled = code in _THROTTLED
        self.maybe_applied = code in _MAYBE_APPLIED
        self.can_heal = self.maybe_applied or code in _NOT_APPLIED
        self.bad_token = code in _BAD_TOKEN
        self.work_can_wait = self.can_heal or self.bad_token  # for Slack to return, or for a new token
        self.bad_content = code in _BAD_CONTENT


@dataclass(frozen=True)
class Identity:
    team: str
    user: str
    bot: str
    url: str
    scopes: frozenset[str]
    name: str = "Spadework"

    @property
    def is_agent(self) -> bool:
        """The app uses Slack's agent surface."""
        return AGENT_SCOPE in self.scopes

    def permalink(self, channel: str, ts: str = "", thread_ts: str = "") -> str:
        link = f"{self.url}archives/{channel}" + (f"/p{ts.replace('.', '')}" if ts else "")
        return f"{link}?thread_ts={thread_ts}&cid={channel}" if thread_ts and thread_ts != ts else link


def http_session() -> aiohttp.ClientSession:
    # Looking at the environment costs a thread hop for each request, so only where there is a proxy.
    return aiohttp.ClientSession(connector=aiohttp.TCPConnector(limit=0), trust_env=bool(getproxies()))


class Slack:
    identity: Identity  # known after `sign_in`

    def __init__(
        self, token: str, base_url: str, session: aiohttp.ClientSession, patience: float = 0
    ) -> None:
        """`patience` is for how many seconds a call is tried while Slack is down."""
        self.patience = patience
        self.http = session
        # No retry handlers: the SDK's default one can post a message twice.
        self.web = AsyncWebClient(token, base_url, session=session, retry_handlers=[])
        self.web.proxy = None  # the session decides, since the SDK ignores NO_PROXY

    @classmethod
    def as_bot(cls, settings: Settings, session: aiohttp.ClientSession) -> Self:
        token = settings.slack_bot_token.get_secret_value()
        return cls(token, settings.slack_api_url, session, settings.spadework_outage_seconds)

    async def once(self, method: str, **arguments: Any) -> Json:
        response = await self._send(method, arguments)
        assert isinstance(response.data, dict)
        return response.data

    async def call(
        self, method: str, *, patience: float | None = None, repeatable: bool = True, **arguments: Any
    ) -> Json:
        """If the call is not `repeatable`, it is sent again only when it surely had no effect."""
        return await self.persist(partial(self.once, method, **arguments), patience, repeatable)

    async def persist(
        self, attempt: Callable[[], Awaitable[T]], patience: float | None = None, repeatable: bool = True
    ) -> T:
        """Try again through a short outage, and wait as long as Slack says when it is throttling."""
        backoff = Backoff()
        while True:
            try:
                return await attempt()
            except SlackError as error:
                if not error.can_heal or (error.maybe_applied and not repeatable):
                    raise
                seconds = _THROTTLED_SECONDS if error.throttled else self.patience
                seconds = seconds if patience is None else patience
                reason = "Slack is limiting my calls" if error.throttled else "Slack is not answering"
                if error.retry_after > seconds or not await backoff.pause(reason, seconds, error.retry_after):
                    raise

    async def each(self, method: str, field: str, **arguments: Any) -> AsyncIterator[Any]:
        cursor = None
        while True:
            page = await self.call(method, cursor=cursor, **{"limit": 200, **arguments})
            for item in page[field]:
                yield item
            if not (cursor := (page.get("response_metadata") or {}).get("next_cursor")):
                return

    async def sign_in(self) -> None:
        for tries_left in (2, 1, 0):
            try:
                self.identity = await self._identify()
                return
            except SlackError as error:
                if not error.can_heal:
                    fix = "Copy the Bot User OAuth Token again, and check SLACK_API_URL if it is set."
                    raise SetupError(f"SLACK_BOT_TOKEN was refused by Slack ({error}). {fix}") from None
                await asyncio.sleep(min(error.retry_after, 5) or 0.5 * tries_left)
        raise SetupError(
            "Slack does not answer. Check this machine's network, and SLACK_API_URL if it is set."
        )

    async def has_scope(self, scope: str) -> bool:
        """A reinstall adds scopes to the same token, so a refusal is checked with Slack first."""
        if self.identity.scopes and scope not in self.identity.scopes:
            return scope in (await self._identify()).scopes
        return True

    async def _identify(self) -> Identity:
        response = await self._send("auth.test", {})
        granted = {name.lower(): value for name, value in response.headers.items()}.get("x-oauth-scopes", "")
        scopes = frozenset(granted.replace(",", " ").split())
        return Identity(
            response["team_id"],
            response["user_id"],
            response["bot_id"],
            response["url"],
            scopes,
            response.get("user") or Identity.name,
        )

    async def _send(self, method: str, arguments: Json) -> AsyncSlackResponse:
        given = {name: value for name, value in arguments.items() if value is not None}
        if method == "conversations.history":
            # Given only `oldest`, Slack answers with the messages closest to it and not with the newest.
            given.setdefault("latest", _END_OF_TIME)
        try:
            async with asyncio.timeout(TIMEOUT_SECONDS):
                if method.startswith(_SENT_AS_JSON):
                    return await self.web.api_call(method, json=given)
                if method.startswith("openid."):  # its secret belongs in no address
                    return await self.web.api_call(method, data=given)
                return await self.web.api_call(method, params=given)
        except SlackApiError as error:
            raise _sorted(error.response) from None
        except aiohttp.ClientConnectorError:
            raise SlackError("unreachable") from None
        except (TimeoutError, aiohttp.ClientError):
            raise SlackError("timeout") from None


def _sorted(response: Any) -> SlackError:
    if not isinstance(response, AsyncSlackResponse):  # the body was not JSON
        return SlackError("internal_error")
    body = response.data if isinstance(response.data, dict) else {}
    if response.status_code == 429:
        wait = str(response.headers.get("Retry-After", ""))
        return SlackError("ratelimited", float(wait) if wait.isdigit() else 1)
    if response.status_code >= 500 and body.get("error") != "service_unavailable":
        return SlackError("internal_error")
    code = body.get("error") or f"http_{response.status_code}"
    return SlackError(code, needed=body.get("needed", ""), detail=str(body.get("detail") or ""))
