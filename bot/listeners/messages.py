"""Deciding what a message is: a request, "stop", a side question, or talk that is none of our business."""

import re
from dataclasses import dataclass

from slack_bolt.async_app import AsyncApp

from bot.config.logs import Scrubber
from bot.delivery.private import tell_privately
from bot.delivery.receipts import show_received
from bot.interactions.dispatch import Dispatcher
from bot.slack.client import Slack
from bot.slack.content import content_of, mentions_in
from bot.slack.origin import Origin
from bot.slack.thread import Thread
from bot.store import forms, inbox, interactions, threads
from bot.store.inbox import INBOX_LIMIT
from bot.store.interactions import Interaction
from bot.views.blocks import notice
from core.jobs.schedule import Schedule
from core.planexec import Question
from core.store.database import Database
from core.tasks import Background
from core.types import Json

_SAID_BY_A_PERSON = (None, "file_share", "thread_broadcast", "me_message")
_STOP = re.compile(r"[\W_]*(please\W+)?(stop|cancel)(\W+(it|that|now|please))*[\W_]*", re.IGNORECASE)
_ASIDE = re.compile(r"[\W_]*btw\b\W*(\w.*)", re.IGNORECASE | re.DOTALL)


@dataclass(frozen=True)
class Messages:
    slack: Slack
    database: Database
    schedule: Schedule
    dispatcher: Dispatcher
    background: Background
    scrub: Scrubber

    def listen_on(self, app: AsyncApp) -> None:
        app.event("app_mention")(self.on_message)
        app.event("message")(self.on_message)

    async def on_message(self, event: Json) -> None:
        my_mention = re.compile(rf"<@{self.slack.identity.user}(\|[^>]*)?>")
        is_new = event.get("subtype") in _SAID_BY_A_PERSON and not event.get("edited")
        if not is_new or event.get("bot_id") or event.get("user") in (None, "USLACKBOT"):
            return
        typed, is_dm = event.get("text") or "", event.get("channel_type") == "im"
        addressed = is_dm or event["type"] == "app_mention" or bool(my_mention.search(typed))
        if not addressed and not event.get("thread_ts"):
            return
        # A DM is one running conversation, except on the agent surface, where each has a thread.
        root = event.get("thread_ts") or ("" if is_dm and not self.slack.identity.is_agent else event["ts"])
        thread = Thread(team=self.slack.identity.team, channel=event["channel"], ts=root)
        if not addressed and (mentions_in(typed) or "<!subteam^" in typed):
            self.background.start(self._say_if_a_question_stays_open(thread, event["user"]))
            return
        origin = Origin(
            user=event["user"],
            thread=thread,
            trigger="mention" if addressed else "reply",
            ts=event["ts"],
            text=self.scrub(content_of(event)),
        )
        if await self._is_control(origin, my_mention.sub("", typed).strip()):
            return

        token = event.get("action_token") or (event.get("assistant_thread") or {}).get("action_token") or ""
        item = inbox.new_request(origin, token)
        outcome = await inbox.accept_request(self.schedule, item)
        if outcome == "accepted":
            self.background.start(show_received(self.slack, self.database, origin))
        elif outcome == "full":
            text = (
                f"I didn't take that: {INBOX_LIMIT} messages are already waiting here. Send it again later."
            )
            self.background.start(tell_privately(self.slack, thread, origin.user, notice(text)))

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
            self.background.start(show_received(self.slack, self.database, origin))
        return True
