"""Reading channels, threads and people."""

import re
import time
from collections.abc import Sequence
from dataclasses import replace
from datetime import datetime, timedelta
from typing import Annotated

from pydantic import Field

from bot.features import ThisTurn
from bot.slack.archived import MessageArchive
from bot.slack.client import Slack
from bot.slack.directory import Channel
from bot.slack.door import Door
from bot.slack.ground import CHANNEL_NAME, Ground, of_messages
from bot.slack.lines import UNCHECKED, WHAT_UNCHECKED_MEANS, Line, as_lines
from bot.slack.markup import mentions_in
from bot.slack.person import Person
from core.text import clip
from core.tools import Source, ToolContext, ToolError, ToolOutput
from core.types import Json

Moment = Annotated[
    str, Field(description="ISO date or time (the asker's zone unless given), or an age such as 12h or 7d")
]
PAGE_CHARACTERS = 30_000
_LONGEST_REPLY = 400
_AGE = re.compile(r"(\d{1,4})\s*([a-z]+?)s?(?: ago)?")
_MINUTES_IN = {
    "m|min|minute": 1,
    "h|hr|hour": 60,
    "d|day": 1440,
    "w|week": 10_080,
    "mo|month": 43_200,
    "y|year": 525_600,
}
USER_ID = re.compile(r"\b[UW][A-Z0-9]{8,}\b|\b[UW](?=[A-Z]*\d)[A-Z0-9]{2,}\b")
_TIMESTAMP = re.compile(r"(?:thread_ts=|/p|^)(\d{10})\.?(\d{6})\b")


def message_ts(reference: str, argument: str, *, of_thread: bool) -> str:
    """From a timestamp or a permalink, which for a reply names its thread too."""
    found = _TIMESTAMP.findall(reference.strip())
    if not found:
        raise ToolError(
            f"{argument}: give a reference that a result showed, or a message's link or timestamp."
        )
    return ".".join(found[-1 if of_thread else 0])


def _involves(message: Json, person: str) -> bool:
    return person in (
        message.get("user"),
        *message.get("reply_users", []),
        *mentions_in(message.get("text") or ""),
    )


def _describe(person: Person) -> str:
    facts = [f"{person.name} ({person.id})", person.title or "no title", f"time zone {person.zone}"]
    if person.is_guest:
        facts.append("guest")
    if person.is_external:
        facts.append("from outside this workspace")
    return ", ".join(facts)


