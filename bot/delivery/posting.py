"""Posting a message once, although Slack has no idempotency key."""

import asyncio
import time
from collections.abc import Awaitable, Callable
from contextlib import suppress
from typing import Protocol

from bot.delivery.edit_sender import EditSender
from bot.slack.client import QUIET, TIMEOUT_SECONDS, Slack, SlackError
from bot.slack.thread import Thread
from bot.store.outbox import Post
from bot.views.answer import simpler
from core.store.database import Database
from core.store.rates import Rate
from core.tasks import Background
from core.types import Json

Confirm = Callable[[], Awaitable[None]]  # raises if this process may no longer post
METADATA_TYPE = "spadework_post"
_SETTLE_SECONDS = 1  # for a post whose reply was lost to become visible
_PATIENCE_SECONDS = 300


def channel_rate(channel: str, *, required: bool) -> Rate:
    """Slack allows one post a second in each channel, with short bursts. Cards may use half of that."""
    return Rate(f"posts:{channel}", per_minute=60 if required else 30, burst=3)


def stamp_of(message: Json) -> Json:
    metadata = message.get("metadata") or {}
    return metadata.get("event_payload") or {} if metadata.get("event_type") == METADATA_TYPE else {}


def stamp(key: str, history_scope: str = "-") -> Json:
    """Metadata for a message. With a `history_scope`, that history already holds the message's words."""
    return {"event_type": METADATA_TYPE, "event_payload": {"key": key, "view": history_scope}}


def as_arguments(post: Post) -> Json:
    return {**post.content.model_dump(), "metadata": stamp(post.key, post.history_scope), **QUIET}


class Poster:
    def __init__(
        self,
        slack: Slack,
        database: Database,
        edit_sender: EditSender,
        background: Background,
        thread: Thread,
        confirm: Confirm | None = None,
    ) -> None:
        self._slack = slack
        self._database = database
        self._edit_sender = edit_sender
        self._background = background
        self._thread = thread
        self._confirm = confirm
        self._last: tuple[Post, str] | None = None

    async def post(self, post: Post, *, maybe_posted: bool) -> str:
        """Returns the message's timestamp. Raises SlackError if it cannot be posted, now or ever."""
        give_up_at, failures, doubted = time.monotonic() + _PATIENCE_SECONDS, 0, False
        while True:
            try:
                if maybe_posted and (copies := await self.find(post)):
                    return copies[0]
                doubted, maybe_posted = doubted or maybe_posted, False
                if post.tried_at and (ts := await self.replace_draft(post)):
                    return ts
                ts = await self.send(post)
                self._background.start(
                    channel_rate(self._thread.channel, required=True).count(self._database)
                )
                if doubted:
                    self._background.start(self._remove_latecomers(post, keep=ts))
                return ts
            except SlackError as error:
                if error.bad_content and (plainer := simpler(post.content)):
                    post = post.model_copy(update={"content": plainer})
                    continue
                if not error.can_heal or time.monotonic() > give_up_at:
                    raise
                maybe_posted = maybe_posted or error.maybe_applied
                failures += 1
                await asyncio.sleep(error.retry_after or min(_SETTLE_SECONDS * failures, 30))

    async def send(self, post: Post) -> str:
        """One attempt."""
        await self._may_post()
        self._last = post, ""
        posted = await self._slack.once("chat.postMessage", **self._thread.address, **as_arguments(post))
        ts: str = posted["ts"]
        self._last = post, ts
        if self._thread.ts and "message" in posted and not posted["message"].get("thread_ts"):
            await self._delete(ts)  # its thread has been deleted, so Slack put it at the channel's top level
            raise SlackError("thread_not_found")
        return ts

    async def find(self, post: Post) -> list[str]:
        return sorted(
            message["ts"]
            for message in await self._own_messages(post)
            if stamp_of(message).get("key") == post.key
        )

    async def find_card(self, post: Post) -> str:
        """A request that timed out may still land, so "not there" counts only once it no longer can."""
        if not (copies := await self.find(post)):
            await asyncio.sleep(post.tried_at + TIMEOUT_SECONDS - time.time())
            copies = await self.find(post)
        return copies[0] if copies else ""

    async def retract_double(self) -> None:
        """After losing the lease: if we froze with a post on its way, our successor has sent it too."""
        if self._last:
            post, ours = self._last
            await asyncio.sleep(_SETTLE_SECONDS)
            if len(copies := await self.find(post)) > 1:
                await self._delete(ours or copies[-1])

    async def _remove_latecomers(self, post: Post, keep: str) -> None:
        """An attempt that we looked for in vain may still have been on its way."""
        await asyncio.sleep(TIMEOUT_SECONDS)
        if keep in (copies := await self.find(post)):
            for ts in set(copies) - {keep}:
                await self._delete(ts)

    async def _delete(self, ts: str) -> None:
        await self._slack.call("chat.delete", channel=self._thread.channel, ts=ts)

    async def _may_post(self) -> None:
        if self._confirm:
            await self._confirm()

    async def _own_messages(self, post: Post) -> list[Json]:
        messages = self._thread.messages(self._slack, oldest=post.after)
        return [
            m async for m in messages if m.get("bot_id") == self._slack.identity.bot and m["ts"] > post.after
        ]

    async def replace_draft(self, post: Post) -> str:
        """A streamed draft becomes the real message, which is harmless to do twice. Empty if it did not."""
        ts = post.stream_ts
        if not ts:  # a stream cannot carry metadata at its start, but all our other posts do
            drafts = (m for m in await self._own_messages(post) if not stamp_of(m) and not m.get("files"))
            ts = next((m["ts"] for m in drafts if float(m["ts"]) > post.tried_at - TIMEOUT_SECONDS), "")
        if not ts:
            return ""
        target: Json = {"channel": self._thread.channel, "ts": ts}
        await self._may_post()
        try:
            if ts != self._thread.ts:  # the first message of an automatic run's thread is no stream
                await self._slack.once("chat.stopStream", **target)
        except SlackError as error:
            if error.can_heal:
                raise
        # An edit notifies nobody, and a run must not wait on a form unnoticed.
        if post.kind != "form" and await self._rewrite(target, post):
            return ts
        if ts != self._thread.ts:
            with suppress(SlackError):
                await self._delete(ts)
        return ""

    async def _rewrite(self, target: Json, post: Post) -> bool:
        await self._edit_sender.rate.count(self._database)
        try:
            await self._slack.once("chat.update", **target, **as_arguments(post))
        except SlackError as error:
            if error.can_heal or error.bad_content:
                raise
            return False
        return True


class PosterFor(Protocol):
    """A Poster's constructor, with what the whole process shares filled in."""

    def __call__(self, thread: Thread, confirm: Confirm | None = None) -> Poster: ...
