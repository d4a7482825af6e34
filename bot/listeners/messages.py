"""Deciding what a message is: a request, "stop", a side question, or talk that is none of our business."""

import re
from collections.abc import Coroutine
from dataclasses import dataclass
from typing import Any

from redis import RedisError
from slack_bolt.async_app import AsyncApp
from slack_bolt.request.async_request import AsyncBoltRequest

from bot.config.logs import Scrubber
from bot.delivery.private import tell_privately
from bot.delivery.receipts import show_received
from bot.interactions.dispatch import Dispatcher
from bot.slack.client import Slack
from bot.slack.content import content_of
from bot.slack.directory import Directory
from bot.slack.markup import mentions_in
from bot.slack.origin import Origin
from bot.slack.thread import Thread
from bot.store import forms, inbox, interactions, runs, threads
from bot.store.inbox import INBOX_LIMIT, Item
from bot.store.interactions import Interaction
from bot.turns.stopping import open_runs, stop_run
from bot.views.blocks import notice
from core.jobs.schedule import Acceptance, Schedule
from core.planexec import Question
from core.store.database import Database
from core.tasks import Background
from core.types import Json

_SAID_BY_A_PERSON = (None, "file_share", "thread_broadcast", "me_message")
_STOP = re.compile(r"[\W_]*(please\W+)?(stop|cancel)(\W+(it|that|now|please))*[\W_]*", re.IGNORECASE)
_ASIDE = re.compile(r"[\W_]*btw\b\W*(\w.*)", re.IGNORECASE | re.DOTALL)
_ROUTING = ("type", "user", "channel", "channel_type", "ts", "thread_ts", "action_token")
_NOT_STORED = (
    "I can't store your message just now. Slack offers it to me again within six minutes; "
    "if it has no 👀 by then, please send it again."
)


def _is_from_a_user(message: Json) -> bool:
    return message.get("subtype") in _SAID_BY_A_PERSON and message.get("user") not in (None, "USLACKBOT")


def _action_token(event: Json) -> str:
    return event.get("action_token") or (event.get("assistant_thread") or {}).get("action_token") or ""


