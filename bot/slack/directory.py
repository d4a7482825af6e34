"""People and channels, remembered briefly so that a burst of runs does not use up Slack's rate limits."""

import asyncio
import time
from collections.abc import Callable, Collection, Coroutine, Iterable
from contextlib import suppress
from dataclasses import dataclass
from datetime import timedelta, timezone, tzinfo
from typing import Any, TypeVar
from zoneinfo import ZoneInfo, ZoneInfoNotFoundError

from bot.slack.client import Slack, SlackError
from core.types import Json

T = TypeVar("T")
RIGHTS_SECONDS = 20  # how long a change of role or of channel privacy can go unnoticed
_NAME_SECONDS = 3600
_MOST_REMEMBERED = 5000
_MOST_NAMES = 60


@dataclass(frozen=True)
class Person:
    id: str
    name: str
    zone: tzinfo
    title: str = ""
    is_admin: bool = False
    is_guest: bool = False
    is_external: bool = False


@dataclass(frozen=True)
class Channel:
    id: str
    name: str
    is_dm: bool
    is_public: bool
    is_shared: bool  # with another organisation
    purpose: str

    @classmethod
    def from_slack(cls, raw: Json) -> "Channel":
        return cls(
            id=raw["id"],
            name=raw.get("name") or "direct message",
            is_dm=bool(raw.get("is_im")),
            is_public=raw.get("is_private") is False and not raw.get("is_im") and not raw.get("is_mpim"),
            is_shared=bool(raw.get("is_ext_shared") or raw.get("is_pending_ext_shared")),
            purpose=(raw.get("purpose") or {}).get("value") or (raw.get("topic") or {}).get("value") or "",
        )


class Directory:
    def __init__(self, slack: Slack, admins: Collection[str] = ()) -> None:
        """`admins` are the bot's admins beyond the workspace's own."""
        self._slack = slack
        self._admins = admins
        self._remembered: dict[str, tuple[float, asyncio.Task[Any]]] = {}

    async def person(self, id: str, max_age: float = RIGHTS_SECONDS, patience: float = 90) -> Person:
        async def look_up() -> Person:
            try:
                return self._as_person(
                    (await self._slack.call("users.info", user=id, patience=patience))["user"]
                )
            except SlackError as error:
                if error.code not in ("user_not_found", "user_not_visible"):
                    raise
                return self._as_person({"id": id, "is_stranger": True})

        return await self._recall(id, max_age, look_up)

    async def is_admin(self, user: str) -> bool:
        return user in self._admins or (await self.person(user, max_age=0)).is_admin

    async def names(self, ids: Iterable[str]) -> dict[str, str]:
        """Whichever can be had without waiting; the id stands in for the others."""
        names = {}

        async def add(id: str) -> None:
            with suppress(SlackError):
                names[id] = (await self.person(id, _NAME_SECONDS, patience=0)).name

        await asyncio.gather(*map(add, list(dict.fromkeys(ids))[:_MOST_NAMES]))
        return names

    async def find_people(self, words: str, *, exactly: bool = False) -> list[Person]:
        """Exact matches of a handle or a name if there are any, or else partial ones."""

        async def everyone() -> list[tuple[set[str], Person]]:
            return [
                ({(name or "").casefold() for name in _names(raw)}, self._as_person(raw))
                async for raw in self._slack.each("users.list", "members", limit=1000)
                if not raw.get("deleted")
            ]

        wanted, people = words.casefold().lstrip("@").strip(), await self._recall("people", 300, everyone)
        exact = [person for names, person in people if wanted in names]
        if exact or exactly:
            return exact
        return [person for names, person in people if any(wanted in name for name in names)]

    async def channel(self, id: str) -> Channel:
        async def look_up() -> Channel:
            return Channel.from_slack((await self._slack.call("conversations.info", channel=id))["channel"])

        return await self._recall(id, RIGHTS_SECONDS, look_up)

    async def channels(self, member: str | None = None, max_age: float = RIGHTS_SECONDS) -> list[Channel]:
        """The channels that the bot is in; with `member`, the ones that this person is in."""

        async def look_up() -> list[Channel]:
            kinds = "public_channel,private_channel"
            listed = self._slack.each(
                "users.conversations", "channels", user=member, types=kinds, exclude_archived=True
            )
            return [Channel.from_slack(raw) async for raw in listed]

        return await self._recall(f"channels:{member}", 0 if member else max_age, look_up)

    async def channel_named(self, name: str) -> Channel | None:
        async def public() -> list[Channel]:
            listed = self._slack.each("conversations.list", "channels", exclude_archived=True, limit=999)
            return [Channel.from_slack(raw) async for raw in listed]

        def among(channels: list[Channel]) -> Channel | None:
            return next((each for each in channels if each.name == name.lower().lstrip("#")), None)

        return (
            among(await self.channels())
            or among(await self.channels(max_age=0))  # the bot may have just been invited
            or among(await self._recall("public", 300, public))
        )

    async def is_member(self, person: str, channel: str) -> bool:
        """Never remembered: leaving a private channel takes effect at once."""
        async for member in self._slack.each("conversations.members", "members", channel=channel, limit=1000):
            if member == person:
                return True
        return False

    def _as_person(self, raw: Json) -> Person:
        zone: tzinfo
        try:
            zone = ZoneInfo(raw.get("tz") or "UTC")
        except ZoneInfoNotFoundError:
            zone = timezone(timedelta(seconds=raw.get("tz_offset", 0)))
        teams = {raw.get("team_id"), *(raw.get("enterprise_user") or {}).get("teams", [])}
        external = bool(raw.get("is_stranger")) or self._slack.identity.team not in teams
        return Person(
            id=raw["id"],
            name=next(filter(None, _names(raw)), raw["id"]),
            zone=zone,
            title=(raw.get("profile") or {}).get("title") or "",
            # Another organisation's admin is no admin of ours.
            is_admin=bool(raw.get("is_admin") or raw.get("is_owner"))
            and not external
            and not raw.get("deleted"),
            is_guest=bool(raw.get("is_restricted") or raw.get("is_ultra_restricted")),
            is_external=external,
        )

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


def _names(raw: Json) -> list[str | None]:
    profile = raw.get("profile") or {}
    return [profile.get("display_name"), profile.get("real_name"), raw.get("real_name"), raw.get("name")]
