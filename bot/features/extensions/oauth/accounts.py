"""The MCP SDK's OAuth client, set up for the operator's servers."""

import re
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
from core.text import as_sentence
from core.tools.mcp.config import McpServerConfig

SHARED = "shared"  # in place of a person's id
CALLBACK_PATH = "oauth/{issuer_hash}/callback"

_WHERE = 'under "oauth" in SPADEWORK_MCP_CONFIG.'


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
        # Google gives a refresh token only for these. Servers must ignore what they do not know.
        offline = {"access_type": "offline"} | ({"prompt": "consent"} if "google" in given.issuer else {})
        no_resource = {} if given.send_resource else {"resource": None}
        return ServerSettings(
            client=client,
            issuer=given.issuer or None,
            scopes=scopes,
            authorization_params={**offline, **given.authorization_params, **no_resource},
            token_params=no_resource,
            skip_issuer_metadata_validation=given.allow_issuer_mismatch,
        )


def explain(error: OAuthError) -> str:
    if isinstance(error, PreRegistrationRequiredError):
        return (
            f"The server does not let Spadework register itself. Register it at {error.issuer} with the "
            f"redirect address {error.redirect_uri}, "
            f'and put "issuer", "clientId" and "clientSecret" {_WHERE}'
        )
    if error.reason == "access_denied":
        return "Access was declined."
    if error.reason in ("issuer_mismatch", "issuer_not_listed"):
        key = (
            '"allowIssuerMismatch": true' if error.reason == "issuer_mismatch" else 'its address as "issuer"'
        )
        return f"The sign-in server is not the one that was expected. If you trust it, put {key} {_WHERE}"
    if error.error_code == "invalid_target" or "resource" in (error.description or "").lower():
        return f'The sign-in server refuses the resource parameter. Put "sendResource": false {_WHERE}'
    return as_sentence(re.sub(r"\. [^.]*ServerSettings.*", "", str(error)))  # that advice is for programmers