@dataclass(frozen=True)
class Messages:
    slack: Slack
    database: Database
    schedule: Schedule
    directory: Directory
    dispatcher: Dispatcher
    background: Background
    scrub: Scrubber

    def listen_on(self, app: AsyncApp) -> None:
        app.event("app_mention")(self.on_message)
        app.event("message")(self.on_message)

    async def on_message(self, event: Json, request: AsyncBoltRequest) -> None:
        try:
            await self._hear(event)
        except RedisError:
            is_first_retry = list(request.headers.get("x-slack-retry-num", [])) == ["1"]
            if (
                is_first_retry
                and event["type"] == "message"
                and self._is_addressed(event)
                and "user" in event
            ):
                place = self._thread_of(event).place_for_note(event["ts"])
                self._optionally(tell_privately(self.slack, place, event["user"], notice(_NOT_STORED)))
            raise  # no ack, so Slack sends it again

    async def on_message_through_app(self, stored: Interaction) -> None:
        """Bots and people who post through an app look the same until Slack is asked who the user is."""
        if not (await self.directory.person(stored.user)).is_bot:
            await self._take(stored.state)

    async def _hear(self, event: Json) -> None:
        subtype, before, after = (
            event.get("subtype"),
            event.get("previous_message"),
            event.get("message") or {},
        )
        if before and (subtype == "message_deleted" or after.get("subtype") == "tombstone"):
            await self._stop_deleted({**event, **before})
        elif before and subtype == "message_changed":
            if self._is_addressed({**event, **after}) and not self._is_addressed({**event, **before}):
                await self._take_edited({**event, "subtype": None, **after}, edited_at=event["ts"])
        elif not _is_from_a_user(event) or event.get("edited"):
            return
        elif not event.get("bot_id"):
            await self._take(event)
        elif self._is_addressed(event):
            kept = {name: event[name] for name in _ROUTING if name in event}
            kept["text"] = self.scrub(content_of(event))
            stored = Interaction(kind="message_through_app", user=event["user"], state=kept)
            if await interactions.add(self.database, stored):
                self.dispatcher.start(stored)
        elif event.get("thread_ts") and event["user"] in await threads.people(
            self.database, self._thread_of(event)
        ):
            await self._take(event)  # only people join threads

    def _is_addressed(self, event: Json) -> bool:
        is_mention = event["type"] == "app_mention" or self.slack.identity.user in mentions_in(
            event.get("text") or ""
        )
        return is_mention or event.get("channel_type") == "im"

    def _thread_of(self, event: Json) -> Thread:
        # A DM is one running conversation, except on the agent surface, where each has a thread.
        is_plain_dm = event.get("channel_type") == "im" and not self.slack.identity.is_agent
        root = event.get("thread_ts") or event["ts"]
        if is_plain_dm and root == event["ts"]:
            root = ""
        return Thread(team=self.slack.identity.team, channel=event["channel"], ts=root)

    def _origin_of(self, event: Json) -> Origin:
        return Origin(
            user=event["user"],
            thread=self._thread_of(event),
            trigger="mention" if self._is_addressed(event) else "reply",
            ts=event["ts"],
            text=self.scrub(content_of(event)),
        )

    async def _take(self, event: Json) -> None:
        typed = event.get("text") or ""
        if not self._is_addressed(event) and not event.get("thread_ts"):
            return
        origin = self._origin_of(event)
        if origin.trigger == "reply" and (mentions_in(typed) or "<!subteam^" in typed):
            return self._optionally(self._say_if_a_question_stays_open(origin.thread, origin.user))
        if await self._is_control(
            origin, re.sub(rf"<@{self.slack.identity.user}(\|[^>]*)?>", "", typed).strip()
        ):
            return
        item = inbox.new_request(origin, _action_token(event))
        item.is_partial = event["type"] == "app_mention" and "files" not in event
        if await self._accept(item) == "duplicate" and not item.is_partial:
            await inbox.complete(self.database, origin, item.action_token)

    async def _take_edited(self, message: Json, edited_at: str) -> None:
        if not _is_from_a_user(message) or message.get("bot_id"):
            return
        origin = self._origin_of(message)
        item = inbox.request_by_edit(origin, edited_at, _action_token(message))
        as_first_written = inbox.new_request(origin)
        was_heard = (
            await runs.get_many(self.database, [as_first_written.run_id, item.run_id])
            or await inbox.get(self.database, origin.thread, as_first_written.id)
            or origin.ts in await threads.known(self.database, origin.thread)
        )
        if not was_heard:
            await self._accept(item)

    async def _accept(self, item: Item) -> Acceptance:
        origin, outcome = item.origin, await inbox.accept_request(self.schedule, item)
        if outcome == "accepted":
            self._optionally(show_received(self.slack, self.database, origin))
        elif outcome == "full":
            text = (
                f"I didn't take that: {INBOX_LIMIT} messages are already waiting here. Send it again later."
            )
            self._optionally(tell_privately(self.slack, origin.thread, origin.user, notice(text)))
        return outcome

    async def _stop_deleted(self, message: Json) -> None:
        if "user" not in message or not (self._is_addressed(message) or message.get("thread_ts")):
            return
        origin = self._origin_of(message)
        if origin.trigger == "mention":  # the deletion may have overtaken the message
            await self.database.write(runs.request_stop(inbox.new_request(origin).run_id, runs.DELETED))
        for run_id, request in (await open_runs(self.database, origin.thread)).items():
            if request.ts == origin.ts:
                await stop_run(self.schedule, origin.thread, run_id, runs.DELETED)

    def _optionally(self, work: Coroutine[Any, Any, None]) -> None:
        if self.background.is_crowded:
            work.close()
        else:
            self.background.start(work)

    async def _say_if_a_question_stays_open(self, thread: Thread, user: str) -> None:
        """A reply that names someone else may be meant for them, or be the answer."""
        waiting = await forms.open_in(self.database, thread)
        if any(form.origin.user == user and isinstance(form.subject, Question) for form in waiting):
            text = "That names someone else, so I didn't take it as your answer. If it is, mention me too."
            await tell_privately(self.slack, thread, user, notice(text))

    async def _is_control(self, origin: Origin, words: str) -> bool:
        database, thread, addressed = self.database, origin.thread, origin.trigger != "reply"
        is_stop, aside = len(words) < 40 and _STOP.fullmatch(words), _ASIDE.match(words)
        if not is_stop and not aside:
            return False
        is_active = await threads.is_active(database, thread)
        if is_stop:
            if not addressed and not is_active:
                return True  # said to someone else, or too late
            interaction = Interaction(kind="stop", user=origin.user, thread=thread, ts=origin.ts)
        elif aside and is_active:
            if not addressed and origin.user not in await threads.people(database, thread):
                return True
            interaction = Interaction(
                kind="aside", user=origin.user, thread=thread, ts=origin.ts, value=self.scrub(aside[1])
            )
        else:
            return False
        # Kept out of the model's context. An idle thread has no run to hide it from, or to expire the mark.
        hidden = threads.mark_known(thread, [origin.ts], database.retention) if is_active else []
        if await interactions.add(database, interaction, inbox.post_name(origin), hidden):
            self.dispatcher.start(interaction)
            self._optionally(show_received(self.slack, self.database, origin))
        return True
