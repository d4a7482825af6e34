"""Changing an automation from outside the clock. What people do, by a button or in words, is audited."""

import time
from collections.abc import Awaitable, Callable, Sequence
from dataclasses import dataclass

from bot.delivery.stopping import stop_run
from bot.features.automations import notes, store
from bot.features.automations.automation import Automation
from bot.slack.thread import Thread
from bot.store import audit, runs, threads
from bot.store.connection import queue_in
from bot.views.reports import place
from core.store.database import Command, Database
from core.tools import ToolError


@dataclass(frozen=True)
class Changes:
    database: Database

    async def create(self, automation: Automation) -> None:
        commands = [
            *store.save(automation, automation.due or None),
            *notes.announcement(automation),
            *_audited(automation.owner, "created", automation),
        ]
        index = store.index_of(automation.channel)
        while True:
            count = await self.database.redis.scard(index)
            await self.require_no_twin(automation)
            if await self.database.write_if({("SCARD", index): count}, *commands):
                return

    async def require_no_twin(self, new: Automation) -> None:
        for each in await store.all_of(self.database, new.channel):
            if each.job == new.job and each.id != new.id:
                state = ", though it is paused" if each.paused else ""
                raise ToolError(f"The automation {each.id} does exactly that already{state}.")

    async def change(
        self, user: str, id: str, did: str, edit: Callable[[Automation], Sequence[Command]]
    ) -> None:
        async def audited(automation: Automation) -> list[Command]:
            return [*edit(automation), *_audited(user, did, automation)]

        if (automation := await self.apply(id, audited)) and automation.paused:
            await self._stop_its_run(user, automation)

    async def apply(
        self, id: str, edit: Callable[[Automation], Awaitable[list[Command]]]
    ) -> Automation | None:
        """None if it is gone. The clock then looks at it."""
        while automation := await store.get(self.database, id):
            was_on_trial = automation.is_on_trial
            also = await edit(automation)
            if automation.paused or (automation.is_on_trial and not was_on_trial):
                also += await self._stops_for_its_questions(automation)
            checks = {store.is_unchanged(automation): 1}
            if await self.database.write_if(checks, *store.save(automation, time.time()), *also):
                return automation
        return None

    async def delete(self, user: str, automation: Automation) -> None:
        told = [] if user == automation.owner else notes.to_owner(automation, f"was deleted by <@{user}>.")
        await self._close_its_forms(user, automation)  # first, so that a crash cannot leave one open
        commands = [*store.delete(automation), *notes.announcement(automation), *told]
        exists = ("SISMEMBER", store.ALL, automation.id)  # so that a double click is recorded once
        await self.database.write_if({exists: 1}, *commands, *_audited(user, "deleted", automation))
        await self._stop_its_run(user, automation)
        await self.database.write(*await self._stops_for_its_questions(automation))
        await self._close_its_forms(user, automation)  # that run may have asked meanwhile

    async def _close_its_forms(self, user: str, automation: Automation) -> None:
        for run in await runs.latest(self.database, runs.of_person(automation.owner, "waiting"), 0):
            if run.origin.automatic and run.origin.automatic.automation == automation.id:
                await stop_run(queue_in(self.database), run.thread, run.id, user)

    async def _stops_for_its_questions(self, automation: Automation) -> list[Command]:
        """Those that a help desk has taken already would still be answered for all to see."""
        commands = []
        taken = await self.database.redis.hgetall(store.questions_key(automation.id))
        for run_id, thread in taken.items():
            commands += [
                runs.request_stop(run_id, automation.owner),
                threads.wake_worker(Thread.from_id(thread)),
            ]
        return commands

    async def _stop_its_run(self, user: str, automation: Automation) -> None:
        if firing := automation.firing:
            run = await runs.get(self.database, firing.run_id)
            if run is None or run.status == "running":
                thread = run.thread if run else firing.thread
                await self.database.write(runs.request_stop(firing.run_id, user), threads.wake_worker(thread))


def _audited(user: str, did: str, automation: Automation) -> list[Command]:
    return audit.add(user, f"{did} automation `{automation.id}` in {place(automation.channel)}")
