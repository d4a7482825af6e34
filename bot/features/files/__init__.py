"""Reading the files that people share in Slack."""

from contextlib import closing

from bot.features import Feature, ThisTurn
from bot.features.files.reading import Reading
from bot.slack.client import Slack
from core.tools import ToolSet, tool
from core.tools.documents.document import OpenDocuments
from core.tools.documents.helpers import Helpers


class Files(Feature):
    tool_set_ids = ("slack",)

    def __init__(self, slack: Slack, helpers: Helpers) -> None:
        self._slack = slack
        self._helpers = helpers

    def tool_sets(self, turn: ThisTurn) -> list[ToolSet]:
        documents = turn.cleanup.enter_context(closing(OpenDocuments(self._helpers)))
        reading = Reading(self._slack, turn.audience, documents)
        return [ToolSet("slack", "Read shared files and images", [tool(reading.read_file, writes=False)])]
