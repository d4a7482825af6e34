"""Something that a run has read, and on which its conversation's history therefore rests."""

from collections.abc import Iterable
from typing import NamedTuple

from bot.slack.thread import Thread
from core.types import Json


class Ground(NamedTuple):
    # The spine checks the kinds below. A feature may name kinds of its own, and then checks those itself.
    kind: str
    channel: str  # whoever may not read this channel may not know of it either
    id: str = ""
    version: str = ""  # for a message, its author
    thread: str = ""  # for a reply


MESSAGE = "message"
WHOLE_CHANNEL = "channel"  # as for a query over all of its messages
CHANNEL_NAME = "name"  # and its purpose
FILE = "file"  # checked by the feature that reads files
# It stands in place of a channel for what every member may read, and no guest or outsider.
MEMBERS = "members"


def of_post(thread: Thread, ts: str, own_user: str) -> Ground:
    """If someone deletes an answer, its history must follow."""
    return Ground(MESSAGE, thread.channel, ts, own_user, "" if ts == thread.ts else thread.ts)


def of_messages(channel: str, messages: Iterable[Json]) -> list[Ground]:
    return [
        Ground(MESSAGE, channel, each["ts"], each.get("user") or "", _thread_of(each))
        for each in messages
        if not each.get("taken_out")
    ]


def _thread_of(message: Json) -> str:
    root = message.get("thread_ts") or ""
    return "" if root == message["ts"] else root
