"""Settings, from the environment or `.env`. A bad one gives one line that names it and the fix."""

import os
from dataclasses import dataclass, replace
from pathlib import Path
from typing import Annotated, Literal

from dotenv import dotenv_values
from pydantic import BaseModel, BeforeValidator, Field, IPvAnyNetwork, SecretStr, ValidationError

from bot.config.values import (
    QUOTES_AND_SPACES,
    Domain,
    EmbeddingModel,
    Key,
    Listed,
    LocalPath,
    Lowered,
    PriceList,
    RedisAddress,
    UserId,
    WebAddress,
    read_docs,
    starts_with,
)
from core.text import passwords_in

ANTHROPIC_MODEL = "claude-sonnet-5-6"  # the default with that API

Api = Literal["responses", "chat", "anthropic"]


class SetupError(Exception):
    """Something an operator must fix. It is printed as one line, with no traceback."""


@dataclass(frozen=True)
class Server:
    api: Api
    url: str | None  # without one, its provider's own
    key: SecretStr | None
    prefix: str  # of the settings that name it

    @property
    def is_named(self) -> bool:
        return bool(self.url or self.key)

    @property
    def not_set(self) -> str:
        return (
            f"{self.prefix}_API_KEY is not set. Set it, or set {self.prefix}_BASE_URL to a compatible server."
        )


class DocsSource(BaseModel, frozen=True):
    folder: LocalPath | None = None
    url: str = ""  # a site's, or where a folder's files can be opened


