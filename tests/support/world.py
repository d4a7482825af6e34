"""Real Redis and real bot processes, between the sandbox and the stand-in model."""

import asyncio
import os
import signal
import sys
import tempfile
import time
from contextlib import AsyncExitStack, asynccontextmanager, suppress
from pathlib import Path
from subprocess import DEVNULL

import aiohttp
from aiohttp import web

from bot.cli.wiring import open_bot
from bot.config.settings import load_settings
from bot.sandbox.loopback import serving
from bot.sandbox.model.server import ModelServer
from bot.sandbox.slack.actor import Actor
from bot.sandbox.slack.event_delivery import SIGNING_SECRET
from bot.sandbox.slack.server import Sandbox
from bot.sandbox.slack.workspace import BOT_USER
from bot.store import edits, hearing, interactions
from core.jobs.queue import LEASES, QUEUE_NAME, READY, RQ_WORKERS
from core.store.database import Database
from tests.support.chat import Chat, text_of
from tests.support.forked import Forked
from tests.support.script import ROLES, Script
from tests.support.servers import Gadgets, RedisServer, eventually, free_port

ROOT = Path(__file__).parents[2]
BIN = Path(sys.executable).parent
RQ_QUEUE, RQ_STARTED = f"rq:queue:{QUEUE_NAME}", f"rq:wip:{QUEUE_NAME}"
API_KEY = "sk-sandbox-0123456789"
REFUSED_CONTENT = {
    "invalid_blocks",
    "invalid_blocks_format",
    "msg_too_long",
    "msg_blocks_too_long",
    "invalid_arguments",
    "invalid_limit",
    "unknown_method",
}


def clean_environment():
    # Without bytecode files, each of the many processes would compile the bot again.
    ours = ("SLACK_", "SPADEWORK_", "REDIS_", "OPENAI_", "PORT", "PYTHONDONTWRITEBYTECODE")
    ours += ("ANTHROPIC_", "OTEL_", "BRAVE_", "TAVILY_")
    return {name: value for name, value in os.environ.items() if not name.startswith(ours)}


