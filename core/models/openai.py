"""The Model on the OpenAI SDK."""

from typing import Any, Literal, cast

import httpx2
import openai
from pydantic_core import to_json

from core.models import chat, responses
from core.models.served import LIMITS, NO_READ_TIMEOUT, ServedModel, refusal_in, unreachable
from core.types import Json
from core.waiting import OUTAGE_SECONDS

__all__ = ["OpenAIModel", "openai_client"]


def openai_client(api_key: str | None, base_url: str | None = None) -> openai.AsyncOpenAI:
    """Make one per process. The aiohttp transport costs a third of the default one's CPU."""
    return openai.AsyncOpenAI(
        api_key=api_key or "unused",  # local servers need none, but the SDK refuses an empty one
        base_url=base_url,
        http_client=openai.DefaultAioHttpClient(limits=LIMITS),
    )


class OpenAIModel(ServedModel):
    def __init__(
        self,
        client: openai.AsyncOpenAI,
        name: str,
        api: Literal["responses", "chat"] = "responses",
        *,
        timeout: float = 180,
        effort: str | None = None,
        patience: float = OUTAGE_SECONDS,
    ) -> None:
        self._client = client.with_options(max_retries=0, timeout=NO_READ_TIMEOUT)
        self._path = responses.PATH if api == "responses" else chat.PATH
        protocol, issuer = responses if api == "responses" else chat, f"{api}:{client.base_url.host}:{name}"
        super().__init__(
            name, protocol, issuer, client.api_key, timeout=timeout, effort=effort, patience=patience
        )

    async def _post(self, body: Json) -> httpx2.Response:
        try:  # `stream` only means that we read the body ourselves
            response: Any = await self._client.post(
                self._path, content=to_json(body), cast_to=httpx2.Response, stream=True
            )
        except openai.APIConnectionError:  # includes the timeout that stands for a refused connection
            raise unreachable() from None
        except openai.APIStatusError as error:
            raise refusal_in(error.response, error.body or error.message) from None
        return cast(httpx2.Response, response)

    async def offered(self) -> list[str]:
        if "azure" in self._client.base_url.host:  # it lists base models, and calls name deployments
            return []
        try:
            listed: Any = await self._client.get("/models", cast_to=object, options={"timeout": 5})
            return [model["id"].removeprefix("models/") for model in listed["data"]]
        except (openai.APIError, KeyError, TypeError):
            return []
