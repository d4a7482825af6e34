"""No fact is known outside its audience, whatever becomes of the places and the people."""

import random
from dataclasses import dataclass

import pytest

from bot.features.memory import store
from bot.features.memory.fact import reach_of, shelf_of
from bot.features.memory.visible_facts import VisibleFacts
from bot.sandbox.slack.workspace import BOT_USER
from bot.slack.audience import Audience
from bot.slack.directory import Directory
from tests.support.memory import fact


@dataclass
class Said:
    channel: object
    kind: str  # of the channel, at the time
    role: str

    def may_be_known(self, place, person, role):
        """The rule as the manual states it."""
        if place is self.channel:
            return True
        if self.kind == "im" or self.role != "member" or role == "external" or place.kind == "shared":
            return False
        is_member = person.id in self.channel.members
        if self.kind in ("private", "mpim") or self.channel.kind == "private":
            return place.kind == "im" and is_member
        return is_member or role == "member"


@pytest.mark.parametrize("seed", range(4))
async def test_no_fact_is_known_outside_its_audience(bare, seed):
    world, dice = bare, random.Random(seed)
    roles = {
        world.person(f"p{n}", role): role for n, role in enumerate([*["member"] * 3, "guest", "external"])
    }
    insiders = [person for person, role in roles.items() if role != "external"]
    rooms = [world.add_channel(kind, dice.sample(insiders, 2)) for kind in ["public", "private"] * 2]
    others = [world.add_channel("shared", list(roles)), world.add_channel("mpim", insiders[:2])]
    places = [*rooms, *others, *(world.add_channel("im", [person]) for person in insiders)]
    said, travelled = {}, 0
    async with world.bot() as bot:
        shelves = VisibleFacts(bot.database)
        for step in range(120):
            room, place = dice.choice(rooms), dice.choice(places)
            if dice.random() < 0.3:
                room.members ^= {dice.choice(insiders).id}
            if dice.random() < 0.1:
                room.kind = "private" if room.kind == "public" else "public"
            if place.members == {BOT_USER}:
                continue
            person = dice.choice([each for each in roles if each.id in place.members])
            await world.database.redis.delete("-", *await world.database.redis.keys("sw:directory*"))
            directory = Directory(bot.slack, bot.database)  # as if what it had learnt had lapsed
            audience = Audience(
                await directory.person(person.id), await directory.channel(place.id), directory
            )
            known = {each.id for each in (await shelves.known_to(audience)).all()}
            allowed = {id for id, each in said.items() if each.may_be_known(place, person, roles[person])}
            assert known <= allowed, f"step {step}"
            assert {id for id, each in said.items() if each.channel is place} <= known
            travelled += sum(said[id].channel is not place for id in known)
            new = fact(step, "a fact", shelf_of(audience), person.id, reach_of(audience))
            await bot.database.write(*store.put(new))
            said[new.id] = Said(place, place.kind, roles[person])
    assert travelled > 100


async def test_a_private_channels_fact_reaches_only_its_members_dms(world, memory):
    private = world.add_channel("private", [world.asker, world.colleague])
    await memory.teach("the merger is on", channel=private)
    assert "merger" in await memory.notes(world.colleague, world.add_channel("im", [world.colleague]))
    assert await memory.notes(world.admin, world.add_channel("im", [world.admin])) == ""
    assert await memory.notes() == ""
    assert "merger" not in await world.command("memory")