class MessageReader:
    def __init__(
        self, slack: Slack, door: Door, archive: MessageArchive | None, turn: ThisTurn, context_tokens: int
    ) -> None:
        self._page_characters = min(PAGE_CHARACTERS, context_tokens // 3)
        self._slack = slack
        self._door = door
        self._turn = turn
        self._audience = turn.audience
        self._archive = archive

    async def list_channels(self, name_contains: str = "") -> str:
        """List the channels that can be read for this request, with their purposes."""
        channels = [
            each for each in await self._audience.readable_channels() if name_contains.lower() in each.name
        ]
        await self._turn.rest_on(Ground(CHANNEL_NAME, each.id) for each in channels)
        return "\n".join(each.described for each in channels) or "There are none."

    async def read_channel(
        self,
        channel: str,
        context: ToolContext,
        since: Moment = "",
        until: Moment = "",
        limit: Annotated[int, Field(ge=1, le=200)] = 50,
        involving_asker: bool = False,
    ) -> ToolOutput:
        """Read a channel's latest messages in a time range, oldest first. `channel` is a name or an id.
        A thread shows at most its latest replies: use read_thread for the rest. `involving_asker` keeps to
        threads in which the asker wrote or was named."""
        target = await self._audience.find(channel)
        context.show(f"Reading {target.label}")
        oldest, latest = self.timestamp(since, "since"), self.timestamp(until, "until")
        involving, notes = self._audience.asker.id if involving_asker else "", []
        messages = None
        if self._archive:
            messages = await self._archive.channel(target.id, oldest, latest, involving, limit + 1)
        is_from_slack = messages is None
        if messages is None:
            messages = await self._history(target, oldest, latest, limit + 1)
            notes = ["Older threads that got replies in this range could not be found."] if oldest else []
        lines = self.fit(await self.lines(messages[:limit], target))
        if len(lines) < len(messages):
            last = messages[len(lines) - 1]
            notes.append(
                f'There are older messages: call again with until="{last.get("listed_at", last["ts"])}".'
            )
        if involving and is_from_slack:
            lines = [line for line, each in zip(lines, messages, strict=False) if _involves(each, involving)]
            notes.append("Threads that name the asker only in a reply could not be found.")
        if involving:
            notes.append("Threads that do not involve the asker are left out.")
        if is_from_slack:
            return self.output(target, lines[::-1], " ".join(notes))
        if self._archive and len(messages) <= limit:
            completeness = await self._archive.completeness(target.id)
            if completeness and completeness.since > float(oldest or 0):
                notes.append(f"{completeness.in_words(self._audience.asker.zone)}.")
        return self.output(target, await self._with_replies(lines, messages, target), " ".join(notes))

    async def _with_replies(self, lines: list[Line], messages: list[Json], channel: Channel) -> list[Line]:
        """Oldest first. Where a thread ended up is what someone who is catching up needs to know."""
        last = [(each["ts"], r) for each in messages[: len(lines)] for r in each.get("last_replies", [])]
        replies = [
            replace(line, text=f"  ↳ {clip(line.text, _LONGEST_REPLY)}")
            for line in await self.lines([reply for _, reply in last], channel)
        ]
        threads = {line.ts: [line] for line in reversed(lines)}
        for (parent, _), reply in zip(last, self.fit([*lines, *replies])[len(lines) :], strict=False):
            if reply.ts != parent:
                threads[parent].append(reply)
        return [line for thread in threads.values() for line in thread]

    async def _history(
        self, channel: Channel, oldest: str | None, latest: str | None, most: int
    ) -> list[Json]:
        messages: list[Json] = []
        async for message in self._slack.each(
            "conversations.history", "messages", channel=channel.id, limit=most, oldest=oldest, latest=latest
        ):
            messages.append(message)
            if len(messages) == most:
                break
        return messages

    async def _replies(self, channel: Channel, root: str, after: str | None, most: int) -> list[Json]:
        messages: list[Json] = []
        async for message in self._slack.each(
            "conversations.replies", "messages", channel=channel.id, ts=root, oldest=after, limit=most
        ):
            if not after or message["ts"] > after:  # Slack repeats the root
                messages.append(message)
            if len(messages) == most:
                break
        return messages

    async def read_thread(
        self, thread: str, context: ToolContext, channel: str = "", after: str = ""
    ) -> ToolOutput:
        """Read a thread. `thread` is the reference or the link of any message in it, or with `channel`, the
        timestamp of its first. `after` continues a long one."""
        root, oldest = message_ts(thread, "thread", of_thread=True), self.timestamp(after, "after")
        if "/archives/" not in thread and not channel:
            raise ToolError("channel: it is needed with a timestamp.")
        target = await self._audience.find(thread if "/archives/" in thread else channel)
        context.show(f"Reading a thread in {target.label}")
        messages = await self._archive.thread(target.id, root, oldest, 201) if self._archive else None
        if messages is None:
            messages = await self._replies(target, root, oldest, 201)
        lines = self.fit(await self.lines(messages[:200], target))
        more = ""
        if len(lines) < len(messages):
            more = f'There are later replies: call again with after="{lines[-1].ts}".'
        return self.output(target, lines, more)

    async def look_up_user(self, user: str) -> str:
        """Find a person by id or name: their title, time zone, and whether they are a guest."""
        audience, directory = self._audience, self._audience.directory
        if not user.strip("@ "):
            raise ToolError("user: give an id or a name.")
        nobody, reach = "Nobody by that name is visible from here.", ""
        if id := USER_ID.search(user):
            people = [await directory.person(id[0])]
        else:
            matches = await directory.roster.find(user)
            people = matches.people
            if not matches.is_complete:
                reach = f"\nOnly {matches.searched:,} people were searched; the list is not complete."
        if audience.has_outsiders or audience.asker.is_guest:
            # They cannot browse the directory in Slack either.
            members = {id async for id in directory.members(audience.place.id)}
            people = [each for each in people if each.id in members]
        return ("\n".join(map(_describe, people[:10])) or nobody) + reach

    def timestamp(self, moment: str, argument: str) -> str | None:
        moment, zone = moment.strip(), self._audience.asker.zone
        if not moment or re.fullmatch(r"\d{10}(\.\d{1,6})?", moment):
            return moment or None
        age = _AGE.fullmatch(moment.lower())
        for spellings, minutes in _MINUTES_IN.items():
            if age and age[2] in spellings.split("|"):
                return f"{max(time.time() - 60 * minutes * int(age[1]), 0):.6f}"
        try:
            at = datetime.fromisoformat(moment)
        except ValueError:
            raise ToolError(
                f"{argument}: use a form such as 2026-03-01, 2026-03-01T14:00, 12h or 7d."
            ) from None
        if argument == "until" and len(moment) <= len("2026-03-01"):
            at += timedelta(days=1)  # "until the 3rd" includes the 3rd
        return f"{at.replace(tzinfo=at.tzinfo or zone).timestamp():.6f}"

    async def admit(self, messages: Sequence[Json], channel: Channel) -> list[Json]:
        return await self._audience.admit(self._door, channel.id, messages)

    async def lines(self, messages: Sequence[Json], channel: Channel) -> list[Line]:
        zone, directory = self._audience.asker.zone, self._audience.directory
        admitted = await self.admit(messages, channel)
        await self._turn.rest_on(of_messages(channel.id, admitted))
        return await as_lines(admitted, channel.id, zone, directory, self._slack.identity)

    def fit(self, lines: list[Line]) -> list[Line]:
        """As many from the start as fit in one result, so that paging skips nothing."""
        room = self._page_characters
        for count, line in enumerate(lines):
            room -= len(line.cited)
            if room < 0:
                return lines[: max(count, 1)]
        return lines

    def output(self, channel: Channel, lines: Sequence[Line], more: str = "") -> ToolOutput:
        whole = Source(label=channel.label, url=self._slack.identity.permalink(channel.id))
        body = [line.cited for line in lines]
        if any(UNCHECKED in each for each in body):
            body.append(WHAT_UNCHECKED_MEANS)
        return ToolOutput(
            "\n".join(filter(None, [f"#{channel.name}: {len(lines)} messages.", *body, more])),
            sources=[
                whole,
                *(Source(label=f"{channel.label}, {line.when}", url=line.permalink) for line in lines),
            ],
            links=[url for line in lines for url in line.links],
        )
