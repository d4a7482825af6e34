"""Clients for the model servers that the settings name."""

from collections.abc import Awaitable, Callable
from dataclasses import dataclass
from functools import partial

from openai import AsyncOpenAI

from bot.config.settings import Server, Settings
from core.models.openai import OpenAIModel, openai_client
from core.models.served import ServedModel


@dataclass(frozen=True)
class Connection:
    model: Callable[[str], ServedModel]  # by its name
    close: Callable[[], Awaitable[None]]


def _key(server: Server) -> str | None:
    return server.key.get_secret_value() if server.key else None


def openai_client_for(server: Server) -> AsyncOpenAI:
    # The address is always given, or else the SDK would take one from the environment.
    return openai_client(_key(server), server.url or "https://api.openai.com/v1/")


def connect(server: Server, settings: Settings) -> Connection:
    timeout, effort = settings.spadework_model_timeout, settings.spadework_reasoning_effort
    patience = settings.spadework_outage_seconds
    if server.api == "anthropic":
        from core.models.anthropic import AnthropicModel, anthropic_client

        # Its SDK adds /v1, which people often write too.
        url = (server.url or "https://api.anthropic.com/").removesuffix("v1/")
        client = anthropic_client(_key(server), url)
        return Connection(
            partial(AnthropicModel, client, timeout=timeout, effort=effort, patience=patience), client.close
        )
    other = openai_client_for(server)
    model = partial(OpenAIModel, other, api=server.api, timeout=timeout, effort=effort, patience=patience)
    return Connection(model, other.close)
