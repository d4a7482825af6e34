"""Slack's message events: which of them are a person writing, editing or deleting something for the bot."""

from dataclasses import dataclass

from redis import RedisError
from slack_bolt.request.async_request import AsyncBoltRequest

from bot.interactions.intake import Intake
from bot.slack.client import Identity
from bot.slack.content import content_of
from bot.slack.door import Door
from bot.slack.markup import mentions_in
from bot.slack.origin import Origin
from bot.slack.thread import Thread
from bot.store import inbox
from core.types import Json

_SAID_BY_A_PERSON = (None, "file_share", "thread_broadcast", "me_message")
_NOT_STORED = (
    "I can't store your message just now. Slack offers it to me again within six minutes; "
    "if it has no 👀 by then, please send it again."
)


@dataclass(frozen=True)
class Messages:
    identity: Identity
    intake: Intake
    door: Door

    async def on_message(self, event: Json, request: AsyncBoltRequest) -> None:
        if ts := self._what_was_changed(event):
            await self.intake.note_change(event["channel"], ts)
        if event.get("previous_message"):
            return await self._on_change(event)
        origin = self._origin_of(event)
        if origin is None or event.get("edited"):
            return
        item = inbox.new_request(origin, _action_token(event))
        item.is_partial = event["type"] == "app_mention" and "files" not in event
        try:
            # A plain reply needs no such check, since only people join threads.
            if event.get("bot_id") and origin.trigger == "mention":
                await self.intake.take_if_from_a_person(item, origin.typed)
            else:
                await self.intake.take(item, origin.typed)
        except RedisError:
            is_first_retry = list(request.headers.get("x-slack-retry-num", [])) == ["1"]
            if is_first_retry and event["type"] == "message" and origin.trigger == "mention":
                self.intake.tell(origin, _NOT_STORED)
            raise  # no ack, so Slack sends it again

    def _what_was_changed(self, event: Json) -> str:
        """The timestamp of a message that was deleted, or that no longer says what it said."""
        if event.get("subtype") != "message_changed":
            return event.get("deleted_ts") or ""
        before, after = event.get("previous_message") or {}, event["message"]
        if after.get("bot_id") == self.identity.bot and after.get("subtype") != "tombstone":
            return ""
        # Slack sends this event for a link's preview too, and for a new reply.
        is_same = before.get("text") == after.get("text") and content_of(before) in content_of(after)
        return "" if is_same else after["ts"]

    async def _on_change(self, event: Json) -> None:
        place = {"type": "message", "channel": event["channel"], "channel_type": event.get("channel_type")}
        edited = event.get("message") or {}
        before = self._origin_of({**event["previous_message"], **place})
        if event.get("subtype") == "message_deleted" or edited.get("subtype") == "tombstone":
            if before:
                await self.intake.take_back(before)
        elif not edited.get("bot_id") and not (before and before.trigger == "mention"):
            after = self._origin_of({**edited, **place})
            if after and after.trigger == "mention":
                item = inbox.request_by_edit(after, event["ts"], _action_token(event))
                await self.intake.take(item, after.typed)

    def _origin_of(self, message: Json) -> Origin | None:
        """None for the bot's own words, a notice from Slack, or talk at a channel's top level."""
        is_from_nobody = message.get("user") in (None, "USLACKBOT", "USLACK", self.identity.user)
        if is_from_nobody or message.get("subtype") not in _SAID_BY_A_PERSON:
            return None
        is_dm, root = message.get("channel_type") == "im", message.get("thread_ts") or message["ts"]
        text = message.get("text") or ""
        names_me = message["type"] == "app_mention" or self.identity.user in mentions_in(text)
        if not is_dm and not names_me and root == message["ts"]:
            return None
        # A DM is one running conversation, except on the agent surface, where each has a thread.
        if is_dm and root == message["ts"] and not self.identity.is_agent:
            root = ""
        return Origin(
            user=message["user"],
            thread=Thread(team=self.identity.team, channel=message["channel"], ts=root),
            trigger="mention" if is_dm or names_me else "reply",
            ts=message["ts"],
            text=self.door.words_of(message),
            typed=self.door.clean(text),
        )


def _action_token(event: Json) -> str:
    return event.get("action_token") or (event.get("assistant_thread") or {}).get("action_token") or ""
