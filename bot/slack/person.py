"""A person, or a bot's user, as Slack describes them."""

from dataclasses import dataclass
from datetime import timedelta, timezone, tzinfo
from typing import Self
from zoneinfo import ZoneInfo, ZoneInfoNotFoundError

from core.types import Json


@dataclass(frozen=True, slots=True)
class Person:
    id: str
    name: str
    zone: tzinfo
    title: str = ""
    spellings: tuple[str, ...] = ()  # the handle and each name, without letter case
    is_admin: bool = False
    is_guest: bool = False
    is_external: bool = False
    is_bot: bool = False
    has_left: bool = False

    @classmethod
    def from_slack(cls, raw: Json, our_team: str) -> Self:
        zone: tzinfo
        try:
            zone = ZoneInfo(raw.get("tz") or "UTC")
        except ZoneInfoNotFoundError:
            zone = timezone(timedelta(seconds=raw.get("tz_offset", 0)))
        profile = raw.get("profile") or {}
        given = [profile.get("display_name"), profile.get("real_name"), raw.get("real_name"), raw.get("name")]
        names = [name for name in given if name] or [raw["id"]]
        teams = {raw.get("team_id"), *(raw.get("enterprise_user") or {}).get("teams", [])}
        is_external = bool(raw.get("is_stranger")) or our_team not in teams
        has_admin_role = bool(raw.get("is_admin") or raw.get("is_owner")) and not raw.get("deleted")
        return cls(
            id=raw["id"],
            name=names[0],
            zone=zone,
            title=profile.get("title") or "",
            spellings=tuple({name.casefold() for name in names}),
            is_admin=has_admin_role and not is_external,  # another organisation's admin is no admin of ours
            is_guest=bool(raw.get("is_restricted") or raw.get("is_ultra_restricted")),
            is_external=is_external,
            is_bot=bool(raw.get("is_bot")),
            has_left=bool(raw.get("deleted")),
        )
