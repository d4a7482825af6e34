"""Keeping a conversation's history from outliving what it rests on.

Before each turn, its grounds are checked. If one has been edited, deleted or forgotten, or this asker may not
read it, the history is dropped and the turn starts from the thread as it now stands.
"""

import asyncio
import re
import time
from collections.abc import Collection, Sequence
from dataclasses import dataclass, replace

from bot.features import Feature
from bot.slack.audience import Audience
from bot.slack.client import Slack
from bot.slack.door import Door
from bot.slack.ground import MESSAGE, WHOLE_CHANNEL, Ground, of_messages
from bot.slack.lines import as_lines, what_set_it_off
from bot.slack.markup import escape
from bot.slack.origin import TYPED, Origin
from bot.slack.rereading import calls_for, read_again
from bot.slack.thread import Thread
from bot.store import grounds, hearing, inbox, runs, threads
from bot.store.grounds import OUTDATED, Basis
from bot.store.inbox import Item
from bot.store.runs import RunRecord
from bot.turns.context import RequestGone, ThreadReader
from core.planexec.execution import Abandon, Begin, Decide, Resume
from core.planexec.journal import Conversation
from core.store.database import Command, Database
from core.store.history import RedisHistory, write_log
from core.store.lease import Lease

CHANGED = "something that I had read has since been changed or removed"
_MOST_CALLS = 10  # to check one history with Slack; one that would take more is dropped
_PERMALINK = re.compile(r"/archives/(\w+)/p(\d{10})(\d{6})(?:\?thread_ts=([\d.]+))?")


