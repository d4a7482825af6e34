"""The one place that every message of Slack's passes on its way to a model or into Redis.

Here secrets are replaced, and what may no longer be read is taken out. That is what an admin has had
forgotten, and what is *withheld*: a side question, or a request to remember something that was then undone.
"""

import time
from collections.abc import Callable, Collection, Mapping, Sequence
from dataclasses import dataclass
from uuid import uuid4

from bot.config.logs import Scrubber
from bot.slack.client import Slack
from bot.slack.content import content_of, without_forwarded
from core.store.database import Command, Database
from core.types import Json

FORGOTTEN = "[An admin has had this message forgotten.]"
_WITHHELD = "[This message is not for you to read.]"
# For a person, a thread ("CHANNEL:TS") or the bot's own part in one, the time before which it is forgotten.
MARKS, _VERSION = "sw:archive:forgotten", "count"
# The channel, the timestamp and the author of a message that is shared in another.
Forward = tuple[str, str, str]
_SHOWN_IN_TEXT = ("blocks", "attachments", "files")
_PLACE_IN_THREAD = ("ts", "thread_ts", "reply_count", "latest_reply", "listed_at")


@dataclass(frozen=True)
class Marks:
    version: str  # changes with every mark
    times: Mapping[str, str]
    own_user: str

    def cover(self, channel: str, ts: str, thread: str, author: str) -> bool:
        names = [author, f"{channel}:{thread or ts}"]
        if author == self.own_user:
            names.append(f"{channel}:{thread or ts}:own")
        return any(ts < self.times.get(name, "") for name in names)

    def without_covered(self, text: str, forwards: Sequence[Forward]) -> str:
        """A message that forwards a forgotten one keeps only its own words."""
        is_covered = any(self.cover(channel, ts, "", author) for channel, ts, author in forwards)
        return without_forwarded(text) if is_covered else text

    @property
    def latest(self) -> float:
        return float(max(self.times.values(), default=0))


def forget_person(user: str) -> Command:
    return _mark(user)


def forget_thread(channel: str, root: str) -> Command:
    return _mark(f"{channel}:{root}")


def forget_own_replies(channel: str, root: str) -> Command:
    """They may quote a person who is being forgotten."""
    return _mark(f"{channel}:{root}:own")


def _mark(name: str) -> Command:
    return ("HSET", MARKS, name, f"{time.time():.6f}", _VERSION, uuid4().hex)


def _withheld_key(channel: str) -> str:
    return f"sw:withheld:{channel}"


def withhold(channel: str, timestamps: Collection[str]) -> list[Command]:
    """For good, since the messages stay in Slack."""
    return [("SADD", _withheld_key(channel), ts) for ts in timestamps]


def taken_out(message: Json, why: str = "forgotten") -> Json:
    place = {name: message[name] for name in _PLACE_IN_THREAD if name in message}
    return {**place, "text": FORGOTTEN if why == "forgotten" else _WITHHELD, "taken_out": why}


class Door:
    def __init__(self, slack: Slack, database: Database, scrub: Scrubber) -> None:
        self._slack = slack
        self._database = database
        self._scrub = scrub
        self._marks: Marks | None = None

    def clean(self, text: str) -> str:
        """For what someone is saying just now, which cannot have been forgotten yet."""
        return self._scrub.thoroughly(text)

    def words_of(self, message: Json) -> str:
        """Like `clean`, for all that a new message shows."""
        return self.clean(content_of(message))

    async def admit(self, channel: str, messages: Sequence[Json]) -> list[Json]:
        """One for each, with all that it shows as its `text`. One that may not be read has `taken_out`."""
        return list(map(await self.for_channel(channel), messages)) if messages else []

    async def for_channel(self, channel: str) -> Callable[[Json], Json]:
        """`admit`, for one message at a time."""
        version, withheld = await self._database.read(
            ("HGET", MARKS, _VERSION), ("SMEMBERS", _withheld_key(channel))
        )
        marks = await self._marks_of(version or "")

        def admit(message: Json) -> Json:
            if marks.cover(channel, message["ts"], message.get("thread_ts") or "", message.get("user") or ""):
                return taken_out(message)
            if message["ts"] in withheld:
                return taken_out(message, "withheld")
            rest = {name: value for name, value in message.items() if name not in _SHOWN_IN_TEXT}
            forwards = _forwards_in(message)
            return {
                **rest,
                "text": marks.without_covered(self.words_of(message), forwards),
                "forwards": forwards,
            }

        return admit

    async def marks(self) -> Marks:
        return await self._marks_of(await self._database.redis.hget(MARKS, _VERSION) or "")

    async def _marks_of(self, version: str) -> Marks:
        if self._marks is None or self._marks.version != version:
            times = await self._database.redis.hgetall(MARKS)
            self._marks = Marks(times.pop(_VERSION, ""), times, self._slack.identity.user)
        return self._marks


def _forwards_in(message: Json) -> list[Forward]:
    shares = (each for each in message.get("attachments") or [] if each.get("channel_id") and each.get("ts"))
    return [(str(each["channel_id"]), str(each["ts"]), str(each.get("author_id") or "")) for each in shares]
