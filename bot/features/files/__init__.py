"""Reading the files that people share in Slack, doing sums on them, and handing files back."""

from contextlib import closing

from bot.config.logs import Scrubber
from bot.features import Feature, ThisTurn
from bot.features.files.data import Data
from bot.features.files.reading import Reading
from bot.slack.client import Slack
from core.tools import ToolSet, tool
from core.tools.documents.document import OpenDocuments
from core.tools.documents.helpers import Helpers


class Files(Feature):
    tool_set_ids = ("slack", "data")

    def __init__(self, slack: Slack, helpers: Helpers, scrub: Scrubber) -> None:
        self._slack = slack
        self._helpers = helpers
        self._scrub = scrub

    async def tool_sets(self, turn: ThisTurn) -> list[ToolSet]:
        documents = turn.cleanup.enter_context(closing(OpenDocuments(self._helpers)))
        reading = Reading(self._slack, turn.audience, documents)
        data = Data(turn, self._slack, reading, documents, self._scrub)
        sums = (data.query_tables, data.draw_chart, data.export_table, data.attach_file)
        purpose = (
            "Exact totals and counts, by SQL over shared files or a channel; charts and files to hand back"
        )
        return [
            ToolSet("slack", "Read shared files and images", [tool(reading.read_file, writes=False)]),
            ToolSet("data", purpose, [tool(each, writes=False) for each in sums]),
        ]
