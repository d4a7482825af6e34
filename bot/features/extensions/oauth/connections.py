"""Who has connected their own account to which server, and in which threads they allow its use."""

from mcp import types
from pydantic import TypeAdapter

from bot.features.extensions.stored_accounts import connections_key
from bot.slack.thread import Thread
from core.records import Record, parse
from core.store.database import Command, Database
from core.tools.mcp.listing import Listing
from core.types import Json


class Connection(Record):
    """With what the server offers that person, so that planning needs no call to it."""

    url: str
    tools: list[Json]
    instructions: str

    @classmethod
    def of(cls, url: str, listing: Listing) -> "Connection":
        tools = [each.model_dump(by_alias=True, exclude_none=True, mode="json") for each in listing.tools]
        return cls(url=url, tools=tools, instructions=listing.instructions)

    @property
    def listing(self) -> Listing:
        return Listing([types.Tool.model_validate(each) for each in self.tools], self.instructions, [])


_CONNECTION = TypeAdapter(Connection)


async def of_person(database: Database, person: str) -> dict[str, Connection]:
    stored = await database.redis.hgetall(connections_key(person))
    return {server: parse(_CONNECTION, raw) for server, raw in stored.items()}


def save(person: str, server: str, connection: Connection) -> Command:
    return ("HSET", connections_key(person), server, connection.model_dump_json())


def exists(person: str, server: str) -> Command:
    return ("HEXISTS", connections_key(person), server)


def remove(person: str, server: str) -> Command:
    return ("HDEL", connections_key(person), server)


def _allowance(person: str, server: str) -> str:
    return f"allows:{person}:{server}"


def allow(thread: Thread, person: str, server: str) -> Command:
    """With the conversation, so that it expires and is forgotten with it."""
    return ("HSET", thread.key("meta"), _allowance(person, server), 1)


async def is_allowed(database: Database, thread: Thread, person: str, server: str) -> bool:
    return bool(await database.redis.hexists(thread.key("meta"), _allowance(person, server)))
