"""A fact, and how far it may be known."""

from datetime import datetime, tzinfo
from typing import Literal

from bot.config.logs import Scrubber
from bot.slack.audience import Audience
from bot.slack.ground import Ground
from core.records import Record
from core.references import name_of
from core.tools import ToolError

LONGEST = 500
FACT = "fact"  # the kind of its ground

# "readers": wherever its channel may be read. "members": there, and in its members' DMs. "here": only there.
Reach = Literal["readers", "members", "here"]


class Fact(Record):
    id: str
    text: str
    shelf: str  # the id of the channel where it was said, or for a DM its person's
    reach: Reach  # fixed when it is said, so that it does not spread if the channel turns public
    author: str
    author_name: str
    at: float
    link: str
    thread: str  # the id of the conversation in which it was said
    edited_by: str = ""  # a name, if it was not the author
    earlier: "Fact | None" = None  # its author's own fact that it replaced, for Undo

    @property
    def key(self) -> str:
        return f"{self.shelf}:{self.id}"

    @property
    def request_ts(self) -> str:
        digits = self.link.partition("?")[0].rpartition("/p")[2]
        return f"{digits[:-6]}.{digits[-6:]}"

    @property
    def ground(self) -> Ground:
        return Ground(FACT, "" if is_of_a_dm(self.shelf) else self.shelf, self.key, str(self.at))

    def as_line(self, where: str, zone: tzinfo) -> str:
        """As a model reads it."""
        edited = f", edited by {self.edited_by}" if self.edited_by else ""
        said = f"{datetime.fromtimestamp(self.at, zone):%Y-%m-%d}, {self.author_name} in {where}{edited}"
        return f"[{name_of(self.link)}] {said} (id {self.id}): {self.text}"


def shelf_of(audience: Audience) -> str:
    return audience.asker.id if audience.place.is_dm else audience.place.id


def is_of_a_dm(shelf: str) -> bool:
    return shelf.startswith(("U", "W"))


def reach_of(audience: Audience) -> Reach:
    place, asker = audience.place, audience.asker
    if place.is_dm or place.is_group_message or asker.is_guest or asker.is_external:
        return "here"
    return "readers" if place.is_public else "members"


def checked(text: str, scrub: Scrubber) -> str:
    """On one line, so that a fact cannot pass for the start of another."""
    text = "".join(c for c in " ".join(text.split()) if c.isprintable() or c == "\u200d")
    if not text:
        raise ToolError("The fact is empty.")
    if len(text) > LONGEST:
        raise ToolError(f"A fact may have {LONGEST} characters, and this has {len(text):,}.")
    if "[secret]" in scrub.thoroughly(text):
        raise ToolError("That looks like a key or a token, and secrets are never remembered.")
    return text
