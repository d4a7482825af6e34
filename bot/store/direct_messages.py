"""Messages that the bot sends to one person for another: who refuses them, and how many have gone out."""

import time

from bot.store import usage
from core.store.database import Command, Database

_REFUSING = "sw:refusing-messages"
_UNANSWERED_SECONDS = 30 * 86_400
_MOST_RECALLED = 5


def set_refusal(user: str, *, refuses: bool) -> Command:
    return ("SADD" if refuses else "SREM", _REFUSING, user)


async def refuses(database: Database, user: str) -> bool:
    [is_member] = await database.read(("SISMEMBER", _REFUSING, user))
    return bool(is_member)


def _count_key(sender: str) -> str:
    return f"sw:messages-for:{sender}:{usage.last_days(1)[0]}"


async def reserve(database: Database, sender: str, most: int) -> Command | None:
    """Count a message before it goes, since others may be going too. Returns what undoes that, or None."""
    key = _count_key(sender)
    while int(sent := await database.redis.get(key) or 0) < most:
        if await database.write_if({("GET", key): sent or ""}, ("INCR", key), ("EXPIRE", key, 2 * 86_400)):
            return ("DECR", key)
    return None


async def sent_today(database: Database, sender: str) -> int:
    return int(await database.redis.get(_count_key(sender)) or 0)


def _sent_key(channel: str) -> str:
    return f"sw:dm:{channel}:sent"


def note_sent(channel: str, ts: str) -> list[Command]:
    """Only its timestamp. If its recipient writes below it, it is read back from Slack."""
    key = _sent_key(channel)
    return [
        ("ZADD", key, ts, ts),
        ("ZREMRANGEBYSCORE", key, "-inf", time.time() - _UNANSWERED_SECONDS),
        ("EXPIRE", key, _UNANSWERED_SECONDS),
    ]


async def sent_between(database: Database, channel: str, after: str, before: str) -> list[str]:
    found = await database.redis.zrangebyscore(_sent_key(channel), f"({after or 0}", f"({before}")
    return found[-_MOST_RECALLED:]
