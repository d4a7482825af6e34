"""A document as the archive keeps it. Its name is SOURCE:KEY, such as slack:F0123ABCD.

Its hash has `about`, and once it has been read, `content` and `vector`.
"""

import zlib
from base64 import b64decode, b64encode
from typing import Literal, Self

from pydantic import TypeAdapter

from bot.slack.ground import FILE, MEMBERS, Ground
from core.formats.passages import Passage, as_prose
from core.records import Record, parse

SLACK = "slack"
HANDBOOK_PAGE = "document"  # the kind of its ground
# One is skipped if it has nothing to search, like a picture, or is shared nowhere that is archived.
State = Literal["waiting", "read", "unreadable", "skipped", "crowded out"]


class About(Record):
    state: State = "waiting"
    look_at: float = 0  # when its source next looks at it; below 0 once it is known to have changed
    title: str = ""
    url: str = ""
    date: float = 0
    places: list[str] = []  # from which it may be read: channels, or the id of its source
    version: str = ""  # of the file, as its source tells it
    digest: str = ""  # of its content
    problem: str = ""  # why it is unreadable, or what is missing of it
    # For Slack's:
    owner: str = ""
    named_in: list[str] = []  # the channels whose messages name it
    listed_as: str = ""  # how Slack's list of canvases had it

    @classmethod
    def read(cls, raw: str) -> "About":
        return parse(_ABOUT, raw)

    def but(self, **changes: object) -> Self:
        return self.model_copy(update=changes)

    def ground(self, name: str, channel: str = "") -> Ground:
        source, _, key = name.partition(":")
        if source == SLACK:
            return Ground(FILE, channel, key, self.version)
        return Ground(HANDBOOK_PAGE, MEMBERS, name, self.digest)


class Content(Record):
    text: str
    passages: list[Passage]

    @classmethod
    def read(cls, raw: str) -> "Content":
        return parse(_CONTENT, zlib.decompress(b64decode(raw)))

    def stored(self) -> str:
        return b64encode(zlib.compress(self.model_dump_json().encode())).decode()

    def prose_of(self, passage: Passage) -> str:
        return as_prose(self.text[passage.start : passage.end])


_ABOUT, _CONTENT = TypeAdapter(About), TypeAdapter(Content)


def source_of(name: str) -> str:
    return name.partition(":")[0]
