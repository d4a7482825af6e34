"""A mention arrives as two events, in any order, and only the `message` one is sure to name its files."""

import asyncio
from contextlib import suppress

from bot.slack.client import Slack, SlackError
from bot.slack.door import Door
from bot.slack.rereading import read_one
from bot.store import inbox
from bot.store.inbox import Item
from core.store.database import Database

_BEFORE_ASKING_SECONDS = 0.15  # asking uses up the 50 reads of a thread that Slack allows in a minute
_LAST_CHANCE_SECONDS = 2


async def with_its_files(slack: Slack, database: Database, door: Door, item: Item) -> Item:
    """For an item from the other event: wait briefly for its twin, or else ask Slack for the message."""
    if not item.is_partial:
        return item
    if whole := await _wait_for_twin(database, item, _BEFORE_ASKING_SECONDS):
        return whole
    origin = item.origin
    with suppress(SlackError, TimeoutError):
        async with asyncio.timeout(_LAST_CHANCE_SECONDS):
            message = await read_one(slack, origin.thread.channel, origin.ts, origin.thread.ts)
        if message:
            await inbox.complete(database, origin.model_copy(update={"text": door.words_of(message)}))
    return await _wait_for_twin(database, item, _LAST_CHANCE_SECONDS) or item


async def _wait_for_twin(database: Database, item: Item, seconds: float) -> Item | None:
    with suppress(TimeoutError):
        async with asyncio.timeout(seconds):
            while True:
                stored = await inbox.get(database, item.origin.thread, item.id)
                if stored is None or not stored.is_partial:
                    return stored
                await asyncio.sleep(0.01)
    return None
