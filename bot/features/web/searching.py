"""`web_search`, through SearXNG, Brave or Tavily."""

import html
import re
from dataclasses import dataclass, field
from typing import Annotated, Any

import aiohttp
from pydantic import BaseModel, Field

from bot.config.settings import Settings
from bot.features import ThisTurn
from core.text import one_line
from core.tools import Source, ToolContext, ToolError, ToolOutput
from core.types import Json
from core.waiting import Backoff

_RESULTS = 8
_SECONDS = 15


class WebResult(BaseModel):
    url: str = ""
    title: str | None = None
    content: str | None = None
    description: str | None = None  # Brave's name for the content


class _Results(BaseModel):
    results: list[WebResult] = []
    web: "_Results | None" = None  # Brave nests them
    unresponsive_engines: list[list[Any]] = []  # SearXNG's, each with a name and a reason


@dataclass(frozen=True)
class Provider:
    name: str
    method: str
    url: str
    query_field: str
    options: Json
    if_refused: str
    headers: dict[str, str] = field(default_factory=dict, repr=False)
    if_limited: str = ""  # for a provider at which waiting does not help

    async def search(self, http: aiohttp.ClientSession, query: str) -> list[WebResult]:
        backoff, fields = Backoff(), {self.query_field: query, **self.options}
        sent: dict[str, Any] = {"params" if self.method == "GET" else "json": fields}
        try:
            while True:
                async with http.request(
                    self.method,
                    self.url,
                    headers={"Accept": "application/json", **self.headers},
                    timeout=aiohttp.ClientTimeout(_SECONDS),
                    allow_redirects=False,  # the key is for this address alone
                    **sent,
                ) as response:
                    if response.status == 200:
                        found = _Results.model_validate_json(await response.read())
                        if not found.results and (silent := found.unresponsive_engines):
                            names = one_line(", ".join(": ".join(map(str, each[:2])) for each in silent), 300)
                            raise ToolError(f"{self.name} found nothing, but some engines failed ({names}).")
                        return (found.web or found).results
                if response.status == 429 and self.if_limited:
                    raise ToolError(f"{self.name} answered HTTP 429. {self.if_limited}")
                # Tasks search at the same moment, and small plans allow one query a second.
                if response.status != 429 or not await backoff.pause(f"{self.name} is busy", _SECONDS, 1):
                    hint = self.if_refused if response.status in (401, 403, 422) else ""
                    raise ToolError(f"{self.name} answered HTTP {response.status}. {hint}".strip())
        except (aiohttp.ClientError, TimeoutError):
            raise ToolError(f"{self.name} does not answer.") from None
        except ValueError:
            raise ToolError(f"{self.name} answered with something that is not search results.") from None


def provider_in(settings: Settings) -> Provider | None:
    if url := settings.spadework_searxng_url:
        fix = "An admin must add json to search.formats in its settings.yml."
        limiter = "Its limiter blocks programs: an admin must turn it off, or put this host in its pass_ip."
        url = re.sub("/(search/)?$", "/search", url)
        return Provider("SearXNG", "GET", url, "q", {"format": "json"}, fix, if_limited=limiter)
    if key := settings.brave_api_key:
        url, fix = "https://api.search.brave.com/res/v1/web/search", "An admin must check BRAVE_API_KEY."
        headers = {"X-Subscription-Token": key.get_secret_value()}
        return Provider("Brave", "GET", url, "q", {"count": _RESULTS}, fix, headers)
    if key := settings.tavily_api_key:
        url, fix = "https://api.tavily.com/search", "An admin must check TAVILY_API_KEY."
        headers = {"Authorization": f"Bearer {key.get_secret_value()}"}
        return Provider("Tavily", "POST", url, "query", {"max_results": _RESULTS}, fix, headers)
    return None


@dataclass(frozen=True)
class Searching:
    provider: Provider
    http: aiohttp.ClientSession
    turn: ThisTurn

    async def web_search(
        self, query: Annotated[str, Field(min_length=1, max_length=400)], context: ToolContext
    ) -> ToolOutput:
        """Search the public web. The query leaves the company, so keep names of customers and other internal
        details out of it. fetch_url reads a result in full."""
        query = " ".join(query.split())
        context.show(one_line(f"Web search: {query}", 120))
        await self.turn.answer.add_working(f"Sent to {self.provider.name}:\n\n    {query}")
        found = await self.provider.search(self.http, query)
        hits = [each for each in found if each.url.startswith(("http://", "https://"))][:_RESULTS]
        sources = [Source(label=_plain(each.title, 100) or each.url, url=each.url) for each in hits]
        entries = [
            f"{source.label}\n{source.url}\n{_plain(hit.content or hit.description, 500)}"
            for source, hit in zip(sources, hits, strict=True)
        ]
        return ToolOutput("\n\n".join(entries) or "Nothing was found.", sources, [each.url for each in hits])


def _plain(markup: str | None, longest: int) -> str:
    return one_line(html.unescape(re.sub("</?(strong|b|em)>", "", markup or "")), longest)
