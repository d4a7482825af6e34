"""The pages behind a Connect link: first Slack says whose browser it is, then they sign in to the server."""

import html
import secrets
from collections.abc import Awaitable, Callable, Mapping
from dataclasses import dataclass

import structlog
from aiohttp import web
from mcp.client.oauth import AuthorizationRequiredError, OAuthError
from pydantic import BaseModel
from redis import RedisError
from yarl import URL

from bot.config.manifest import SIGN_IN_PATH
from bot.config.settings import Settings
from bot.features.extensions.oauth.accounts import CALLBACK_PATH, Accounts, explain
from bot.features.extensions.oauth.personal import Invitation, Personal
from bot.features.extensions.oauth.vault import Seal
from bot.slack.client import Slack, SlackError
from core.store.database import Database
from core.tools.mcp.calling import describe, first_cause
from core.tools.mcp.config import McpServerConfig

log = structlog.get_logger()

_COOKIE, _VISIT_SECONDS = "spadework_visit", 900
_AGAIN = "Open the Connect link in Slack again."
_HEADERS = {
    "Content-Security-Policy": "default-src 'none'; style-src 'unsafe-inline'; frame-ancestors 'none'",
    "Referrer-Policy": "no-referrer",
    "Cache-Control": "no-store",
}
_STYLE = "font: 18px/1.5 system-ui; max-width: 32em; margin: 4em auto; padding: 0 1em"

_Page = Callable[[web.Request], Awaitable[web.Response]]


class Visit(BaseModel):
    """A browser's cookie, which is sealed, so that any listener can serve any step."""

    id: str
    invitation: Invitation
    person: str = ""  # as Slack has confirmed


@dataclass(frozen=True)
class Pages:
    personal: Personal
    slack: Slack
    cookies: Seal
    client_id: str
    client_secret: str

    def routes(self) -> list[web.RouteDef]:
        pages = {
            "connect/{invitation}": self._open_link,
            SIGN_IN_PATH: self._back_from_slack,
            CALLBACK_PATH: self._back_from_server,
        }
        return [web.get(f"/{path}", _explained(page), allow_head=False) for path, page in pages.items()]

    async def _open_link(self, request: web.Request) -> web.Response:
        opened = self.personal.links.open(request.match_info["invitation"])
        invitation = Invitation.model_validate_json(opened) if opened else None
        if not invitation or invitation.server not in self.personal.servers:
            return _page("This link is not valid. Ask Spadework again in Slack.", 404)
        visit = Visit(id=secrets.token_urlsafe(24), invitation=invitation)
        to_slack = URL(self.slack.web.base_url).join(URL("../openid/connect/authorize")) % {
            "response_type": "code",
            "scope": "openid",
            "client_id": self.client_id,
            "team": self.slack.identity.team,
            "state": visit.id,
            "redirect_uri": self.personal.public_url + SIGN_IN_PATH,
        }
        return self._remember(
            visit, web.Response(status=302, headers={**_HEADERS, "Location": str(to_slack)})
        )

    async def _back_from_slack(self, request: web.Request) -> web.Response:
        visit = self._visit(request)
        if not visit or request.query.get("state") != visit.id or "code" not in request.query:
            return _page(f"Slack did not sign you in, in this browser. {_AGAIN}", 400)
        invitation, visit.person = visit.invitation, await self._identify(request.query["code"])
        if visit.person != invitation.person:
            return _page("This link was made for someone else. Nothing was connected.", 403)
        try:
            return await self._complete(invitation)
        except Exception as error:
            if not isinstance(first_cause(error), AuthorizationRequiredError):
                raise
        started = await self.personal.accounts.of(visit.person, invitation.server).start_authorization(
            session_id=visit.id, data=invitation.model_dump()
        )
        if URL(started.url).scheme not in ("http", "https"):
            return _page("The server's sign-in address is not a web address.", 502)
        text = f"Spadework will use your {invitation.server} account, only for your own requests."
        onward = f'<a href="{html.escape(started.url)}">Continue to {html.escape(invitation.server)}</a>'
        return self._remember(visit, _page(text, markup=onward))

    async def _back_from_server(self, request: web.Request) -> web.Response:
        visit = self._visit(request)
        if not visit or not visit.person:
            return _page(f"This sign-in was not begun in this browser, or took too long. {_AGAIN}", 403)
        address = self.personal.public_url + request.raw_path.lstrip("/")
        result = await self.personal.accounts.app.finish_authorization(
            address, user_id=visit.person, session_id=visit.id
        )
        if result.repeated:
            return _page(f"This sign-in has been used already. If Spadework still waits: {_AGAIN}", 409)
        return await self._complete(Invitation.model_validate(result.data))

    async def _identify(self, code: str) -> str:
        """Slack's tokens are used for this alone, and not kept."""
        form = {
            "client_id": self.client_id,
            "client_secret": self.client_secret,
            "code": code,
            "redirect_uri": self.personal.public_url + SIGN_IN_PATH,
        }
        url, http = self.slack.web.base_url, self.slack.http
        granted = await Slack("", url, http).once("openid.connect.token", **form)
        about = await Slack(granted["access_token"], url, http).once("openid.connect.userInfo")
        return str(about["https://slack.com/user_id"])

    async def _complete(self, invitation: Invitation) -> web.Response:
        then = "Spadework goes on in Slack." if await self.personal.complete(invitation) else ""
        return _page(f"Your {invitation.server} account is connected. {then} You can close this page.")

    def _visit(self, request: web.Request) -> Visit | None:
        opened = self.cookies.open(request.cookies.get(_COOKIE, ""), _VISIT_SECONDS)
        return Visit.model_validate_json(opened) if opened else None

    def _remember(self, visit: Visit, response: web.Response) -> web.Response:
        is_https = self.personal.public_url.startswith("https:")
        sealed = self.cookies.close(visit.model_dump_json())
        response.set_cookie(
            _COOKIE, sealed, max_age=_VISIT_SECONDS, httponly=True, samesite="Lax", secure=is_https
        )
        return response


