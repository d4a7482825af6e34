"""Facts in Redis. Those of one place are a shelf, whose version tells a worker when to read it again."""

from collections.abc import Sequence
from uuid import uuid4

from pydantic import TypeAdapter

from bot.features.memory.fact import Fact, is_of_a_dm
from bot.store import audit
from bot.views.reports import place
from core.records import parse
from core.store.database import Command, Database
from core.tools import ToolError

MOST_FACTS = 500  # on a shelf
FULL = f"This place has {MOST_FACTS} facts, the most that it may have. `/spadework memory` can delete some."
# Apart, because every request reads all of the first, and there may be a DM for every person.
_OF_CHANNELS, _OF_PEOPLE = "sw:memory:channels", "sw:memory:people"

_FACT = TypeAdapter(Fact)


def _key(shelf: str) -> str:
    return f"sw:memory:shelf:{shelf}"


def _changed(shelf: str) -> Command:
    return ("HSET", _OF_PEOPLE if is_of_a_dm(shelf) else _OF_CHANNELS, shelf, uuid4().hex[:12])


def put(fact: Fact) -> list[Command]:
    return [("HSET", _key(fact.shelf), fact.id, fact.model_dump_json()), _changed(fact.shelf)]


def remove(fact: Fact) -> list[Command]:
    return [("HDEL", _key(fact.shelf), fact.id), _changed(fact.shelf)]


def drop_shelf_of(person: str) -> list[Command]:
    return [("DEL", _key(person)), ("HDEL", _OF_PEOPLE, person)]


async def change(
    database: Database, user: str, did: str, old: Fact | None, new: Fact | None, also: Sequence[Command] = ()
) -> None:
    """Put `new` in the place of `old`, in one step with its audit entry."""
    subject = new or old
    assert subject
    where = "a DM" if is_of_a_dm(subject.shelf) else place(subject.shelf)
    commands = [
        *(remove(old) if old else ()),
        *(put(new) if new else ()),
        *audit.add(user, f"{did} fact `{subject.id}` in {where}"),
        *also,
    ]
    while True:
        checks: dict[Command, str | int] = {}
        if old:
            if await get(database, old.key) is None:
                raise ToolError("That fact has been deleted or replaced meanwhile.")
            checks["HEXISTS", _key(old.shelf), old.id] = 1
        if new and not (old and old.shelf == new.shelf):
            checks["HLEN", _key(new.shelf)] = await require_room(database, new.shelf)
        if await database.write_if(checks, *commands):
            return


async def require_room(database: Database, shelf: str) -> int:
    """Returns how many facts it has."""
    if (count := int(await database.redis.hlen(_key(shelf)))) >= MOST_FACTS:
        raise ToolError(FULL)
    return count


async def get(database: Database, key: str) -> Fact | None:
    shelf, _, id = key.partition(":")
    raw = await database.redis.hget(_key(shelf), id)
    return parse(_FACT, raw) if raw else None


async def versions(database: Database, person: str) -> dict[str, str]:
    """Of every channel's shelf, and of that person's."""
    channels, own = await database.read(("HGETALL", _OF_CHANNELS), ("HGET", _OF_PEOPLE, person))
    return {**channels, **({person: own} if own else {})}


async def people(database: Database) -> list[str]:
    return await database.redis.hkeys(_OF_PEOPLE)


async def on_shelf(database: Database, shelf: str) -> list[Fact]:
    return [parse(_FACT, raw) for raw in await database.redis.hvals(_key(shelf))]
