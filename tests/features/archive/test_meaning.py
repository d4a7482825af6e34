"""Search by meaning. The stand-in knows three topics; the benchmarks use a real model."""

import asyncio
import re

import pytest
from aiohttp import web

from tests.support.servers import eventually

TOPICS = ["walrus|tusk", "invoice|bill", "kettle|tea"]


async def by_topic(texts):
    return [[float(bool(re.search(topic, text))) for topic in TOPICS] * 512 for text in texts]


@pytest.fixture
async def archive(idle_archive):
    idle_archive.world.settings["SPADEWORK_EMBEDDING_MODEL"] = "embedder"
    idle_archive.world.model.embedder = by_topic
    return idle_archive


async def vectors(archive):
    return re.findall(r'\{"v":1,"model":"embedder".*?\}', await archive.stored())


async def until_embedded(archive, count):
    async def is_done():
        return len(await vectors(archive)) == count

    await eventually(is_done)


async def test_it_finds_other_words_is_metered_keeps_the_audience_and_falls_back(archive):
    world = archive.world
    hidden = world.add_channel("private", [world.admin])
    world.admin.write(hidden, "the HIDDEN walrus")
    for text in ("the walrus escaped", "the invoice is late", "the kettle broke"):
        world.colleague.write(world.channel, text)
    await world.start("up")
    await until_embedded(archive, 4)
    assert max(map(len, await vectors(archive))) < 1000

    hits = await archive.search("tusk")
    assert "walrus escaped" in hits.split("\n\n")[1] and "HIDDEN" not in hits
    assert "No thread matches" in await archive.search("tusk", author="boss")
    assert "`embedder`: " in await world.command("usage model")
    world.model.embedder = None
    hits = await archive.search("invoice")
    assert "invoice is late" in hits and "only words were matched" in hits
    assert "FAIL The embedding model" in (await world.run("doctor"))[1]


@pytest.mark.long
async def test_no_vector_is_stored_for_words_that_were_deleted_meanwhile(archive):
    world, asked, go = archive.world, asyncio.Event(), asyncio.Event()

    async def slowly(texts):
        asked.set()
        await go.wait()
        return await by_topic(texts)

    world.model.embedder = slowly
    message = world.colleague.write(world.channel, "the walrus escaped")
    world.colleague.write(world.channel, "the kettle broke")
    await world.start("up")
    await asked.wait()
    await world.colleague.delete(world.channel, message)
    go.set()
    await until_embedded(archive, 1)
    assert f"v{message['ts']}" not in await archive.stored()


@pytest.mark.parametrize("status", [400, 500])
@pytest.mark.long
async def test_a_text_that_the_server_refuses_is_shortened_or_left_out(archive, status):
    async def choosy(texts):
        if max(map(len, texts)) > 500 or any("POISON" in text for text in texts):
            return web.json_response({"error": {"message": "no"}}, status=status)
        return await by_topic(texts)

    archive.world.model.embedder = choosy
    for text in ("walrus " * 500, "POISON", "kettle"):
        archive.world.colleague.write(archive.world.channel, text)
    await archive.world.start("up")
    await until_embedded(archive, 3)
    assert sorted(len(each) > 100 for each in await vectors(archive)) == [False, True, True]


@pytest.mark.long
async def test_a_filter_applies_before_the_nearest_threads_are_chosen(archive):
    world = archive.world
    world.model.embedder = by_topic
    world.admin.write(world.channel, "the walrus escaped with the kettle")
    for number in range(60):
        world.colleague.write(world.channel, f"walrus {number}")
    await world.start("up")
    await until_embedded(archive, 61)
    assert "escaped" in await archive.search("tusk", author=world.admin.id)


@pytest.mark.long
async def test_a_server_may_leave_out_an_index_of_0_and_a_search_says_when_vectors_are_missing(archive):
    world = archive.world

    async def like_gemini(texts):
        if any("kettle" in text for text in texts):
            return web.Response(status=403)
        data = [
            {"embedding": each, **({"index": at} if at else {})}
            for at, each in enumerate(await by_topic(texts))
        ]
        return web.json_response({"data": data})

    world.model.embedder = like_gemini
    for text in ("the walrus escaped", "the invoice is late"):
        world.colleague.write(world.channel, text)
    await world.start("up")
    await until_embedded(archive, 2)
    await world.colleague.say(world.channel, "the kettle broke")
    await eventually(lambda: "embedding_postponed" in world.log)
    found = await archive.search("tusk")
    assert "walrus escaped" in found and "not indexed by meaning yet" in found