def personal_pages(
    settings: Settings, slack: Slack, database: Database, servers: Mapping[str, McpServerConfig]
) -> Pages:
    assert settings.spadework_secret_key and settings.spadework_public_url
    assert settings.spadework_slack_client_id and settings.spadework_slack_client_secret
    key, accounts = settings.spadework_secret_key.get_secret_value(), Accounts(settings, database, servers)
    return Pages(
        Personal(servers, accounts, database, settings.spadework_public_url, Seal(key, "links")),
        slack,
        Seal(key, "cookies"),
        settings.spadework_slack_client_id,
        settings.spadework_slack_client_secret.get_secret_value(),
    )


def _explained(page: _Page) -> _Page:
    async def serve(request: web.Request) -> web.Response:
        try:
            return await page(request)
        except Exception as group:
            error = first_cause(group)
        log.warning("sign_in_failed", error=type(error).__name__, reason=getattr(error, "reason", ""))
        if isinstance(error, OAuthError):
            return _page(f"Nothing was connected. {explain(error)} {_AGAIN}", 400)
        if isinstance(error, SlackError):
            return _page(f"Slack did not sign you in ({error}). {_AGAIN}", 400)
        if isinstance(error, RedisError):
            return _page(f"Spadework cannot store anything just now. {_AGAIN}", 503)
        return _page(f"The server failed ({describe(error, '')}). {_AGAIN}", 502)

    return serve


def _page(text: str, status: int = 200, markup: str = "") -> web.Response:
    head = '<!doctype html><meta name="viewport" content="width=device-width"><title>Spadework</title>'
    body = f'{head}<body style="{_STYLE}"><p>{html.escape(text)}</p>{markup}'
    return web.Response(text=body, status=status, content_type="text/html", headers=_HEADERS)
