"""Whom a post names. Its text never notifies anyone: a line that code writes under it does."""

import re
from collections.abc import Collection, Mapping
from dataclasses import dataclass, field

from bot.slack.audience import Audience
from bot.slack.directory import Channel
from bot.slack.markup import BARE_ID, CODE, PERSON_OR_GROUP, at_name
from core.text import URL
from core.tools import ToolError
from core.types import Json

MOST_NOTIFIED = 10
_LONGEST_NAME = 80
# Of a script that puts spaces around a name, which Thai, Chinese, Japanese and Korean need not do.
_LETTER = r"[^\W_\u0e00-\u0e7f\u2e80-\ud7af]"
_WORD_GOES_ON = re.compile(rf"(?!['’]s\b)[._'’-]?{_LETTER}")
_ADDRESS = rf"(?i:{URL.pattern})|(?a:(?<![\w.-])(?:[\w-]+\.)+)[a-z]{{2,}}[/?][^\s<>`]*"
_NAMING = re.compile(
    rf"{CODE}|(?P<address>{_ADDRESS})|{PERSON_OR_GROUP}"
    rf"|(?<!{_LETTER})(?:{BARE_ID}|@(?P<word>_*[^\W_]+(?:[._'’-][^\W_]+)*))",
    re.DOTALL,
)
_BROADCASTS = ("here", "channel", "everyone")


@dataclass
class Named:
    text: str = ""  # with names in place of mentions
    notified: dict[str, str] = field(default_factory=dict)  # names by id
    left_out: dict[str, str] = field(default_factory=dict)  # why, by name

    @property
    def reasons(self) -> str:
        return "\n".join(f"{name}: {why}" for name, why in self.left_out.items())

    @property
    def shown(self) -> Json:
        shown = {"This will notify": ", ".join(self.notified.values()), "This will not notify": self.reasons}
        return {label: value for label, value in shown.items() if value}


async def named_in(text: str, channel: Channel, audience: Audience, allowed_groups: Collection[str]) -> Named:
    if not (namings := [each for each in _NAMING.finditer(text) if not (each["code"] or each["address"])]):
        return Named(text)
    directory = audience.directory
    members = {each async for each in directory.members(channel.id)}
    ids = dict.fromkeys(id for each in namings if (id := each["id"] or each["bare_id"]) and id[0] != "S")
    people = {id: await directory.person(id) for id in list(ids)[:50]}
    if first := next((each for each in namings if each["word"]), None):
        await directory.roster.find(_after_the_at(first))  # which reads the list if it lacks that name
        people = {**directory.roster.people, **people}
    if not audience.is_among_members:  # they see only who is here, and Slack gives them no user groups
        people = {id: person for id, person in people.items() if id in members}
    groups = await directory.groups() if audience.is_among_members else {}
    names = {**groups, **{id: person.name for id, person in people.items()}}
    by_spelling = {handle: [id] for id, handle in groups.items()}
    for person in people.values():
        for spelling in () if person.has_left else person.spellings:
            by_spelling.setdefault(_folded(spelling), []).append(person.id)
    named, position = Named(), 0
    while found := _NAMING.search(text, position):
        named.text += text[position : found.start()]
        id, words, position = found["id"] or found["bare_id"], found[0], found.end()
        if found["code"] or found["address"]:
            named.text += words
            continue
        if id:
            words = at_name(id, names)
        elif spelling := _name_at_start(_after_the_at(found), by_spelling):
            id, words = _whose(spelling, by_spelling, members), f"@{spelling}"
            position = found.start() + len(words)
        if not id:
            is_broadcast = _folded(found["word"]) in _BROADCASTS
            named.left_out[words] = (
                "I never notify a whole channel" if is_broadcast else "I know nobody by that name"
            )
        elif id.startswith("S") and (id not in allowed_groups or id not in groups):
            named.left_out[at_name(id, names)] = "an admin has not allowed that for this group"
        elif id.startswith("S") or (id in members and id in people and not people[id].is_bot):
            named.notified[id] = at_name(id, names)
        else:
            named.left_out[at_name(id, names)] = f"not a person in {channel.label}"
        named.text += words if id in named.notified else words.replace("@", "＠")
    named.text += text[position:]
    if len(named.notified) > MOST_NOTIFIED:
        raise ToolError(
            f"text: a post can notify {MOST_NOTIFIED} people, and this names {len(named.notified)}."
        )
    return named


def _after_the_at(found: re.Match[str]) -> str:
    """Enough for a name, and to see whether its last word ends there."""
    return found.string[found.start("word") : found.start("word") + _LONGEST_NAME + 3]


def _name_at_start(text: str, spellings: Collection[str]) -> str:
    """The longest one, as the text writes it."""
    for end in range(min(len(text), _LONGEST_NAME), 0, -1):
        name = _folded(text[:end])
        if name in spellings and name not in _BROADCASTS and not _WORD_GOES_ON.match(text, end):
            return text[:end]
    return ""


def _whose(name: str, by_spelling: Mapping[str, list[str]], members: Collection[str]) -> str:
    ids = by_spelling[_folded(name)]
    here = {id for id in ids if id in members}
    if len(here) > 1:
        raise ToolError(f"text: several people there are called {name}. Choose with look_up_user.")
    return here.pop() if here else ids[0]


def _folded(name: str) -> str:
    return name.casefold().replace("’", "'")
