"""Reading web pages, and searching the web."""

from contextlib import closing

from aiohttp import ClientSession

from bot.config.settings import Settings
from bot.features import Feature, Finding, OfferedSet, ThisTurn
from bot.features.web.fetching import Fetching
from bot.features.web.searching import Searching, provider_in
from core.tools import ToolError, tool
from core.tools.documents.document import OpenDocuments
from core.tools.documents.fetcher import Fetcher
from core.tools.documents.helpers import Helpers


class Web(Feature):
    tool_set_ids = ("web",)

    def __init__(self, settings: Settings, http: ClientSession, helpers: Helpers) -> None:
        self._domains = settings.spadework_fetch_domains
        self._networks = settings.spadework_fetch_networks
        self._proxy = settings.spadework_fetch_proxy
        self._provider = provider_in(settings)
        self._http = http
        self._helpers = helpers
        if self._provider:
            self.announced = [f"web search, whose queries go to {self._provider.name}"]

    async def tool_sets(self, turn: ThisTurn) -> list[OfferedSet]:
        documents = turn.cleanup.enter_context(closing(OpenDocuments(self._helpers)))
        if turn.audience.has_outsiders:  # they get only what they could fetch themselves
            fetching = Fetching(documents, Fetcher(proxy=self._proxy))
        else:
            fetching = Fetching(documents, Fetcher(self._networks, self._proxy), self._domains)
        search = [Searching(self._provider, self._http, turn).web_search] if self._provider else []
        tools = [tool(each, writes=False) for each in search]
        return [
            OfferedSet(**vars(fetching.tool_set())),
            OfferedSet("web", "Search the public web", tools, promises={"web_search": "search the web"}),
        ]

    async def examine(self) -> list[Finding]:
        if not self._provider:
            return []
        try:
            await self._provider.search(self._http, "slack")
        except ToolError as error:
            return [Finding("FAIL", f"Web search: {error}")]
        return [Finding("ok", f"Web search works, through {self._provider.name}")]
