"""Where a conversation takes place."""

from collections.abc import AsyncIterator
from typing import Any, Self

from pydantic import BaseModel

from bot.slack.client import Slack
from core.store.conversation import conversation_key
from core.types import Json

_UNPOSTED = "unposted-"


def is_dm(channel_id: str) -> bool:
    return channel_id.startswith("D")


class Thread(BaseModel, frozen=True):
    team: str
    channel: str
    ts: str  # the root's; empty for a channel's top level, which in a DM is one conversation

    @property
    def id(self) -> str:
        return f"{self.team}:{self.channel}:{self.ts}"

    @classmethod
    def from_id(cls, id: str) -> Self:
        team, channel, ts = id.split(":")
        return cls(team=team, channel=channel, ts=ts)

    @classmethod
    def unposted(cls, team: str, channel: str, run_id: str) -> Self:
        """A conversation that has no message in Slack yet. See bot/turns/new_thread.py."""
        return cls(team=team, channel=channel, ts=f"{_UNPOSTED}{run_id}")

    @property
    def is_unposted(self) -> bool:
        return self.ts.startswith(_UNPOSTED)

    @property
    def root(self) -> str:
        return "" if self.is_unposted else self.ts

    @property
    def address(self) -> Json:
        return {"channel": self.channel, "thread_ts": self.root or None}

    @property
    def top_level(self) -> Self:
        return self.model_copy(update={"ts": ""})

    def place_for_note(self, about_ts: str) -> Self:
        """A private note shows in a thread only once that has replies, so one about a root goes beside it."""
        return self.top_level if about_ts == self.ts else self

    def key(self, part: str) -> str:
        return conversation_key(self.id, part)

    def history_key(self, history_scope: str) -> str:
        return f"{self.id}/{history_scope}"

    def messages(self, slack: Slack, **window: Any) -> AsyncIterator[Json]:
        method = "conversations.replies" if self.ts else "conversations.history"
        return slack.each(
            method, "messages", channel=self.channel, ts=self.ts or None, include_all_metadata=True, **window
        )
