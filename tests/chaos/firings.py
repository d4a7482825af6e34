"""Chaos for automations: each of many schedules falls due once, and must run exactly once."""

import argparse
import asyncio
import sys
import time
from collections import Counter

from bot.features.automations import store
from bot.sandbox.demo import ends_a_turn
from bot.store import runs
from tests.benchmarks.measure import taking
from tests.chaos.troubles import Troubles
from tests.support.automations import due_at
from tests.support.chat import text_of
from tests.support.script import reply, request_of
from tests.support.servers import eventually
from tests.support.world import open_world

TROUBLES = ["kill worker", "restart Redis", "kill listener"]


async def firings(count, seed):
    async with open_world() as world:
        chaos, seconds = Troubles(world, seed), max(count / 12, 6)
        await asyncio.gather(*(chaos.start(part) for part in ("serve", "serve", "worker", "worker")))
        world.script(planner=lambda call: taking(0.5, reply(f"Did {request_of(call)}")))
        channels = [world.add_channel() for _ in range(count)]
        for number, channel in enumerate(channels):
            automation = due_at(time.time() + chaos.dice.uniform(1, seconds), number, world.asker, channel)
            await world.database.write(*store.save(automation, automation.due))
        for number in range(int(seconds / 2)):
            await asyncio.sleep(2)
            await chaos.cause(TROUBLES[number % len(TROUBLES)])

        async def none_is_due():
            return not await world.database.redis.zcount(store.DUE, 0, time.time() + 3600)

        await eventually(none_is_due, 120)
        await world.idle(timeout=120)
        outcomes = Counter(judge(number, channel) for number, channel in enumerate(channels))
        return outcomes, await runs.count(world.database, runs.ALL), chaos.done


def judge(number, channel):
    if len(posts := list(channel.messages.values())) != 1:
        return "POSTED TWICE" if posts else "LOST"
    return "posted" if ends_a_turn(posts[0]) and f"Did job-{number}\n" in text_of(posts[0]) else "GARBLED"


if __name__ == "__main__":
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("--firings", type=int, default=500)
    parser.add_argument("--seed", type=int, default=1)
    given = parser.parse_args()
    outcomes, started, troubles = asyncio.run(firings(given.firings, given.seed))
    print(f"{started} runs: {dict(outcomes)}, after {dict(troubles)}")
    sys.exit(started != given.firings or set(outcomes) != {"posted"})
