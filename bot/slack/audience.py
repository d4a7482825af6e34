"""The audience rule: what may be read on behalf of one person, for an answer that lands in one place."""

import asyncio
import re
from collections.abc import Collection, Sequence
from dataclasses import dataclass
from typing import Self

from bot.slack.client import SlackError
from bot.slack.directory import RIGHTS_SECONDS, Channel, Directory
from bot.slack.door import Door, taken_out
from bot.slack.ground import MEMBERS
from bot.slack.person import Person
from core.tools import ToolError
from core.tools.tool import AccessRefused
from core.types import Json

# A word in capitals with no digit may be an id or a name (#DEPLOYS), so the name is tried first.
_CHANNEL_ID = re.compile(r"(?:<#|/archives/|^#?(?=[A-Z]*\d))([CGD][A-Z0-9]{2,})(?![\w-])")


@dataclass(frozen=True)
class Audience:
    asker: Person
    place: Channel
    directory: Directory
    denied: Collection[str] = ()
    can_ask_in_dm: bool = True
    thread_ts: str = ""
    forgotten_at: str = ""  # nothing that was said in that thread before this may be read back into it

    @classmethod
    async def of(cls, user: str, channel: str, directory: Directory, denied: Collection[str] = ()) -> Self:
        return cls(
            *await asyncio.gather(directory.person(user), directory.channel(channel)), directory, denied
        )

    @property
    def has_outsiders(self) -> bool:
        return self.place.is_shared or self.asker.is_external

    @property
    def history_scope(self) -> str:
        """Names a history. Findings made with wider rights must not reach a turn with narrower ones."""
        if self.has_outsiders:
            return "shared"
        return self.asker.id if self.asker.is_guest else ""

    @property
    def is_among_members(self) -> bool:
        return not self.has_outsiders and not self.asker.is_guest

    def allows(self, channel: Channel, is_member: bool) -> bool:
        if channel.id == self.place.id:
            return True
        if self.has_outsiders or channel.id in self.denied or (self.asker.is_guest and not is_member):
            return False
        return channel.is_public or (self.place.is_dm and is_member)

    async def admit(self, door: Door, channel_id: str, messages: Sequence[Json]) -> list[Json]:
        """Through the door, and without what was said in this conversation before it was forgotten."""
        return [
            taken_out(each) if self._is_forgotten(channel_id, each) else each
            for each in await door.admit(channel_id, messages)
        ]

    def _is_forgotten(self, channel_id: str, message: Json) -> bool:
        if channel_id != self.place.id or message["ts"] >= self.forgotten_at:
            return False
        return self.place.is_dm or self.thread_ts in (message["ts"], message.get("thread_ts"))

    async def may_read(self, channel_id: str, max_age: float = RIGHTS_SECONDS) -> bool:
        if channel_id == self.place.id:
            return True
        if channel_id == MEMBERS:
            return self.is_among_members
        try:
            channel = await self.directory.channel(channel_id, max_age)
            if self.allows(channel, is_member=False):
                return True
            if not self.allows(channel, is_member=True):
                return False
            return await self.directory.is_member(self.asker.id, channel.id)
        except SlackError as error:
            if error.can_heal:
                raise
            return False

    async def readable_channels(self) -> list[Channel]:
        if self.has_outsiders:
            return [self.place]
        needs_membership = self.asker.is_guest or self.place.is_dm
        joined = (
            {each.id for each in await self.directory.channels(self.asker.id)} if needs_membership else set()
        )
        channels = [*await self.directory.closed_channels(), *await self.directory.channels()]
        return list({each.id: each for each in channels if self.allows(each, each.id in joined)}.values())

    async def readable_without_membership(self) -> list[Channel]:
        if self.history_scope:
            return []
        return [each for each in await self.directory.channels() if self.allows(each, is_member=False)]

    async def find(self, reference: str) -> Channel:
        """A channel by id, name, link or <#…> reference, if it may be read."""
        reference = reference.strip().strip("\"'“”‘’")
        if found := _CHANNEL_ID.search(reference):
            id = found[1]
        elif reference.lower().lstrip("#") == self.place.name:
            id = self.place.id
        elif not self.has_outsiders and (named := await self.directory.channel_named(reference)):
            id = named.id
        else:
            id = reference if re.fullmatch("[CGD][A-Z]{8,}", reference) else ""
        if id and await self.may_read(id):
            return await self.directory.channel(id)
        raise self.refusal("channel")

    def refusal(self, argument: str) -> ToolError:
        """The same words whether or not the thing exists, so that they give nothing away."""
        if self.has_outsiders:
            why = "people from another organisation are here, so only this channel can be read"
        elif self.place.is_dm:
            why = "it does not exist, or one of us has no access to it"
        else:
            why = "it does not exist or may not be read from here"
            if self.can_ask_in_dm:
                why += ". If it is private, ask me in a DM"
        return AccessRefused(f"{argument}: refused, because {why}.")
