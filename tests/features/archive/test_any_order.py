"""Whatever happens, in whatever order: nothing that may be kept is lost, and no removed word comes back."""

import itertools
import os
import random
import re
import signal

import pytest

from bot.sandbox.slack.limits import Fault
from bot.sandbox.slack.workspace import BOT_USER
from tests.support.archive import ago, export
from tests.support.script import plan, task_id, use
from tests.support.servers import eventually

STEPS = 45
ODD_REPLIES = {
    "conversations.history": {"messages": []},
    "conversations.replies": {"messages": []},
    "users.conversations": {"channels": []},
}


def words_in(text):
    return set(re.findall(r"word\d+x", text))


def read_in(call):
    """A search repeats what was asked for, and may show what it says that it could not check."""
    return re.sub(r"No message that was searched has: .*|.*not checked with Slack.*", "", call.text)


class Story:
    """Each message is one word of its own. One long conversation reads the other channels again and again."""

    def __init__(self, archive, seed):
        self.archive, self.world, self.dice = archive, archive.world, random.Random(seed)
        self.words = (f"word{number}x" for number in itertools.count())
        self.writers = [self.world.person(f"writer{number}") for number in range(4)]
        self.channels = [self.world.add_channel(members=self.writers) for _ in range(3)]
        self.live, self.removed, self.imported, self.read = {}, set(), set(), set()

    async def begin(self):
        world, old = self.world, {}
        for channel in self.channels:
            old[channel] = [world.admin.write(channel, next(self.words), ts=ago(200, n)) for n in range(3)]
            self.imported |= {each["text"] for each in old[channel]}
            world.admin.write(channel, "has joined the channel", subtype="channel_join", ts=ago(80))
        world.sandbox.methods.hidden_before, world.sandbox.event_delivery.retry_pauses = ago(90), ()
        await world.run("archive", "import", export(world, old))
        self.process = await world.start("up")
        await self.archive.caught_up(world.channel, *self.channels)
        self.chat = await world.ask("hello")
        await self.chat.answer()
        for _ in range(8):
            await self.post()

    def reachable(self):
        """Nobody tells the bot of a change where it is not."""
        return [word for word, (channel, *_) in self.live.items() if BOT_USER in channel.members]

    async def post(self):
        channel, writer = (
            self.dice.choice([*self.channels, self.world.channel]),
            self.dice.choice(self.writers),
        )
        roots = [
            m["ts"]
            for c, _, m in self.live.values()
            if c is channel and m.get("thread_ts", m["ts"]) == m["ts"]
        ]
        root = self.chat.root if channel is self.world.channel else self.dice.choice([None, *roots])
        word = next(self.words)
        self.live[word] = channel, writer, await writer.say(channel, word, root)

    async def edit(self):
        if words := self.reachable():
            self.removed.add(old := self.dice.choice(words))
            channel, writer, message = self.live[new := next(self.words)] = self.live.pop(old)
            await writer.edit(channel, message, new)

    async def delete(self):
        if words := self.reachable():
            self.removed.add(word := self.dice.choice(words))
            channel, writer, message = self.live.pop(word)
            await writer.delete(channel, message)

    async def forget(self):
        writer = self.dice.choice(self.writers)
        await self.world.forget(f"<@{writer.id}>")
        self.removed |= {word for word, (_, by, _) in self.live.items() if by is writer}
        self.live = {word: each for word, each in self.live.items() if word not in self.removed}

    async def move(self):
        channel = self.dice.choice(self.channels)
        await (self.world.admin.remove_bot if BOT_USER in channel.members else self.world.admin.invite_bot)(
            channel
        )

    async def flip_privacy(self):
        channel = self.dice.choice(self.channels)
        channel.kind = "private" if channel.kind == "public" else "public"

    async def deny_by_mistake(self):
        await self.world.command(f"channels deny <#{self.dice.choice(self.channels).id}>")
        await self.post()
        await self.world.command("channels clear")

    async def odd_reply(self):
        method = self.dice.choice(list(ODD_REPLIES))

        def is_the_archives(arguments):
            return arguments.get("channel") != self.world.channel.id

        if not any(each.method == method and not each.hits for each in self.world.sandbox.faults):
            self.world.sandbox.faults.append(Fault(method, body=ODD_REPLIES[method], when=is_the_archives))

    async def restart(self):
        await self.world.idle()
        await self.world.stop(self.process, how=signal.SIGKILL)
        await self.world.until(lambda: not self.world.sandbox.event_delivery.sockets)
        for _ in range(3):
            await self.dice.choice([self.post, self.edit, self.delete])()
        await self.world.lengthen_outage()
        await self.archive.lose_keeper()
        self.process = await self.world.start("up")

    async def ask(self):
        world, wanted = self.world, " ".join([*self.live][-25:])
        steps = {"search": use("search_messages", query=f"{wanted} {' '.join(sorted(self.removed)[-15:])}")}
        steps |= {each.id: use("read_channel", channel=each.id, since="30d") for each in self.channels}
        world.script(
            planner=plan(*steps, tools=["slack"]),
            task=lambda call: call.tool_results[0] if call.tool_results else steps[task_id(call)],
        )
        world.model.calls.clear()
        await self.archive.hurry()
        turns = len(self.chat.posts)
        await self.chat.say("@Spadework and now?")
        await self.chat.answer(turns + 1)
        given = "\n".join(read_in(call) for call in world.calls())
        assert not [line for line in given.splitlines() if words_in(line) & self.removed]
        private = {word for word, (channel, *_) in self.live.items() if channel.is_private}
        assert not words_in(read_in(world.calls("planner")[0])) & private
        self.read |= words_in(given)


@pytest.mark.parametrize(
    "seed",
    [
        1,
        *(
            pytest.param(seed, marks=pytest.mark.long)
            for seed in range(2, int(os.environ.get("STORIES", 4)) + 1)
        ),
    ],
)
async def test_nothing_is_lost_and_nothing_comes_back(idle_archive, seed):
    story = Story(idle_archive, seed)
    await story.begin()
    weights = {story.post: 6, story.edit: 3, story.delete: 3, story.ask: 6, story.move: 2, story.odd_reply: 2}
    weights |= {story.forget: 1, story.flip_privacy: 2, story.deny_by_mistake: 1, story.restart: 1.5}
    for [step] in (story.dice.choices(list(weights), list(weights.values())) for _ in range(STEPS)):
        print(step.__name__)
        await step()
    await story.ask()
    assert story.read & story.removed, "the story must take back something that had been read"

    for channel in story.channels:
        await story.world.admin.invite_bot(channel)

    async def holds_everything():
        await idle_archive.hurry()
        return words_in(await idle_archive.stored()) >= {*story.live, *story.imported}

    await eventually(holds_everything)
