"""Sign in with Slack. A browser is signed in as whoever its cookie `sandbox_user` names."""

from collections.abc import Callable
from uuid import uuid4

from aiohttp import web
from yarl import URL

from bot.sandbox.slack.workspace import TEAM, Workspace
from core.types import Json

CLIENT_ID, CLIENT_SECRET = "1000.2000", "sandbox-client-secret-0123"


class SignIn:
    def __init__(self, workspace: Workspace, manifest: Callable[[], Json]) -> None:
        self._workspace = workspace
        self._manifest = manifest
        self._codes: dict[str, tuple[str, str]] = {}  # the person, and the redirect address
        self._tokens: dict[str, str] = {}

    def routes(self) -> list[web.RouteDef]:
        return [
            web.get("/openid/connect/authorize", self._authorize),
            web.post("/api/openid.connect.token", self._exchange),
            web.post("/api/openid.connect.userInfo", self._describe),
        ]

    async def _authorize(self, request: web.Request) -> web.Response:
        given, user = request.query, request.cookies.get("sandbox_user", "")
        if given.get("redirect_uri") not in self._manifest()["oauth_config"].get("redirect_urls", []):
            raise web.HTTPBadRequest(text="redirect_uri did not match any configured URIs.")
        is_openid = given.get("response_type") == "code" and "openid" in given.get("scope", "").split()
        if given.get("client_id") != CLIENT_ID or not is_openid:
            raise web.HTTPBadRequest(text="Invalid client_id or scope.")
        if user not in self._workspace.users:
            raise web.HTTPUnauthorized(text="Sign in to your workspace.")
        self._codes[code := uuid4().hex] = user, given["redirect_uri"]
        raise web.HTTPFound(URL(given["redirect_uri"]) % {"code": code, "state": given.get("state", "")})

    async def _exchange(self, request: web.Request) -> web.Response:
        given = await request.post()
        if (given.get("client_id"), given.get("client_secret")) != (CLIENT_ID, CLIENT_SECRET):
            return _refuse("bad_client_secret")
        user, redirect = self._codes.pop(str(given.get("code")), ("", ""))
        if not user or redirect != given.get("redirect_uri"):
            return _refuse("bad_redirect_uri" if user else "invalid_code")
        self._tokens[token := f"xoxp-{uuid4().hex}"] = user
        return web.json_response({"ok": True, "access_token": token, "token_type": "Bearer"})

    async def _describe(self, request: web.Request) -> web.Response:
        if not (user := self._tokens.get(request.headers.get("Authorization", "").removeprefix("Bearer "))):
            return _refuse("invalid_auth")
        ids = {"sub": user, "https://slack.com/user_id": user, "https://slack.com/team_id": TEAM}
        return web.json_response({"ok": True, **ids})


def _refuse(code: str) -> web.Response:
    return web.json_response({"ok": False, "error": code})
