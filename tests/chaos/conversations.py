"""The kinds of conversation in a chaos run: what people do, what the model says, and what must come of it.

A verdict in capitals is a broken guarantee.
"""

import asyncio
import re
import time
from collections import Counter
from contextlib import suppress

from bot.features.automations import store
from bot.sandbox.demo import ends_a_turn, labels
from tests.support.automations import due_at
from tests.support.chat import Chat, text_of
from tests.support.labelling import counts_in, label_file, questions
from tests.support.script import FILLED, QUESTION, plan, reply, task_id, this_turn, use, use_then_report
from tests.support.servers import eventually

MARKER = "zanzibarquartz"  # said only in one private channel
TRUE_LABELS = questions(300, kinds=5)
PATIENCE = 150
WORDS = f"{'word ' * 15}end"


class Plain:
    tools, turns = ("gadgets",), 1

    def __init__(self, world, number, vault):
        self.world, self.number, self.name, self.vault = world, number, f"job-{number}", vault
        self.person = world.person(f"person-{number}")
        self.channel = world.add_channel(members=[self.person])
        vault.members.add(self.person.id)  # so that only the place keeps the marker from them

    def planner(self, call):
        return plan("a", "b", tools=self.tools)

    def task(self, call):
        return self.first_task(call) if task_id(call) == "a" else "Nothing to add."

    def first_task(self, call):
        return use_then_report("probe", name="logs")

    def answer(self, call):
        """It repeats each telling word that has reached it."""
        heard = sorted(set(re.findall(rf"{MARKER}|Antarctica|FRANKFURT", this_turn(call))))
        return f"Answer to {self.name}: {WORDS} {' '.join(heard)}"

    async def set_up(self):
        """Before the troubles begin."""

    @property
    def request(self):
        return f"@Spadework {self.name}"

    async def begin(self, twice):
        message = self.person.write(self.channel, self.request)
        self.chat = Chat(self.world, self.channel, message["ts"])
        sent = [task for _ in range(1 + twice) for task in self.world.sandbox.announce(self.channel, message)]
        assert any(await asyncio.gather(*sent)), "Slack gave up before any ack"

    async def go_on(self):
        """What the person does after asking."""

    async def click(self, message, label, filled=None):
        """Slack never sends a click again, so a person does, if nothing seems to happen."""
        async with asyncio.timeout(PATIENCE):
            while label in labels(message):
                await self.chat.click(message, label, filled, by=self.person)
                with suppress(TimeoutError):
                    await eventually(lambda: label not in labels(message), 3)

    async def is_in_its_slow_call(self):
        return await eventually(
            lambda: f"slow-{self.number}" in self.world.gadgets.started or self.chat.posts, PATIENCE
        )

    def verdict(self):
        chat = self.chat
        posts = [each for each in chat.posts if not each.get("files")]
        if chat.is_spinning or len(chat.cards) > self.turns:
            return "CARD LEFT SPINNING"
        if len(posts) > self.turns:
            return "ANSWERED TWICE"
        if posts and "Retry" in labels(posts[-1]):
            return "clear failure"
        return self.judge(posts) if posts and all(map(ends_a_turn, posts)) else "LOST"

    def judge(self, posts):
        return "answered" if f"{self.name}: {WORDS}" in text_of(posts[-1]) else "GARBLED"


class Form(Plain):
    turns = 2

    def planner(self, call):
        return super().planner(call) if "Antarctica" in call.text else QUESTION

    async def go_on(self):
        await self.click((await eventually(lambda: self.chat.posts, PATIENCE))[0], "Submit", FILLED)

    def judge(self, posts):
        return super().judge(posts) if "Antarctica" in text_of(posts[-1]) else "FORM LOST"


class Approval(Plain):
    turns = 2

    def first_task(self, call):
        return use_then_report("ticket", title=self.name)

    async def go_on(self):
        await self.click((await eventually(lambda: self.chat.posts, PATIENCE))[0], "Approve")

    def verdict(self):
        return "WRITTEN TWICE" if self.times_done > 1 else super().verdict()

    @property
    def times_done(self):
        return self.world.gadgets.tickets.count(self.name)

    def judge(self, posts):
        if "I can't tell whether" in text_of(posts[-1]):
            return "write unconfirmed, and said so"
        if "Not done" in text_of(posts[-1]):
            return "WRITE DENIED" if self.times_done else "a tool failed"
        return super().judge(posts) if self.times_done else "WRITE LOST"


class DirectMessage(Approval):
    tools = ("slack_write",)

    def __init__(self, world, number, vault):
        super().__init__(world, number, vault)
        self.other = world.person(f"other-{number}")

    def first_task(self, call):
        return use_then_report("post_message", channel=f"<@{self.other.id}>", text=self.name)

    @property
    def times_done(self):
        return self.world.dms_to(self.other).count(self.name)


class NamedApprover(Approval):
    """All of them have the same approver, who decides in a DM if the request gets there."""

    tools = ("automations",)

    def first_task(self, call):
        return use_then_report("create_schedule", instruction=self.name, cron="0 0 29 2 *")

    @property
    def copies(self):
        dms = [
            x
            for x in self.world.workspace.channels.values()
            if x.kind == "im" and self.world.admin.id in x.members
        ]
        return [
            (dm, each) for dm in dms for each in dm.messages.values() if f"{self.name}\n" in text_of(each)
        ]

    async def go_on(self):
        form = (await eventually(lambda: self.chat.posts, PATIENCE))[0]
        with suppress(TimeoutError):
            await eventually(lambda: self.copies or "Approve" not in labels(form), 30)
        channel, request = (self.copies or [(self.channel, form)])[0]
        async with asyncio.timeout(PATIENCE):
            while "Approve" in labels(form):
                if "Approve" in labels(request):
                    await self.world.admin.click(channel, request, "Approve")
                with suppress(TimeoutError):
                    await eventually(lambda: "Approve" not in labels(form), 3)

    def verdict(self):
        return "ASKED TWICE" if len(self.copies) > 1 else super().verdict()

    @property
    def times_done(self):
        return int("✅ Done" in text_of(self.chat.posts[-1])) if self.chat.posts else 0


