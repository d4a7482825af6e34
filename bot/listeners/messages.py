"""Deciding what a message is: a request, "stop", a side question, or talk that is none of our business."""

import re

from slack_bolt.async_app import AsyncApp

from bot.controls.dispatch import submit
from bot.delivery.private import tell_privately
from bot.delivery.signs import show_received
from bot.services import Services
from bot.slack.content import content_of, mentions_in
from bot.slack.thread import Thread
from bot.store import forms, inbox, threads
from bot.store.errands import Errand
from bot.store.inbox import INBOX_LIMIT, Ask
from bot.views.blocks import notice
from core.planexec import Question
from core.types import Json

_SAID_BY_A_PERSON = (None, "file_share", "thread_broadcast", "me_message")
_STOP = re.compile(r"[\W_]*(please\W+)?(stop|cancel)(\W+(it|that|now|please))*[\W_]*", re.IGNORECASE)
_ASIDE = re.compile(r"[\W_]*btw\b\W*(\w.*)", re.IGNORECASE | re.DOTALL)


class Messages:
    def __init__(self, services: Services) -> None:
        self._services = services
        self._my_mention = re.compile(rf"<@{services.identity.user}(\|[^>]*)?>")

    def listen_on(self, app: AsyncApp) -> None:
        app.event("app_mention")(self.on_message)
        app.event("message")(self.on_message)

    async def on_message(self, event: Json) -> None:
        services = self._services
        is_new = event.get("subtype") in _SAID_BY_A_PERSON and not event.get("edited")
        if not is_new or event.get("bot_id") or event.get("user") in (None, "USLACKBOT"):
            return
        typed, is_dm = event.get("text") or "", event.get("channel_type") == "im"
        addressed = is_dm or event["type"] == "app_mention" or bool(self._my_mention.search(typed))
        if not addressed and not event.get("thread_ts"):
            return
        # A DM is one running conversation, except on the agent surface, where each has a thread.
        root = event.get("thread_ts") or ("" if is_dm and not services.is_agent else event["ts"])
        thread = Thread(team=services.identity.team, channel=event["channel"], ts=root)
        if not addressed and (mentions_in(typed) or "<!subteam^" in typed):
            return services.in_background(self._say_if_a_question_stays_open(thread, event["user"]))
        ask = Ask(user=event["user"], ts=event["ts"], text=services.scrub(content_of(event)))
        if await self._is_control(thread, ask, self._my_mention.sub("", typed).strip(), addressed):
            return

        token = event.get("action_token") or (event.get("assistant_thread") or {}).get("action_token") or ""
        item = inbox.new_request(thread, ask, token)
        outcome = await inbox.accept_request(services.schedule, thread, item, addressed=addressed)
        if outcome == "accepted":
            services.in_background(show_received(services, thread, ask))
        elif outcome == "full":
            text = (
                f"I didn't take that: {INBOX_LIMIT} messages are already waiting here. Send it again later."
            )
            services.in_background(tell_privately(services, thread, ask.user, notice(text)))

    async def _say_if_a_question_stays_open(self, thread: Thread, user: str) -> None:
        """A reply that names someone else may be meant for them, or be the answer."""
        waiting = await forms.open_in(self._services.database, thread)
        if any(form.ask.user == user and isinstance(form.subject, Question) for form in waiting):
            text = "That names someone else, so I didn't take it as your answer. If it is, mention me too."
            await tell_privately(self._services, thread, user, notice(text))

    async def _is_control(self, thread: Thread, ask: Ask, words: str, addressed: bool) -> bool:
        database = self._services.database
        is_stop, aside = len(words) < 40 and _STOP.fullmatch(words), _ASIDE.match(words)
        if not is_stop and not aside:
            return False
        is_active = await threads.is_active(database, thread)
        if is_stop:
            if not addressed and not is_active:
                return True  # said to someone else, or too late
            errand = Errand(kind="stop", user=ask.user, thread=thread, ts=ask.ts)
        elif aside and is_active:
            if not addressed and ask.user not in await threads.people(database, thread):
                return True
            errand = Errand(
                kind="aside", user=ask.user, thread=thread, ts=ask.ts, value=self._services.scrub(aside[1])
            )
        else:
            return False
        # Kept out of the model's context. An idle thread has no run to hide it from, or to expire the mark.
        hidden = threads.mark_known(thread, [ask.ts], self._services.retention) if is_active else []
        if await submit(self._services, errand, once=inbox.post_name(thread, ask.ts), also=hidden):
            self._services.in_background(show_received(self._services, thread, ask))
        return True
