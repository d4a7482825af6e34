"""What is left of a forgotten conversation: when it was forgotten, and whom to tell if they go on in it."""

import time
from collections.abc import Collection

from bot.slack.thread import Thread, is_dm
from core.store.database import Command, Database


def _key(thread: Thread) -> str:
    return f"sw:forgotten:{thread.id}"


def mark(thread: Thread, people: Collection[str], retention: int) -> list[Command]:
    """The time never expires, since the messages in Slack do not."""
    return [
        ("SET", _key(thread), f"{time.time():.6f}"),
        *(("SADD", f"{_key(thread)}:untold", user) for user in people),
        ("EXPIRE", f"{_key(thread)}:untold", retention),
    ]


async def at(database: Database, thread: Thread) -> str:
    """A Slack timestamp, or empty. A thread in a DM starts from a message of the top level's conversation."""
    places = [thread, thread.top_level] if is_dm(thread.channel) else [thread]
    return max(each or "" for each in await database.redis.mget([_key(place) for place in places]))


async def is_news_to(database: Database, thread: Thread, user: str) -> bool:
    """True once, for someone who had joined it."""
    return bool(await database.redis.srem(f"{_key(thread)}:untold", user))
