"""The Model on Anthropic's SDK, which takes seconds to import. So import this only where it is used."""

import re
from typing import Any, cast

import anthropic
import httpx2
from pydantic_core import to_json

from core.models import messages
from core.models.served import LIMITS, NO_READ_TIMEOUT, ServedModel, refusal_in, unreachable
from core.types import Json
from core.waiting import OUTAGE_SECONDS

__all__ = ["AnthropicModel", "anthropic_client"]


def anthropic_client(api_key: str | None, base_url: str | None = None) -> anthropic.AsyncAnthropic:
    """Make one per process."""
    return anthropic.AsyncAnthropic(
        api_key=api_key or "unused",  # without one, the SDK would look for other credentials on this machine
        base_url=base_url,
        http_client=anthropic.DefaultAioHttpClient(limits=LIMITS),
        open_telemetry=False,
    )


class AnthropicModel(ServedModel):
    def __init__(
        self,
        client: anthropic.AsyncAnthropic,
        name: str,
        *,
        timeout: float = 180,
        effort: str | None = None,
        patience: float = OUTAGE_SECONDS,
    ) -> None:
        self._client = client.with_options(max_retries=0, timeout=NO_READ_TIMEOUT)
        issuer, key = f"anthropic:{client.base_url.host}:{name}", client.api_key or "unused"
        super().__init__(name, messages, issuer, key, timeout=timeout, effort=effort, patience=patience)

    async def _post(self, body: Json) -> httpx2.Response:
        try:  # `stream` only means that we read the body ourselves
            response: Any = await self._client.post(
                messages.PATH, content=to_json(messages.as_sent(body)), cast_to=httpx2.Response, stream=True
            )
        except anthropic.APIConnectionError:
            raise unreachable() from None
        except anthropic.APIStatusError as error:
            raise refusal_in(error.response, error.body or error.message) from None
        return cast(httpx2.Response, response)

    async def offered(self) -> list[str]:
        try:
            listed: Any = await self._client.get(
                "/v1/models?limit=1000", cast_to=object, options={"timeout": 5}
            )
            ids = [model["id"] for model in listed["data"]]
        except (anthropic.APIError, KeyError, TypeError):
            return []
        return [*ids, *(re.sub(r"-\d{8}$", "", id) for id in ids)]  # a name without its date works too
