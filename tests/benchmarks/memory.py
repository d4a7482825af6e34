"""Choosing among many facts."""

import random
import time

from bot.features.memory import store
from bot.features.memory.visible_facts import VisibleFacts
from bot.slack.audience import Audience
from tests.benchmarks.measure import percentile
from tests.support.memory import fact


async def facts(world):
    """10,000 facts of 15 words in 50 public channels, and requests of 20 words, by Zipf's law."""
    dice, channels = random.Random(1), [world.add_channel() for _ in range(50)]
    words = ["".join(dice.choices("abcdefghijklmnopqrstuvwxyz", k=6)) for _ in range(5000)]
    weights = [1 / rank for rank in range(1, 5001)]
    for number in range(10_000):
        text = " ".join(dice.choices(words, weights, k=15))
        await world.database.write(*store.put(fact(number, text, channels[number % 50].id)))
    async with world.bot() as bot:
        shelves, asker, seconds = VisibleFacts(bot.database), await bot.directory.person(world.asker.id), []
        audience = Audience(asker, await bot.directory.channel(channels[0].id), bot.directory)
        for _ in range(501):
            request, began = " ".join(dice.choices(words, weights, k=20)), time.perf_counter()
            notes = (await shelves.known_to(audience)).for_request(request, asker.zone)
            seconds.append((time.perf_counter() - began) * 1000)
            assert "9,9" in notes.text
    first, *rest = seconds
    return (
        f"median {percentile(rest, 0.5):.1f} ms, p95 {percentile(rest, 0.95):.1f} ms; "
        f"a worker's first request {first:.0f} ms"
    )
