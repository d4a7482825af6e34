"""Many runs at once, and many in a row."""

import asyncio
import re
import time
from collections import Counter

import psutil

from bot.sandbox.demo import is_card
from bot.sandbox.model.server import Say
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
from tests.support.script import after, plan, reply, use_then_report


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


async def rate_tiers(world):
    """Fifty people in five channels. Runs take 20 to 45 s, and their answers are slow enough to stream."""
    await world.start("up", SPADEWORK_CONCURRENCY="60")
    world.sandbox.tiers.enforced = True
    written = {}

    def name(call):
        return int(re.findall(r"question-(\d+)", call.text)[0])

    def answer(call):
        async def pause(_):
            await asyncio.sleep(0.1)
            written[name(call)] = time.monotonic()

        return Say("word " * 40, pause=pause)

    world.script(
        planner=taking(2, plan("a", "b", "c", tools=["gadgets"])),
        task=lambda call: taking(6 + name(call) / 4, use_then_report("probe", name="x")),
        answer=answer,
    )
    chats = [send(world, f"question-{number}", **where) for number, where in enumerate(crowd(world, 50))]
    await all_answered(chats)
    await world.idle(timeout=200)
    delivered = {
        c.arguments["metadata"]["event_payload"]["key"][:12]: c.at
        for c in world.sandbox.calls
        if "metadata" in c.arguments and not is_card(c.arguments)
    }
    delays = [delivered[chat.run_id] - written[number] for number, chat in enumerate(chats)]
    throttled = Counter(
        call.method + " (answer)" * ("markdown'" in str(call.arguments))
        for call in world.sandbox.calls
        if call.error == "ratelimited"
    )
    finished = sum("Finished" in card["text"] for chat in chats for card in chat.cards)
    return (
        f"429s: {dict(throttled)}; {finished} of {sum(len(chat.cards) for chat in chats)} cards finished; "
        f"{len(world.api_calls('chat.startStream'))} streamed; last word to delivery: {ms(delays)}"
    )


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
