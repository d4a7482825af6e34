"""How often a reply waits for Redis."""

import statistics

from tests.benchmarks.measure import seconds_to_answer, send
from tests.support.script import reply
from tests.support.slow_link import slow_link

DELAY = 0.03


async def redis_waits(world):
    """The time that a delay in each round trip adds to an answer, in multiples of that delay."""
    async with slow_link(world) as link:
        await world.start("up", REDIS_URL=link.url)
        world.script(planner=reply("Hello."))
        medians = []
        for link.seconds in (0, DELAY):
            first, second = [], []
            for _ in range(15):
                first.append(await seconds_to_answer(chat := send(world, "hello")))
                await world.idle()
                second.append(await seconds_to_answer(send(world, "and?", thread=chat.root), 2))
                await world.idle()
            medians.append((statistics.median(first), statistics.median(second)))
        await world.stop()
    mention, follow_up = ((far - near) / DELAY for near, far in zip(*medians, strict=True))
    return f"a new mention: {mention:.1f}; a follow-up in its thread: {follow_up:.1f}"
