"""An archive that an earlier release stored still opens. format-1.json is the Redis of a killed bot."""

import json
from pathlib import Path

from tests.support.servers import eventually


async def test_a_stored_archive_is_searched_and_its_forgetting_holds(idle_archive):
    archive, world, redis = idle_archive, idle_archive.world, idle_archive.store.redis
    stored = json.loads(Path(__file__).with_name("format-1.json").read_text())
    for key, fields in stored["hashes"].items():
        await redis.hset(key, mapping=fields)
    await redis.zadd("sw:archive:days", stored["days"])
    await redis.set("sw:archive:keeper", "another worker")  # or it would catch up with this empty workspace

    async def like_the_first_thread(texts):
        return [[1.0, 0.0, 0.0]]

    world.model.embedder = like_the_first_thread
    await world.start("up", SPADEWORK_EMBEDDING_MODEL="embedder")
    await eventually(lambda: "archive_index_built" in world.log)
    first = (await archive.search("tusk")).split("\n\n")[1]
    assert "Where is the walrus? [reactions :eyes: 1] [thread with 1 replies]" in first
    assert "boss: In the north pool" in first
    for ts in ("1790000120.000100", "1790000180.000100"):  # one was deleted, and one forgotten
        await world.asker.say(world.channel, "BACK", ts=ts)
    assert "BACK" not in await archive.stored()
