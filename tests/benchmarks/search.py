"""How well and how fast `search_messages` finds a thread, in the evaluation's fictional threads."""

import asyncio
import gc
import random
import re
import sqlite3
import time
from collections import Counter, defaultdict
from contextlib import ExitStack, asynccontextmanager
from itertools import islice
from pathlib import Path

import yaml

from bot.config.settings import Settings
from bot.features import ThisTurn
from bot.features.archive import Archive as ArchiveFeature
from bot.features.archive import vectors
from bot.features.archive.documents.folders import files_in
from bot.features.archive.documents.record import About, Content
from bot.features.archive.documents.shelf import Shelf
from bot.features.archive.message import Archived, posted
from bot.features.archive.replica import NotReady
from bot.features.archive.store import SOURCES
from bot.sandbox.evaluation import corpus
from bot.slack.audience import Audience
from bot.store.policy import Policy
from core.formats.passages import as_prose, passages_of
from core.references import name_of
from core.tasks import alongside
from core.tools import ToolContext
from tests.benchmarks.measure import percentile
from tests.support.archive import DAY, Archive
from tests.support.servers import eventually
from tests.support.world import ROOT

DJANGO_DOCS = ROOT / ".venv/django/Django-5.2/docs"
MODEL = Settings.model_fields["spadework_embedding_model"].default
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


async def _until_all_is_read(world, search, documents=0):
    async def is_done():
        read = sum(each["read"] for each in (await Shelf(Archive(world).store).counts()).values())
        return read >= documents and not re.search(
            "not ready|by meaning yet|not been read", await search("x")
        )

    while not await is_done():  # noqa: ASYNC110
        await asyncio.sleep(3)


async def _with_and_without_meaning(world, measure, documents=0, **settings):
    results = {}
    for name, model in (("words", "off"), ("words and meaning", None)):
        redis = world.database.redis
        await redis.delete("sw:archive:keeper", *await redis.keys("sw:archive:reader:*"))
        async with _searching(world, SPADEWORK_EMBEDDING_MODEL=model, **settings) as search:
            await _until_all_is_read(world, search, documents)
            results[name] = await measure(search)
    return results


async def search_quality(world):
    threads = [*corpus.labelled(), *corpus.noise(6000)]
    questions = [each for each in threads if "natural" in each]
    await _fill(world, threads)
    results = {"plain BM25": _plain_bm25(threads, questions)}
    results |= await _with_and_without_meaning(world, lambda search: _on_the_first_page(search, questions))
    return (
        f"of {len(questions)} questions over {sum(len(t['messages']) for t in threads):,} messages: {results}"
    )


def _labelled_lines(question):
    """The lines that it is labelled with, and their neighbours, where those are long enough to be unique."""
    for each in [question, *question["also"]]:
        lines = (DJANGO_DOCS / each["file"]).read_text().split("\n")[each["line"] - 2 : each["line"] + 1]
        yield each["file"], [as_prose(line) for line in lines if len(line.strip()) > 25]


def _has_the_passage(page, question):
    hits = re.split(r"\n(?=\[m\d)", page)
    return any(
        file in hit.partition("\n")[0] and line in hit
        for file, lines in _labelled_lines(question)
        for line in lines
        for hit in hits
    )


def _plain_bm25_of_passages(questions):
    """The same passages, SQLite's default tokenizer, every word joined with OR, and the first ten."""
    sql = sqlite3.connect(":memory:")
    sql.execute("CREATE VIRTUAL TABLE t USING fts5(text, file UNINDEXED)")
    for file in (each for each in files_in(DJANGO_DOCS) if each.endswith(".txt")):
        text = (DJANGO_DOCS / file).read_text()
        rows = [(as_prose(text[each.start : each.end]), file) for each in passages_of(text)]
        sql.executemany("INSERT INTO t VALUES (?, ?)", rows)
    found = Counter()
    for question in questions:
        match = " OR ".join(f'"{word}"' for word in re.findall(r"\w+", question["ask"]))
        hits = sql.execute("SELECT file, text FROM t WHERE t MATCH ? ORDER BY rank LIMIT 10", [match])
        found[question["kind"]] += _has_the_passage("".join(f"\n[m0] {a}\n{b}" for a, b in hits), question)
    return dict(found)


