"""Driving the archive through the real processes."""

import time

from bot.features.archive import coverage
from bot.features.archive.store import Store
from bot.sandbox.slack.workspace import BOT_USER
from tests.support.script import use_then_report
from tests.support.servers import eventually

DAY = 86_400


def ago(days, microsecond=100):
    return f"{int(time.time() - days * DAY)}.{microsecond:06d}"


class Archive:
    """A bot with its archive on, and ways to wait for it and to use its tools."""

    def __init__(self, world):
        self.world, self.store = world, Store(world.database, is_own=lambda kept: False)
        world.settings["SPADEWORK_ARCHIVE_DAYS"] = None

    def new_channel(self, kind="public", members=None):
        """One that the bot is not in yet."""
        channel = self.world.add_channel(kind, members)
        channel.members.remove(BOT_USER)
        return channel

    async def caught_up(self, *channels):
        async def is_complete():
            await self.store.redis.delete(
                *(f"sw:rate:archive:{each}" for each in RATES)
            )  # as if time had passed
            state, covered = await self.store.state(), await coverage.load_all(self.store)
            mine = [covered[each.id] for each in channels if each.id in covered]
            return len(mine) == len(channels) and all(
                each.reach(state).is_current and not each.needs_backfill(state) for each in mine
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
        await (await world.ask("go", by=by, channel=where or world.add_channel("im", [by]))).answer()
        return world.calls("answer")[-1].tool_results[0]

    async def search(self, query, **more):
        return await self.use("search_messages", query=query, **more)

    async def stored(self):
        redis = self.store.redis
        return str([await redis.hgetall(key) for key in await redis.keys("sw:archive:day:*")])

    async def until_gone(self, text):
        async def is_gone():
            return text not in await self.stored()

        await eventually(is_gone)

    def history_calls(self):
        return self.world.api_calls("conversations.history") + self.world.api_calls("conversations.replies")


RATES = [f"{busy}conversations.{name}" for busy in ("", "busy:") for name in ("history", "replies")]
