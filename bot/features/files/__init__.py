"""Reading the files that people share in Slack, doing sums on them, and handing files back."""

from collections.abc import Callable, Collection, Sequence
from contextlib import closing

from bot.features import Feature, OfferedSet, ThisTurn
from bot.features.files.data import Data
from bot.features.files.reading import FileReader, are_unchanged
from bot.slack.archived import MessageArchive
from bot.slack.audience import Audience
from bot.slack.client import Slack
from bot.slack.door import Door
from bot.slack.ground import Ground
from core.tools import tool
from core.tools.documents.document import OpenDocuments
from core.tools.documents.helpers import Helpers


class Files(Feature):
    tool_set_ids = ("slack", "data")

    def __init__(self, slack: Slack, door: Door, archive: MessageArchive | None, helpers: Helpers) -> None:
        self._archive = archive
        self._slack = slack
        self._door = door
        self._helpers = helpers

    async def tool_sets(self, turn: ThisTurn) -> list[OfferedSet]:
        documents = turn.cleanup.enter_context(closing(OpenDocuments(self._helpers)))
        reading = FileReader(self._slack, self._door, self._archive, turn, documents)
        data = Data(turn, self._slack, self._door, self._archive, reading, documents)
        sums: Sequence[Callable[..., object]] = (data.query_tables, data.draw_chart, data.export_table)
        purpose = (
            "Exact totals and counts, by SQL over shared files or a channel; charts and files to hand back"
        )
        if not turn.is_on("slack"):  # then no file or channel may be read, by any tool
            sums, purpose = (), "Hand back a text file that you write"
        tools = [tool(each, writes=False) for each in (*sums, data.attach_file)]
        return [
            OfferedSet("slack", "Read shared files and images", [tool(reading.read_file, writes=False)]),
            OfferedSet("data", purpose, tools, promises={"draw_chart": "attach charts and files"}),
        ]

    async def still_hold(self, grounds: Collection[Ground], audience: Audience) -> bool:
        return await are_unchanged(self._slack, self._door, grounds)
