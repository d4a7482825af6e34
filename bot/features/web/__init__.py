"""Reading web pages."""

from contextlib import closing

from bot.config.settings import Settings
from bot.features import Feature, ThisTurn
from bot.features.web.fetching import Fetching
from core.tools import ToolSet
from core.tools.documents.document import OpenDocuments
from core.tools.documents.helpers import Helpers


class Web(Feature):
    tool_set_ids = ("web",)

    def __init__(self, settings: Settings, helpers: Helpers) -> None:
        self._domains = settings.spadework_fetch_domains
        self._networks = settings.spadework_fetch_networks
        self._proxy = settings.spadework_fetch_proxy
        self._helpers = helpers

    def tool_sets(self, turn: ThisTurn) -> list[ToolSet]:
        documents = turn.cleanup.enter_context(closing(OpenDocuments(self._helpers)))
        if turn.audience.has_outsiders:  # they get only what they could fetch themselves
            return [Fetching(documents, proxy=self._proxy).tool_set()]
        return [Fetching(documents, self._domains, self._networks, proxy=self._proxy).tool_set()]