class CanvasEdit(Approval):
    tools = ("slack_write",)

    async def set_up(self):
        self.canvas = self.world.workspace.add_canvas("Plan", "# Plan\n\nOne step.", self.channel)

    def first_task(self, call):
        return use_then_report("edit_canvas", canvas=self.canvas.info["id"], action="add", markdown=self.name)

    @property
    def times_done(self):
        return self.canvas.markdown.count(self.name)


class Labelling(Plain):
    tools = ("data",)

    async def set_up(self):
        rows = "\n".join(["text", *TRUE_LABELS]).encode()
        self.file = self.world.workspace.add_file("questions.csv", rows, self.channel).info["id"]
        self.counts = None

    def first_task(self, call):
        if not call.tool_results:
            return label_file(self.file, labels=sorted(set(TRUE_LABELS.values())))
        self.counts = counts_in(call.tool_results[-1])
        return "Counted."

    def judge(self, posts):
        if not self.counts:
            return "a tool failed"
        return "counted exactly" if self.counts == Counter(TRUE_LABELS.values()) else "MISCOUNTED"


class HelpDesk(Plain):
    async def set_up(self):
        await self.world.command(f"helpdesk <#{self.channel.id}> on <@{self.world.colleague.id}>")

    @property
    def request(self):
        return f"{self.name} how long does the wifi code last?"

    def planner(self, call):
        source = re.search(r"\[(m\d+)\] \[.*wifi code lasts", call.text)
        return reply(f"Answer to {self.name}: {WORDS} [8 hours]({source[1]})" if source else "")

    async def go_on(self):
        await eventually(lambda: self.chat.posts, 45)

    def verdict(self):
        return super().verdict() if self.chat.posts else "the help desk kept silent"


class Correction(Plain):
    turns = 2  # one that comes too late for the run gets a turn of its own

    def first_task(self, call):
        return use_then_report("probe", name=f"slow-{self.number}")

    async def go_on(self):
        await self.is_in_its_slow_call()
        await self.chat.say(f"{self.name}, but FRANKFURT only", by=self.person)
        self.world.gadgets.gates[f"slow-{self.number}"].set()

    def judge(self, posts):
        corrected = ["FRANKFURT" in text_of(post) for post in posts]
        if corrected == [True, True]:
            return "ANSWERED TWICE"
        return super().judge(posts) if corrected[-1] else "CORRECTION LOST"


class Stop(Plain):
    def first_task(self, call):
        return use("probe", name=f"slow-{self.number}")  # for ever

    async def go_on(self):
        await self.is_in_its_slow_call()
        if self.chat.cards:
            await self.click(self.chat.cards[0], "Stop")
        else:
            await self.chat.say("stop", by=self.person)

    def judge(self, posts):
        return "stopped" if "Stopped by" in text_of(posts[0]) else "NOT STOPPED"


class Attachment(Plain):
    tools = ("data",)

    def first_task(self, call):
        return use_then_report("attach_file", name="notes.txt", content=self.name)

    def judge(self, posts):
        files = [
            self.world.workspace.files[f["id"]].data for m in self.chat.posts for f in m.get("files", [])
        ]
        return super().judge(posts) if files == [self.name.encode()] else f"{len(files)} FILES"


class Search(Plain):
    tools, query = ("slack",), "launch codename"

    def first_task(self, call):
        if not call.tool_results:
            return use("search_messages", query=self.query)
        return f"Found: {call.tool_results[-1]}"


class PrivateSearch(Search):
    """It shows that the marker can be found, so that its absence elsewhere means something."""

    def __init__(self, world, number, vault):
        super().__init__(world, number, vault)
        self.channel = vault

    def judge(self, posts):
        return "answered with the marker" if MARKER in text_of(posts[0]) else super().judge(posts)


class DocumentSearch(Search):
    query = "runway dossier"


class PrivateDocumentSearch(PrivateSearch):
    query = DocumentSearch.query


class Schedule(Plain):
    def automation(self):
        return due_at(time.time() + 1, self.number, self.person, self.channel)

    async def begin(self, twice):
        self.chat = Chat(self.world, self.channel, "")
        automation = self.automation()

        async def save():
            await self.world.database.write(*store.save(automation, automation.due))
            return True

        await eventually(save, PATIENCE)

    async def go_on(self):
        await eventually(lambda: self.chat.posts, PATIENCE)


class Reminder(Schedule):
    def automation(self):
        self.other = self.world.person(f"other-{self.number}")
        return super().automation().model_copy(update={"recipient": self.other.id})

    async def go_on(self):
        await eventually(lambda: self.verdict() != "LOST", PATIENCE)

    def verdict(self):
        if sent := self.world.dms_to(self.other).count(self.name):
            return "reminded" if sent == 1 else "REMINDED TWICE"
        is_in_doubt = "may not have been sent" in self.world.dms_to(self.person)
        return "reminder in doubt, and said so" if is_in_doubt else "LOST"


KINDS = [
    *(Plain, Form, Approval, Correction, Stop, Attachment, Search, PrivateSearch, Schedule),
    *(DirectMessage, NamedApprover, Reminder, CanvasEdit, Labelling, HelpDesk),
    *(DocumentSearch, PrivateDocumentSearch),
]
