"""Reading, searching and writing Slack."""

import asyncio
from functools import partial

from bot.commands import Subcommand
from bot.delivery.reaching import REFUSE, WRITING
from bot.features import Feature, OfferedSet, ThisTurn
from bot.features.workspace.canvas_editing import CanvasEditing
from bot.features.workspace.canvases import Canvases
from bot.features.workspace.joining import Joining
from bot.features.workspace.permissions import Permissions
from bot.features.workspace.reading import MessageReader
from bot.features.workspace.search import Search
from bot.features.workspace.writing import Writing
from bot.slack.archived import MessageArchive
from bot.slack.client import Slack, SlackError
from bot.slack.door import Door
from core.store.database import Database
from core.tools import tool

_LISTING_SECONDS = 0.5
_LISTING_CHARACTERS = 2500


class Workspace(Feature):
    tool_set_ids = ("slack", WRITING)

    def __init__(
        self,
        slack: Slack,
        database: Database,
        door: Door,
        archive: MessageArchive | None,
        context_tokens: int,
    ) -> None:
        self._archive = archive
        self._database = database
        self._door = door
        self._slack = slack
        self._context_tokens = context_tokens
        join = Subcommand("#channel…|all", "Join public channels", Joining(slack, database).command)
        permissions = Permissions(slack, database)
        self.commands = {
            "join": join,
            "groups": Subcommand(
                "[allow|clear @group…]", "User groups that a post may notify", permissions.groups
            ),
            "messages": Subcommand(
                "[on|off]", "Whether I write to you for others", permissions.messages, for_everyone=True
            ),
        }
        self.handlers = {REFUSE: permissions.refuse}

    async def tool_sets(self, turn: ThisTurn) -> list[OfferedSet]:
        reading = MessageReader(self._slack, self._door, self._archive, turn, self._context_tokens)
        search = Search(self._slack, self._archive, turn, reading)
        reads = (
            reading.read_channel,
            reading.read_thread,
            search.search_messages,
            reading.list_channels,
            reading.look_up_user,
        )
        writes = [
            *Writing(self._slack, self._database, turn, reading).tools(),
            Canvases(self._slack, turn.audience).tool(),
            CanvasEditing(self._slack, self._door, turn).tool(),
        ]
        return [
            OfferedSet(
                "slack",
                "Read and search Slack",
                [tool(each, writes=False) for each in reads],
                search_tool=search.search_messages.__name__,
                overview=partial(self._list_channels, turn),
            ),
            OfferedSet(
                WRITING,
                "Apart from the answer: post, notify or DM people, upload, react, or make or edit a canvas",
                writes,
            ),
        ]

    async def _list_channels(self, turn: ThisTurn) -> str:
        """Only the channels that take no look at the asker's memberships, and only if Slack is quick."""
        try:
            async with asyncio.timeout(_LISTING_SECONDS):
                channels = await turn.audience.readable_without_membership()
                has_guests = any(each.is_guest for each in turn.audience.directory.roster.people.values())
                if has_guests and await turn.answer.guests.present():
                    return ""  # they cannot browse channels; list_channels makes the run private
        except (SlackError, TimeoutError):
            return ""
        lines = [each.described for each in channels if not each.is_archived]
        shown, room = [], _LISTING_CHARACTERS
        for line in sorted(lines):
            if (room := room - len(line)) > 0:
                shown.append(line)
        if not shown:
            return ""
        if len(shown) < len(lines) or turn.audience.place.is_dm:
            shown.append("and others, which list_channels shows")
        return "\n".join(["Channels that can be read:", *shown]).strip()
