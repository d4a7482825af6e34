"""Beside Agno, in the same run. Both take signed HTTP events and speak Chat Completions."""

import asyncio
import statistics
from pathlib import Path

from bot.sandbox.slack.event_delivery import SIGNING_SECRET
from tests.benchmarks.measure import all_answered, crowd, memory_samples, send, taking
from tests.support.script import reply
from tests.support.servers import eventually, free_port
from tests.support.world import ROOT


async def _spadework(world):
    own_redis = {"REDIS_URL": None, "SPADEWORK_DATA_DIR": str(world.folder / "data")}
    return await world.start(
        "up", http=True, SPADEWORK_CONCURRENCY="500", SPADEWORK_MODEL_API="chat", **own_redis
    )


async def _agno(world):
    port, program = free_port(), Path(__file__).with_name("agno_app.py")
    process = await world.spawn(
        ROOT / ".venv/agno/bin/python", program, PORT=str(port), SLACK_SIGNING_SECRET=SIGNING_SECRET
    )

    async def is_up():
        assert process.returncode is None, world.log
        async with world.http.get(f"http://127.0.0.1:{port}/health") as response:
            return response.ok

    await eventually(is_up, 120)
    world.sandbox.event_delivery.request_urls.append(f"http://127.0.0.1:{port}/slack/events")
    return process


async def latency(world):
    """The two take turns, so that the machine's drifting speed falls on both alike."""
    urls, waits = world.sandbox.event_delivery.request_urls, {"Spadework": [], "Agno": []}
    await _spadework(world)
    await _agno(world)
    addresses = dict(zip(waits, urls, strict=True))
    world.script(planner=reply("Hello."), answer="Hello.")
    for name in [*waits] * 101:
        urls[:] = [addresses[name]]
        chat = send(world, "hello")
        waits[name].append(float((await world.until(lambda chat=chat: chat.posts))[0]["ts"]) - chat.sent)
        await asyncio.sleep(0.1)  # each mention meets an idle bot
    results = {name: round(statistics.median(each[1:]) * 1000, 1) for name, each in waits.items()}
    return f"median ms: {results}; ratio {results['Spadework'] / results['Agno']:.2f}"


async def burst(world):
    results = {}
    for name, start in (("Spadework", _spadework), ("Agno", _agno)):
        world.sandbox.event_delivery.request_urls.clear()
        process = await start(world)
        world.script(planner=reply("Hello."), answer="Hello.")
        await all_answered([send(world, "warm up")], is_answer=bool)
        world.script(planner=taking(5, reply("Hello.")), answer=taking(5, "Hello."))
        places = crowd(world, 300)
        async with memory_samples(process, 0.5) as samples:
            waits = await all_answered(
                [send(world, "hello", **where) for where in places],
                is_answer=lambda post: post["text"] == "Hello.",
            )
        results[name] = f"{max(waits):.1f} s, {max(samples):.0f} MB"
        await world.stop(process)
    return results
