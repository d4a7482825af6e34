"""Who changed, approved or wrote what. It holds no message text and no tool arguments."""

import time

from pydantic import TypeAdapter

from core.records import Record, parse
from core.store.database import Command, Database

KEY = "sw:audit"
ENTRIES_KEPT = 50_000


class AuditEntry(Record):
    at: float
    actor: str
    action: str  # in Slack's markup, already escaped
    run_id: str = ""


_ENTRY = TypeAdapter(AuditEntry)


def add(actor: str, action: str, run_id: str = "") -> list[Command]:
    entry = AuditEntry(at=time.time(), actor=actor, action=action, run_id=run_id)
    return [("LPUSH", KEY, entry.model_dump_json()), ("LTRIM", KEY, 0, ENTRIES_KEPT - 1)]


async def latest(database: Database, count: int, skip: int = 0) -> list[AuditEntry]:
    return [parse(_ENTRY, raw) for raw in await database.redis.lrange(KEY, skip, skip + count - 1)]
