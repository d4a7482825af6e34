"""The MCP SDK's OAuth client, set up for the operator's servers."""

from collections.abc import Mapping

from mcp.client.oauth import (
    AuthContext,
    InMemoryOAuthStore,
    OAuthApp,
    OAuthError,
    PreRegistrationRequiredError,
    RegisteredClient,
    ServerSettings,
    UserAuth,
)

from bot.config.settings import Settings
from bot.features.extensions.oauth.vault import Vault
from core.store.database import Database
from core.tools.mcp.config import McpServerConfig

SHARED = "shared"  # in place of a person's id
CALLBACK_PATH = "oauth/{issuer_hash}/callback"


class Accounts:
    def __init__(
        self, settings: Settings, database: Database, servers: Mapping[str, McpServerConfig]
    ) -> None:
        self._servers = servers
        key, public_url = settings.spadework_secret_key, settings.spadework_public_url
        self.app = OAuthApp(
            "Spadework",
            # Without a key nothing is stored, but the SDK still sees that a server wants a sign-in.
            store=Vault(database, key.get_secret_value()) if key else InMemoryOAuthStore(),
            redirect_uri=public_url and public_url + CALLBACK_PATH,
            server_settings=self._settings_for,
        )

    def of(self, person: str, server: str) -> UserAuth:
        """By name too, so that two entries for one address can have different accounts."""
        return self.app.auth(self._servers[server].url or "", user_id=person, account=server)

    async def _settings_for(self, context: AuthContext) -> ServerSettings:
        given, client = self._servers[context.account or ""].oauth_config, None
        if given.client_id and given.issuer:
            client = RegisteredClient(
                issuer=given.issuer, client_id=given.client_id, client_secret=given.client_secret
            )
        scopes = given.scopes.split() if isinstance(given.scopes, str) else given.scopes
        return ServerSettings(client=client, scopes=scopes)


def explain(error: OAuthError) -> str:
    if isinstance(error, PreRegistrationRequiredError):
        return (
            f"The server does not let Spadework register itself. Register it at {error.issuer} with the "
            f'redirect address {error.redirect_uri}, and put "issuer", "clientId" and "clientSecret" under '
            '"oauth" in SPADEWORK_MCP_CONFIG.'
        )
    return "Access was declined." if error.reason == "access_denied" else f"{str(error).rstrip('.')}."
