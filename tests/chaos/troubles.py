"""What goes wrong in a chaos run."""

import asyncio
import math
import random
import signal
import sys
from collections import Counter
from contextlib import asynccontextmanager

from bot.sandbox.slack.limits import Fault
from core.store.database import Database
from tests.support.servers import RedisServer, eventually, free_port
from tests.support.world import ROOT

FREEZE_SECONDS = 13  # longer than a lease
TROUBLES = [
    "freeze worker",
    "kill worker",
    "restart Redis",
    "kill listener",
    "fail Redis over",
    "freeze listener",
    "fill Redis",
    "overload the model",
    "lose the Redis primary",
]


def slack_faults():
    return [
        Fault("chat.postMessage", status=0, applied=True, chance=0.1, times=math.inf),
        Fault("chat.postMessage", applied=True, hold=asyncio.Event(), chance=0.02, times=math.inf),
        Fault("*", status=429, chance=0.04, times=math.inf),
        Fault("*", status=503, chance=0.03, times=math.inf),
        Fault("*", status=500, applied=True, chance=0.02, times=math.inf),
    ]


class Troubles:
    def __init__(self, world, seed, without=None):
        self.world, self.dice = world, random.Random(seed)
        self.program = (
            (sys.executable, str(ROOT / "tests/chaos/sabotage.py"), without) if without else ("spadework",)
        )
        self.idle = {"worker": asyncio.Queue(), "serve": asyncio.Queue()}
        self.done = Counter()
        self.model_is_down = False

    async def start(self, part):
        while True:
            try:
                return self.idle[part].put_nowait(await self.world.start(part, self.program))
            except AssertionError:  # it started during an outage and said so; a supervisor would try again
                self.done["failed starts"] += 1

    @asynccontextmanager
    async def with_a_replica(self):
        """The bot reaches Redis through a link that follows the primary, as a host's endpoint does."""
        world, ports = self.world, [str(free_port()), str(free_port())]
        (world.folder / "replica").mkdir()
        replica = RedisServer(world.folder / "replica")
        await world.redis.kill()
        for server, port in zip((world.redis, replica), ports, strict=True):
            server.options = ("--bind", "127.0.0.1", "--port", port, "--repl-diskless-sync-delay", "0")
            await server.start()
        self.standby = replica, (database := Database(replica.url, patience=5))
        await database.redis.replicaof("127.0.0.1", ports[0])
        self._point_at_the_primary()
        world.settings["REDIS_URL"] = f"unix://{world.folder}/endpoint"
        try:
            yield
        finally:
            await database.close()
            await replica.kill()

    def _point_at_the_primary(self):
        (moved := self.world.folder / "moved").symlink_to(self.world.redis.folder / "r.sock")
        moved.replace(self.world.folder / "endpoint")

    async def cause(self, what):
        self.done[what] += 1
        world = self.world
        if what == "restart Redis":
            await world.redis.kill()
            await asyncio.sleep(self.dice.uniform(0.5, 3))
            await world.redis.start()
        elif what == "fill Redis":
            await world.database.redis.config_set("maxmemory", 1)
            await asyncio.sleep(self.dice.uniform(1, 3))
            await world.database.redis.config_set("maxmemory", 0)
        elif what == "overload the model":
            self.model_is_down = True
            await asyncio.sleep(5)
            self.model_is_down = False
        elif "Redis" in what:
            await self._fail_over(is_planned=what == "fail Redis over")
        else:
            await self._hit("worker" if "worker" in what else "serve", is_fatal=what.startswith("kill"))

    async def _fail_over(self, is_planned):
        world, (server, database) = self.world, self.standby

        async def is_in_step():
            ours, theirs = await database.redis.info(), await world.database.redis.info("replication")
            is_saving = ours["aof_rewrite_in_progress"] or ours["aof_rewrite_scheduled"]
            return theirs.get("slave0", {}).get("state") == "online" and not is_saving

        async def is_promoted():
            return (await database.redis.info("replication"))["role"] == "master"

        await eventually(is_in_step)
        if is_planned:
            await world.database.redis.execute_command("FAILOVER")
        else:
            await world.redis.kill()
            await asyncio.sleep(self.dice.uniform(0.5, 3))
            await database.redis.replicaof("NO", "ONE")
        await eventually(is_promoted)
        self.standby, world.redis, world.database = (world.redis, world.database), server, database
        self._point_at_the_primary()
        if not is_planned:  # it comes back as the replica
            await self.standby[0].start("--replicaof", "127.0.0.1", server.options[3])

    async def _hit(self, part, is_fatal):
        process = await self.idle[part].get()
        if is_fatal:
            await self.world.stop(process)
            return await self.start(part)
        process.send_signal(signal.SIGSTOP)
        await asyncio.sleep(FREEZE_SECONDS)
        process.send_signal(signal.SIGCONT)
        self.idle[part].put_nowait(process)
