"""Pausing, resuming and stopping."""

from bot.admin.parsing import BadArgument, Call
from bot.delivery.private import Declined
from bot.services import Services
from bot.slack.content import to_plain
from bot.store import audit, policy, runs
from bot.store.policy import Policy
from bot.turns.stopping import open_runs, stop_run
from core.text import one_line


async def set_paused(services: Services, admin: str, paused: bool, note: str = "") -> None:
    def edit(rules: Policy) -> None:
        rules.paused, rules.pause_note = paused, note

    await policy.change(services.database, admin, "paused" if paused else "resumed", edit)


async def stop_by_id(services: Services, admin: str, run_id: str) -> None:
    run = await runs.get(services.database, run_id)
    if run is None or run.id not in await open_runs(services, run.thread):
        raise Declined(f"Run `{run_id}` has already ended." if run else f"I have no run `{run_id}`.")
    await stop_run(services, run.thread, run.id, admin)
    await services.database.write(*audit.add(admin, "stopped a run", run.id))


async def pause(call: Call) -> list[str]:
    if call.text.lower() in ("off", "end", "stop", "status"):
        raise BadArgument("To end a pause, use `/spadework resume`.")
    await set_paused(call.services, call.user, True, one_line(to_plain(call.rest(), {}), 300))
    return ["Paused. Running work finishes, and people who ask are told. `/spadework resume` ends the pause."]


async def resume(call: Call) -> list[str]:
    call.finish()
    await set_paused(call.services, call.user, False)
    return ["Resumed."]


async def stop(call: Call) -> list[str]:
    await stop_by_id(call.services, call.user, run_id := call.take_run_id())
    return [f"Stopping `{run_id}`."]
