"""Whether the model's latest calls failed, for the health check."""

from core.store.database import Command, Database

FAILURES_IN_A_ROW = 3
_KEY, _FALLBACK = "sw:model-failures", "sw:model-fallback"
_REMEMBER_SECONDS = 300


def note_call(error: str) -> list[Command]:
    if not error:
        return [("DEL", _KEY)]
    return [
        ("HINCRBY", _KEY, "count", 1),
        ("HSET", _KEY, "error", error),
        ("EXPIRE", _KEY, _REMEMBER_SECONDS),
    ]


def note_fallback(because: str) -> Command:
    """Empty for a call that the first model has answered."""
    return ("SET", _FALLBACK, because, "EX", _REMEMBER_SECONDS) if because else ("DEL", _FALLBACK)


async def fallback_because(database: Database) -> str | None:
    return await database.redis.get(_FALLBACK)


async def lasting_error(database: Database) -> str:
    count, error = await database.redis.hmget(_KEY, ["count", "error"])
    return str(error) if int(count or 0) >= FAILURES_IN_A_ROW else ""
