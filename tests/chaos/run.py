"""Seeded chaos on real processes. The seed fixes the plan; the processes' timing is their own."""

import argparse
import asyncio
import math
import random
import signal
import sys
import time
from collections import Counter

from bot.sandbox.demo import ends_a_turn, labels
from bot.sandbox.model.server import Say
from bot.sandbox.slack.limits import Fault
from tests.support.chat import Chat, text_of
from tests.support.script import plan, request_of, use_then_report
from tests.support.world import ROOT, open_world

FREEZE_SECONDS = 13  # longer than a lease
TROUBLES = ["freeze worker", "kill worker", "restart Redis", "kill listener", "freeze listener"]


class Chaos:
    def __init__(self, world, seed, without):
        self.world, self.seed, self.dice = world, seed, random.Random(seed)
        self.program = (
            (sys.executable, str(ROOT / "tests/chaos/sabotage.py"), without) if without else ("spadework",)
        )
        self.idle = {"worker": asyncio.Queue(), "serve": asyncio.Queue()}
        self.done = Counter()

    async def start(self, part):
        while True:
            try:
                return self.idle[part].put_nowait(await self.world.start(part, self.program))
            except AssertionError:  # it started during an outage and said so; a supervisor would try again
                self.done["failed starts"] += 1

    def script(self):
        dice = random.Random(self.seed)

        def taking_time(response):
            async def respond(call):
                await asyncio.sleep(dice.uniform(0.2, 1.5))
                return response

            return respond

        def answer(call):
            name = request_of(call)
            # A third are slow enough to be streamed, and some of those break off.
            pause = 0.25 * (int(name.split("-")[1]) % 3 == 0)
            breaks_off = dice.random() < 0.1
            self.done["broken model streams"] += breaks_off
            return Say(
                f"Answer to {name}: {'word ' * 15}end",
                breaks_off=breaks_off,
                pause=lambda _: asyncio.sleep(pause),
            )

        task = taking_time(use_then_report("probe", name="logs"))
        self.world.script(planner=taking_time(plan("a", "b", tools=["gadgets"])), task=task, answer=answer)

    async def trouble(self, what):
        self.done[what] += 1
        if what == "restart Redis":
            await self.world.redis.kill()
            await asyncio.sleep(self.dice.uniform(0.5, 3))
            return await self.world.redis.start()
        part = "worker" if "worker" in what else "serve"
        process = await self.idle[part].get()
        if what.startswith("kill"):
            await self.world.stop(process)
            return await self.start(part)
        process.send_signal(signal.SIGSTOP)
        await asyncio.sleep(FREEZE_SECONDS)
        process.send_signal(signal.SIGCONT)
        self.idle[part].put_nowait(process)

    async def converse(self, number, delay, twice):
        await asyncio.sleep(delay)
        world, channel = self.world, self.world.add_channel()
        message = world.asker.write(channel, f"@Spadework question-{number}")
        deliveries = [task for _ in range(1 + twice) for task in world.sandbox.announce(channel, message)]
        assert any(await asyncio.gather(*deliveries)), "Slack gave up before any ack"
        return Chat(world, channel, message["ts"])

    async def run(self, count):
        world, dice, seconds = self.world, self.dice, max(count * 0.45, 15)
        await asyncio.gather(*(self.start(part) for part in ("serve", "serve", "worker", "worker", "worker")))
        self.script()
        world.sandbox.dice.seed(self.seed)
        world.sandbox.event_delivery.retry_pauses = [0.1] + [2] * 30
        world.sandbox.faults += [
            Fault("chat.postMessage", status=0, applied=True, chance=0.1, times=math.inf),
            Fault("chat.postMessage", applied=True, hold=asyncio.Event(), chance=0.02, times=math.inf),
            Fault("*", status=429, chance=0.04, times=math.inf),
            Fault("*", status=503, chance=0.03, times=math.inf),
            Fault("*", status=500, applied=True, chance=0.02, times=math.inf),
        ]
        async with asyncio.TaskGroup() as group:
            asking = [
                group.create_task(self.converse(n, dice.uniform(0, seconds), dice.random() < 0.3))
                for n in range(count)
            ]
            for number in range(int(seconds / 3)):
                await asyncio.sleep(3)
                what = TROUBLES[number % len(TROUBLES)]
                task = group.create_task(self.trouble(what))
                if what == "restart Redis":
                    await task
        await world.idle(timeout=120)
        await world.stop(how=signal.SIGTERM)  # whatever a woken worker still wants to do, it has now done
        self.done["Slack faults"] = sum(fault.hits for fault in world.sandbox.faults)
        self.done["streams"] = len(world.api_calls("chat.startStream"))
        return Counter(judge(number, task.result()) for number, task in enumerate(asking))


def judge(number, chat):
    if len(chat.posts) != 1:
        return "ANSWERED TWICE" if chat.posts else "LOST"
    if chat.is_spinning or len(chat.cards) > 1:
        return "CARD LEFT SPINNING"
    [post] = chat.posts
    if "Retry" in labels(post):
        return "clear failure"
    return (
        "answered"
        if ends_a_turn(post) and f"question-{number}: {'word ' * 15}end" in text_of(post)
        else "GARBLED"
    )


async def chaos(count, seed, without=None):
    async with open_world() as world:
        world.settings["SPADEWORK_ARCHIVE_DAYS"] = None
        run = Chaos(world, seed, without)
        return await run.run(count), run.done


if __name__ == "__main__":
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("--conversations", type=int, default=200)
    parser.add_argument("--seed", type=int, default=1)
    parser.add_argument("--without", choices=["fence", "outbox-check"])
    given, began = parser.parse_args(), time.monotonic()
    outcomes, troubles = asyncio.run(chaos(given.conversations, given.seed, given.without))
    print(f"{dict(outcomes)} in {time.monotonic() - began:.0f} s, after {dict(troubles)}")
    sys.exit(any(outcome.isupper() for outcome in outcomes))
