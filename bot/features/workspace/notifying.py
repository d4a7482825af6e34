"""Whom a post names. Its text never notifies anyone: a line that code writes under it does."""

import re
from collections.abc import Collection, Mapping
from dataclasses import dataclass, field

from bot.slack.audience import Audience
from bot.slack.directory import Channel
from bot.slack.markup import CODE, PERSON_OR_GROUP, at_name, mentions_in
from core.tools import ToolError
from core.types import Json

MOST_NOTIFIED = 10
_WORD = r"\w+(?:[.'-]\w+)*"
_NAMING = re.compile(
    rf"{CODE}|{PERSON_OR_GROUP}|(?<![\w/@])@(?P<words>{_WORD}(?: {_WORD}){{0,3}})", re.DOTALL
)
_BROADCASTS = ("here", "channel", "everyone")


@dataclass
class Named:
    text: str = ""  # with names in place of mentions
    notified: dict[str, str] = field(default_factory=dict)  # names by id
    left_out: dict[str, str] = field(default_factory=dict)  # why, by name

    @property
    def shown(self) -> Json:
        reasons = "\n".join(f"{name}: {why}" for name, why in self.left_out.items())
        shown = {"This will notify": ", ".join(self.notified.values()), "This will not notify": reasons}
        return {label: value for label, value in shown.items() if value}


async def named_in(text: str, channel: Channel, audience: Audience, allowed_groups: Collection[str]) -> Named:
    if not (namings := [each for each in _NAMING.finditer(text) if not each["code"]]):
        return Named(text)
    directory = audience.directory
    members = {each async for each in directory.members(channel.id)}
    people = {id: await directory.person(id) for id in list(dict.fromkeys(mentions_in(text)))[:50]}
    if first_handle := next((each["words"] for each in namings if each["words"]), None):
        await directory.roster.find(first_handle)  # which reads the list if it lacks that name
        people = {**directory.roster.people, **people}
    if not audience.is_among_members:  # they see only who is here, and Slack gives them no user groups
        people = {id: person for id, person in people.items() if id in members}
    groups = await directory.groups() if audience.is_among_members else {}
    names = {**groups, **{id: person.name for id, person in people.items()}}
    by_spelling = {handle: [id] for id, handle in groups.items()}
    for person in people.values():
        for spelling in () if person.has_left else person.spellings:
            by_spelling.setdefault(spelling, []).append(person.id)
    named = Named()

    def spell(found: re.Match[str]) -> str:
        if id := found["id"] or _whose(found["words"] or "", by_spelling, members):
            name = at_name(id, names)
            if id.startswith("S") and (id not in allowed_groups or id not in groups):
                named.left_out[name] = "an admin has not allowed that for this group"
            elif id.startswith("S") or (id in members and id in people and not people[id].is_bot):
                named.notified[id] = name
            else:
                named.left_out[name] = f"not a person in {channel.label}"
        words = at_name(found["id"], names) if found["id"] else found[0]
        return words if found["code"] or id in named.notified else words.replace("@", "＠")

    named.text = _NAMING.sub(spell, text)
    if len(named.notified) > MOST_NOTIFIED:
        raise ToolError(
            f"text: a post can notify {MOST_NOTIFIED} people, and this names {len(named.notified)}."
        )
    return named


def _whose(words: str, by_spelling: Mapping[str, list[str]], members: Collection[str]) -> str:
    """The longest name that the words start with."""
    parts = words.casefold().split()
    for count in range(len(parts), 0, -1):
        name = " ".join(parts[:count]).removesuffix("'s")
        if name not in _BROADCASTS and (ids := by_spelling.get(name)):
            here = [id for id in ids if id in members]
            if here[1:]:
                raise ToolError(f"text: several people there are called {name}. Choose with look_up_user.")
            return (here or ids)[0]
    return ""
