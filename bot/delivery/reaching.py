"""Sending one person's approved words to another, in the bot's DM with them."""

import re
from collections.abc import Collection
from dataclasses import dataclass

from bot.delivery.posting import stamp
from bot.slack.audience import Audience
from bot.slack.client import QUIET, Slack, SlackError
from bot.slack.directory import Directory
from bot.slack.ground import MEMBERS, Ground
from bot.slack.person import Person
from bot.store import direct_messages
from bot.store.policy import DMS
from bot.views.blocks import button, section, short
from bot.views.safety import without_pings
from bot.views.split import split_markdown
from core.store.database import Database
from core.tools import ToolError
from core.tools.tool import AccessRefused
from core.types import Json

WRITING = "slack_write"  # the tool set whose switch and approvers hold for all that is said elsewhere
REFUSE = "refuse_messages"  # the button under each message
MESSAGES_A_DAY = 20
_USED_UP = f"I send {MESSAGES_A_DAY} messages a day for one person, and those have gone."
_ID = re.compile(r"<@([UW]\w+)(?:\|[^<>]*)?>|@?([UW](?=[A-Z]*\d)[A-Z0-9]{2,})")


def names_a_person(reference: str) -> bool:
    return reference.strip().startswith("@") or bool(_ID.fullmatch(reference.strip()))


def outgoing(text: str) -> str:
    """The approver reads exactly this, links and all. Only pings are changed, and visibly."""
    if len(split_markdown(text)) != 1:
        raise ToolError("text: it is blank, or too long for one message.")
    return without_pings(text)


@dataclass(frozen=True)
class Reaching:
    slack: Slack
    database: Database
    audience: Audience  # the sender's

    async def recipient(self, reference: str, *, now: bool = True) -> Person:
        """By mention or by name, if they may be written to. Today's limit counts only for `now`."""
        audience, person = self.audience, await self._find(reference.strip())
        if DMS in audience.denied:
            raise AccessRefused("An admin has turned off my direct messages.")
        if person.is_bot or person.is_external or person.has_left:
            raise ToolError(
                f"I can write only to people who are in this workspace, and {person.name} is not."
            )
        if person.id == audience.asker.id:
            return person
        if await direct_messages.refuses(self.database, person.id):
            raise AccessRefused(f"{person.name} takes no messages through me. Write to them yourself.")
        if now and await direct_messages.sent_today(self.database, audience.asker.id) >= MESSAGES_A_DAY:
            raise AccessRefused(_USED_UP)
        return person

    async def _find(self, reference: str) -> Person:
        directory = self.audience.directory
        if id := _ID.fullmatch(reference):
            people = [await directory.person(id[1] or id[2])]
        else:
            matches = await directory.roster.find(reference)
            people = matches.people if matches.are_exact else []
        people = [each for each in people if each.name != each.id and await self._is_within_reach(each)]
        if not people:  # the same words whether or not they exist
            raise AccessRefused("Nobody by that name can be reached from here.")
        if people[1:]:
            choices = ", ".join(f"<@{each.id}> ({each.title or 'no title'})" for each in people[:10])
            raise ToolError(f"Several people have that name. Choose with look_up_user: {choices}.")
        return await directory.person(people[0].id)

    async def _is_within_reach(self, person: Person) -> bool:
        """In Slack, a guest can write only to people with whom they share a channel."""
        audience, directory = self.audience, self.audience.directory
        if audience.is_among_members or await directory.is_member(person.id, audience.place.id):
            return True
        if audience.has_outsiders:
            return False
        own = {each.id for each in await directory.channels(audience.asker.id)}
        return any(each.id in own for each in await directory.channels(person.id))

    async def shown(self, recipient: Person, grounds: Collection[Ground]) -> Json:
        """For the approval. `grounds` are all that the words may have been drawn from."""
        directory = self.audience.directory
        read = {self.audience.place.id, *(each.channel for each in grounds if each.channel)}
        closed = [
            "what only members may see" if id == MEMBERS else (await directory.channel(id)).label
            for id in sorted(read)
            if not await _may_read(directory, recipient, id)
        ]
        shown = {"This will notify": f"{recipient.name}{' (a guest)' if recipient.is_guest else ''}, in a DM"}
        if closed:
            shown["Check the words"] = (
                f"They may draw on {', '.join(closed)}, which {recipient.name} may not read."
            )
        return shown

    async def send(self, recipient: Person, text: str, what: str) -> None:
        """One attempt. `what` is such as "A reminder". Raises SlackError, or AccessRefused at the limit."""
        sender = self.audience.asker
        is_own = sender.id == recipient.id
        whose = f"{what} that you asked for" if is_own else f"{what} from {short(sender.name, 80)}"
        hint = "" if is_own else " I sent it for them. A reply here goes to me, and not to them."
        footer = section(f"_{whose}.{hint}_", None if is_own else button("Stop such messages", REFUSE))
        undo = None if is_own else await direct_messages.reserve(self.database, sender.id, MESSAGES_A_DAY)
        if not (is_own or undo):
            raise AccessRefused(_USED_UP)
        try:
            posted = await self.slack.once(
                "chat.postMessage",
                channel=recipient.id,
                text=f"{whose}: {short(text, 200)}",
                blocks=[{"type": "markdown", "text": text}, footer],
                metadata=stamp("write"),
                **QUIET,
            )
        except SlackError as error:
            if undo and not error.maybe_applied:
                await self.database.write(undo)
            raise
        await self.database.write(*direct_messages.note_sent(posted["channel"], posted["ts"]))


async def _may_read(directory: Directory, person: Person, channel: str) -> bool:
    if channel == MEMBERS:
        return not person.is_guest
    is_open = (await directory.channel(channel)).is_public and not person.is_guest
    return is_open or await directory.is_member(person.id, channel)
