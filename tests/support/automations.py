"""Automations for tests: made directly where many are needed, or else through the bot."""

import time
from datetime import UTC, datetime

from bot.features.automations import store
from bot.features.automations.automation import Automation, Watch
from bot.features.automations.times import Timetable
from bot.sandbox.slack.monitors import Monitor, alert
from bot.sandbox.slack.workspace import TEAM
from bot.slack.thread import Thread
from tests.support.script import reply, request_of, use_then_report
from tests.support.servers import eventually


def _automation(number, owner, channel, **trigger):
    return Automation(
        id=f"{number:08x}",
        owner=owner.id,
        owner_name="owner",
        thread=Thread(team=TEAM, channel=channel.id, ts=""),
        instruction=f"job-{number}",
        **trigger,
    )


def due_at(moment, number, owner, channel):
    """And not again for half a day."""
    timetable = Timetable(zone="UTC", cron=f"0 {(datetime.now(UTC).hour + 12) % 24} * * *")
    return _automation(number, owner, channel, timetable=timetable, due=moment)


def watching(words, number, owner, channel):
    return _automation(number, owner, channel, watch=Watch(containing=words))


class Automating:
    """Automations that are made as people make them."""

    def __init__(self, world):
        self.world = world

    async def propose(self, tool, by=None, **arguments):
        self.world.script(
            planner={"direct": {"tools": ["automations"]}}, answer=use_then_report(tool, **arguments)
        )
        chat = await self.world.ask("set it up", by=by)
        return chat, await chat.answer()

    async def create(self, tool, by=None, **arguments):
        before = await store.ids_of(self.world.database)
        self.chat, form = await self.propose(tool, by, **arguments)
        await self.chat.click(form, "Approve", by=by)
        await self.chat.answer(2)
        [self.id] = set(await store.ids_of(self.world.database)) - set(before)
        self.world.script(planner=lambda call: reply(f"Did: {request_of(call)}"))
        self.world.model.calls.clear()

    async def watch(self, **arguments):
        await self.create("create_watch", channel=self.world.channel.id, instruction="Look", **arguments)

    async def stored(self):
        return await store.get(self.world.database, self.id)

    async def change(self, **fields):
        """As if time had passed."""
        while True:
            automation = (await self.stored()).model_copy(update=fields)
            checks = {store.is_unchanged(automation): 1}
            if await self.world.database.write_if(checks, *store.save(automation, 0)):
                return

    async def settled(self, runs):
        async def has_settled():
            automation = await self.stored()
            return len(automation.starts) == runs and not automation.firing and automation

        return await eventually(has_settled)

    async def is_put_off(self):
        async def is_later():
            return await self.world.database.redis.zscore(store.DUE, self.id) > time.time() + 10

        await eventually(is_later)

    async def gone(self):
        async def is_gone():
            return await self.stored() is None

        await eventually(is_gone)

    async def alert(self, title, channel=None):
        return await Monitor(self.world.sandbox, channel or self.world.channel).post(alert(title))

    async def listed(self, by=None, text="automations"):
        by = by or self.world.asker
        return await self.world.note_after(by, by.command(self.world.channel, text))

    async def press(self, label, by=None):
        by = by or self.world.asker
        note = await self.world.note_after(by, by.click(self.world.channel, await self.listed(by), label))
        return note["text"]

    def automatic_posts(self):
        return [m for m in self.world.channel.messages.values() if "🔁" in str(m.get("blocks"))]

    def dms_to(self, person):
        return self.world.dms_to(person)
