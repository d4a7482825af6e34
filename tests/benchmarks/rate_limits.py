"""With Slack's rate tiers enforced."""

import asyncio
import random
import re
import time
from collections import Counter

from bot.sandbox.demo import is_card
from bot.sandbox.model.calls import Say
from tests.benchmarks.measure import all_answered, crowd, megabytes, percentile, send, taking
from tests.support.script import plan, use_then_report


class SlowRuns:
    """Three tasks that take 12 to 37 s, and an answer that is slow enough to stream."""

    def __init__(self, world):
        self.world = world
        self.chats = []
        self.planned_at = {}
        self.written_at = {}
        world.script(planner=self._plan, task=self._task, answer=self._answer)

    def ask(self, where):
        self.chats.append(send(self.world, f"question-{len(self.chats)}", **where))

    def _plan(self, call):
        self.planned_at.setdefault(_number(call), time.time())
        return taking(2, plan("a", "b", "c", tools=["gadgets"]))

    def _task(self, call):
        return taking(6 + _number(call) % 50 / 4, use_then_report("probe", name="x"))

    def _answer(self, call):
        number = _number(call)

        async def pause(_):
            await asyncio.sleep(0.1)
            self.written_at[number] = time.monotonic()

        return Say("word " * 40, pause=pause)

    async def report(self):
        world, chats = self.world, self.chats
        await all_answered(chats, timeout=900)
        await world.idle(timeout=900)
        delivered_at = {
            call.arguments["metadata"]["event_payload"]["key"][:12]: call.at
            for call in world.sandbox.calls
            if "metadata" in call.arguments and not is_card(call.arguments) and not call.error
        }
        starts = [self.planned_at[number] - chat.sent for number, chat in enumerate(chats)]
        delays = [delivered_at[chat.run_id] - self.written_at[number] for number, chat in enumerate(chats)]
        answered = sum([post["text"].split() for post in chat.posts] == [["word"] * 40] for chat in chats)
        cards = [card["text"] for chat in chats for card in chat.cards]
        throttled = Counter(call.method for call in world.sandbox.calls if call.error == "ratelimited")
        return (
            f"{answered} of {len(chats)} answered once; mention to first model call: {_spread(starts)}; "
            f"last word to delivery: {_spread(delays)}; "
            f"{sum('Finished' in card for card in cards)} of {len(cards)} cards finished; "
            f"{len(world.api_calls('chat.startStream'))} streamed; 429s: {dict(throttled)}"
        )


def _number(call):
    return int(re.findall(r"question-(\d+)", call.text)[0])


def _spread(seconds):
    return f"median {percentile(seconds, 0.5):.2f} s, p99 {percentile(seconds, 0.99):.2f} s"


async def rate_tiers(world):
    """Fifty people in five channels, all at once."""
    await world.start("up", SPADEWORK_CONCURRENCY="60")
    world.sandbox.tiers.enforced = True
    runs = SlowRuns(world)
    for where in crowd(world, 50):
        runs.ask(where)
    return await runs.report()


async def busy_workspace(world):
    """10,000 runs an hour for ten minutes, at random moments, from 1,000 people in 100 channels."""
    places, dice = crowd(world, 1000), random.Random(1)
    process = await world.start("up", SPADEWORK_CONCURRENCY="200")
    world.sandbox.tiers.enforced = True
    runs, began = SlowRuns(world), time.monotonic()
    for moment in sorted(dice.uniform(0, 600) for _ in range(1667)):
        await asyncio.sleep(began + moment - time.monotonic())
        runs.ask(dice.choice(places))
    memory = megabytes(process)
    return f"{await runs.report()}; {memory:.0f} MB"