@dataclass(frozen=True)
class TakingBack:
    slack: Slack
    database: Database
    door: Door
    reader: ThreadReader
    features: Sequence[Feature]

    async def settle(
        self, lease: Lease, item: Item, run: RunRecord, audience: Audience
    ) -> tuple[Basis, list[Command]]:
        """What the turn may build on, and commands that must be written before it does.

        It may change `item` and `run`. A basis with OUTDATED must not be shown to a model.
        """
        thread, scope, now = run.thread, run.history_scope, time.time()
        basis, changed = await asyncio.gather(
            self.load(thread, scope),
            grounds.changed_since(self.database, [thread.channel], float(run.origin.ts)),
        )
        if basis.checked_for == item.id:  # by a worker that has died, and whose work goes on
            return basis, []
        # A run that was waiting when the history was dropped still has what it had read.
        is_outdated = not isinstance(item.step, Begin) and run.history_restarted_at != basis.restarted_at
        if not isinstance(item.step, Abandon):
            is_outdated = is_outdated or await self.is_outdated(basis, audience)
        if isinstance(item.step, Decide | Abandon) and (is_outdated or isinstance(item.step, Abandon)):
            # These cannot start again, and need no model. The next turn drops the history.
            marks = {OUTDATED} if is_outdated else set()
            return replace(basis, grounds=basis.grounds | marks), grounds.add(thread, scope, marks)

        was_edited = any(each.id in changed[thread.channel] for each in run.origin.grounds)
        is_unread = not basis.grounds.issuperset(run.origin.grounds)
        if (was_edited and (is_unread or is_outdated)) or (is_outdated and not isinstance(item.step, Begin)):
            item.origin = run.origin = await self._as_it_stands(run.origin, audience)
        if is_outdated:
            return await self._restart(lease, item, run, now), []
        if isinstance(item.step, Begin):
            run.history_restarted_at = basis.restarted_at
        return basis, [grounds.mark_checked(thread, scope, now, item.id), inbox.replace(item)]

    async def load(self, thread: Thread, scope: str) -> Basis:
        basis = await grounds.load(self.database, thread, scope)
        if basis.checked_at or not basis.has_turns:
            return basis
        # Format 1 began without grounds. The history's requests, and the messages that it names, stand in.
        earlier = Conversation(
            await RedisHistory(self.database).load(thread.history_key(scope))
        ).with_current()
        links = map(_PERMALINK.search, (url for each in earlier for url in each.links))
        found = {
            Ground(MESSAGE, link[1], f"{link[2]}.{link[3]}", "", link[4] or "") for link in links if link
        }
        for run in await runs.get_many(self.database, [each.run_id for each in earlier]):
            found.update(run.origin.grounds)
        await self.database.write(*grounds.add(thread, scope, found - basis.grounds))
        return replace(basis, grounds=basis.grounds | found)

    async def is_outdated(self, basis: Basis, audience: Audience) -> bool:
        if not basis.grounds or OUTDATED in basis.grounds:
            return bool(basis.grounds)
        channels = {each.channel for each in basis.grounds if each.channel}
        changed, marks, heard = await asyncio.gather(
            grounds.changed_since(self.database, channels, basis.checked_at),
            self.door.marks(),
            hearing.load(self.database),
        )
        messages = [each for each in basis.grounds if each.kind == MESSAGE]
        whole = [each.channel for each in basis.grounds if each.kind == WHOLE_CHANNEL]
        # The list of changes lacks what happened in a gap, and what is older than Redis keeps.
        known_from = max(heard.sure_from, time.time() - self.database.retention)
        has_gap = 0 < basis.checked_at < known_from
        if (
            any(each.id in changed[each.channel] for each in messages)
            or any(marks.cover(each.channel, each.id, each.thread, each.version) for each in messages)
            or any(changed[channel] or has_gap or marks.latest > basis.checked_at for channel in whole)
        ):
            return True
        checks = [
            _may_read_all(audience, channels),
            *(feature.still_hold(basis.grounds, audience) for feature in self.features),
        ]
        if not all(await asyncio.gather(*checks)):
            return True
        return has_gap and not await self._are_unchanged(messages, basis.checked_at)

    async def _are_unchanged(self, messages: Collection[Ground], since: float) -> bool:
        if len(calls_for(messages)) > _MOST_CALLS:
            return False
        found = await read_again(self.slack, messages)
        edits = (
            float((each.get("edited") or {}).get("ts") or 0)
            for each in found.values()
            if each.get("bot_id") != self.slack.identity.bot
        )
        return len(found) == len(messages) and max(edits, default=0) < since

    async def _as_it_stands(self, origin: Origin, audience: Audience) -> Origin:
        if origin.trigger in TYPED:
            return await self.reader.as_it_stands(origin)
        if not (automatic := origin.automatic) or not automatic.grounds:
            return origin
        channel, found = origin.thread.channel, await read_again(self.slack, automatic.grounds)
        admitted = await self.door.admit(channel, sorted(found.values(), key=lambda each: each["ts"]))
        if not (messages := [each for each in admitted if not each.get("taken_out")]):
            raise RequestGone
        lines = await as_lines(
            messages, channel, audience.asker.zone, audience.directory, self.slack.identity
        )
        update = {"about": what_set_it_off(lines), "grounds": tuple(of_messages(channel, messages))}
        return origin.model_copy(update={"automatic": automatic.model_copy(update=update)})

    async def without_a_removed_post(self, origin: Origin, audience: Audience) -> Origin:
        """An automatic run is told what the one before it posted, unless that was deleted or forgotten."""
        if not (automatic := origin.automatic) or not automatic.last_thread:
            return origin
        basis = await self.load(Thread.from_id(automatic.last_thread), automatic.last_scope)
        posts = {each for each in basis.grounds if each.version == self.slack.identity.user}
        if not await self.is_outdated(replace(basis, grounds=posts), audience):
            return origin
        return origin.model_copy(update={"automatic": automatic.model_copy(update={"last_said": ""})})

    async def _restart(self, lease: Lease, item: Item, run: RunRecord, now: float) -> Basis:
        thread, scope = run.thread, run.history_scope
        if isinstance(item.step, Resume):
            text = "\n".join([run.origin.text, *_answers_in(item.step)])
            item.origin = run.origin = run.origin.model_copy(update={"text": text})
        if not isinstance(item.step, Begin):
            item.step, run.retries, run.card.rows = Begin(), 0, []
            run.notices = [*run.notices, f"I started this again, because {CHANGED}."]
        run.history_restarted_at = now
        waiting = Conversation(await RedisHistory(self.database).load(run.history_key)).only_waiting(run.id)
        await lease.write(
            *write_log(thread.id, run.history_key, 0, waiting),
            *grounds.restart(thread, scope, now),
            grounds.mark_checked(thread, scope, now, item.id),
            threads.mark_unread(thread, scope),
            inbox.replace(item),
            *runs.save(run, self.database.retention),
        )
        return Basis(set(), now, item.id, now, has_turns=False)


async def _may_read_all(audience: Audience, channels: set[str]) -> bool:
    """Slack is asked afresh about each, or for many, its list answers."""
    if len(channels) > _MOST_CALLS:
        channels = channels - {each.id for each in await audience.readable_channels()}
    if len(channels) > _MOST_CALLS:
        return False
    return all(await asyncio.gather(*(audience.may_read(each, max_age=0) for each in channels)))


def _answers_in(step: Resume) -> list[str]:
    asked = {each.id: each.text for each in step.question.items}
    return [
        escape(
            f"(Asked “{asked.get(each.id or '', step.question.reason)}”, they answered: "
            f"{', '.join(filter(None, [*each.picked, each.free_text]))})"
        )
        for each in step.answers
    ]
