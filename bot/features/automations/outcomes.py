"""Taking in how an automation's run has ended."""

import time

from bot.features.automations import notes
from bot.features.automations.automation import Automation, Firing
from bot.store import audit, runs, traces
from bot.store.runs import RunRecord
from bot.store.usage import Totals
from bot.views.blocks import short
from bot.views.reports import trace_totals
from core.store.database import Command, Database

FAILURES_ALLOWED = 3
_MOST_WAITING = 100


async def take_in(database: Database, automation: Automation, firing: Firing) -> list[Command]:
    """Changes the automation, and returns the notes that go with that."""
    automation.firing, automation.ended_at = None, time.time()
    if (run := await runs.get(database, firing.run_id)) is None:  # its conversation was forgotten
        return []
    automation.posted_at, timetable = run.started + run.seconds, automation.timetable
    if timetable and timetable.cron and automation.due < run.started and run.status != "refused":
        # It waited for a worker, and so stands for the times that came meanwhile.
        automation.due = timetable.first_after(run.started)
    return await take_in_run(database, automation, run)


async def take_in_run(database: Database, automation: Automation, run: RunRecord) -> list[Command]:
    """Also for a run that has gone on since it waited for its owner."""
    calls = await traces.load(database, run.id)
    spent = trace_totals(calls[automation.waiting.pop(run.id, 0) :])
    automation.spent = Totals.sum([automation.spent.model_dump(), spent.model_dump()])
    if run.status == "waiting":
        automation.waiting = dict([*automation.waiting.items(), (run.id, len(calls))][-_MOST_WAITING:])
    if run.status in ("answered", "silent", "waiting", "stopped"):
        automation.outcome, automation.failures = run.status, 0
        if run.left_a_change_undone:
            automation.outcome = "undone"
        if run.said and run.started > automation.last_began:  # an old form may be answered late
            automation.last_said, automation.last_scope = run.said, run.history_scope
            automation.last_thread, automation.last_began = run.thread.id, run.started
        return []
    if run.hindrance == "message gone":
        automation.outcome, automation.skipped_because = "skipped", run.problem
        return []
    automation.outcome, automation.failures = "failed", automation.failures + 1
    if run.hindrance == "no access":
        text = f"I have paused the automation {notes.quoted(automation)}, because {run.problem}."
        return [*pause(automation, run.problem), *notes.to_channel(automation, text)]
    told = notes.to_owner(automation, f"failed: {short(run.problem.rstrip('.'), 300)}. Run `{run.id}`.")
    if automation.failures >= FAILURES_ALLOWED:
        told += pause(automation, f"it failed {FAILURES_ALLOWED} times in a row")
    return told


def pause(automation: Automation, reason: str) -> list[Command]:
    automation.paused = reason
    return [
        *notes.to_owner(automation, f"is paused, because {reason}."),
        *notes.announcement(automation),
        *audit.add(automation.owner, f"automation `{automation.id}` paused itself, because {reason}"),
    ]
