"""What features keep beside a history, in one hash. It is copied, expires and is forgotten with that."""

from bot.slack.thread import Thread
from core.store.database import Command


def key(thread: Thread, scope: str) -> str:
    return f"sw:kept:{thread.history_key(scope)}"


def put(thread: Thread, scope: str, name: str, value: str) -> list[Command]:
    return [("HSET", key(thread, scope), name, value), ("SADD", thread.key("logs"), key(thread, scope))]


def copy(thread: Thread, to: Thread, scope: str) -> list[Command]:
    return [("COPY", key(thread, scope), key(to, scope)), ("SADD", to.key("logs"), key(to, scope))]
