"""Who stands behind an admin's list of approvers just now, and which of them may be shown a request."""

import asyncio
import re
from collections.abc import Sequence

from bot.slack.directory import Channel, Directory
from bot.slack.markup import PERSON_OR_GROUP
from bot.slack.person import Person

MOST_ASKED = 20


async def approver_ids(directory: Directory, named: Sequence[str], asker: str) -> list[str]:
    """Nobody approves their own request."""
    ids: list[str] = []
    for found in re.finditer(PERSON_OR_GROUP, " ".join(named)):
        ids += await directory.group_members(found["id"]) if found["id"].startswith("S") else [found["id"]]
    return [id for id in dict.fromkeys(ids) if id != asker]


async def present_approvers(directory: Directory, named: Sequence[str], asker: str) -> list[Person]:
    ids = (await approver_ids(directory, named, asker))[: 3 * MOST_ASKED]
    people = await asyncio.gather(*map(directory.person, ids))
    return [each for each in people if not each.has_left and not each.is_bot]


async def who_may_see(
    directory: Directory, people: Sequence[Person], place: Channel, *, is_private: bool
) -> list[Person]:
    """A private run has read something that is kept from guests."""
    members = {each async for each in directory.members(place.id)}

    def may_see(person: Person) -> bool:
        if person.is_guest or person.is_external:
            return person.id in members and not is_private
        return place.is_public or person.id in members

    return [each for each in people if may_see(each)][:MOST_ASKED]
