"""Driving the archive through the real processes."""

import json
import time
from collections import Counter, defaultdict
from contextlib import ExitStack, asynccontextmanager
from datetime import UTC, datetime
from functools import partial
from types import SimpleNamespace
from zipfile import ZipFile

from bot.config.logs import Scrubber
from bot.features import ThisTurn
from bot.features.archive import Archive as ArchiveFeature
from bot.features.archive import coverage, waiting
from bot.features.archive.documents.shelf import Shelf
from bot.features.archive.store import DOCUMENTS, Store
from bot.listeners.heartbeat import Heartbeat
from bot.sandbox.slack.workspace import BOT_USER
from bot.slack.audience import Audience
from bot.slack.door import Door
from bot.store import policy
from bot.store.loops import repeat
from core.tasks import alongside
from core.tools import ToolContext, ToolError
from tests.support.script import use_then_report
from tests.support.servers import eventually

DAY = 86_400


def ago(days, microsecond=100):
    return f"{int(time.time() - days * DAY)}.{microsecond:06d}"


def export(world, messages):
    """A zip file as Slack makes it, of these messages by channel."""
    with ZipFile(path := world.folder / "export.zip", "w") as zipped:
        zipped.writestr(
            "channels.json", json.dumps([{"id": each.id, "name": each.name} for each in messages])
        )
        for channel, listed in messages.items():
            days = defaultdict(list)
            for message in listed:
                days[datetime.fromtimestamp(float(message["ts"]), UTC).date()].append(message)
            for day, entries in days.items():
                zipped.writestr(f"{channel.name}/{day}.json", json.dumps(entries))
    return str(path)


class Archive:
    """A bot with its archive on, and ways to wait for it and to use its tools."""

    def __init__(self, world):
        slack = SimpleNamespace(identity=SimpleNamespace(user=BOT_USER))
        door = Door(slack, world.database, Scrubber([]))
        self.world, self.store = world, Store(world.database, door, is_own=lambda kept: False)

    def new_channel(self, kind="public", members=None):
        """One that the bot is not in yet."""
        channel = self.world.add_channel(kind, members)
        channel.members.remove(BOT_USER)
        return channel

    async def hurry(self):
        """As if time had passed for its budgets of calls."""
        await self.store.redis.delete(*(f"sw:rate:archive:{each}" for each in RATES))

    async def caught_up(self, *channels):
        async def is_complete():
            await self.hurry()
            mine = (await coverage.held(self.store, [each.id for each in channels])).values()
            return len(mine) == len(channels) and all(
                each.is_current and not each.needs_backfill for each in mine
            )

        await eventually(is_complete)

    async def join(self, *channels):
        for channel in channels:
            await self.world.asker.invite_bot(channel)
        await self.caught_up(*channels)

    async def use(self, tool, by=None, where=None, **arguments):
        """What the model reads when it calls the tool in a run."""
        world = self.world
        world.script(planner={"direct": {"tools": ["slack"]}}, answer=use_then_report(tool, **arguments))
        by = by or world.asker
        chat = await world.ask("go", by=by, channel=where or world.add_channel("im", [by]))
        self.last_answer = await chat.answer()
        return world.calls("answer")[-1].tool_results[0]

    async def search(self, query, **more):
        return await self.use("search_messages", query=query, **more)

    async def stored(self):
        redis = self.store.redis
        return str([await redis.hgetall(key) for key in sorted(await redis.keys("sw:archive:day:*"))])

    async def until_gone(self, text):
        async def is_gone():
            return text not in await self.stored()

        await eventually(is_gone)

    async def until_documents(self, **wanted):
        """Until so many are in each of these states, and none waits."""

        async def is_so():
            await self.hurry()
            counts = sum((await Shelf(self.store).counts()).values(), Counter())
            return not counts["waiting"] and all(counts[state] == count for state, count in wanted.items())

        await eventually(is_so, 60)

    async def documents(self):
        """The text of all that Redis holds."""
        found = [
            await Shelf(self.store).content(name) for name in await self.store.redis.zrange(DOCUMENTS, 0, -1)
        ]
        return "\n".join(each[1].text for each in found if each)

    async def until_documents_have(self, text, is_wanted=True):
        async def is_so():
            await self.hurry()
            return (text in await self.documents()) == is_wanted

        await eventually(is_so, 60)

    async def until_waiting(self, count=1):
        async def is_so():
            await self.hurry()
            return len(await waiting.load(self.store)) == count

        await eventually(is_so)

    async def purge(self):
        world = self.world
        await self.until_waiting()
        question = await world.note_after(world.admin, world.admin.command(world.channel, "archive purge"))
        await world.admin.click(world.channel, question, "Delete now")
        await world.until(lambda: "delete" in question["text"] and "?" not in question["text"])

    async def wait_a_week(self):
        """As if that had passed for all that waits."""
        for name, entry in (await waiting.load(self.store)).items():
            earlier = entry.model_copy(update={"since": entry.since - 7 * DAY})
            await self.store.database.write(waiting.put(name, earlier))

    async def lose_keeper(self):
        """As if ten seconds had passed since the workers were killed."""
        await self.store.redis.delete("sw:archive:keeper", "sw:archive:settings")

    def history_calls(self):
        return self.world.api_calls("conversations.history") + self.world.api_calls("conversations.replies")


RATES = [f"{busy}conversations.{name}" for busy in ("", "busy:") for name in ("history", "replies")]
RATES += ["checks", "confirmations", "files", "busy:files"]


@asynccontextmanager
async def working_here(world, **settings):
    """The archive's part of a worker, in the test's process. It gives a way to call a tool for someone."""
    async with world.bot(SPADEWORK_DATA_DIR=str(world.folder), **settings) as bot:
        [feature] = [each for each in bot.features if isinstance(each, ArchiveFeature)]

        async def call(name, by=None, where=None, denied=(), **arguments):
            by, where = by or world.asker, where or world.channel
            audience = await Audience.of(by.id, where.id, bot.directory, denied)
            with ExitStack() as cleanup:
                tools = await bot.toolbox.for_turn(
                    ThisTurn(audience, "", cleanup), await policy.load(bot.database)
                )
                [tool] = [tool for each in tools.sets for tool in each.tools if tool.name == name]
                try:
                    return (await tool.run(arguments, ToolContext("key"))).text
                except ToolError as error:
                    return str(error)

        call.bot = bot
        async with feature.working(), always_hearing(world):
            yield call


def always_hearing(world):
    """For a bot whose parts run in the test's process, without a listener."""

    async def hears_slack():
        return True

    return alongside(
        repeat(world.database, "Test", partial(Heartbeat(world.database).look, hears_slack), 0.25)
    )
