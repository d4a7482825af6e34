"""Branching: a new thread that starts with a copy of what a run had saved."""

from bot.controls.access import require_turned_on, run_here
from bot.delivery.posting import Poster
from bot.delivery.private import Declined, reply
from bot.services import Services
from bot.store import threads
from bot.store.errands import Errand
from bot.store.outbox import Post
from bot.tools.audience import Audience
from bot.views.blocks import link, notice, short
from core.planexec.journal import Conversation
from core.store.history import RedisHistory, write_log
from core.store.once import comes_first, write_once

_DOUBLE_CLICK_SECONDS = 30


async def branch(services: Services, errand: Errand) -> None:
    database, identity = services.database, services.identity
    run = await run_here(services, errand, errand.value)
    await require_turned_on(services, run.thread)
    audience = await Audience.of(errand.user, run.thread.channel, services.directory)
    if audience.view != run.view:
        raise Declined("That work was done with other access rights than yours, so you can't branch from it.")
    entries = Conversation(await RedisHistory(database).load(run.thread.history_key(run.view))).branch(run.id)
    if entries is None:
        raise Declined("There is no saved point to branch from: that part was summarised or has expired.")
    if not await comes_first(database, f"branch:{errand.ts}:{errand.user}", errand.id, _DOUBLE_CLICK_SECONDS):
        raise Declined("You have just branched from here.")

    origin = link(identity.permalink(run.thread.channel, errand.ts, run.thread.ts), "an earlier conversation")
    text = f"{short(audience.asker.name, 80)} branched from {origin}. Reply in this thread to go on."
    root = Post(
        key=f"branch:{errand.id}", run_id=run.id, content=notice(text), after=errand.ts, view=run.view
    )
    ts = await Poster(services, run.thread.top_level).post(root, maybe_posted=True)
    new = run.thread.model_copy(update={"ts": ts})
    contributors = await threads.contributors(database, run.thread)
    await write_once(
        database,
        f"branched:{errand.id}",
        *write_log(new.id, new.history_key(run.view), 0, entries),
        threads.mark_read(new, run.view, ts),
        *threads.join(new, errand.user),
        # The copy holds these people's words too, so forgetting one of them must find it.
        *(command for user in contributors for command in threads.index(new, user)),
        *threads.expire(new, run.view, services.retention),
    )
    await reply(
        services, errand, f"Your branch is in {link(identity.permalink(new.channel, ts), 'a new thread')}."
    )
