"""In random workspaces, a search shows what the audience rule allows, and nothing of the rest."""

import random
import re
from contextlib import ExitStack

import pytest

from bot.features import ThisTurn
from bot.features.archive import Archive as ArchiveFeature
from bot.slack.audience import Audience
from bot.store import policy
from core.tools import ToolContext, ToolError
from tests.support.archive import always_hearing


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

    async with world.bot(SPADEWORK_DATA_DIR=str(world.folder)) as bot:
        [feature] = [each for each in bot.features if isinstance(each, ArchiveFeature)]

        async with feature.working(), always_hearing(world):
            await archive.caught_up(*channels, crowded)
            for person, role in people.items():
                places = [each for each in channels if person.id in each.members and each.id not in denied]
                for place in [*places, world.add_channel("im", [person])]:
                    audience = await Audience.of(person.id, place.id, bot.directory, denied)
                    with ExitStack() as cleanup:
                        sets = (
                            await bot.toolbox.for_turn(ThisTurn(audience, "", cleanup), policy.Policy())
                        ).sets
                    tools = {tool.name: tool for each in sets for tool in each.tools}

                    async def call(name, tools=tools, **arguments):
                        try:
                            return (await tools[name].run(arguments, ToolContext("key"))).text
                        except ToolError as error:
                            return str(error)

                    allowed = [each for each in channels if may_read(role, person, place, each, denied)]
                    page = await call("search_messages", query="walrus")
                    assert set(re.findall(r"in-(C\d+)", page)) == {each.id for each in allowed}
                    assert set(re.findall(r"#(room-\d+)", page)) - {place.name} <= {
                        each.name for each in allowed
                    }
                    assert not allowed or f"Searched {len(allowed)} channel" in page
                    other = dice.choice(channels)
                    thread = world.workspace.permalink(other, other.top_level()[0])
                    for text in (
                        await call("search_messages", query="walrus", channel=other.id),
                        await call("read_thread", thread=thread, channel=place.id),
                    ):
                        assert (f"in-{other.id}" in text) == (other in allowed)