async def search_documents(world):
    """Among Django's documentation and the fictional threads together."""
    questions = yaml.safe_load(Path(__file__).with_name("questions.yml").read_text())
    await _fill(world, [*corpus.labelled(), *corpus.noise(6000)])

    async def measure(search):
        found = Counter()
        for question in questions:
            found[question["kind"]] += _has_the_passage(await search(question["ask"]), question)
        return dict(found)

    documents = len(files_in(DJANGO_DOCS))
    results = {"plain BM25": _plain_bm25_of_passages(questions)}
    results |= await _with_and_without_meaning(world, measure, documents, SPADEWORK_DOCS=str(DJANGO_DOCS))
    return f"of {len(questions)} questions, half of each kind, over {documents} documents: {results}"


async def _fill_documents(world, count, embed):
    """Straight into Redis, as a folder's files, each of four sections."""
    archive, source, threads = Archive(world), "docs-bench", corpus.noise(60 * count)
    await archive.store.redis.hset(SOURCES, source, f"{time.time() + 3600:.0f} 600 a folder")
    for number in range(count):
        sections = (
            "\n".join(line for each in islice(threads, 3) for line in each["messages"]) for _ in range(4)
        )
        text = "".join(f"# Part {part}\n\n{section}\n\n" for part, section in enumerate(sections))
        content = Content(text=text, passages=passages_of(text))
        about = About(
            state="read",
            title=f"{number}.md",
            url=f"https://docs.example/{number}",
            places=[source],
            digest="1",
        )
        vector = vectors.stored(MODEL, {str(at): embed() for at in range(len(content.passages))})
        fields = {"about": about.model_dump_json(), "content": content.stored(), "vector": vector, "rank": 1}
        await archive.store.put_document(f"{source}:{number}", "", **fields)


async def _search_speed(world, count):
    """The vectors are random, since making them would take hours. Comparing them takes as long."""
    archive, redis, dice = Archive(world), world.database.redis, random.Random(1)
    questions = [each for each in corpus.labelled() if "natural" in each]
    empty, threads = (await redis.info("memory"))["used_memory"], list(corpus.noise(count))
    world.settings |= {"SPADEWORK_ARCHIVE_MB": "2000"}
    text_bytes = await _fill(world, threads)
    beyond = ((await redis.info("memory"))["used_memory"] - empty - text_bytes) / count
    for start in range(0, len(threads), 500):
        ids = [re.search(r"/(\w+)/p(\d{10})(\d{6})", each["url"]) for each in threads[start : start + 500]]
        roots = [(each[1], f"{each[2]}.{each[3]}") for each in ids]
        await archive.store.put_vectors(
            {id: vectors.stored(MODEL, {id[1]: dice.randbytes(384)}) for id in roots}
        )
    del threads
    await _fill_documents(world, count // 50, lambda: dice.randbytes(384))
    stalls, waits, began = [], [], time.monotonic()
    gc.collect()
    gc.freeze()

    async def watch_the_loop():
        while True:
            before = time.monotonic()
            await asyncio.sleep(0.01)
            stalls.append(time.monotonic() - before - 0.01)

    async with _searching(world, SPADEWORK_EMBEDDING_MODEL=MODEL) as search, alongside(watch_the_loop()):
        built, began = time.monotonic() - began, time.monotonic()
        assert "alike in meaning" in (first := await search("the first search")), first
        cold = time.monotonic() - began
        for query in (each[kind] for each in questions for kind in KINDS):
            began = time.monotonic()
            assert f"{count // 50:,} documents" in await search(query)
            waits.append(time.monotonic() - began)
    size = sum(path.stat().st_size for path in (world.folder / "archive").iterdir())
    return (
        f"built in {built:.0f} s, {size / 1e6:.0f} MB; first search {cold:.1f} s, then "
        f"median {percentile(waits, 0.5) * 1000:.0f} ms, p95 {percentile(waits, 0.95) * 1000:.0f} ms; "
        f"other work stalled at most {max(stalls) * 1000:.0f} ms; "
        f"Redis {beyond:.0f} bytes a message beyond its text, "
        f"and {(await archive.store.state()).all_bytes / 1e6:.0f} MB in all"
    )


async def search_100k(world):
    return await _search_speed(world, 100_000)


async def search_million(world):
    return await _search_speed(world, 1_000_000)
