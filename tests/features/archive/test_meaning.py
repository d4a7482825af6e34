"""Search by meaning. The stand-in knows three topics; the benchmarks use a real model."""

import asyncio
import re

import pytest
from aiohttp import web

from tests.support.archive import working_here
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


async def test_the_local_model_finds_the_reply_and_the_passage_that_mean_it(
    idle_archive, tmp_path, monkeypatch
):
    """This downloads the default model, once."""
    archive, world = idle_archive, idle_archive.world
    monkeypatch.setattr("bot.features.archive.meaning._IDLE_SECONDS", 0.1)
    root = world.colleague.write(world.channel, "Notes from the office meeting")
    for text in [
        *["the quarterly figures look fine"] * 11,
        *["Dogs are welcome in the building on Fridays"],
        *["ok"] * 9,
    ]:
        world.admin.write(world.channel, text, root["ts"])
    world.colleague.write(world.channel, "the database migration is finished")
    (tmp_path / "a.md").write_text(
        "# Money\n\nStaff are reimbursed 55 EUR daily for meals during business travel."
    )
    async with working_here(world, SPADEWORK_EMBEDDING_MODEL=None, SPADEWORK_DOCS=str(tmp_path)) as call:

        async def finds(query, text):
            return text in (hits := await call("search_messages", query=query)) and hits

        await archive.caught_up(world.channel)
        hits = await eventually(lambda: finds("can I bring my puppy to work?", "Dogs are welcome"), 120)
        assert "migration" not in hits
        await eventually(lambda: finds("food allowance when away", "55 EUR"))
    assert not world.model.calls


async def test_without_its_model_search_goes_by_words_and_says_so(idle_archive, tmp_path):
    archive, world = idle_archive, idle_archive.world
    world.settings["SPADEWORK_EMBEDDING_MODEL"] = f"Local: {tmp_path}"
    world.colleague.write(world.channel, "the walrus escaped")
    await world.start("up")
    await eventually(lambda: "no_embedding_model" in world.log)
    await archive.caught_up(world.channel)
    hits = await archive.search("walrus")
    assert "walrus escaped" in hits and "Only words were matched" in hits
    assert "its folder needs tokenizer.json" in await world.command("status")
