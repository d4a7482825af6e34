"""Whether the model's latest calls failed, for the health check."""

from core.store.database import Command, Database

FAILURES_IN_A_ROW = 3
_KEY = "sw:model-failures"
_REMEMBER_SECONDS = 300


def note_call(error: str) -> list[Command]:
    if not error:
        return [("DEL", _KEY)]
    return [
        ("HINCRBY", _KEY, "count", 1),
        ("HSET", _KEY, "error", error),
        ("EXPIRE", _KEY, _REMEMBER_SECONDS),
    ]


async def lasting_error(database: Database) -> str:
    count, error = await database.redis.hmget(_KEY, ["count", "error"])
    return str(error) if int(count or 0) >= FAILURES_IN_A_ROW else ""
