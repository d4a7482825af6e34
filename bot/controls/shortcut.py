"""A question from the message shortcut: shown in the thread, then handled like a mention."""

from bot.controls.access import require_turned_on, thread_of
from bot.delivery.posting import Poster
from bot.delivery.private import Declined
from bot.services import Services
from bot.slack.client import SlackError
from bot.store import inbox
from bot.store.errands import Errand
from bot.store.inbox import Ask
from bot.store.outbox import Post
from bot.views.blocks import escape, notice, short
from bot.views.safety import defuse


async def ask(services: Services, errand: Errand) -> None:
    thread = thread_of(errand)
    await require_turned_on(services, thread)
    content = notice(f"<@{errand.user}> asks: {short(defuse(errand.value), 2500)}")
    post = Post(key=f"shortcut:{errand.id}", run_id="", content=content, after=errand.ts)
    try:
        ts = await Poster(services, thread).post(post, maybe_posted=True)
    except SlackError as error:
        if error.code not in ("not_in_channel", "channel_not_found"):
            raise
        raise Declined(
            "I'm not in that conversation. Add me with `/invite @Spadework`, then ask again."
        ) from None
    about = services.identity.permalink(thread.channel, errand.ts, thread.ts)
    text = escape(f"{errand.value}\n(About this message in the thread: {about})")
    item = inbox.new_request(thread, Ask(user=errand.user, ts=ts, text=text))
    if await inbox.accept_request(services.schedule, thread, item, addressed=True) == "full":
        raise Declined("Too many messages are waiting in that thread. Ask again later.")
