"""People and channels, remembered briefly so that a burst of runs does not use up Slack's rate limits."""

import asyncio
import time
from collections.abc import AsyncIterator, Callable, Collection, Coroutine, Iterable
from contextlib import suppress
from dataclasses import dataclass
from functools import partial
from typing import Any, TypeVar

from pydantic import TypeAdapter
from redis import RedisError

from bot.config.manifest import GROUPS_SCOPE
from bot.slack.client import Slack, SlackError
from bot.slack.markup import mentions_in, with_brackets, with_names
from bot.slack.person import Person
from bot.slack.roster import Roster
from core.records import Record, parse
from core.store.database import Command, Database
from core.store.rates import Rate
from core.text import one_line
from core.types import Json

T = TypeVar("T")
RIGHTS_SECONDS = 20  # how long a change of role or of channel privacy can go unnoticed
CLOSED_CHANNELS = "sw:closed-channels"
_NAME_SECONDS = 3600
_MOST_REMEMBERED = 5000
_MOST_LISTED = 5000  # five pages every 20 s, of the 20 a minute that Slack allows
_MOST_NAMES = 60
_NAMES_WAIT_SECONDS = 1
_NAME_LOOK_UPS = Rate("names", per_minute=25, burst=25)  # at most half of the 100 a minute that Slack allows


@dataclass(frozen=True)
class Channel:
    id: str
    name: str
    is_dm: bool
    is_public: bool
    is_shared: bool  # with another organisation
    purpose: str
    is_archived: bool = False
    is_member: bool = False  # the bot; lists of a person's or the bot's own channels do not say

    @property
    def is_group_message(self) -> bool:
        return self.name.startswith("mpdm-")

    @property
    def label(self) -> str:
        if self.is_dm:
            return "a DM"
        return "a group message" if self.is_group_message else f"#{self.name}"

    @property
    def described(self) -> str:
        archived = ", archived" if self.is_archived else ""
        return f"#{self.name} ({self.id}{archived}): {one_line(self.purpose, 150)}"

    @classmethod
    def from_slack(cls, raw: Json) -> "Channel":
        return cls(
            id=raw["id"],
            name=raw.get("name") or "direct message",
            is_dm=bool(raw.get("is_im")),
            is_public=raw.get("is_private") is False and not raw.get("is_im") and not raw.get("is_mpim"),
            is_shared=bool(raw.get("is_ext_shared") or raw.get("is_pending_ext_shared")),
            purpose=(raw.get("purpose") or {}).get("value") or (raw.get("topic") or {}).get("value") or "",
            is_archived=bool(raw.get("is_archived")),
            is_member=bool(raw.get("is_member")),
        )


class _Closed(Record):
    channel: Channel


_CLOSED = TypeAdapter(_Closed)


def note_closed(channel: Channel) -> Command:
    return ("HSET", CLOSED_CHANNELS, channel.id, _Closed(channel=channel).model_dump_json())


def note_not_closed(id: str) -> Command:
    return ("HDEL", CLOSED_CHANNELS, id)


