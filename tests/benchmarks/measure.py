"""What the benchmarks share."""

import asyncio
import statistics
import time
from contextlib import asynccontextmanager, suppress

import psutil

from bot.sandbox.demo import ends_a_turn
from core.tasks import alongside
from tests.support.chat import Chat
from tests.support.servers import eventually


def taking(seconds, response):
    async def respond(call):
        await asyncio.sleep(seconds)
        return response

    return respond


def percentile(values, share):
    return sorted(values)[min(int(len(values) * share), len(values) - 1)]


def ms(values):
    return f"median {statistics.median(values) * 1000:.0f} ms, max {max(values) * 1000:.0f} ms"


def megabytes(process, with_children=True):
    """Resident memory."""
    root = psutil.Process(process.pid)
    children = root.children(recursive=True) if with_children else []
    total = 0
    for each in (root, *children):
        with suppress(psutil.NoSuchProcess):
            total += each.memory_info().rss
    return total / 1e6


@asynccontextmanager
async def memory_samples(process, every=0.1, with_children=True):
    samples = [megabytes(process, with_children)]

    async def sample():
        while True:
            await asyncio.sleep(every)
            samples.append(megabytes(process, with_children))

    async with alongside(sample()):
        yield samples


def send(world, text, by=None, channel=None, thread=None):
    """Without waiting for the ack. A message's timestamp is the sandbox's clock, so it times the bot."""
    channel = channel or world.channel
    message = (by or world.asker).write(channel, f"@Spadework {text}", thread)
    chat = Chat(world, channel, thread or message["ts"])
    chat.acks, chat.sent = world.sandbox.announce(channel, message), float(message["ts"])
    return chat


async def seconds_to_answer(chat, number=1, timeout=60):
    return float((await chat.answer(number, timeout))["ts"]) - chat.sent


async def all_answered(chats, timeout=300, is_answer=ends_a_turn):
    """Polls, since waking on every change would take CPU from the bot. Returns each chat's wait."""
    waits = []
    for chat in chats:
        answers = await eventually(lambda chat=chat: list(filter(is_answer, chat.posts)), timeout)
        waits.append(float(answers[0]["ts"]) - chat.sent)
    return waits


def crowd(world, count):
    """Different people, in channels of ten."""
    people = [world.person(f"person-{number}") for number in range(count)]
    channels = [world.add_channel(members=people[start : start + 10]) for start in range(0, count, 10)]
    return [{"by": person, "channel": channels[number // 10]} for number, person in enumerate(people)]


async def timed(awaitable):
    began = time.monotonic()
    await awaitable
    return time.monotonic() - began
