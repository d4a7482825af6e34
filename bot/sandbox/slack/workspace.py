"""The sandbox's state: people, channels, messages and files."""

import asyncio
import itertools
import time
from collections.abc import Callable
from dataclasses import dataclass, field
from typing import Literal, TypeVar

from markdown_it import MarkdownIt

from core.types import Json

T = TypeVar("T")
TEAM, OTHER_TEAM = "T0SANDBOX", "T0PARTNER"
APP, BOT, BOT_USER = "A0SPADEWORK", "B0SPADEWORK", "U0SPADEWORK"
Role = Literal["member", "admin", "guest", "external", "bot"]
Kind = Literal["public", "private", "im", "mpim", "shared"]


@dataclass
class User:
    id: str
    name: str
    role: Role = "member"
    tz: str = "UTC"
    is_admin_elsewhere: bool = False
    has_left: bool = False

    def as_json(self) -> Json:
        return {
            "id": self.id,
            "team_id": OTHER_TEAM if self.role == "external" else TEAM,
            "name": self.name,
            "tz": self.tz,
            "deleted": self.has_left,
            "is_bot": self.role == "bot",
            "is_admin": self.role == "admin" or self.is_admin_elsewhere,
            "is_restricted": self.role == "guest",
            "profile": {"display_name": self.name, "real_name": self.name},
        }


@dataclass(eq=False)
class Channel:
    id: str
    name: str
    kind: Kind
    members: set[str]
    purpose: str = ""
    archived: bool = False
    messages: dict[str, Json] = field(default_factory=dict)  # by ts, oldest first

    @property
    def is_private(self) -> bool:
        return self.kind not in ("public", "shared")

    @property
    def event_type(self) -> str:
        return {"private": "group", "im": "im", "mpim": "mpim"}.get(self.kind, "channel")

    def as_json(self) -> Json:
        if self.kind == "im":
            return {"id": self.id, "is_im": True, "user": min(self.members - {BOT_USER}, default="")}
        return {
            "id": self.id,
            "name": self.name,
            "is_private": self.is_private,
            "is_im": False,
            "is_mpim": self.kind == "mpim",
            "is_ext_shared": self.kind == "shared",
            "is_archived": self.archived,
            "is_member": BOT_USER in self.members,
            "purpose": {"value": self.purpose},
        }

    def thread(self, root: str) -> list[Json]:
        return [m for m in self.messages.values() if root in (m["ts"], m.get("thread_ts"))]

    def top_level(self) -> list[Json]:
        return [
            m
            for m in self.messages.values()
            if m.get("thread_ts", m["ts"]) == m["ts"] or m.get("subtype") == "thread_broadcast"
        ]


@dataclass
class File:
    info: Json
    data: bytes = b""
    redirect: str = ""  # where a download is sent on to
    markdown: str = ""  # of a canvas

    def write_canvas(self, markdown: str) -> None:
        self.markdown = markdown
        self.write(MarkdownIt().enable("table").render(markdown).encode())

    def write(self, data: bytes) -> None:
        self.data = data
        self.info |= {"size": len(data), "updated": max(int(time.time()), self.info.get("updated", 0) + 1)}