class Settings(BaseModel):
    """Each field is the setting of the same name in capitals. Its description says how to set it."""

    slack_bot_token: Annotated[SecretStr, starts_with("xoxb-")] = Field(
        description="Copy the Bot User OAuth Token from the app's OAuth & Permissions page"
    )
    slack_app_token: Annotated[SecretStr, starts_with("xapp-")] | None = Field(
        None, description="Make an app-level token with connections:write on the app's Basic Information page"
    )
    slack_signing_secret: SecretStr | None = Field(None, description="Copy it from Basic Information")
    slack_api_url: WebAddress = Field(
        "https://slack.com/api/", description="Use a form like https://slack.com/api/"
    )
    port: int = Field(3000, ge=0, le=65535, description="Use a port number such as 3000")
    openai_api_key: Key | None = Field(None, description="Copy the key again")
    openai_base_url: WebAddress | None = Field(None, description="Use a form like http://localhost:8080/v1")
    anthropic_api_key: Key | None = Field(None, description="Copy the key again")
    anthropic_base_url: WebAddress | None = Field(
        None, description="Use a form like https://api.anthropic.com"
    )
    redis_url: RedisAddress | None = Field(None, description="Use a form like redis://localhost:6379/0")
    spadework_host: str = Field("0.0.0.0", description="Use an address of this machine")
    spadework_model: str = "gpt-6.2-sol"
    spadework_task_model: str | None = None
    spadework_model_api: Annotated[Api, Lowered] | None = Field(
        None, description="Use responses, chat or anthropic"
    )
    spadework_fallback_model: str | None = None
    spadework_fallback_api: Annotated[Api, Lowered] | None = Field(
        None, description="Use responses, chat or anthropic"
    )
    spadework_fallback_base_url: WebAddress | None = Field(
        None, description="Use a form like http://localhost:8080/v1"
    )
    spadework_fallback_api_key: Key | None = Field(None, description="Copy the key again")
    spadework_planner: bool = Field(True, description="Use true or false")
    spadework_reasoning_effort: Annotated[str, Lowered] | None = None
    spadework_context_tokens: int = Field(
        128_000, ge=2000, description="Use the model's context size, such as 128000"
    )
    spadework_model_timeout: float = Field(180, gt=0, description="Use a number of seconds")
    spadework_tool_timeout: float = Field(120, gt=0, description="Use a number of seconds")
    spadework_outage_seconds: float = Field(60, ge=0, description="Use a number of seconds")
    spadework_run_timeout: float = Field(900, gt=0, description="Use a number of seconds")
    spadework_run_tokens: int = Field(2_000_000, gt=0, description="Use a whole number of tokens")
    spadework_prices: PriceList = Field(
        {},
        description="Use model=input/output/cached in dollars per million tokens, such as my-model=2/10/0.1",
    )
    spadework_admins: Annotated[list[UserId], Listed] = Field(
        [], description="List ids such as U012AB3CD, from “Copy member ID” in a Slack profile"
    )
    spadework_concurrency: int = Field(50, ge=1, le=2000, description="Use a whole number from 1 to 2000")
    spadework_retention_days: float = Field(90, gt=0, le=36_500, description="Use a number of days")
    spadework_archive_days: int = Field(
        365, ge=0, le=7300, description="Use a whole number of days; 0 is off"
    )
    spadework_archive_mb: float = Field(500, gt=0, le=1e6, description="Use a number of megabytes")
    spadework_embedding_model: EmbeddingModel = Field(
        "local:Xenova/all-MiniLM-L6-v2", description="Use off, local:NAME, or a model of your server's"
    )
    spadework_docs: Annotated[list[DocsSource], BeforeValidator(read_docs)] = Field(
        [], description="List, with commas, any of FOLDER, FOLDER=URL and a site's URL"
    )
    spadework_edits_per_minute: float = Field(40, gt=0, description="Use a number; Slack allows about 50")
    spadework_streaming: bool = Field(True, description="Use true or false")
    spadework_data_dir: LocalPath = Path(".spadework")
    spadework_mcp_config: LocalPath | None = None
    spadework_skills: LocalPath | None = None
    spadework_tools: Annotated[list[str], Listed] = []
    spadework_fetch_domains: Annotated[list[Domain], Listed] = []
    spadework_fetch_networks: Annotated[list[IPvAnyNetwork], Listed] = Field(
        [], description="List networks such as 10.1.0.0/16"
    )
    spadework_fetch_proxy: WebAddress | None = Field(None, description="Use a form like http://proxy:3128")
    spadework_searxng_url: WebAddress | None = Field(None, description="Use a form like http://searxng:8080")
    brave_api_key: SecretStr | None = None
    tavily_api_key: SecretStr | None = None
    spadework_secret_key: Annotated[SecretStr, Field(min_length=16)] | None = Field(
        None, description="Make one with `openssl rand -hex 32`"
    )
    spadework_public_url: WebAddress | None = Field(None, description="Use a form like https://bot.example")
    # Not SLACK_CLIENT_ID and SLACK_CLIENT_SECRET: with those set, Bolt ignores the bot token.
    spadework_slack_client_id: str | None = None
    spadework_slack_client_secret: SecretStr | None = None
    # Other programs read these too, so a value that is of no use here must not stop the bot.
    otel_exporter_otlp_endpoint: str | None = None
    otel_exporter_otlp_headers: SecretStr | None = None
    otel_service_name: str = "spadework"
    otel_instrumentation_genai_capture_message_content: Annotated[str, Lowered] = "false"
    spadework_log_level: Annotated[Literal["debug", "info", "warning", "error"], Lowered] = Field(
        "info", description="Use debug, info, warning or error"
    )

    @property
    def model_api(self) -> Api:
        return self.spadework_model_api or ("chat" if self.openai_base_url else "responses")

    @property
    def model_name(self) -> str:
        if self.model_api == "anthropic" and "spadework_model" not in self.model_fields_set:
            return ANTHROPIC_MODEL
        return self.spadework_model

    def server_for(self, api: Api) -> Server:
        """The one that the OPENAI_ or the ANTHROPIC_ settings name."""
        if api == "anthropic":
            return Server(api, self.anthropic_base_url, self.anthropic_api_key, "ANTHROPIC")
        return Server(api, self.openai_base_url, self.openai_api_key, "OPENAI")

    @property
    def fallback_server(self) -> Server:
        """A key goes only to the address that it was given for."""
        url, key = self.spadework_fallback_base_url, self.spadework_fallback_api_key
        usual = self.server_for(self.spadework_fallback_api or ("chat" if url else self.model_api))
        if url:
            if not key and url == usual.url:
                key = usual.key
            return Server(usual.api, url, key, "SPADEWORK_FALLBACK")
        if key:
            return replace(usual, key=key, prefix="SPADEWORK_FALLBACK")
        return usual

    @property
    def retention_seconds(self) -> int:
        return max(round(self.spadework_retention_days * 86_400), 1)

    @property
    def redis_address(self) -> str:
        if self.redis_url:
            return self.redis_url.get_secret_value()
        return f"unix://{self.private_redis_socket}"

    @property
    def private_redis_socket(self) -> Path:
        return self.spadework_data_dir.resolve() / "redis.sock"

    def require_a_way_in(self) -> None:
        if not self.slack_app_token and not self.slack_signing_secret:
            raise SetupError(
                "SLACK_APP_TOKEN is not set. Set it for Socket Mode, or SLACK_SIGNING_SECRET for HTTP."
            )

    def secrets(self) -> list[str]:
        values = [value.get_secret_value() for _, value in self if isinstance(value, SecretStr)]
        addresses = [
            self.openai_base_url,
            self.anthropic_base_url,
            self.spadework_fallback_base_url,
            self.slack_api_url,
            self.spadework_fetch_proxy,
            self.spadework_searxng_url,
            self.otel_exporter_otlp_endpoint,
            *(each.url for each in self.spadework_docs),
        ]
        return values + passwords_in(" ".join([*values, *filter(None, addresses)]))


