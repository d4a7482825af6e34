"""A crash before and after every save and every post of one run."""

import asyncio
import itertools
from contextlib import AsyncExitStack, contextmanager, suppress

import pytest

from bot.delivery import posting
from bot.sandbox.demo import ends_a_turn, labels
from core.tasks import race
from tests.support.chat import text_of
from tests.support.script import FILLED, FINALIZE, QUESTION, task_id, tasks, this_turn, use_then_report

FILLER = ("long" * 25 + " ") * 75  # few words, because the stand-in streams each by itself
SAVED = ("sw:log:", "sw:trace:", "sw:run:", "sw:open-calls:", ":outbox")
ANSWER = f"PART-ONE {FILLER}\n\nPART-TWO {FILLER}"


class Fuse:
    """Blows at the nth fault point. From then on that worker can do nothing, as after `kill -9`."""

    def __init__(self, number, side):
        self.countdown, self.side, self.blown_at = number, side, None

    @contextmanager
    def attached(self, bot):
        self.dead = asyncio.Event()
        bot.database.script = self._wrap(bot.database.script, self._name_save)
        bot.slack._send = self._wrap(
            bot.slack._send, lambda method, *_: method.startswith("chat.") and method
        )
        yield
        if not self.dead.is_set():
            del bot.database.script, bot.slack._send

    @staticmethod
    def _name_save(script, *arguments):
        if script != "fenced_write":
            return script == "release" and script
        return " ".join(["save", *(part for part in SAVED if part in str(arguments))])

    def _wrap(self, call, name_of):
        dead = self.dead

        def pass_point(name, side):
            if name and side == self.side and not self.blown_at:
                self.countdown -= 1
                if self.countdown < 0:
                    self.blown_at = f"{side} {name}"
                    dead.set()
            if dead.is_set():
                raise asyncio.CancelledError

        async def wrapped(*arguments, **options):
            pass_point(name_of(*arguments), "before")
            result = await call(*arguments, **options)
            pass_point(name_of(*arguments), "after")
            return result

        return wrapped


class Worker:
    """A bot in this process. When its fuse has blown, a fresh one takes its place."""

    def __init__(self, world, stack):
        self.world, self.stack, self.bot = world, stack, None

    async def work_until_idle(self, fuse):
        while await self.world.database.redis.exists("sw:leases", "sw:ready", "sw:errands"):
            self.bot = bot = self.bot or await self.stack.enter_async_context(self.world.bot())
            await bot.queue.recover(0)
            if lease := await bot.queue.claim():
                with fuse.attached(bot), suppress(asyncio.CancelledError):
                    await race(bot.work_on(lease), fuse.dead.wait())
                await self.world.lapse_leases()
                if fuse.dead.is_set():
                    self.bot = None
                    await self.stack.aclose()


@pytest.fixture
async def worker(bare):
    async with AsyncExitStack() as stack:
        yield Worker(bare, stack)


def planner(call):
    if "<answers>" not in this_turn(call):
        return QUESTION
    return FINALIZE if "<task_result" in this_turn(call) else tasks("read", "write", tools=["gadgets"])


@pytest.mark.long
@pytest.mark.parametrize("side", ["before", "after"])
async def test_a_crash_at_any_fault_point_gives_exactly_one_answer(bare, worker, side, monkeypatch):
    world, points = bare, set()
    monkeypatch.setattr(posting, "TIMEOUT_SECONDS", 0.1)
    await world.start("serve")
    work = {"read": use_then_report("probe", name="logs"), "write": use_then_report("ticket", title="T")}
    for number in itertools.count():
        await world.reset()
        world.script(planner=planner, task=lambda call: work[task_id(call)], answer=ANSWER)
        fuse, chat = Fuse(number, side), await world.ask("why?")
        for button in ("Submit", "Approve", None):
            await worker.work_until_idle(fuse)
            if button:
                assert button in labels(chat.posts[-1]), fuse.blown_at
                await chat.click(chat.posts[-1], button, FILLED)
        await world.idle()

        said = [text_of(post) for post in chat.posts]
        assert len(said) == 4 and "PART-ONE" in said[2] and "PART-TWO" in said[3], fuse.blown_at
        assert ends_a_turn(chat.posts[-1]) and len(chat.cards) <= 1 and not chat.is_spinning, fuse.blown_at
        assert world.gadgets.tickets == ["T"] or (
            not world.gadgets.tickets and "can't tell whether ticket" in said[3]
        ), fuse.blown_at
        # Eight calls, and again only those that were in flight: at most one for each task.
        assert len(world.calls()) <= 8 + 2, fuse.blown_at
        if not fuse.blown_at:
            assert len(world.calls()) == 8
            break
        points.update(fuse.blown_at.split())
    assert points >= {*SAVED, "chat.postMessage", "release"}
