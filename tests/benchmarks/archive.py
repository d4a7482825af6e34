"""What an import and a restart cost, on a running bot and within Slack's rate tiers."""

import asyncio
import time
from collections import Counter

from bot.features.archive import coverage
from bot.sandbox.evaluation import corpus
from tests.support.archive import DAY, Archive, ago, export
from tests.support.servers import eventually


async def _found_after_import(world, by_channel, last):
    """Slack has the same messages, so the backfill is under way meanwhile."""
    archive, world.sandbox.tiers.enforced = Archive(world), True
    await world.start("up")
    await eventually(archive.history_calls)
    began = time.monotonic()
    _, report = await world.run("archive", "import", export(world, by_channel))
    ended = time.monotonic()
    world.sandbox.calls.clear()

    async def is_found():
        hits = await archive.search(f'"{last["text"]}"')
        return hits.count("Searched") and last["text"] in hits

    await eventually(is_found, 600)
    return (
        f"{report.strip().splitlines()[0]} That took {ended - began:.1f} s. The last was found "
        f"{time.monotonic() - ended:.1f} s later, with {len(archive.history_calls())} reads of Slack"
    )


async def import_then_search(world):
    channel, threads = world.channel, list(corpus.noise(29_000))
    last = world.colleague.write(channel, "the very oldest walrus", ts=ago(301))  # the newest go first
    for number, thread in enumerate(threads):
        began, root = time.time() - (300 - 299 * number / len(threads)) * DAY, None
        for place, line in enumerate(thread["messages"]):
            message = world.colleague.write(channel, line.partition(": ")[2], root, ts=f"{began + place:.6f}")
            root = root or message["ts"]
    return await _found_after_import(world, {channel: list(channel.messages.values())}, last)


async def short_restart(world):
    archive, channels = Archive(world), [world.add_channel() for _ in range(1000)]
    for number, channel in enumerate(channels):
        root = world.colleague.write(channel, "a question", ts=ago(0.1 + number / 100))
        world.asker.write(channel, "an answer", root["ts"], ts=ago(0.09 + number / 100))
    process = await world.start("up")

    async def is_filled():
        await archive.hurry()
        held = await coverage.held(archive.store)
        return len(held) > 1000 and not any(each.needs_backfill for each in held.values())

    await eventually(is_filled, 600)
    await world.stop(process)
    await asyncio.sleep(30)
    world.sandbox.calls.clear()
    world.sandbox.tiers.enforced = True
    await world.start("up")
    await asyncio.sleep(75)
    behind = sum(not each.is_current for each in (await coverage.held(archive.store)).values())
    calls = Counter(call.method for call in world.sandbox.calls)
    return f"{calls.total()} calls in 75 s {dict(calls)}; {behind} of 1,000 channels are then behind"
