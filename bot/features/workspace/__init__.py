"""Reading, searching and writing Slack."""

from bot.features import Feature, ThisTurn
from bot.features.workspace.reading import Reading
from bot.features.workspace.search import Search
from bot.features.workspace.writing import Writing
from bot.slack.client import Slack
from core.tools import ToolSet, tool


class Workspace(Feature):
    tool_set_ids = ("slack", "slack_write")

    def __init__(self, slack: Slack, context_tokens: int) -> None:
        self._slack = slack
        self._context_tokens = context_tokens

    def tool_sets(self, turn: ThisTurn) -> list[ToolSet]:
        reading = Reading(self._slack, turn.audience, self._context_tokens)
        search = Search(self._slack, turn.audience, reading, turn.action_token)
        reads = (
            reading.read_channel,
            reading.read_thread,
            search.search_messages,
            reading.list_channels,
            reading.look_up_user,
        )
        writes = Writing(self._slack, turn.audience, reading).tools()
        return [
            ToolSet("slack", "Read and search Slack", [tool(each, writes=False) for each in reads]),
            ToolSet("slack_write", "Post, upload or react in Slack, apart from the answer", writes),
        ]
