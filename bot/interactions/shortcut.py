"""A question from the message shortcut: shown in the thread, then handled like a mention."""

from dataclasses import dataclass

from bot.delivery.posting import PosterFor
from bot.delivery.private import Declined
from bot.interactions.access import require_turned_on, thread_of
from bot.slack.client import Identity, SlackError
from bot.slack.markup import escape
from bot.slack.origin import Origin
from bot.store import inbox
from bot.store.interactions import Interaction
from bot.store.outbox import Post
from bot.views.blocks import notice, short
from bot.views.safety import defuse
from core.jobs.queue import WorkQueue
from core.store.database import Database


@dataclass(frozen=True)
class Shortcut:
    identity: Identity
    database: Database
    queue: WorkQueue
    poster_for: PosterFor

    async def ask(self, interaction: Interaction) -> None:
        thread = thread_of(interaction)
        await require_turned_on(self.database, thread)
        content = notice(f"<@{interaction.user}> asks: {short(defuse(interaction.value), 2500)}")
        post = Post(key=f"shortcut:{interaction.id}", run_id="", content=content, after=interaction.ts)
        try:
            ts = await self.poster_for(thread).post(post, maybe_posted=True)
        except SlackError as error:
            if error.code not in ("not_in_channel", "channel_not_found"):
                raise
            raise Declined(
                "I'm not in that conversation. Add me with `/invite @Spadework`, then ask again."
            ) from None
        about = self.identity.permalink(thread.channel, interaction.ts, thread.ts)
        text = escape(f"{interaction.value}\n(About this message in the thread: {about})")
        origin = Origin(user=interaction.user, thread=thread, trigger="shortcut", ts=ts, text=text)
        if await inbox.accept_request(self.queue, inbox.new_request(origin)) == "full":
            raise Declined("Too many messages are waiting in that thread. Ask again later.")
