"""Reading the files that people share in Slack, doing sums on them, and handing files back."""

from collections.abc import Callable, Collection, Sequence
from contextlib import closing
from dataclasses import replace

from bot.config.prices import Prices
from bot.config.settings import Settings
from bot.features import Feature, OfferedSet, ThisTurn
from bot.features.files.data import Data
from bot.features.files.labels.examples import SHOW, Examples
from bot.features.files.labels.tool import Labeller
from bot.features.files.reading import FileReader, are_unchanged
from bot.features.files.tables import Tables
from bot.slack.archived import MessageArchive
from bot.slack.audience import Audience
from bot.slack.client import Slack
from bot.slack.directory import Directory
from bot.slack.door import Door
from bot.slack.ground import Ground
from core.store.database import Database
from core.tools import tool
from core.tools.documents.document import OpenDocuments
from core.tools.documents.helpers import Helpers

LABELS = "labels"  # a switch for one tool of `data`


class Files(Feature):
    tool_set_ids = ("slack", "data", LABELS)

    def __init__(
        self,
        settings: Settings,
        slack: Slack,
        database: Database,
        directory: Directory,
        door: Door,
        archive: MessageArchive | None,
        helpers: Helpers,
    ) -> None:
        self._archive = archive
        self._slack = slack
        self._door = door
        self._helpers = helpers
        self._prices = Prices(settings.spadework_prices)
        self._run_tokens = settings.spadework_run_tokens
        self.handlers = {SHOW: Examples(slack, database, directory, door).show}

    async def tool_sets(self, turn: ThisTurn) -> list[OfferedSet]:
        documents = turn.cleanup.enter_context(closing(OpenDocuments(self._helpers)))
        reading = FileReader(self._slack, self._door, self._archive, turn, documents)
        tables = Tables(turn, self._slack, self._door, self._archive, reading, documents)
        data, labeller = Data(turn, self._door, tables), Labeller(tables, self._prices, self._run_tokens)
        sums: Sequence[Callable[..., object]] = (data.query_tables, data.draw_chart, data.export_table)
        purpose = (
            "Exact totals and counts, by SQL over shared files or a channel; charts and files to hand back"
        )
        if not turn.is_on("slack"):  # then no file or channel may be read, by any tool
            sums, purpose = (), "Hand back a text file that you write"
        tools = [tool(each, writes=False) for each in (*sums, data.attach_file)]
        # Nobody has asked a help desk to spend that much.
        if sums and turn.is_on(LABELS) and not (turn.extras and turn.extras.run.is_unasked):
            tools.append(replace(tool(labeller.label_rows, writes=False), is_long=True))
            purpose += "; themes and other counts by meaning, over every message or row"
        promises = {"draw_chart": "attach charts and files"}
        return [
            OfferedSet("slack", "Read shared files and images", [tool(reading.read_file, writes=False)]),
            OfferedSet("data", purpose, tools, promises=promises, overview=labeller.overview),
        ]

    async def still_hold(self, grounds: Collection[Ground], audience: Audience) -> bool:
        return await are_unchanged(self._slack, self._door, grounds)
