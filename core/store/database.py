"""The Redis connection. Writes are plain command tuples, so that callers can join them in one step."""

import asyncio
import time
from collections.abc import Iterable, Mapping
from functools import cache
from importlib.resources import files
from typing import Any, cast
from uuid import uuid4

from pydantic_core import to_json
from redis.asyncio import ConnectionPool
from redis.commands.core import AsyncScript

from core.store.batching import BatchingRedis
from core.store.commands import TextRedis

Argument = str | int | float | bytes
Command = tuple[str | int | float, ...]
RESEND_SECONDS = 120  # longer than a batch whose replies were lost is tried for
# A full Redis takes on no new work. What is running finishes, and commands and Stop still work.
_REFUSED_WHEN_FULL = ("accept", "claim", "recover", "probe")


@cache
def _source(package: str, name: str) -> str:
    # With such a first line, Redis refuses a script before it starts, and never half-way through.
    first_line = "#!lua\n" if name in _REFUSED_WHEN_FULL else "#!lua flags=allow-oom\n"
    common = (files("core.store") / "scripts/common.lua").read_text()
    return first_line + common + (files(package) / f"scripts/{name}.lua").read_text()


class Database:
    def __init__(self, url: str, *, patience: float, retention: int = 90 * 86_400) -> None:
        """`patience` is about how many seconds a command waits for a Redis that is restarting, and
        `retention` for how many seconds finished work is kept."""
        self.retention = retention
        pool = ConnectionPool.from_url(
            url, decode_responses=True, socket_timeout=None, socket_connect_timeout=2
        )
        self._client = BatchingRedis(pool, patience)
        self.redis = cast(TextRedis, self._client)
        self._scripts: dict[str, AsyncScript] = {}

    async def read(self, *commands: Command) -> list[Any]:
        """Several reads in one round trip."""
        return await asyncio.gather(*(self._client.submit(*command) for command in commands))

    async def script(self, name: str, *arguments: Argument, package: str = "core.store") -> Any:
        """Run the Lua file of this name, from the package's `scripts` folder."""
        if name not in self._scripts:
            self._scripts[name] = self._client.register_script(_source(package, name))
        return await self._scripts[name](args=arguments)

    async def write(self, *commands: Command) -> None:
        """In one step, and once, even if its batch is sent again."""
        await self.script("write_once", once_key(uuid4().hex), 1, RESEND_SECONDS, pack(commands))

    async def write_if(self, checks: Mapping[Command, str | int], *commands: Command) -> bool:
        """Like `write`, but only if each read in `checks` gives its value. Empty text stands for none."""
        expected = pack((*read, value) for read, value in checks.items())
        return bool(
            await self.script("write_if", once_key(uuid4().hex), RESEND_SECONDS, expected, pack(commands))
        )

    async def probe(self) -> None:
        """Raises unless new work could be stored now. It writes nothing."""
        await self.script("probe")

    def failed_within(self, seconds: float) -> bool:
        return time.monotonic() - self._client.failed_at < seconds

    async def close(self) -> None:
        await self._client.aclose(close_connection_pool=True)


def once_key(name: str) -> str:
    return f"sw:once:{name}"


def pack(commands: Iterable[Command]) -> bytes:
    """For `run_commands` in common.lua. One argument is far cheaper to send than a hundred."""
    return to_json([list(map(str, command)) for command in commands])
