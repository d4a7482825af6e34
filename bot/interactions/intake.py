"""Putting a message where its writer meant it: in the inbox, with the controls, or nowhere."""

import asyncio
import re
from collections.abc import Callable, Coroutine
from dataclasses import dataclass
from typing import Any

from bot.delivery.private import tell_privately
from bot.delivery.receipts import show_received
from bot.delivery.stopping import stop_run
from bot.slack.client import Slack
from bot.slack.directory import Directory
from bot.slack.door import withhold
from bot.slack.origin import Origin
from bot.slack.thread import Thread, is_dm
from bot.store import forgotten, forms, grounds, inbox, interactions, runs, threads
from bot.store.forms import Form
from bot.store.inbox import INBOX_LIMIT, Item
from bot.store.interactions import Interaction
from bot.turns.kinds import SIDE_QUESTION, Open, kind_of, names_someone, says_stop
from bot.turns.stopping import open_runs
from bot.views.blocks import notice
from core.jobs.queue import Acceptance, WorkQueue
from core.planexec import Question
from core.records import UnreadableRecord
from core.store.database import Database
from core.tasks import Background

_NOT_YOUR_ANSWER = "That names someone else, so I didn't take it as your answer. If it is, mention me too."
_NOT_STOPPED = "My work here goes on. Its asker or an admin can stop it, with *Stop* or by mentioning me."
_WAS_FORGOTTEN = (
    "An admin had me forget this conversation, so I no longer follow it. Mention me to start afresh."
)


@dataclass(frozen=True)
class Intake:
    slack: Slack
    database: Database
    queue: WorkQueue
    directory: Directory
    background: Background
    start: Callable[[Interaction], None]

    async def take(self, item: Item, typed: str) -> None:
        """`item` is the message as a request. `typed` is what its writer wrote, without files or forwards."""
        item = await self._follow_to_top_level(item)
        origin, words = item.origin, re.sub(rf"<@{self.slack.identity.user}(\|[^>]*)?>", "", typed).strip()
        is_new_thread = origin.ts == origin.thread.ts and not item.is_by_edit
        here = Open(has_joined=False) if is_new_thread else await self._open_for(origin)
        kind = kind_of(origin.trigger, words, here)
        if kind == "talk":
            await self._explain_if_needed(origin, words, here)
        elif kind == "stop":
            await self._control(origin, "stop", "")
        elif kind == "side question":
            await self._control(origin, "aside", SIDE_QUESTION.sub(r"\1", words))
        elif await self._accept(item) == "duplicate" and not item.is_partial:
            await inbox.complete(self.database, origin, item.action_token)

    async def take_if_from_a_person(self, item: Item, typed: str) -> None:
        """Bots and people who post through an app look the same until Slack is asked, after the ack."""
        stored = Interaction(
            kind="message_through_app", user=item.origin.user, value=typed, state=item.model_dump()
        )
        if await interactions.add(self.database, stored):
            self.start(stored)

    async def check_writer(self, stored: Interaction) -> None:
        if not (await self.directory.person(stored.user)).is_bot:
            await self.take(Item.model_validate(stored.state), stored.value)

    async def note_change(self, channel: str, ts: str) -> None:
        await self.database.write(*grounds.note_change(channel, ts, self.database.retention))

    async def take_back(self, origin: Origin) -> None:
        """The message was deleted."""
        if origin.trigger == "mention":  # the deletion may have overtaken the message
            await self.database.write(runs.request_stop(inbox.new_request(origin).run_id, runs.DELETED))
        for run_id, request in (await open_runs(self.database, origin.thread)).items():
            if request.ts == origin.ts:
                await stop_run(self.queue, origin.thread, run_id, runs.DELETED)

    def tell(self, origin: Origin, text: str) -> None:
        place = origin.thread.place_for_note(origin.ts)
        self._optionally(tell_privately(self.slack, place, origin.user, notice(text)))

    async def _explain_if_needed(self, origin: Origin, words: str, here: Open) -> None:
        """For talk whose writer may think that the bot has acted on it."""
        if here.own_question and names_someone(words):
            self.tell(origin, _NOT_YOUR_ANSWER)
        elif here.others_work and says_stop(words):
            self.tell(origin, _NOT_STOPPED)
        elif not here.has_joined and await forgotten.is_news_to(self.database, origin.thread, origin.user):
            self.tell(origin, _WAS_FORGOTTEN)

    async def _follow_to_top_level(self, item: Item) -> Item:
        """In a DM, a reply under an open run's request, card or form is meant for that run."""
        thread = item.origin.thread
        if is_dm(thread.channel) and thread.ts and not await threads.is_active(self.database, thread):
            run_ids = list(await open_runs(self.database, thread.top_level))
            for run in await runs.get_many(self.database, run_ids):
                if thread.ts in (run.origin.ts, run.card_ts, run.form_ts):
                    moved = item.origin.model_copy(update={"thread": thread.top_level})
                    return item.model_copy(update={"origin": moved})
        return item

    async def _open_for(self, origin: Origin) -> Open:
        database, thread, user = self.database, origin.thread, origin.user
        people, work = await asyncio.gather(threads.people(database, thread), self._work_in(thread))
        if user not in people:
            is_active = work is None or any(work)
            return Open(has_joined=False, others_work=is_active, has_earlier_work=bool(people))
        if work is None:  # the message is still stored, and a worker tells the thread
            return Open(others_work=True)
        items, waiting = work
        askers = {item.origin.user for item in items} | {form.origin.user for form in waiting}
        own_forms = [form.subject for form in waiting if form.origin.user == user]
        return Open(
            has_earlier_work=not is_dm(thread.channel),
            own_run=any(item.origin.user == user for item in items),
            own_question=any(isinstance(subject, Question) for subject in own_forms),
            own_approval=any(not isinstance(subject, Question) for subject in own_forms),
            others_work=bool(askers - {user}),
        )

    async def _work_in(self, thread: Thread) -> tuple[list[Item], list[Form]] | None:
        """None if a record cannot be read."""
        try:
            return await asyncio.gather(
                inbox.pending(self.database, thread), forms.open_in(self.database, thread)
            )
        except UnreadableRecord:
            return None

    async def _accept(self, item: Item) -> Acceptance:
        outcome = await inbox.accept_request(self.queue, item)
        if outcome == "accepted":
            self._optionally(show_received(self.slack, self.database, item.origin))
        elif outcome == "full":
            self.tell(
                item.origin,
                f"I didn't take that: {INBOX_LIMIT} messages are already waiting here. Send it again later.",
            )
        return outcome

    async def _control(self, origin: Origin, kind: str, value: str) -> None:
        database, thread = self.database, origin.thread
        state = {"is_plain_reply": origin.trigger == "reply"}
        stored = Interaction(
            kind=kind, user=origin.user, thread=thread, ts=origin.ts, value=value, state=state
        )
        hidden = withhold(thread.channel, [origin.ts]) if kind == "aside" else []
        if await threads.is_active(database, thread):  # an idle thread has no run to expire the mark
            hidden += threads.mark_known(thread, [origin.ts], database.retention)
        if await interactions.add(database, stored, inbox.post_name(origin), hidden):
            self.start(stored)
            self._optionally(show_received(self.slack, database, origin))

    def _optionally(self, work: Coroutine[Any, Any, None]) -> None:
        if self.background.is_crowded:
            work.close()
        else:
            self.background.start(work)
