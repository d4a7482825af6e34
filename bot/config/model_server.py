"""A client for the model server that the settings name."""

from openai import AsyncOpenAI

from bot.config.settings import Settings
from core.models.openai import openai_client


def model_client(settings: Settings) -> AsyncOpenAI:
    key, address = settings.openai_api_key, settings.openai_base_url or "https://api.openai.com/v1/"
    return openai_client(key.get_secret_value() if key else None, address)
