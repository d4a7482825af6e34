"""The guests in a channel, who read along and may read less than the asker."""

import asyncio
from collections.abc import Collection

from bot.slack.client import SlackError
from bot.slack.directory import Channel, Directory
from bot.slack.ground import MEMBERS

_ROLES_SECONDS = 300  # how long it can go unnoticed that a member has become a guest
_MOST_LOOKED_UP = 30


class Guests:
    """For one turn. It asks Slack nothing until another channel is read."""

    def __init__(self, directory: Directory, place: Channel) -> None:
        self._directory = directory
        self._place = place
        self._present: set[str] | None = None
        self._may_read = {place.id: True}

    async def may_all_read(self, channels: Collection[str]) -> bool:
        """In doubt, False."""
        for channel in set(channels):
            if channel not in self._may_read:
                self._may_read[channel] = await self._are_all_in(channel)
            if not self._may_read[channel]:
                return False
        return True

    async def present(self) -> set[str]:
        """With anyone whose role cannot be had just now."""
        if self._present is None:
            self._present = set() if self._place.is_dm else await self._find()
        return self._present

    async def _are_all_in(self, channel: str) -> bool:
        try:
            guests = await self.present()
            if not guests or channel == MEMBERS:
                return not guests
            return guests <= {each async for each in self._directory.members(channel)}
        except SlackError as error:
            if error.can_heal:
                raise
            return False

    async def _find(self) -> set[str]:
        directory, roster = self._directory, self._directory.roster
        members = [each async for each in directory.members(self._place.id)]
        await asyncio.wait([roster.refresh(max_age=_ROLES_SECONDS)], timeout=1)
        if sum(id not in roster.people for id in members) > _MOST_LOOKED_UP:
            await asyncio.wait([roster.refresh(max_age=0)], timeout=10)
        people = [roster.people[id] for id in members if id in roster.people]
        unknown = [id for id in members if id not in roster.people]
        people += await asyncio.gather(*map(directory.person, unknown[:_MOST_LOOKED_UP]))
        guests = {each.id for each in people if (each.is_guest or each.is_external) and not each.is_bot}
        return guests.union(unknown[_MOST_LOOKED_UP:])
