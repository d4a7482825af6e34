"""How often a reply waits for Redis."""

import statistics

from core.store.database import Database
from tests.benchmarks.measure import seconds_to_answer, send, timed
from tests.support.script import reply
from tests.support.slow_link import slow_link

DELAY = 0.04


async def redis_waits(world):
    """The time that a delay in each round trip adds to an answer, in multiples of what it adds to a PING."""
    async with slow_link(world) as link:
        await world.start("up", REDIS_URL=link.url)
        world.script(planner=reply("Hello."))
        medians, pings, database = [], [], Database(link.url, patience=0)
        for link.seconds in (0, DELAY):
            pings.append(statistics.median([await timed(database.redis.ping()) for _ in range(15)]))
            first, second = [], []
            for _ in range(15):
                first.append(await seconds_to_answer(chat := send(world, "hello")))
                await world.idle()
                second.append(await seconds_to_answer(send(world, "and?", thread=chat.root), 2))
                await world.idle()
            medians.append((statistics.median(first), statistics.median(second)))
        await world.stop()
        await database.close()
    mention, follow_up = ((far - near) / (pings[1] - pings[0]) for near, far in zip(*medians, strict=True))
    return f"a new mention: {mention:.1f}; a follow-up in its thread: {follow_up:.1f}"
