"""Words, names and threads that a search could overlook."""

import re

from bot.sandbox.slack.workspace import User
from tests.support.archive import ago
from tests.support.script import plan, use


async def test_possessives_single_characters_and_accents_of_any_script(archive):
    world = archive.world
    for said, asked in {
        "INC-214 was a full disk": "INC-214's",
        "うちの黒猫": "猫",
        "Το πρόβλημα λύθηκε": "προβλημα",
        "Łódź is down": "lodz",
    }.items():
        await world.colleague.say(world.channel, said)
        assert said in await archive.search(asked)


async def test_people_are_found_as_authors_after_leaving_and_in_mentions(idle_archive, monkeypatch):
    archive, world = idle_archive, idle_archive.world
    gone, as_json = world.person("ann"), User.as_json
    monkeypatch.setattr(User, "as_json", lambda self: as_json(self) | {"deleted": self.id == gone.id})
    gone.write(world.channel, "walrus by a person")
    world.admin.write(world.channel, f"<@{gone.id}> owned billing")
    app = {"bot_id": "B9", "username": "Security Scanner", "text": "walrus by an app"}
    world.workspace.add_message(world.channel, app)
    await world.start("up")
    await archive.caught_up(world.channel)
    found = await archive.search("walrus", author="ann")
    assert "by a person" in found and "by an app" not in found
    assert "by an app" in await archive.search("walrus", author="scanner")
    assert "owned billing" in await archive.search("Ann")


async def test_a_thread_whose_first_message_is_deleted_is_still_listed(archive):
    world = archive.world
    root = await world.colleague.say(world.channel, "oops")
    await world.admin.say(world.channel, "we roll back", root["ts"])
    await world.colleague.delete(world.channel, root)
    assert "we roll back" in await archive.use("read_channel", channel=world.channel.id, since="1d")


async def test_a_thread_is_read_afresh_if_no_worker_saw_the_bot_leave(idle_archive):
    archive, world, channel = idle_archive, idle_archive.world, idle_archive.world.channel
    root = world.colleague.write(channel, "root", ts=ago(2))
    reply = world.asker.write(channel, "OLD", root["ts"], ts=ago(1))
    _, worker = await world.start_all("serve", "worker")
    await archive.caught_up(channel)
    await world.stop(worker)
    await world.admin.remove_bot(channel)
    reply["text"] = "NEW"
    await world.admin.invite_bot(channel)
    await archive.store.redis.delete("sw:archive:keeper")
    await world.start("worker")
    await archive.caught_up(channel)
    assert "NEW" in await archive.search("root") and "OLD" not in await archive.stored()


async def test_the_writer_gets_the_archives_hits_but_slacks_own_are_not_stored(idle_archive):
    archive, world = idle_archive, idle_archive.world

    def task(call):
        if not call.tool_results:
            return use("search_messages", query="pool")
        return "Fifty " + re.search(r"(\[m\d+\]).*exactly", call.tool_results[0])[1]

    world.colleague.write(world.channel, "the pool size is exactly 50")
    world.colleague.write(archive.new_channel(), "pool PARTY")
    await world.start("up")
    await archive.caught_up(world.channel)
    world.script(planner=plan("a", tools=["slack"]), task=task)
    await (await world.ask("size?")).answer()
    assert "PARTY" in world.calls("task")[-1].tool_results[0] and "PARTY" not in await world.stored()
    assert "exactly 50" in world.calls("answer")[-1].text
