"""The engine's history in Redis."""

from collections.abc import Sequence

from core.store.conversation import conversation_key
from core.store.database import Command, Database
from core.store.lease import Lease


def log_key(history_key: str) -> str:
    return f"sw:log:{history_key}"


def write_log(conversation_id: str, history_key: str, keep: int, entries: Sequence[str]) -> list[Command]:
    log = log_key(history_key)
    if keep:
        return [("LTRIM", log, 0, keep - 1), *(("RPUSH", log, entry) for entry in entries)]
    owned = ("SADD", conversation_key(conversation_id, "logs"), log)
    return [("DEL", log), owned, *(("RPUSH", log, entry) for entry in entries)]


class RedisHistory:
    """It saves a moment late, so the host calls the lease's `write` before each call of a model or a tool."""

    def __init__(
        self, database: Database, lease: Lease | None = None, loaded: dict[str, list[str]] | None = None
    ) -> None:
        """Without a lease it can only be read. `loaded` has logs that the caller has just read, by key."""
        self._loaded = loaded or {}
        self._database = database
        self._lease = lease

    async def load(self, key: str) -> list[str]:
        if key in self._loaded:
            return self._loaded.pop(key)
        if self._lease:
            await self._lease.write()
        return await self._database.redis.lrange(log_key(key), 0, -1)

    async def write(self, key: str, keep: int, entries: Sequence[str]) -> None:
        if self._lease is None:
            raise PermissionError("writing history needs the conversation's lease")
        self._lease.raise_if_lost()
        self._lease.write_soon(
            *write_log(self._lease.conversation_id, key, keep, entries), self._lease.progress()
        )
