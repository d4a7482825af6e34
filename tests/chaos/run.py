"""Seeded chaos on real processes. The seed fixes the plan; the processes' timing is their own."""

import argparse
import asyncio
import random
import re
import signal
import sys
import time
from collections import Counter
from contextlib import suppress

from bot.features.archive import coverage
from bot.sandbox.model.calls import Say
from tests.benchmarks.measure import taking
from tests.chaos.conversations import KINDS, MARKER, TRUE_LABELS, Plain, PrivateSearch
from tests.chaos.troubles import TROUBLES, Troubles, slack_faults
from tests.support.archive import Archive
from tests.support.chat import text_of
from tests.support.labelling import sometimes_faulty
from tests.support.script import error
from tests.support.world import open_world


class Chaos:
    def __init__(self, world, count, seed, without):
        self.world, self.dice, self.troubles = world, random.Random(seed), Troubles(world, seed, without)
        self.seconds = max(count * 0.45, 3 * len(TROUBLES))
        self.archive, self.vault = Archive(world), world.add_channel("private")
        self.conversations = [KINDS[n % len(KINDS)](world, n, self.vault) for n in range(count)]
        self.remarks = [f"remark-{number}." for number in range(int(self.seconds))]
        world.colleague.write(self.vault, f"The launch codename is {MARKER}.")
        world.colleague.write(world.channel, "The launch codename is not public yet.")
        world.colleague.write(world.channel, "A guest wifi code lasts 8 hours.")
        world.settings |= {
            "SPADEWORK_FALLBACK_MODEL": "second",
            "SPADEWORK_FALLBACK_API": "anthropic",
            "ANTHROPIC_BASE_URL": world.model_url,
        }
        world.sandbox.dice.seed(seed)
        world.sandbox.event_delivery.retry_pauses = [0.1] + [2] * 30
        world.script(
            planner=self.slowly(lambda call: self.of(call).planner),
            task=self.slowly(lambda call: self.of(call).task),
            labeller=self.slowly(sometimes_faulty(TRUE_LABELS)),
            answer=self.answer,
        )

    def slowly(self, response):
        def respond(call):
            if self.troubles.model_is_down and call.body["model"] != "second":
                return error(529, type="overloaded_error")
            return taking(self.dice.uniform(0.2, 1.5), response)

        return respond

    def of(self, call) -> Plain:
        return self.conversations[int(re.search(r"(?:<request>\n|Look at \w\. )job-(\d+)", call.text)[1])]

    def answer(self, call):
        """A third are slow enough to be streamed, and some break off."""
        pause, breaks_off = 0.25 * (self.dice.random() < 0.33), self.dice.random() < 0.1
        self.troubles.done["broken model streams"] += breaks_off
        return Say(self.of(call).answer(call), breaks_off=breaks_off, pause=lambda _: asyncio.sleep(pause))

    async def converse(self, conversation, delay, twice):
        await asyncio.sleep(delay)
        await conversation.begin(twice)
        with suppress(TimeoutError):  # the verdict will say what is missing
            await conversation.go_on()

    async def remark(self, delay, text):
        await asyncio.sleep(delay)
        await self.world.colleague.say(self.world.channel, text)

    async def run(self):
        world, dice, troubles = self.world, self.dice, self.troubles
        await asyncio.gather(*map(troubles.start, ("serve", "serve", "worker", "worker", "worker")))
        dossier = world.workspace.add_file("dossier.md", f"The runway dossier: {MARKER}.".encode(), None)
        await world.colleague.share_file(self.vault, dossier)
        await self.archive.caught_up(world.channel, self.vault)
        await self.archive.until_documents_have(MARKER)
        for each in self.conversations:
            await each.set_up()
        await world.command(f"approvers automations <@{world.admin.id}>")
        world.sandbox.faults += slack_faults()
        async with asyncio.TaskGroup() as group:
            for each in self.conversations:
                group.create_task(self.converse(each, dice.uniform(0, self.seconds), dice.random() < 0.3))
            for second, text in enumerate(self.remarks):
                group.create_task(self.remark(second, text))
            for number in range(int(self.seconds / 3)):
                ends_at = time.monotonic() + 3
                what = TROUBLES[number % len(TROUBLES)]
                task = group.create_task(troubles.cause(what))
                if "Redis" in what:  # one at a time
                    await task
                await asyncio.sleep(ends_at - time.monotonic())
        await world.idle(timeout=120)
        troubles.done["Slack faults"] = sum(fault.hits for fault in world.sandbox.faults)
        world.sandbox.faults.clear()  # each one makes the backfill rest, and it has a channel a conversation
        self.archive = Archive(world)  # Redis has moved
        # As a search does. Or else it would wait for Slack's retries, or behind 200 other channels.
        await self.archive.store.database.write(coverage.note_asked(world.channel.id))
        await self.archive.caught_up(world.channel)
        await world.stop(how=signal.SIGTERM)  # whatever a woken worker still wants to do, it has now done
        troubles.done["streams"] = len(world.api_calls("chat.startStream"))
        troubles.done["fallback calls"] = sum(call.body["model"] == "second" for call in world.calls())
        return await self.verdicts()

    async def verdicts(self):
        world, verdicts = self.world, Counter()
        for each in self.conversations:
            verdicts[verdict := each.verdict()] += 1
            if verdict.isupper():
                shown = [text_of(message) for message in each.chat.messages]
                print(verdict, type(each).__name__, each.chat.run_id if each.chat.posts else "", shown)
                print(
                    world.dms_to(each.person),
                    *(x for x in world.log.splitlines() if each.channel.id in x),
                    sep="\n",
                )
        elsewhere = [
            *(each.messages for each in world.workspace.channels.values() if each is not self.vault),
            *world.workspace.ephemerals,
            *(call.text for call in world.calls("task") if self.of(call).channel is not self.vault),
        ]
        # A failure is allowed if it is clear, but a bot that fails all the time proves nothing.
        failures = verdicts["clear failure"] + verdicts["a tool failed"]
        verdicts["TOO MANY FAILURES"] = int(failures > len(self.conversations) / 10)
        allowed = sum(isinstance(each, PrivateSearch) for each in self.conversations)
        verdicts["MARKER SELDOM FOUND"] = int(verdicts["answered with the marker"] < 0.9 * allowed)
        verdicts["MARKER LEAKED"] = sum(MARKER in str(each) for each in elsewhere)
        kept = await self.archive.stored()
        verdicts["NOT ARCHIVED"] = sum(text not in kept for text in self.remarks)
        return +verdicts


async def chaos(count, seed, without=None):
    async with open_world() as world:
        run = Chaos(world, count, seed, without)
        async with run.troubles.with_a_replica():
            try:
                return await run.run(), run.troubles.done
            except Exception:
                print(world.log[-50_000:], file=sys.stderr)
                raise


if __name__ == "__main__":
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("--conversations", type=int, default=200)
    parser.add_argument("--seed", type=int, default=1)
    parser.add_argument("--without", choices=["fence", "outbox-check"])
    given, began = parser.parse_args(), time.monotonic()
    outcomes, troubles = asyncio.run(chaos(given.conversations, given.seed, given.without))
    print(f"{dict(outcomes)} in {time.monotonic() - began:.0f} s, after {dict(troubles)}")
    sys.exit(any(outcome.isupper() for outcome in outcomes))
