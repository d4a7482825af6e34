"""Taking out of the archive what the spine has marked as forgotten."""

from bot.features.archive.store import Store
from bot.slack import door
from bot.slack.thread import Thread


async def forget_thread(store: Store, thread: Thread) -> None:
    await store.apply_marks(thread.channel, [thread.ts, *await store.replies_in(thread)])
    await _forget_copies(store)


async def _forget_copies(store: Store) -> None:
    for channel, messages in (await store.forwarding()).items():
        await store.apply_marks(channel, messages)


async def forget_person(store: Store, user: str, own_user: str) -> None:
    """The bot's replies in their threads go too, also where the conversation has long expired.

    Their own messages go last, because those are what finds the threads after a crash.
    """
    own = await store.written_by(own_user)
    theirs = await store.written_by(user)
    for channel, messages in own.items():
        answered = {each.thread or ts for ts, each in messages.items()}
        joined = {each.thread or ts for ts, each in theirs.get(channel, {}).items()}
        await store.database.write(*(door.forget_own_replies(channel, root) for root in answered & joined))
        await store.apply_marks(channel, messages)
    await _forget_copies(store)
    for channel, messages in theirs.items():
        await store.apply_marks(channel, messages)
