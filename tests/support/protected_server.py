"""An MCP server behind the MCP SDK's own authorisation. The browser's person is `&as=NAME` on its page."""

import asyncio
import secrets
import time
from contextlib import asynccontextmanager, nullcontext

import uvicorn
from mcp.server.auth.middleware.auth_context import get_access_token
from mcp.server.auth.provider import AccessToken, AuthorizationCode, RefreshToken, construct_redirect_uri
from mcp.server.auth.settings import AuthSettings, ClientRegistrationOptions, RevocationOptions
from mcp.server.mcpserver import MCPServer
from mcp.shared.auth import OAuthToken
from mcp.types import ToolAnnotations
from starlette.responses import RedirectResponse

from tests.support.servers import eventually, free_port


class Wiki:
    """Refresh tokens work once, as at most providers, so a second refresh would end the sign-in."""

    def __init__(self, port):
        self.port = port
        self.base = f"http://127.0.0.1:{self.port}"
        self.url = f"{self.base}/mcp"
        self.clients, self.asked, self.codes, self.access, self.refresh = {}, {}, {}, {}, {}
        self.issued, self.readers, self.pages = [], [], []
        self.refreshes = 0

    def expire(self):
        self.access.clear()

    def revoke(self):
        self.access.clear()
        self.refresh.clear()

    async def get_client(self, client_id):
        return self.clients.get(client_id)

    async def register_client(self, client_info):
        self.clients[client_info.client_id] = client_info

    async def authorize(self, client, params):
        self.asked[id := secrets.token_hex(8)] = client, params
        return f"{self.base}/consent?id={id}"

    async def consent(self, request):
        client, params = self.asked.pop(request.query_params["id"])
        answer = {"error": "access_denied"}
        if person := request.query_params["as"]:
            answer = {"code": secrets.token_hex(16)}
            self.codes[answer["code"]] = AuthorizationCode(
                **params.model_dump(exclude={"state", "scopes"}),
                **answer,
                scopes=params.scopes or [],
                expires_at=time.time() + 60,
                client_id=client.client_id,
                subject=person,
            )
        return RedirectResponse(
            construct_redirect_uri(str(params.redirect_uri), state=params.state, **answer)
        )

    async def load_authorization_code(self, client, authorization_code):
        return self.codes.get(authorization_code)

    async def exchange_authorization_code(self, client, authorization_code):
        return self._issue(self.codes.pop(authorization_code.code))

    async def load_refresh_token(self, client, refresh_token):
        self.refreshes += 1
        return self.refresh.pop(refresh_token, None)

    async def exchange_refresh_token(self, client, refresh_token, scopes):
        await asyncio.sleep(0.3)  # a slow provider, so that workers do race
        return self._issue(refresh_token)

    async def load_access_token(self, token):
        return self.access.get(token)

    async def revoke_token(self, token):
        for tokens in (self.access, self.refresh):
            for name in [name for name, each in tokens.items() if each.subject == token.subject]:
                del tokens[name]

    def _issue(self, grant):
        about = grant.model_dump(include={"client_id", "scopes", "resource", "subject"})
        access, refresh = secrets.token_hex(16), secrets.token_hex(16)
        self.access[access] = AccessToken(token=access, **about)
        self.refresh[refresh] = RefreshToken(token=refresh, **about)
        self.issued += [access, refresh]
        return OAuthToken(access_token=access, refresh_token=refresh, expires_in=3600)

    def app(self):
        auth = AuthSettings(
            issuer_url=self.base,
            resource_server_url=self.url,
            client_registration_options=ClientRegistrationOptions(enabled=True),
            revocation_options=RevocationOptions(enabled=True),
            validate_token_resource=True,
        )
        server = MCPServer(
            "wiki", instructions="Page names are lower case.", auth_server_provider=self, auth=auth
        )
        server.custom_route("/consent", ["GET"])(self.consent)

        @server.tool(annotations=ToolAnnotations(read_only_hint=True))
        async def read_notes() -> str:
            """Read your notes."""
            token = get_access_token()
            self.readers.append(token.subject)
            return f"notes-of-{token.subject}, read with {token.token}"

        @server.tool()
        async def add_page(title: str) -> str:
            """Add a page."""
            self.pages.append((get_access_token().subject, title))
            return "Added."

        return server.streamable_http_app(stateless_http=True, json_response=True)


@asynccontextmanager
async def open_wiki(port=None):
    wiki = Wiki(port or free_port())
    server = uvicorn.Server(
        uvicorn.Config(wiki.app(), port=wiki.port, log_config=None, timeout_graceful_shutdown=1)
    )
    server.capture_signals = nullcontext
    serving = asyncio.create_task(server.serve())
    await eventually(lambda: server.started)
    try:
        yield wiki
    finally:
        server.should_exit = True
        await serving
