import re

import pytest

from tests.support.script import reply, use_then_report


class Remembering:
    def __init__(self, world):
        self.world = world

    async def call(self, text, tool, by=None, channel=None, **arguments):
        """The thread, and the message that ends the turn in which the model called the tool."""
        self.world.script(
            planner={"direct": {"tools": ["memory"]}}, answer=use_then_report(tool, **arguments)
        )
        chat = await self.world.ask(text, by, channel)
        return chat, await chat.answer(len(chat.posts) + 1 if not chat.root else 1)

    async def teach(self, fact, by=None, channel=None, **more):
        return await self.call(f"remember that {fact}", "remember", by, channel, fact=fact, **more)

    async def notes(self, by=None, channel=None, chat=None):
        """What the planner is told with the next request."""
        self.world.script(planner=reply("Hello."))
        self.world.model.calls.clear()
        await (chat.say("@Spadework hello") if chat else self.world.ask("hello", by, channel))
        await self.world.until(lambda: self.world.calls("planner"))
        await self.world.idle()
        found = re.findall(r"<team_notes>\n(.*?)</team_notes>", self.world.calls("planner")[0].text, re.S)
        return "".join(found)

    async def id_of_only_fact(self):
        [id] = re.findall(r"\(id (\w+)\)", await self.notes())
        return id

    async def listed(self, by=None, text="memory"):
        by = by or self.world.asker
        return await self.world.note_after(by, by.command(self.world.channel, text))


@pytest.fixture
def memory(world):
    return Remembering(world)
