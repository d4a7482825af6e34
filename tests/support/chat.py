"""A thread in the sandbox, as its people see it."""

from bot.delivery.posting import stamp_of
from bot.sandbox.demo import ends_a_turn, is_card, labels
from bot.sandbox.slack.block_rules import texts_in
from bot.sandbox.slack.workspace import BOT


def text_of(surface):
    return "\n".join(texts_in(surface.get("blocks") or surface))


class Chat:
    """One thread, as the people in it see it."""

    def __init__(self, world, channel, root):
        self.world, self.channel, self.root = world, channel, root

    @property
    def messages(self):
        return self.channel.thread(self.root) if self.root else self.channel.top_level()

    @property
    def cards(self):
        return [m for m in self.messages if is_card(m)]

    @property
    def posts(self):
        return [m for m in self.messages if m.get("bot_id") == BOT and not is_card(m)]

    @property
    def run_id(self):
        return next(stamp_of(m)["key"].split(":")[0] for m in reversed(self.messages) if stamp_of(m))

    async def answer(self, number=1, timeout=30):
        """The message that ends the bot's nth turn."""
        ended = await self.world.until(
            lambda: [m for m in self.posts if ends_a_turn(m)][number - 1 :], timeout
        )
        return ended[0]

    async def card(self, showing="", timeout=30):
        return await self.world.until(
            lambda: next((m for m in self.cards[-1:] if showing in text_of(m)), None), timeout
        )

    async def shows(self, message, words):
        await self.world.until(lambda: words in text_of(message))

    async def say(self, text, by=None, **more):
        return await (by or self.world.asker).say(self.channel, text, self.root or None, **more)

    async def click(self, message, label, filled=None, by=None):
        return await (by or self.world.asker).click(self.channel, message, label, filled)

    @property
    def is_spinning(self):
        return any("Stop" in labels(card) for card in self.cards)
