"""How well and how fast `search_messages` finds a thread, in the evaluation's fictional threads."""

import asyncio
import json
import random
import re
import sqlite3
import time
from collections import defaultdict
from contextlib import ExitStack, asynccontextmanager
from pathlib import Path

from bot.features import ThisTurn
from bot.features.archive import Archive as ArchiveFeature
from bot.features.archive.message import Archived, posted
from bot.features.archive.replica import NotReady
from bot.sandbox.evaluation import corpus
from bot.slack.audience import Audience
from bot.store.policy import Policy
from core.references import name_of
from core.tasks import alongside
from core.tools import ToolContext
from tests.benchmarks.measure import percentile
from tests.support.archive import DAY, Archive
from tests.support.servers import eventually
from tests.support.world import ROOT

KINDS = ("keywords", "natural", "paraphrase")


async def _fill(world, threads):
    """Straight into Redis, spread over 300 days. Gives each thread a `url`, and returns the texts' bytes."""
    archive, dice, now, size = Archive(world), random.Random(1), time.time(), 0
    channels = defaultdict(world.add_channel)
    by_channel = defaultdict(dict)
    for thread in threads:
        channel, began = channels[thread["channel"]], now - dice.uniform(1, 300) * DAY
        root = f"{began:.6f}"
        thread["url"] = world.workspace.permalink(channel, {"ts": root})
        for number, line in enumerate(thread["messages"]):
            text = line.partition(": ")[2]
            size += len(text.encode())
            by_channel[channel.id][f"{began + 60 * number:.6f}"] = text, root if number else ""
    process = await world.start("up", SPADEWORK_DATA_DIR="setup")
    await archive.caught_up(*channels.values())
    await world.stop(process)
    await archive.store.redis.delete("sw:archive:keeper")
    for id, messages in by_channel.items():
        changes = {
            ts: posted(Archived(v=1, text=text, user=world.colleague.id, thread=root, checked=now + 3600))
            for ts, (text, root) in sorted(messages.items())
        }
        await archive.store.update(id, changes)
    return size


@asynccontextmanager
async def _searching(world, **settings):
    """The real tool, once the index is ready."""
    async with world.bot(SPADEWORK_DATA_DIR=str(world.folder), **settings) as bot:
        [feature] = [each for each in bot.features if isinstance(each, ArchiveFeature)]

        async def is_ready():
            try:
                return await feature._replica.current()
            except NotReady:
                return False

        async with feature.working():
            audience = await Audience.of(world.asker.id, world.channel.id, bot.directory)
            with ExitStack() as cleanup:
                sets = (await bot.toolbox.for_turn(ThisTurn(audience, "", cleanup), Policy())).sets
            [tool] = [tool for each in sets for tool in each.tools if tool.name == "search_messages"]

            async def search(query):
                return (await tool.run({"query": query}, ToolContext("key"))).text

            search.index = await eventually(is_ready, 600)
            yield search


async def _on_the_first_page(search, questions):
    found = {kind: [name_of(q["url"]) in await search(q[kind]) for q in questions] for kind in KINDS}
    return {kind: sum(hits) for kind, hits in found.items()}


def _plain_bm25(threads, questions):
    """A row for each thread, SQLite's default tokenizer, and every word of the question joined with OR."""
    sql = sqlite3.connect(":memory:")
    sql.execute("CREATE VIRTUAL TABLE t USING fts5(text, url UNINDEXED)")
    rows = [(" ".join(line.partition(": ")[2] for line in t["messages"]), t["url"]) for t in threads]
    sql.executemany("INSERT INTO t VALUES (?, ?)", rows)

    def first_ten(query):
        match = " OR ".join(f'"{word}"' for word in re.findall(r"\w+", query))
        return [
            url for [url] in sql.execute("SELECT url FROM t WHERE t MATCH ? ORDER BY rank LIMIT 10", [match])
        ]

    return {kind: sum(q["url"] in first_ten(q[kind]) for q in questions) for kind in KINDS}


async def search_quality(world):
    threads = [*corpus.labelled(), *corpus.noise(6000)]
    questions = [each for each in threads if "natural" in each]
    await _fill(world, threads)
    results = {"plain BM25": _plain_bm25(threads, questions)}
    async with _searching(world) as search:
        results["words"] = await _on_the_first_page(search, questions)

    pipes = {"stdin": asyncio.subprocess.PIPE, "stdout": asyncio.subprocess.PIPE, "limit": 10_000_000}
    program = Path(__file__).with_name("minilm.py")
    minilm = await asyncio.create_subprocess_exec(ROOT / ".venv/minilm/bin/python", program, **pipes)
    world.processes.append(minilm)
    in_turn = asyncio.Lock()

    async def embed(texts):
        async with in_turn:
            minilm.stdin.write(f"{json.dumps(texts)}\n".encode())
            return json.loads(await minilm.stdout.readline())

    world.model.embedder = embed
    await embed(["warm up"])
    await world.database.redis.delete("sw:archive:keeper")
    async with _searching(world, SPADEWORK_EMBEDDING_MODEL="minilm") as search:
        while search.index.without_a_vector("minilm", list(world.workspace.channels), 1):  # noqa: ASYNC110
            await asyncio.sleep(1)
        results["with MiniLM"] = await _on_the_first_page(search, questions)
    return (
        f"of {len(questions)} questions over {sum(len(t['messages']) for t in threads):,} messages: {results}"
    )


async def _search_speed(world, count):
    redis, questions = world.database.redis, [each for each in corpus.labelled() if "natural" in each]
    empty = (await redis.info("memory"))["used_memory"]
    text_bytes = await _fill(world, corpus.noise(count))
    beyond = ((await redis.info("memory"))["used_memory"] - empty - text_bytes) / count
    stalls, waits, began = [], [], time.monotonic()

    async def watch_the_loop():
        while True:
            before = time.monotonic()
            await asyncio.sleep(0.01)
            stalls.append(time.monotonic() - before - 0.01)

    async with _searching(world) as search, alongside(watch_the_loop()):
        built = time.monotonic() - began
        for query in (each[kind] for each in questions for kind in KINDS):
            began = time.monotonic()
            assert "Searched" in await search(query)
            waits.append(time.monotonic() - began)
    size = sum(path.stat().st_size for path in (world.folder / "archive").iterdir())
    return (
        f"built in {built:.0f} s, {size / 1e6:.0f} MB; search median {percentile(waits, 0.5) * 1000:.0f} ms, "
        f"p95 {percentile(waits, 0.95) * 1000:.0f} ms; "
        f"other work stalled at most {max(stalls) * 1000:.0f} ms; "
        f"Redis {beyond:.0f} bytes a message beyond its text"
    )


async def search_100k(world):
    return await _search_speed(world, 100_000)


async def search_million(world):
    return await _search_speed(world, 1_000_000)