class World:
    def __init__(self, folder, http, forks):
        self.folder, self.http, self.forks = folder, http, forks
        self.sandbox = Sandbox(http)
        self.sandbox.tiers.enforced = False
        self.workspace = self.sandbox.workspace
        self.workspace.groups = {"S0ONCALL1": "oncall", "S0SALES1": "sales", "S0LEADS1": "leads"}
        self.until = self.workspace.until
        self.model = ModelServer(Script(), self.workspace.touch)
        self.gadgets = Gadgets(self.workspace.touch)
        self.redis = RedisServer(folder)
        self.database = Database(self.redis.url, patience=5)
        self.processes = []
        self.settings = {}
        self._earlier_channels = set()
        self.sandbox.app.middlewares.append(self._turn_stragglers_away)
        self.new_cast()

    @web.middleware
    async def _turn_stragglers_away(self, request, handler):
        """An earlier test's late call must neither use up this test's fault nor count as its call."""
        if self._earlier_channels and request.path.startswith("/api/"):
            given = await request.json() if request.content_type == "application/json" else request.query
            if given.get("channel") in self._earlier_channels:
                return web.json_response({"ok": False, "error": "channel_not_found"})
        return await handler(request)

    def new_cast(self):
        """New people and a new channel, so that no test meets what the bot remembers of another."""
        self.asker, self.colleague, self.admin = (
            self.person("asker"),
            self.person("colleague"),
            self.person("boss", "admin"),
        )
        self.channel = self.add_channel()

    def person(self, name, role="member", tz="UTC"):
        return Actor(self.sandbox, self.workspace.add_user(name, role, tz))

    def add_channel(self, kind="public", members=None):
        members = {each.id for each in members or (self.asker, self.colleague, self.admin)}
        return self.workspace.add_channel(self.workspace.new_id("room-"), kind, members | {BOT_USER})

    def script(self, **roles):
        self.model.brain = Script(**roles)

    def calls(self, role=None):
        return [call for call in self.model.calls if role in (None, ROLES.get(call.role))]

    def api_calls(self, method):
        return [call for call in self.sandbox.calls if call.method == method]

    async def ask(self, text, by=None, channel=None, **more):
        channel = channel or self.channel
        message = await (by or self.asker).say(
            channel, text if channel.kind == "im" else f"@Spadework {text}".strip(), **more
        )
        return Chat(self, channel, "" if channel.kind == "im" else message["ts"])

    async def note_after(self, person, action):
        """The private note that an action earns."""
        seen = len(self.workspace.ephemerals)
        await action
        notes = await self.until(
            lambda: [
                n
                for n in self.workspace.ephemerals[seen:]
                if n["recipient"] == person.id and n["text"] != "Got it."
            ]
        )
        return notes[0]

    async def command(self, text, by=None, channel=None):
        by = by or self.admin
        return text_of(await self.note_after(by, by.command(channel or self.channel, text)))

    async def forget(self, target):
        question = await self.note_after(self.admin, self.admin.command(self.channel, f"forget {target}"))
        await self.admin.click(self.channel, question, "Forget")
        await self.until(lambda: "Forgotten" in text_of(question))

    def dms_to(self, person):
        dms = [c for c in self.workspace.channels.values() if c.kind == "im" and person.id in c.members]
        return "\n".join(m["text"] for dm in dms for m in dm.messages.values() if m.get("user") == BOT_USER)

    async def idle(self, timeout=30):
        """Until nothing is queued, running or waiting to be sent."""
        await self._until_gone(READY, LEASES, edits.DUE, interactions.DUE, timeout=timeout)

    async def _until_gone(self, *names, timeout=30):
        async def are_gone():
            return not await self.database.redis.exists(*names)

        await eventually(are_gone, timeout)

    async def stored(self):
        """Everything in Redis, as text."""
        redis, found = self.database.redis, {}
        readers = {"string": redis.get, "hash": redis.hgetall, "set": redis.smembers}
        readers |= {
            "list": lambda key: redis.lrange(key, 0, -1),
            "zset": lambda key: redis.zrange(key, 0, -1),
        }
        for key in await redis.keys("sw:*"):
            if reader := readers.get(await redis.type(key)):
                found[key] = await reader(key)
        return str(found)

    @property
    def log(self):
        return (self.folder / "bot.log").read_text()

    def variables(self, **overrides):
        variables = {
            **self.sandbox.bot_settings,
            "REDIS_URL": self.redis.url,
            "OPENAI_BASE_URL": f"{self.model_url}v1",
            "OPENAI_API_KEY": API_KEY,
            "SPADEWORK_MODEL": "stand-in",
            "SPADEWORK_MODEL_API": "responses",
            "SPADEWORK_EDITS_PER_MINUTE": "60000",
            "SPADEWORK_OUTAGE_SECONDS": "0",
            "SPADEWORK_EMBEDDING_MODEL": "off",
            "SPADEWORK_HOST": "127.0.0.1",
            "SPADEWORK_TOOLS": str(ROOT / "tests/support/gadgets.py"),
            "GADGET_URL": self.gadget_url,
            "PORT": "0",
            **self.settings,
            **overrides,
        }
        return {name: value for name, value in variables.items() if value is not None}

    def bot(self, **overrides):
        """The bot's own parts, in this process."""
        os.environ["GADGET_URL"] = self.gadget_url
        return open_bot(load_settings(self.variables(**overrides)))

    async def spawn(self, *command, log=None, **overrides):
        path, log = f"{BIN}{os.pathsep}{os.environ['PATH']}", log or self.folder / "bot.log"
        environment = clean_environment() | {"PATH": path} | self.variables(**overrides)
        if self.forks and command[0] == "spadework":
            process = await Forked.start(command[1:], environment, self.folder, log)
        else:
            with log.open("a") as output:
                process = await asyncio.create_subprocess_exec(
                    *command, env=environment, cwd=self.folder, stdin=DEVNULL, stdout=output, stderr=output
                )
        self.processes.append(process)
        return process

    async def start(self, part, program=("spadework",), http=False, port=None, **overrides):
        """Start `spadework PART` and wait until it works."""
        port = port or free_port()
        if http:
            overrides |= {"SLACK_APP_TOKEN": None, "SLACK_SIGNING_SECRET": SIGNING_SECRET}
        process = await self.spawn(*program, part, PORT=str(port), **overrides)
        process.url = f"http://127.0.0.1:{port}"

        async def is_up():
            assert process.returncode is None, self.log
            if part != "worker":
                health = await self.health(process)
                return health["slack"] and (part != "up" or health["workers"])
            workers = await self.database.redis.smembers(RQ_WORKERS)
            return str(process.pid) in [await self.database.redis.hget(key, "pid") for key in workers]

        await eventually(is_up, 60)
        if http:
            self.sandbox.event_delivery.request_urls.append(f"{process.url}/slack/events")
        return process

    async def start_all(self, *parts, **options):
        return await asyncio.gather(*(self.start(part, **options) for part in parts))

    async def health(self, process):
        async with self.http.get(f"{process.url}/healthz") as response:
            return {**await response.json(), "status": response.status}

    async def run(self, *arguments, program="spadework", **overrides):
        """A command that ends by itself: its exit code and its output."""
        with tempfile.NamedTemporaryFile("r", dir=self.folder) as output:
            process = await self.spawn(program, *arguments, log=Path(output.name), **overrides)
            return await process.wait(), output.read()

    async def stop(self, *processes, how=signal.SIGKILL):
        processes = processes or self.processes
        for process in processes:
            if process.returncode is None:
                process.send_signal(how)
        await asyncio.gather(*(process.wait() for process in processes))

    async def lapse_leases(self):
        """As if ten seconds had passed."""
        for conversation in await self.database.redis.zrange(LEASES, 0, -1):
            await self.database.redis.zadd(LEASES, {conversation: 0}, xx=True)

    async def lengthen_outage(self, seconds=3600):
        """While no listener runs: as if none had for so long that Slack has given up on its events."""
        await self.database.redis.set(hearing.HEARD_AT, time.time() - seconds)

    async def _delete_state(self):
        lasting = ("sw:counter", hearing.HEARD_AT, hearing.GAPS)
        if stale := [key for key in await self.database.redis.keys("sw:*") if key not in lasting]:
            await self.database.redis.delete(*stale)

    async def reset(self):
        """Ends whatever the last test left running, so that none of it reaches the next one."""
        self._earlier_channels.update(self.workspace.channels)
        with suppress(TimeoutError):  # most jobs are about to end, which is quicker than fencing them off
            await self._until_gone(LEASES, timeout=0.2)
        await self._delete_state()
        await self._until_gone(RQ_STARTED)
        await self._delete_state()
        self.sandbox.faults.clear()
        self.sandbox.token_is_revoked = False
        self.sandbox.calls.clear()
        self.sandbox.install(self.sandbox.manifest)
        self.sandbox.methods.largest_page = 1000
        self.model.calls.clear()
        for record in (
            self.gadgets.started,
            self.gadgets.abandoned,
            self.gadgets.tickets,
            self.gadgets.gates,
            self.workspace.channels,
        ):
            record.clear()
        self.script()
        self.new_cast()

    def background_errors(self, since=0):
        """An earlier test's look for a doubled post may find its channel gone."""
        return [
            line
            for line in self.log[since:].splitlines()
            if "_crashed" in line or ("background_work_failed" in line and "posting.py" not in line)
        ]

    def refused_calls(self):
        """What Slack would have refused although no test asked for a fault."""
        injected = {fault.error for fault in self.sandbox.faults}
        return [call for call in self.sandbox.calls if call.error in REFUSED_CONTENT - injected]


@asynccontextmanager
async def open_world(forks=True):
    """Without `forks`, each of the bot's processes starts from nothing, as a benchmark needs."""
    async with AsyncExitStack() as stack:
        # The private Redis of a bot that was killed may still be writing when this is removed.
        temporary = tempfile.TemporaryDirectory(prefix="sw-", dir="/tmp", ignore_cleanup_errors=True)
        folder = Path(stack.enter_context(temporary))
        (folder / "bot.log").touch()
        http = await stack.enter_async_context(aiohttp.ClientSession(connector=aiohttp.TCPConnector(limit=0)))
        world = World(folder, http, forks)
        await stack.enter_async_context(world.sandbox.running())
        world.model_url = await stack.enter_async_context(serving(world.model.app, notice_hang_ups=True))
        world.gadget_url = await stack.enter_async_context(serving(world.gadgets.app, notice_hang_ups=True))
        await world.redis.start()
        stack.push_async_callback(world.redis.kill)
        stack.push_async_callback(world.database.close)
        stack.push_async_callback(world.stop)
        yield world
