"""Automations in Redis. One sorted set says when each must next be looked at."""

from collections.abc import Sequence

from pydantic import TypeAdapter

from bot.features.automations.automation import Automation, Watch
from core.records import Record, parse
from core.store.database import Command, Database
from core.types import Json

DUE, ALL = "sw:automations:due", "sw:automations"
READ_AT = "sw:watches:heard"  # the watches have had the messages of every gap that had ended by then


class Hit(Record):
    """What a watch has matched, until a run takes it."""

    ts: str
    message: Json | None = None  # a reaction's event does not bring it
    is_unsure: bool = False  # it matches only if the right names are behind its ids
    before: str = ""  # of an unsure edit, the earlier text, which must not match
    is_from_an_app: bool = False
    not_before: float = 0  # a placeholder gets this long to become the alert


_AUTOMATION, _WATCH, _HIT = TypeAdapter(Automation), TypeAdapter(Watch), TypeAdapter(Hit)


def _key(id: str) -> str:
    return f"sw:automation:{id}"


def hits_key(id: str) -> str:
    return f"sw:automation:{id}:hits"


def questions_key(id: str) -> str:
    """A help desk's runs that have not ended, each with the id of its conversation."""
    return f"sw:automation:{id}:questions"


def note_key(id: str) -> str:
    """It holds the timestamp of the note that tells a channel of a watch."""
    return f"sw:automation:{id}:note"


def index_of(person_or_channel: str) -> str:
    return f"sw:automations:of:{person_or_channel}"


def _watches_key(channel: str) -> str:
    return f"sw:automations:watching:{channel}"


def is_unchanged(automation: Automation) -> Command:
    return ("HEXISTS", _key(automation.id), automation.revision)


def look_at(id: str, time: float | None) -> Command:
    return ("ZREM", DUE, id) if time is None else ("ZADD", DUE, time, id)


def save(automation: Automation, next_look: float | None) -> list[Command]:
    """Send these only together with the check `is_unchanged`."""
    id, new = automation.id, automation.model_copy(update={"revision": automation.revision + 1})
    commands: list[Command] = [
        ("DEL", _key(id)),
        ("HSET", _key(id), new.revision, new.model_dump_json()),
        *(("SADD", index, id) for index in (ALL, index_of(new.owner), index_of(new.channel))),
        look_at(id, next_look),
    ]
    if new.watch and new.paused:
        commands += [("HDEL", _watches_key(new.channel), id), ("DEL", hits_key(id))]
    elif new.watch:
        commands.append(("HSET", _watches_key(new.channel), id, new.watch.model_dump_json()))
    return commands


def disown(automation: Automation) -> Command:
    """Before it gets another owner."""
    return ("SREM", index_of(automation.owner), automation.id)


def delete(automation: Automation) -> list[Command]:
    id, indexes = automation.id, (ALL, index_of(automation.owner), index_of(automation.channel))
    return [
        *(("SREM", index, id) for index in indexes),
        ("HDEL", _watches_key(automation.channel), id),
        *drop_traces_of(id),
    ]


def drop_traces_of(id: str) -> list[Command]:
    return [("DEL", _key(id), hits_key(id)), look_at(id, None)]


async def get(database: Database, id: str) -> Automation | None:
    return next(iter(await get_many(database, [id])), None)


async def get_many(database: Database, ids: Sequence[str]) -> list[Automation]:
    stored = await database.read(*(("HVALS", _key(id)) for id in ids))
    return [parse(_AUTOMATION, raw) for values in stored for raw in values]


async def ids_of(database: Database, *people_or_channels: str) -> list[str]:
    """All of them, if none is named."""
    return sorted(await database.redis.sunion([index_of(each) for each in people_or_channels] or [ALL]))


async def all_of(database: Database, *people_or_channels: str) -> list[Automation]:
    return await get_many(database, await ids_of(database, *people_or_channels))


async def watches_in(database: Database, channel: str) -> dict[str, Watch]:
    stored = await database.redis.hgetall(_watches_key(channel))
    return {id: parse(_WATCH, raw) for id, raw in stored.items()}


async def watched_channels(database: Database) -> set[str]:
    prefix = _watches_key("")
    return {key.removeprefix(prefix) async for key in database.redis.scan_iter(f"{prefix}*", count=1000)}


async def hits(database: Database, id: str) -> list[Hit]:
    """Oldest first."""
    stored = await database.redis.hvals(hits_key(id))
    return sorted((parse(_HIT, raw) for raw in stored), key=lambda hit: hit.ts)