class Directory:
    def __init__(self, slack: Slack, database: Database, admins: Collection[str] = ()) -> None:
        """`admins` are the bot's admins beyond the workspace's own."""
        self.roster = Roster(slack)
        self._slack = slack
        self._database = database
        self._admins = admins
        self._remembered: dict[str, tuple[float, asyncio.Task[Any]]] = {}
        self._listed_as_public: set[str] = set()  # if one turns out to be private, the list is read again

    async def person(self, id: str, max_age: float = RIGHTS_SECONDS) -> Person:
        async def attempt() -> Person:
            try:
                return await self._recall(id, max_age, partial(self._look_up, id))
            except SlackError as error:
                # Slack answers for 100 people a minute one by one, but for 1,000 at once in a list.
                if error.throttled and max_age:
                    listed = await self._recall("people", max_age, self._list_people)
                    if id in listed:
                        return listed[id]
                raise

        return await self._slack.persist(attempt)

    async def is_admin(self, user: str) -> bool:
        return user in self._admins or (await self.person(user, max_age=0)).is_admin

    async def admins(self) -> list[str]:
        """For telling them something. Rights come from `is_admin`."""
        await self.roster.refresh(max_age=0)
        listed = [each.id for each in self.roster.people.values() if each.is_admin and not each.is_bot]
        return list(dict.fromkeys([*self._admins, *listed]))

    async def names(self, ids: Iterable[str]) -> dict[str, str]:
        return {id: person.name for id, person in (await self.at_hand(ids)).items()}

    async def group_names(self, markup: str) -> dict[str, str]:
        """The handles of the user groups that a text mentions, as far as Slack will tell them."""
        return await self.groups() if "<!subteam^" in markup else {}

    async def groups(self) -> dict[str, str]:
        """Every user group's handle, by id."""

        async def look_up() -> dict[str, str]:
            listed = await self._slack.call("usergroups.list", include_disabled=True)
            return {each["id"]: each["handle"] for each in listed["usergroups"]}

        if GROUPS_SCOPE not in self._slack.identity.scopes:
            return {}
        try:
            return dict(await self._recall("groups", RIGHTS_SECONDS, look_up))
        except SlackError as error:
            if error.work_can_wait:
                raise
            return {}  # as on a free plan

    async def group_members(self, group: str) -> list[str]:
        """Never remembered. A group that is gone, disabled or hidden from the bot has none."""
        try:
            return list((await self._slack.call("usergroups.users.list", usergroup=group))["users"])
        except SlackError as error:
            if error.work_can_wait:
                raise
            return []

    async def names_for(self, markdown: str) -> dict[str, str]:
        """What `with_names` needs for this text."""
        names = await self.names(mentions_in(markdown))
        with suppress(SlackError):
            names |= await self.group_names(markdown)
        return names

    async def spelled_out(self, markdown: str) -> str:
        markdown = with_brackets(markdown)
        return with_names(markdown, await self.names_for(markdown))

    async def at_hand(self, ids: Iterable[str]) -> dict[str, Person]:
        """Whoever can be had within a second, without using up the look-ups that askers need."""
        found = {id: self.roster.people.get(id) for id in ids}

        async def add(id: str) -> None:
            with suppress(SlackError, RedisError):
                if id in self._remembered or await _NAME_LOOK_UPS.allows(self._database):
                    found[id] = await self._recall(id, _NAME_SECONDS, partial(self._look_up, id))
                else:
                    await asyncio.wait([self.roster.refresh(max_age=300)])

        if self.roster.people:
            self.roster.refresh()
        if unknown := [id for id, person in found.items() if person is None]:
            with suppress(TimeoutError):
                async with asyncio.timeout(_NAMES_WAIT_SECONDS):
                    await asyncio.gather(*map(add, unknown[:_MOST_NAMES]))
        return {id: known for id, person in found.items() if (known := person or self.roster.people.get(id))}

    async def _look_up(self, id: str) -> Person:
        """One attempt, so that whoever shares it decides for themselves whether to wait for another."""
        try:
            raw = (await self._slack.once("users.info", user=id))["user"]
        except SlackError as error:
            if error.code not in ("user_not_found", "user_not_visible"):
                raise
            raw = {"id": id, "is_stranger": True}
        return Person.from_slack(raw, self._slack.identity.team)

    async def _list_people(self) -> dict[str, Person]:
        """As many as Slack gives without a wait."""
        people: dict[str, Person] = {}
        with suppress(SlackError):
            async for raw in self._slack.each("users.list", "members", limit=1000, patience=0):
                people[raw["id"]] = Person.from_slack(raw, self._slack.identity.team)
                if len(people) >= _MOST_LISTED:
                    break
        return people

    async def channel(self, id: str, max_age: float = RIGHTS_SECONDS) -> Channel:
        async def look_up() -> Channel:
            channel = Channel.from_slack(
                (await self._slack.once("conversations.info", channel=id))["channel"]
            )
            if id in self._listed_as_public and not channel.is_public:
                self._remembered.pop("channels:None", None)
            return channel

        async def attempt() -> Channel:
            try:
                return await self._recall(id, max_age, look_up)
            except SlackError as error:
                if error.throttled:  # as for people, a list answers for many at once
                    for channel in await self.channels():
                        if channel.id == id:
                            return channel
                raise

        return await self._slack.persist(attempt)

    async def channels(self, member: str | None = None, max_age: float = RIGHTS_SECONDS) -> list[Channel]:
        """The channels that the bot is in; with `member`, the ones that this person is in."""

        async def ask() -> list[Channel]:
            kinds = "public_channel,private_channel"
            listed = self._slack.each("users.conversations", "channels", user=member, types=kinds, limit=999)
            return [Channel.from_slack(raw) async for raw in listed]

        async def look_up() -> list[Channel]:
            channels = await ask() or await ask()  # an empty list is too odd to be believed at once
            if member is None:
                self._listed_as_public = {each.id for each in channels if each.is_public}
            return channels

        return await self._recall(f"channels:{member}", 0 if member else max_age, look_up)

    async def closed_channels(self) -> list[Channel]:
        """Archived public channels whose messages are kept. Slack has removed the bot from them."""
        return [parse(_CLOSED, raw).channel for raw in await self._database.redis.hvals(CLOSED_CHANNELS)]

    async def channel_named(self, name: str) -> Channel | None:
        async def public() -> list[Channel]:
            listed = self._slack.each("conversations.list", "channels", exclude_archived=True, limit=999)
            return [Channel.from_slack(raw) async for raw in listed]

        def among(channels: list[Channel]) -> Channel | None:
            return next((each for each in channels if each.name == name.lower().lstrip("#")), None)

        return (
            among(await self.channels())
            or among(await self.closed_channels())
            or among(await self.channels(max_age=0))  # the bot may have just been invited
            or among(await self._recall("public", 300, public))
        )

    def members(self, channel: str) -> AsyncIterator[str]:
        """Never remembered: leaving a private channel takes effect at once."""
        return self._slack.each("conversations.members", "members", channel=channel, limit=1000)

    async def is_member(self, person: str, channel: str) -> bool:
        async for member in self.members(channel):
            if member == person:
                return True
        return False

    async def _recall(self, key: str, max_age: float, look_up: Callable[[], Coroutine[Any, Any, T]]) -> T:
        """Callers who ask at the same time share one request."""
        asked_at, task = self._remembered.get(key, (0, None))
        failed = task and task.done() and (task.cancelled() or task.exception())
        if task is None or failed or time.monotonic() - asked_at >= max_age:
            self._remembered.pop(key, None)
            self._remembered[key] = time.monotonic(), (task := asyncio.create_task(look_up()))
            if len(self._remembered) > _MOST_REMEMBERED:
                del self._remembered[next(iter(self._remembered))]
        found: T = await asyncio.shield(task)
        return found