def environment() -> dict[str, str]:
    try:
        from_file = dotenv_values(".env", encoding="utf-8-sig")
    except UnicodeDecodeError:
        raise SetupError(".env is not UTF-8 text. Save it again as UTF-8.") from None
    return {name: value for name, value in {**from_file, **os.environ}.items() if value is not None}


def given_settings(variables: dict[str, str]) -> dict[str, str]:
    """By field name. A blank one counts as not set."""
    return {
        name.lower(): cleaned
        for name, value in variables.items()
        if (cleaned := value.strip(QUOTES_AND_SPACES))
    }


def load_settings(variables: dict[str, str] | None = None) -> Settings:
    settings, faults = usable_settings(environment() if variables is None else variables)
    if faults:
        raise SetupError("\n".join(faults.values()))
    return settings


def usable_settings(variables: dict[str, str]) -> tuple[Settings, dict[str, str]]:
    """The settings without the faulty ones, and a line for each of those, by field name."""
    given = given_settings(variables)
    faults: dict[str, str] = {}
    try:
        settings = Settings.model_validate(given)
    except ValidationError as error:
        for fault in error.errors():
            name, cause = str(fault["loc"][0]), fault["msg"].removeprefix("Value error, ")
            what = "is not set" if fault["type"] == "missing" else f"is not valid: {cause}"
            faults.setdefault(name, f"{name.upper()} {what}. {Settings.model_fields[name].description}.")
        sound = {name: value for name, value in given.items() if name not in faults}
        settings = Settings.model_validate({"slack_bot_token": "xoxb-unset", **sound})
    if settings.spadework_docs and not settings.spadework_archive_days:
        faults["spadework_docs"] = (
            "SPADEWORK_DOCS needs the archive, which is off. Unset it, or raise SPADEWORK_ARCHIVE_DAYS."
        )
    return settings, {**_faults_of_the_models(settings, given), **faults}


def _faults_of_the_models(settings: Settings, given: dict[str, str]) -> dict[str, str]:
    """Text must go to no server that the operator has not named."""

    def is_unnamed(server: Server) -> bool:
        prefix = server.prefix.lower()
        was_given = f"{prefix}_api_key" in given or f"{prefix}_base_url" in given  # though perhaps not valid
        return not server.is_named and not was_given

    faults = {}
    first = settings.server_for(settings.model_api)
    if is_unnamed(first):
        fault = first.not_set
        if "anthropic_api_key" in given:
            fault += " To use ANTHROPIC_API_KEY, set SPADEWORK_MODEL_API=anthropic."
        faults[f"{first.prefix.lower()}_api_key"] = fault

    if settings.spadework_fallback_model:
        fallback = settings.fallback_server
        if is_unnamed(fallback) and fallback != first:
            faults["spadework_fallback_model"] = f"SPADEWORK_FALLBACK_MODEL has no server: {fallback.not_set}"
        if (
            fallback.url
            and settings.spadework_fallback_api_key
            and "spadework_fallback_base_url" not in given
        ):
            faults["spadework_fallback_api_key"] = (
                "SPADEWORK_FALLBACK_API_KEY could be for either of two servers. Name its server in "
                "SPADEWORK_FALLBACK_BASE_URL."
            )
    elif any(name.startswith("spadework_fallback_") for name in given):
        faults["spadework_fallback_model"] = (
            "SPADEWORK_FALLBACK_MODEL is not set. Set it, or unset the other SPADEWORK_FALLBACK_ settings."
        )

    embedder = settings.spadework_embedding_model
    needs_a_server = embedder != "off" and not embedder.startswith("local:")
    if needs_a_server and first.api == "anthropic" and is_unnamed(settings.server_for("chat")):
        faults["spadework_embedding_model"] = (
            "SPADEWORK_EMBEDDING_MODEL names a server's model, and Anthropic has none. "
            "Unset it, or set OPENAI_BASE_URL."
        )
    return faults
