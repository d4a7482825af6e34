"""Deleting what is stored about a thread or a person, after confirmation."""

import re

from bot.admin.parsing import BadArgument, Call
from bot.delivery.private import Declined, reply
from bot.services import Services
from bot.slack.thread import Thread, is_dm
from bot.store import audit, edits, runs, threads
from bot.store.errands import Errand
from bot.store.outbox import Content
from bot.views.blocks import actions, button, notice
from bot.views.reports import place

_LINK = re.compile(r"/archives/(\w+)/p(\d{10})(\d{6})(?:\S*thread_ts=(\d+\.\d+))?")


async def propose(call: Call) -> Content:
    call.take_one_of("thread", "person", "user")
    if person := await call.take_person():
        target, what = person, f"every conversation that <@{person}> has had with me"
    elif found := _LINK.search(call.take()):
        thread = Thread(
            team=call.services.identity.team, channel=found[1], ts=found[4] or f"{found[2]}.{found[3]}"
        )
        what = f"that conversation in {place(thread.channel)}"
        is_top_level_of_a_dm = is_dm(thread.channel) and not found[4]
        if is_top_level_of_a_dm and not await threads.exists(call.services.database, thread):
            thread, what = thread.top_level, "everything said in that DM outside its threads"
        target = thread.id
    else:
        raise BadArgument("Give a person, or a message's link (“Copy link” in its menu).")
    call.finish()
    count = len(await _threads_of(call.services, target))
    if not count:
        raise Declined("I have nothing stored for that.")
    return notice(
        f"Forget {what} ({count} in all)? History, traces and pending work are deleted for good. "
        "Messages in Slack, usage totals and the audit record stay.",
        actions(button("Forget", "forget", target, "danger")),
    )


async def confirmed(services: Services, errand: Errand) -> None:
    if not await services.is_admin(errand.user):
        raise Declined("`forget` is for admins.")
    database, target = services.database, errand.value
    found = await _threads_of(services, target)
    for thread in found:
        await _forget(services, thread)
    whose = (
        f"a conversation in {place(Thread.from_id(target).channel)}"
        if ":" in target
        else f"<@{target}>'s conversations"
    )
    await database.write(
        *audit.add(errand.user, f"forgot {whose} ({len(found)})"),
        *([] if ":" in target else [threads.drop_index(target)]),
    )
    await reply(
        services, errand, f"Forgotten: {len(found)} conversation{'s' * (len(found) != 1)}.", replace=True
    )


async def _threads_of(services: Services, target: str) -> list[Thread]:
    candidates = (
        [Thread.from_id(target)] if ":" in target else await threads.of_person(services.database, target)
    )
    return [thread for thread in candidates if await threads.exists(services.database, thread)]


async def _forget(services: Services, thread: Thread) -> None:
    """The conversation goes first, which fences off its worker. The list of its runs goes last."""
    database, commands = services.database, []
    await services.schedule.forget(thread.id)
    gone = notice("An admin removed this conversation, so its work has ended.")
    for run in await runs.of_thread(database, thread):
        commands += runs.delete(run.id, run.ask.user)
        if run.is_open:
            for ts in (run.card_ts, run.form_ts if run.status == "waiting" else ""):
                commands += edits.put(thread.channel, ts, gone, last=True)
    await database.write(*commands, runs.drop_list(thread))
