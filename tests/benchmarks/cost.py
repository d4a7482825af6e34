"""How much of the model's input no prompt cache could hold, over whole conversations.

The model's decisions are scripted, and all that the bot sends is real. A token is four characters here.
"""

import json
import os
import random
from collections import Counter

from tests.support.archive import Archive
from tests.support.script import FILLED, FINALIZE, QUESTION, ROLES, reply, tasks, use
from tests.support.world import ROOT

SHORTEST_PREFIX = 1024 * 4  # providers cache nothing shorter
WORDS = [
    "pool",
    "timeout",
    "deploy",
    "rollback",
    "checkout",
    "latency",
    "alert",
    "queue",
    "replica",
    "region",
]
SILENT = {"message": "", "silent": {"reason": "Thanks."}}


def as_cached(call):
    """In the order in which servers put the parts of a request before the model."""
    body = call.body
    return json.dumps([body.get("tools"), body.get("text"), call.system, body["input"]], ensure_ascii=False)


def uncovered(calls):
    """For each call, its size and the part of it that no earlier call starts with."""
    earlier = []
    for text in map(as_cached, calls):
        shared = max((len(os.path.commonprefix([text, each])) for each in earlier), default=0)  # noqa: RUF071
        earlier.append(text)
        yield len(text) // 4, (len(text) - shared * (shared >= SHORTEST_PREFIX)) // 4


class Day:
    def __init__(self, world):
        self.world, self.dice = world, random.Random(1)

    def prose(self, words):
        return " ".join(self.dice.choices(WORDS, k=words)) + "."

    def searching(self, call):
        return self.prose(150) if call.tool_results else use("search_messages", query=self.prose(2))

    async def turn(self, asking, *decisions):
        self.world.script(planner=list(decisions), task=self.searching, answer=lambda call: self.prose(200))
        before = len(self.world.calls("planner"))
        chat = await asking
        await self.world.until(lambda: len(self.world.calls("planner")) >= before + len(decisions))
        await self.world.idle()
        return chat

    async def postmortem(self):
        """A thread of about 7,000 tokens, a skill, two tasks, a word of thanks and a further request."""
        world = self.world
        root = (await world.colleague.say(world.channel, f"Checkout is down. {self.prose(20)}"))["ts"]
        for _ in range(100):
            await world.colleague.say(world.channel, self.prose(32), thread_ts=root)
        skill = {"message": "There is a runbook.", "skill": "skill:postmortem-draft"}
        asking = world.ask("draft the postmortem", thread_ts=root)
        chat = await self.turn(asking, skill, tasks("deploys", "alerts", tools=["slack"]), FINALIZE)
        chat.root = root
        await self.turn(chat.say("thanks, reading it now"), SILENT)
        await self.turn(chat.say("@Spadework make the summary shorter"), reply(self.prose(80)))

    async def look_up(self):
        search = {"message": "One search.", "direct": {"search": self.prose(2)}}
        chat = await self.turn(self.world.ask(f"what did we decide on {self.prose(3)}"), search)
        await self.turn(chat.say("and who owns that?"), reply(self.prose(30)))

    async def investigation(self):
        first, second = tasks("a", "b", "c", tools=["slack"]), tasks("d", tools=["slack"])
        chat = await self.turn(self.world.ask(f"why {self.prose(8)}"), first, second, FINALIZE)
        await self.turn(chat.say("did that happen in March too?"), tasks("e", tools=["slack"]), FINALIZE)

    async def with_a_form(self):
        chat = await self.turn(self.world.ask(f"check {self.prose(4)}"), QUESTION)
        await self.turn(chat.click(chat.posts[-1], "Submit", FILLED), tasks("a", tools=["slack"]), FINALIZE)


async def prompt_cost(world):
    await world.start("up", SPADEWORK_SKILLS=str(ROOT / "examples/skills"))
    await Archive(world).caught_up(world.channel)
    day = Day(world)
    for fact in ("Dana owns checkout.", "Deploys freeze on Fridays.", "The replica is in the EU region."):
        world.script(
            planner={"message": "", "direct": {"tools": ["memory"]}},
            answer=[use("remember", fact=fact), "Noted."],
        )
        await (await world.ask(f"remember: {fact}")).answer()
    world.model.calls.clear()
    for _ in range(3):
        for conversation in (day.postmortem, day.look_up, day.investigation, day.with_a_form):
            await conversation()

    calls, by_role = world.calls(), Counter()
    assert "Deploys freeze" in calls[0].text and not any("could not be used" in each.text for each in calls)
    sizes = list(uncovered(calls))
    for call, (_, fresh) in zip(calls, sizes, strict=True):
        by_role[ROLES[call.role]] += fresh
    sent = sum(size for size, _ in sizes)
    return f"{len(calls)} calls sent {sent:,} tokens; {by_role.total():,} were not covered: {dict(by_role)}"
