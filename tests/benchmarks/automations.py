"""Many schedules, and many watches."""

import asyncio
import time

import psutil

from bot.features.automations import store
from tests.benchmarks.measure import crowd, ms, percentile
from tests.support.automations import due_at, watching
from tests.support.script import request_of
from tests.support.servers import eventually


async def _idle_cpu(*processes):
    """Milliseconds of CPU in each second."""

    def used():
        return sum(sum(psutil.Process(each.pid).cpu_times()[:2]) for each in processes)

    before = used()
    await asyncio.sleep(20)
    return (used() - before) * 50


async def schedules(world):
    """Of 10,000, 300 fall due within a minute, 30 of them in the same second."""
    process = await world.start("up")
    await asyncio.sleep(3)
    with_none = await _idle_cpu(process, world.redis.process)
    channels, due = [world.add_channel() for _ in range(300)], {}
    for number in range(300, 10_000):
        automation = due_at(time.time() + 7200, number, world.asker, world.channel)
        await world.database.write(*store.save(automation, automation.due))
    with_many, began = await _idle_cpu(process, world.redis.process), time.time() + 3
    for number, channel in enumerate(channels):
        due[f"job-{number}"] = moment = began + (30 if number < 30 else number / 5)
        await world.database.write(*store.save(due_at(moment, number, world.asker, channel), moment))
    await eventually(lambda: len(world.model.calls) == 300, 120)
    offset = time.time() - time.monotonic()
    waits = [call.began + offset - due[request_of(call)] for call in world.model.calls]
    return (
        f"due to first model call: p99 {percentile(waits, 0.99) * 1000:.0f} ms, {ms(waits)}; "
        f"idle CPU, ms a second: {with_none:.1f} with none, {with_many:.1f} with 9,700"
    )


async def watches(world):
    """Twenty in each of 50 channels. 50 messages a second for 20 s, of which one in fifty matches."""
    await world.start_all("serve", "worker")
    places, acks = crowd(world, 500)[::10], []
    for number in range(1000):
        where = places[number % 50]
        automation = watching(f"FIRING service-{number}", number, where["by"], where["channel"])
        await world.database.write(*store.save(automation, None))
    began = time.monotonic()
    for number in range(1000):
        await asyncio.sleep(began + number / 50 - time.monotonic())
        where, state = places[number % 50], "RESOLVED" if number % 51 else "FIRING"
        message = where["by"].write(where["channel"], f"{state}: service-{number} {'detail ' * 50}")
        acks += world.sandbox.announce(where["channel"], message)
    seconds = [(await task).seconds for task in acks]
    await eventually(lambda: len(world.model.calls) == 20)
    return f"ack p99 {percentile(seconds, 0.99) * 1000:.0f} ms, {ms(seconds)}; 20 runs"
