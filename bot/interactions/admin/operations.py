"""Pausing, resuming and stopping."""

from dataclasses import dataclass

from bot.commands.parsing import BadArgument, Call
from bot.delivery.private import Declined
from bot.slack.markup import to_plain
from bot.store import audit, policy, runs
from bot.store.policy import Policy
from bot.turns.stopping import open_runs, stop_with_corrections
from bot.views.blocks import short
from core.jobs.queue import WorkQueue
from core.store.database import Database
from core.text import one_line


@dataclass(frozen=True)
class Operations:
    database: Database
    queue: WorkQueue

    async def set_paused(self, admin: str, paused: bool, note: str = "") -> Policy:
        """Pausing again without a note keeps the one that there is."""

        def edit(rules: Policy) -> None:
            rules.paused = paused
            rules.pause_note = (one_line(note, 300) or rules.pause_note) if paused else ""

        return await policy.change(self.database, admin, "paused" if paused else "resumed", edit)

    async def stop_by_id(self, admin: str, run_id: str) -> None:
        run = await runs.get(self.database, run_id)
        if run is None or run.id not in await open_runs(self.database, run.thread):
            raise Declined(f"Run `{run_id}` has already ended." if run else f"I have no run `{run_id}`.")
        await stop_with_corrections(self.queue, run.thread, run.id, admin)
        await self.database.write(*audit.add(admin, "stopped a run", run.id))

    async def pause(self, call: Call) -> list[str]:
        if call.text.lower() in ("off", "end", "stop", "status"):
            raise BadArgument("To end a pause, use `/spadework resume`.")
        rules = await self.set_paused(call.user, True, to_plain(call.rest(), {}))
        note = [f"They read: {short(rules.pause_note, 300)}"] if rules.pause_note else []
        return [
            "Paused. Running work finishes, and people who ask are told.",
            *note,
            "`/spadework resume` ends the pause.",
        ]

    async def resume(self, call: Call) -> list[str]:
        call.finish()
        if not (await policy.load(self.database)).paused:
            raise Declined("I wasn't paused, so nothing was changed.")
        await self.set_paused(call.user, False)
        return ["Resumed."]

    async def stop(self, call: Call) -> list[str]:
        await self.stop_by_id(call.user, run_id := call.take_run_id())
        return [f"Stopping `{run_id}`."]
