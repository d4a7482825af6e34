"""Taking out of the archive what the spine has marked as forgotten."""

import asyncio
from collections.abc import Iterable

from bot.features.archive.documents.record import SLACK
from bot.features.archive.documents.shelf import Shelf
from bot.features.archive.message import Archived, day_of, read
from bot.features.archive.store import Store, day_key
from bot.slack import door
from bot.slack.content import files_in
from bot.slack.thread import Thread


async def forget_thread(store: Store, thread: Thread) -> None:
    messages = await store.replies_in(thread)
    first = await store.redis.hget(day_key(f"{thread.channel}:{day_of(thread.ts)}"), thread.ts)
    await store.apply_marks(thread.channel, [thread.ts, *messages])
    await _forget_files(store, [*messages.values(), *([read(first)] if first else [])])
    await _forget_copies(store)


async def _forget_files(store: Store, messages: Iterable[Archived]) -> None:
    """After a crash, the reader of files sees to this, because no message names them any more."""
    for file in {file for each in messages for file in files_in(each.text)}:
        await Shelf(store).empty(f"{SLACK}:{file}")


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
    names = await store.documents_of(SLACK)
    for entry in await asyncio.gather(*map(Shelf(store).entry, names)):
        if entry.about.owner == user:
            await Shelf(store).empty(entry.name)
    for channel, messages in theirs.items():
        await store.apply_marks(channel, messages)
        await _forget_files(store, messages.values())
