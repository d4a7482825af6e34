"""A message as the archive keeps it, and how each kind of news changes it."""

import math
from collections.abc import Callable
from typing import Literal, Self

from pydantic import Field, TypeAdapter

from bot.slack.door import FORGOTTEN, Forward
from core.records import Record, parse
from core.text import clip, storable
from core.types import Json

DAY = 86_400
_LONGEST = 12_000  # as much as a model is shown of one message
_MOST_GIVERS = 100_000  # of one reaction; an edited export may claim any number
_NOTICES = ("channel_join", "channel_leave", "group_join", "group_leave")


class Archived(Record):
    v: Literal[1]  # without a default, so that it is stored although the other defaults are not
    text: str = ""  # all that a person can see, in Slack's markup
    user: str = ""
    bot: str = ""
    app: str = ""
    thread: str = ""  # the timestamp of its thread's first message, for a reply
    is_broadcast: bool = False  # a reply that was also sent to the channel
    # Who gave each; blank for those that Slack only counted.
    reactions: dict[str, list[str]] = Field(default_factory=dict)
    forwards: list[Forward] = Field(default_factory=list)
    as_of: str = ""  # Slack's time of its latest edit
    checked: float = 0  # when Slack last listed it; for a thread's first message, with all of its replies
    # A mark stays in its place, so that a late event, a backfill or an import cannot bring it back.
    gone: Literal["", "deleted", "forgotten"] = ""
    is_inferred: bool = False  # its deletion, from its absence; it comes back if Slack lists it again

    @classmethod
    def from_slack(cls, message: Json) -> Self:
        """For one that has passed the door."""
        if message.get("subtype") == "tombstone":
            return cls(v=1, gone="deleted")
        text = storable(clip(message["text"], _LONGEST))
        thread = message.get("thread_ts") or ""
        app = (message.get("bot_profile") or {}).get("name") or message.get("username") or ""
        return cls(
            v=1,
            text="" if message.get("taken_out") else text,
            gone="forgotten" if message.get("taken_out") else "",
            user=message.get("user") or "",
            bot=message.get("bot_id") or "",
            app=app if message.get("bot_id") else "",
            thread="" if thread == message["ts"] else thread,
            is_broadcast=message.get("subtype") == "thread_broadcast",
            reactions={each["name"]: _givers(each) for each in message.get("reactions") or []},
            forwards=message.get("forwards", []),
            as_of=(message.get("edited") or {}).get("ts") or "",
        )

    def as_slack(self, ts: str) -> Json:
        return {
            "ts": ts,
            "text": FORGOTTEN if self.gone else self.text,
            "taken_out": self.gone,
            "checked": self.checked,
            "user": self.user or None,
            "bot_id": self.bot,
            "username": self.app,
            "thread_ts": self.thread,
            "reactions": [
                {"name": name, "count": len(users), "users": users} for name, users in self.reactions.items()
            ],
        }

    def stored(self) -> str:
        return self.model_dump_json(exclude_defaults=True)


_KEPT = TypeAdapter(Archived)
Change = Callable[[Archived | None], Archived | None]  # from what is kept now to what should be


def read(raw: str) -> Archived:
    return parse(_KEPT, raw)


def day_of(ts: str) -> int:
    return int(ts.partition(".")[0]) // DAY


def start_of(day: int) -> str:
    return f"{day * DAY:010d}.000000"


def is_worth_keeping(message: Json) -> bool:
    return message.get("subtype") not in _NOTICES


def _givers(reaction: Json) -> list[str]:
    users = list(reaction.get("users") or [])
    return users + [""] * (min(reaction.get("count", 0), _MOST_GIVERS) - len(users))


def posted(new: Archived) -> Change:
    """Slack may send an event twice, and in any order, so whatever is kept already is at least as new."""
    return lambda old: old or new


def edited(new: Archived, at: str) -> Change:
    def change(old: Archived | None) -> Archived | None:
        if old and (old.gone or old.as_of >= at):
            return old
        known = old or new
        return new.model_copy(update={"as_of": at, "reactions": known.reactions, "checked": known.checked})

    return change


def deleted(old: Archived | None) -> Archived:
    return Archived(v=1, gone="deleted")


def absent(old: Archived | None) -> Archived | None:
    """Slack did not list it where it should have."""
    return old if old is None or old.gone else Archived(v=1, gone="deleted", is_inferred=True)


def seen(new: Archived, asked_at: float, *, is_checked: bool) -> Change:
    """As Slack's history had it. An edit that has arrived since we asked is newer."""

    def change(old: Archived | None) -> Archived | None:
        if old is None or old.is_inferred:
            listed = new
        elif old.gone or float(old.as_of or 0) > asked_at:
            listed = old
        else:
            listed = new.model_copy(update={"as_of": max(old.as_of, new.as_of), "checked": old.checked})
        return checked(asked_at)(listed) if is_checked else listed

    return change


def checked(at: float) -> Change:
    def change(old: Archived | None) -> Archived | None:
        if old is None or old.gone == "deleted":
            return old
        return old.model_copy(update={"checked": max(old.checked, math.ceil(at * 1000) / 1000)})

    return change


def reacted(name: str, user: str, *, is_added: bool) -> Change:
    def change(old: Archived | None) -> Archived | None:
        if old is None or old.gone:
            return old
        users = list(old.reactions.get(name, []))
        if is_added and user not in users:
            users.append(user)
        elif not is_added and (user in users or "" in users):
            users.remove(user if user in users else "")
        reactions = {each: givers for each, givers in {**old.reactions, name: users}.items() if givers}
        return old.model_copy(update={"reactions": reactions})

    return change
