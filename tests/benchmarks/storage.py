"""What stored runs cost."""

import asyncio
import time

from bot.slack.origin import Origin
from bot.slack.thread import Thread
from bot.store import inbox, runs, usage
from tests.benchmarks.measure import all_answered, crowd, ms, send, timed
from tests.support.script import QUESTION, tasks, this_turn, use
from tests.support.servers import eventually
from tests.support.world import LEASES, RQ_STARTED


async def suspended(world, count=2000):
    """Each has run three tasks, which called a tool and wrote 1.5 kB, and then asked three questions."""
    await world.start("up", SPADEWORK_EDITS_PER_MINUTE="600000")
    redis, report = world.database.redis, "A finding, with its numbers and its times. " * 35
    await redis.config_set("appendfsync", "everysec")  # this measures memory, and need not wait for the disk
    world.script(
        planner=lambda call: (
            QUESTION
            if "<task_result" in this_turn(call)
            else tasks("a", "b", "c", tools=["slack"], about="x" * 300)
        ),
        task=lambda call: report if call.tool_results else use("look_up_user", user=world.asker.id),
    )
    before = (await redis.info("memory"))["used_memory"]
    for _ in range(count // 50):
        await all_answered([send(world, "why did it fail?", **where) for where in crowd(world, 50)])
        world.model.calls.clear()
        world.sandbox.calls.clear()
    await world.idle()
    each = ((await redis.info("memory"))["used_memory"] - before) / count / 1000
    await asyncio.sleep(1)  # RQ closes a job just after its lease has gone
    held = {"waiting": runs.WAITING, "leases": LEASES, "RQ jobs": RQ_STARTED}
    return f"{each:.1f} kB each; { {name: await redis.zcard(key) for name, key in held.items()} }"


async def commands(world):
    """The runs are spread over 1,000 people and 100 channels, and the usage over a week."""
    await world.start("up")
    results, stored = {}, 0
    for count in (10_000, 100_000):
        for start in range(stored, count, 100):
            batch = []
            for number in range(start, start + 100):
                thread = Thread.from_id(f"T:C{number % 100}:{number}")
                origin = Origin(user=f"U{number % 1000}", thread=thread, ts="1.0", text="why?")
                batch += runs.save_and_index(
                    runs.RunRecord(
                        id=f"{number:012x}", origin=origin, started=time.time(), status="answered"
                    ),
                    9999,
                )
                today, day = usage.last_days(1)[0], usage.last_days(7)[number % 7]
                added = usage.add(
                    usage.scopes(origin.user, thread.channel), usage.Totals(calls=6, input_tokens=9000)
                )
                batch += [(name, key.replace(today, day), *rest) for name, key, *rest in added]
            await world.database.write(*batch)
        stored = count
        await eventually(lambda: _is_settled(world), 120)
        for text in ("status", "runs", "usage", "usage person"):
            results[f"{text} at {count:,}"] = ms([await timed(world.command(text)) for _ in range(20)])
    return results


async def _is_settled(world):
    return not (await world.database.redis.info("persistence"))["aof_rewrite_in_progress"]


async def queue_depth(world):
    results, queued = {}, 0
    async with world.bot() as bot:

        async def accept(number):
            thread = Thread.from_id(f"T:C:{number}.0")
            item = inbox.new_request(Origin(user=f"U{number % 50}", thread=thread, ts=thread.ts, text="why?"))
            await inbox.accept_request(bot.queue, item)

        for depth in (100, 1000, 10_000):
            await asyncio.gather(*map(accept, range(queued, depth)))
            began = time.monotonic()
            for number in range(200):
                await accept(depth * 1_000_000 + number)
                await bot.queue.claim()
            results[depth], queued = f"{(time.monotonic() - began) * 5:.2f} ms", depth
    return f"one accept and one claim, by queue depth: {results}"
