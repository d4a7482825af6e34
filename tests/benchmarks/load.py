"""Many runs at once, and many in a row."""

import asyncio
import re
import time
from collections import Counter

import psutil

from tests.benchmarks.measure import (
    all_answered,
    crowd,
    megabytes,
    memory_samples,
    ms,
    percentile,
    send,
    taking,
)
from tests.support.script import after, plan, reply


async def wide(world):
    """The slots that are kept for newcomers are usable here, since everyone is one."""
    _, worker = await world.start_all("serve", "worker", SPADEWORK_CONCURRENCY="500")
    everyone = asyncio.Barrier(2500)
    world.script(planner=plan(*"abcde"), task=lambda call: after(everyone, "found " * 200))
    world.sandbox.event_delivery.retry_pauses = [1] * 10
    async with memory_samples(worker) as samples:
        chats = [send(world, "why?", **where) for where in crowd(world, 500)]
        waits = await all_answered(chats)
    good = sum([post["text"] for post in chat.posts] == ["The answer."] for chat in chats)
    return (
        f"{good} of 500 answered, 2,500 model calls open at once; {max(samples):.0f} MB; {max(waits):.0f} s"
    )


async def ack(world):
    """For 20 s. Each mention is two events; a worker answers them meanwhile."""
    await world.start_all("serve", "worker")
    places, chats = crowd(world, 1000), []
    await all_answered([send(world, "warm up")])
    began = time.monotonic()
    for number, where in enumerate(places):
        await asyncio.sleep(began + number / 50 - time.monotonic())
        chats.append(send(world, "hello", **where))
    seconds = [(await task).seconds for chat in chats for task in chat.acks]
    return f"p99 {percentile(seconds, 0.99) * 1000:.0f} ms, {ms(seconds)}"


async def soak(world):
    process = await world.start("up", SPADEWORK_EDITS_PER_MINUTE="600000")
    world.script(planner=plan("a"))
    marks, usage, people = {}, psutil.Process(process.pid), [world.person(f"p{n}") for n in range(20)]
    began = time.monotonic()
    for done in range(20, 5001, 20):
        channel = world.add_channel(members=people)
        await all_answered([send(world, "why?", person, channel) for person in people])
        world.model.calls.clear()
        world.sandbox.calls.clear()
        if done in (500, 2500, 5000):
            await world.idle()
            marks[done] = (
                f"{megabytes(process):.0f} MB, {usage.num_fds()} open files, {usage.num_threads()} threads"
            )
    cpu, redis = sum(usage.cpu_times()[:2]) / 5, world.database.redis
    names = await redis.keys("*")
    lifetimes = await world.database.read(*(("TTL", key) for key in names[: len(names) // 2]))
    lifetimes += await world.database.read(*(("TTL", key) for key in names[len(names) // 2 :]))
    staying = Counter(
        re.sub(r"U\d+|\d+-\d+", "*", key) for key, ttl in zip(names, lifetimes, strict=True) if ttl == -1
    )
    redis_cpu = sum(psutil.Process(world.redis.process.pid).cpu_times()[:2]) / 5
    return (
        f"{marks}; {time.monotonic() - began:.0f} s; CPU a run: bot {cpu:.0f} ms, Redis {redis_cpu:.0f} ms; "
        f"keys without expiry: {dict(staying)}"
    )


async def second_worker(world):
    await world.start("serve")
    world.script(planner=taking(1, reply("done")))
    rates = []
    for _ in range(2):
        await world.start("worker", SPADEWORK_CONCURRENCY="10")
        rates.append(
            200 / max(await all_answered([send(world, "hello", **where) for where in crowd(world, 200)]))
        )
    return f"{rates[0]:.1f} runs a second with one, {rates[1]:.1f} with two: {rates[1] / rates[0]:.2f}x"
