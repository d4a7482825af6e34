"""The servers that a test starts besides the bot, and waiting for them."""

import asyncio
import itertools
import os
import socket
from collections import defaultdict
from contextlib import suppress

import aiohttp
from aiohttp import web
from redis import RedisError

from bot.store.private_redis import find_server
from core.store.database import Database

# Below the range that the kernel hands to outgoing connections, and apart for each test process,
# so that nothing takes a port between our choosing it and a bot's opening it.
_FIRST_PORT = 10_000 + os.getpid() % 100 * 200
_PORTS = itertools.cycle(range(_FIRST_PORT, _FIRST_PORT + 200))


def free_port():
    for port in _PORTS:
        with socket.socket() as probe, suppress(OSError):
            probe.bind(("127.0.0.1", port))
            return port


async def eventually(check, timeout=30):
    """For conditions outside the sandbox, which can only be polled."""
    async with asyncio.timeout(timeout):
        while True:
            with suppress(RedisError, aiohttp.ClientError):
                result = check()
                if result := await result if asyncio.iscoroutine(result) else result:
                    return result
            await asyncio.sleep(0.02)


class RedisServer:
    def __init__(self, folder, *options):
        self.folder, self.options = folder, options
        self.url = f"unix://{folder}/r.sock"

    async def start(self, *this_time):
        options = f"--port 0 --unixsocket {self.folder}/r.sock --dir {self.folder}"
        options += " --appendonly yes --appendfsync always"
        self.process = await asyncio.create_subprocess_exec(
            find_server(),
            *options.split(),
            "--save",
            "",
            *self.options,
            *this_time,
            stdout=asyncio.subprocess.DEVNULL,
        )
        database = Database(self.url, patience=0)
        await eventually(database.redis.ping)
        await database.close()

    async def kill(self):
        if self.process.returncode is None:
            self.process.kill()
        await self.process.wait()


class Gadgets:
    """The far end of tests/support/gadgets.py."""

    def __init__(self, on_change):
        self.started, self.abandoned, self.tickets = [], [], []
        self.gates = defaultdict(asyncio.Event)  # a call whose name starts with "slow" waits for its gate
        self._on_change = on_change
        self.app = web.Application()
        self.app.router.add_post("/{kind}", self._serve)

    async def _serve(self, request):
        name = await request.text()
        (self.tickets if request.match_info["kind"] == "ticket" else self.started).append(name)
        self._on_change()
        try:
            if name.startswith("slow"):
                await self.gates[name].wait()
        except asyncio.CancelledError:
            self.abandoned.append(name)
            self._on_change()
            raise
        return web.Response(text=f"result-of-{name}")
