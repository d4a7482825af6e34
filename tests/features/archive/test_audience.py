"""In random workspaces, a search shows what the audience rule allows, and nothing of the rest."""

import random
import re
from functools import partial

import pytest

from tests.support.archive import working_here


def may_read(role, person, place, channel, denied):
    """The rule as docs/security.md states it."""
    if channel is place:
        return True
    if role == "external" or place.kind == "shared" or channel.id in denied:
        return False
    is_member = person.id in channel.members
    return (is_member or role != "guest") and (not channel.is_private or (place.kind == "im" and is_member))


@pytest.mark.parametrize("seed", [1, 2])
async def test_no_hit_count_or_name_leaks(idle_archive, seed):
    archive, world, dice = idle_archive, idle_archive.world, random.Random(seed)
    world.workspace.channels.clear()
    people = {world.person(f"p{n}", role): role for n, role in enumerate(["member", "guest", "external"] * 2)}
    kinds = ["public", "private", "shared"] * 3
    channels = [world.add_channel(kind, dice.sample(list(people), 3)) for kind in kinds]
    for channel in channels:
        root = world.colleague.write(channel, "a question")
        world.colleague.write(channel, f"walrus in-{channel.id}", root["ts"])
        await archive.store.redis.hset("sw:archive:choices", channel.id, "on")
    # So many better hits that, if the rule came after the limit, nothing else would be left.
    crowded = world.add_channel("private", [world.admin])
    for _ in range(700):
        world.admin.write(crowded, "walrus")
    denied = [dice.choice(channels).id]  # as just after the command, before a worker has deleted it

    async with working_here(world) as call:
        await archive.caught_up(*channels, crowded)
        for person, role in people.items():
            places = [each for each in channels if person.id in each.members and each.id not in denied]
            for place in [*places, world.add_channel("im", [person])]:
                use = partial(call, by=person, where=place, denied=denied)
                allowed = [each for each in channels if may_read(role, person, place, each, denied)]
                page = await use("search_messages", query="walrus")
                assert set(re.findall(r"in-(C\d+)", page)) == {each.id for each in allowed}
                assert set(re.findall(r"#(room-\d+)", page)) - {place.name} <= {each.name for each in allowed}
                assert not allowed or f"Searched {len(allowed)} channel" in page
                other = dice.choice(channels)
                thread = world.workspace.permalink(other, other.top_level()[0])
                for text in (
                    await use("search_messages", query="walrus", channel=other.id),
                    await use("read_thread", thread=thread, channel=place.id),
                ):
                    assert (f"in-{other.id}" in text) == (other in allowed)


@pytest.mark.parametrize("seed", [1, pytest.param(2, marks=pytest.mark.long)])
async def test_no_file_leaks_however_it_was_shared_and_taken_back(idle_archive, seed, tmp_path):
    """No event tells the bot of the changes, so only its look at each hit can protect them."""
    archive, world, dice = idle_archive, idle_archive.world, random.Random(seed)
    world.workspace.channels.clear()
    people = {world.person(f"p{n}", role): role for n, role in enumerate(["member", "guest", "external"] * 2)}
    channels = [
        world.add_channel(kind, dice.sample(list(people), 3)) for kind in ["public", "private", "shared"] * 2
    ]
    shared_in, files = {}, {}
    for number in range(6):
        first, second = shared_in[number] = dice.sample(channels, 2)
        message = world.colleague.write(
            first, "here", files={f"{number}.txt": f"topic{number} SECRET".encode()}
        )
        files[number] = world.workspace.files[message["files"][0]["id"]]
        world.workspace.share(files[number], second)
        world.workspace.add_message(second, {"user": world.admin.id, "text": "", "files": message["files"]})
    for channel in channels:
        await archive.store.redis.hset("sw:archive:choices", channel.id, "on")
    (tmp_path / "page.md").write_text("handbook SECRET")

    async def check_everyone():
        shown = 0
        for person, role in people.items():
            for place in [*(each for each in channels if person.id in each.members), dms[person]]:
                use = partial(call, "search_messages", by=person, where=place)
                for number, places in shared_in.items():
                    is_allowed = any(may_read(role, person, place, each, ()) for each in places)
                    assert ("SECRET" in await use(query=f"topic{number}")) == is_allowed
                    shown += is_allowed
                is_for_members = role == "member" and place.kind != "shared"
                assert ("SECRET" in await use(query="handbook")) == is_for_members
        assert shown > 10

    dms = {person: world.add_channel("im", [person]) for person in people}
    async with working_here(world, SPADEWORK_DOCS=str(tmp_path)) as call:
        await archive.caught_up(*channels)
        await archive.until_documents(read=7)
        await check_everyone()
        for number in (0, 1):
            left = shared_in[number].pop()
            for kind in ("channels", "groups"):
                files[number].info[kind] = [id for id in files[number].info.get(kind, []) if id != left.id]
        del world.workspace.files[files[2].info["id"]]
        shared_in[2] = []
        channels[0].kind = "private"
        await call.bot.directory.channels(max_age=0)
        await check_everyone()