class Workspace:
    def __init__(self) -> None:
        self.users = {BOT_USER: User(BOT_USER, "Spadework", "bot")}
        self.channels: dict[str, Channel] = {}
        self.files: dict[str, File] = {}
        self.ephemerals: list[Json] = []  # each also has `channel` and `recipient`
        self.homes: dict[str, Json] = {}
        self.modals: dict[str, Json] = {}
        self.groups: dict[str, str] = {}  # the handles of user groups, by id
        self.group_members: dict[str, list[str]] = {}
        self.sessions: dict[tuple[str, str], Json] = {}
        self.url = ""
        self.version = 0
        self._changed = asyncio.Event()
        self._last_microsecond = 0
        self._ids = itertools.count(1)

    def new_id(self, prefix: str) -> str:
        return f"{prefix}{next(self._ids):08d}"

    def new_ts(self) -> str:
        self._last_microsecond = max(self._last_microsecond + 1, int(time.time() * 1e6))
        return "{}.{:06d}".format(*divmod(self._last_microsecond, 1_000_000))

    def add_user(self, name: str, role: Role = "member", tz: str = "UTC", id: str = "") -> User:
        user = User(id or self.new_id("U"), name, role, tz)
        self.users[user.id] = user
        return user

    def add_channel(
        self, name: str, kind: Kind, members: set[str], purpose: str = "", id: str = ""
    ) -> Channel:
        channel = Channel(id or self.new_id("D" if kind == "im" else "C"), name, kind, members, purpose)
        self.channels[channel.id] = channel
        return channel

    def add_file(self, name: str, data: bytes, channel: Channel | None) -> File:
        id = self.new_id("F")
        info = {
            "id": id,
            "name": name,
            "filetype": name.rpartition(".")[2],
            "size": len(data),
            "created": int(time.time()),
            "is_external": False,
            "url_private": f"{self.url}files/{id}",
            "url_private_download": f"{self.url}files/{id}?download=1",
            "permalink": f"{self.url}shared-files/{id}",
        }
        self.files[id] = File(info, data)
        if channel:
            self.share(self.files[id], channel)
        return self.files[id]

    def add_canvas(self, title: str, markdown: str, channel: Channel | None) -> File:
        canvas = self.add_file(title, b"", channel)
        canvas.info["filetype"] = "quip"
        canvas.write_canvas(markdown)
        return canvas

    def share(self, file: File, channel: Channel) -> None:
        kind = "ims" if channel.kind == "im" else "groups" if channel.is_private else "channels"
        file.info.setdefault(kind, []).append(channel.id)

    def add_message(self, channel: Channel, message: Json) -> Json:
        message = {"type": "message", **{k: v for k, v in message.items() if v is not None}}
        message.setdefault("ts", self.new_ts())
        channel.messages[message["ts"]] = message
        for info in message.get("files", []):  # a file is no younger than a message that shares it
            if "created" in info:
                info["created"] = min(info["created"], int(float(message["ts"])))
        if root := channel.messages.get(message.get("thread_ts", "")):
            root["thread_ts"], root["reply_count"] = root["ts"], root.get("reply_count", 0) + 1
            root["latest_reply"] = max(root.get("latest_reply", ""), message["ts"])
        self.touch()
        return message

    def remove_message(self, channel: Channel, message: Json) -> None:
        del channel.messages[message["ts"]]
        if root := channel.messages.get(message.get("thread_ts", "")):
            del root["reply_count"], root["latest_reply"]
            if replies := channel.thread(root["ts"])[1:]:
                root["reply_count"], root["latest_reply"] = len(replies), replies[-1]["ts"]

    def add_ephemeral(self, channel: str, recipient: str, content: Json) -> Json:
        message = {
            **content,
            "ts": self.new_ts(),
            "channel": channel,
            "recipient": recipient,
            "bot_id": BOT,
            "user": BOT_USER,
        }
        self.ephemerals.append(message)
        self.touch()
        return message

    def permalink(self, channel: Channel, message: Json) -> str:
        link = f"{self.url}archives/{channel.id}/p{message['ts'].replace('.', '')}"
        root = message.get("thread_ts")
        return f"{link}?thread_ts={root}&cid={channel.id}" if root and root != message["ts"] else link

    def touch(self) -> None:
        self.version += 1
        self._changed.set()
        self._changed = asyncio.Event()

    async def next_change(self) -> None:
        await self._changed.wait()

    async def until(self, condition: Callable[[], T | None], timeout: float | None = 20) -> T:
        async with asyncio.timeout(timeout):
            while not (result := condition()):
                await self.next_change()
        return result
