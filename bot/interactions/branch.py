"""Branching: a new thread that starts with a copy of what a run had saved."""

from dataclasses import dataclass

from bot.delivery.posting import PosterFor
from bot.delivery.private import Declined, reply
from bot.interactions.access import require_turned_on, run_here
from bot.slack.audience import Audience
from bot.slack.client import Slack
from bot.slack.directory import Directory
from bot.store import grounds, kept, threads
from bot.store.interactions import Interaction
from bot.store.outbox import Post
from bot.views.blocks import link, notice, short
from core.planexec.journal import Conversation
from core.store.database import Database
from core.store.history import RedisHistory, write_log
from core.store.once import write_once

_DOUBLE_CLICK_SECONDS = 30


@dataclass(frozen=True)
class Branching:
    slack: Slack
    database: Database
    directory: Directory
    poster_for: PosterFor

    async def branch(self, interaction: Interaction) -> None:
        database, identity = self.database, self.slack.identity
        run = await run_here(self.database, interaction, interaction.value)
        await require_turned_on(self.database, run.thread)
        audience = await Audience.of(interaction.user, run.thread.channel, self.directory)
        if audience.history_scope != run.history_scope:
            raise Declined(
                "That work was done with other access rights than yours, so you can't branch from it."
            )
        entries = Conversation(await RedisHistory(database).load(run.history_key)).branch(run.id)
        if entries is None:
            raise Declined(
                "There is no saved point to branch from: that part was summarised or has expired, "
                "or something that it rested on has changed."
            )
        basis = await grounds.load(database, run.thread, run.history_scope)
        if not await write_once(
            database,
            f"branch:{interaction.ts}:{interaction.user}",
            seconds=_DOUBLE_CLICK_SECONDS,
            claimant=interaction.id,
        ):
            raise Declined("You have just branched from here.")

        origin = link(
            identity.permalink(run.thread.channel, interaction.ts, run.thread.ts), "an earlier conversation"
        )
        text = f"{short(audience.asker.name, 80)} branched from {origin}. Reply in this thread to go on."
        root = Post(
            key=f"branch:{interaction.id}",
            run_id=run.id,
            content=notice(text),
            after=interaction.ts,
            history_scope=run.history_scope,
        )
        ts = await self.poster_for(run.thread.top_level).post(root, maybe_posted=True)
        new = run.thread.model_copy(update={"ts": ts})
        contributors = await threads.contributors(database, run.thread)
        await write_once(
            database,
            f"branched:{interaction.id}",
            *write_log(new.id, new.history_key(run.history_scope), 0, entries),
            *grounds.copy(basis, new, run.history_scope),
            *kept.copy(run.thread, new, run.history_scope),
            threads.mark_read(new, run.history_scope, ts),
            *threads.join(new, interaction.user),
            # The copy holds these people's words too, so forgetting one of them must find it.
            *(command for user in contributors for command in threads.index(new, user)),
            *threads.expire(new, run.history_scope, self.database.retention),
        )
        await reply(
            self.slack,
            interaction,
            f"Your branch is in {link(identity.permalink(new.channel, ts), 'a new thread')}.",
        )
