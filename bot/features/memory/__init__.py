"""Facts that people ask the bot to remember. docs/memory.md describes them."""

from collections.abc import Collection
from functools import partial

from bot.commands import Subcommand
from bot.config.logs import Scrubber
from bot.features import Feature, Notes, OfferedSet, ThisTurn
from bot.features.memory import store
from bot.features.memory.controls import Controls
from bot.features.memory.drafting import new_fact, require_new
from bot.features.memory.fact import FACT, Fact, checked
from bot.features.memory.passwords import may_hold_a_password
from bot.features.memory.tools import Tools
from bot.features.memory.views import remembered
from bot.features.memory.visible_facts import VisibleFacts
from bot.slack.audience import Audience
from bot.slack.client import Slack
from bot.slack.directory import Directory
from bot.slack.ground import Ground
from bot.slack.thread import Thread, is_dm
from bot.store import policy
from core.store.database import Database
from core.text import counted
from core.tools import ToolError
from core.types import Json


class Memory(Feature):
    tool_set_ids = ("memory",)

    def __init__(self, slack: Slack, database: Database, directory: Directory, scrub: Scrubber) -> None:
        self._slack = slack
        self._database = database
        self._directory = directory
        self._scrub = scrub
        self._facts = VisibleFacts(database)
        self._controls = controls = Controls(slack, database, directory, self._facts, scrub)
        self.commands = {
            "memory": Subcommand(
                "[WORDS] [PAGE]", "What I remember here", controls.command, for_everyone=True
            )
        }
        self.handlers = {
            "fact_undo": controls.undo,
            "fact_edit": controls.edit,
            "fact_save": controls.save,
            "fact_delete": controls.delete,
        }

    async def tool_sets(self, turn: ThisTurn) -> list[OfferedSet]:
        tools = Tools(turn, self._slack, self._database, self._facts, self._scrub)
        purpose = "Remember, correct or forget a fact when asked to, and search facts beyond the team notes"
        promises = {"remember": "remember facts beyond this conversation"}
        return [
            OfferedSet("memory", purpose, tools.all(), promises=promises, notes=partial(self._notes, turn))
        ]

    async def _notes(self, turn: ThisTurn, request: str) -> Notes:
        known = await self._facts.known_to(turn.audience)
        # Nobody has asked for these, so they must not make an answer private. `recall` still finds them.
        if turn.extras and (turn.answer.run.is_unasked or not turn.is_automatic):
            for group in list(known.elsewhere):
                if not await turn.answer.guests.may_all_read([group.facts[0].shelf]):
                    known.elsewhere.remove(group)
                    known.left_out += len(group.facts)
        notes = known.for_request(request, turn.audience.asker.zone)
        await turn.rest_on(notes.grounds)
        return notes

    async def teach(self, user: str, thread: Thread, ts: str, text: str) -> Json:
        """Keep what someone has typed into a dialog about a message. Returns a block that tells them so."""
        rules = await policy.load(self._database)
        audience = await Audience.of(user, thread.channel, self._directory, rules.denied)
        is_on = rules.tool_is_on("memory", thread.channel, needs_opt_in=False)
        if not rules.answers_in(thread.channel) or not is_on:
            raise ToolError("An admin has switched my memory off here, so I can't keep this.")
        if "memory" in rules.approvers:
            raise ToolError("Facts need an approver here. Mention me and ask me to remember it.")
        fact = new_fact(checked(text, self._scrub), audience, self._slack.identity, thread, ts)
        if may_hold_a_password(fact.text):
            raise ToolError("That may hold a password. If it does not, mention me and ask me to remember it.")
        if not await store.get(self._database, fact.key):  # or else this is done again after a crash
            await require_new(fact, self._facts, audience)
            await store.change(self._database, user, "saved", None, fact)
        return remembered(fact)

    async def still_hold(self, grounds: Collection[Ground], audience: Audience) -> bool:
        if not (facts := {each for each in grounds if each.kind == FACT}):
            return True
        return facts <= {each.ground for each in (await self._facts.known_to(audience)).all()}

    async def home(self, user: str) -> list[Json]:
        return await self._controls.home(user)

    async def stored_about(self, subject: Thread | str) -> str:
        return counted(len(found), "fact") if (found := await self._of(subject)) else ""

    async def forget(self, subject: Thread | str) -> None:
        if isinstance(subject, str):
            commands = [command for fact in await self._of(subject) for command in store.remove(fact)]
            return await self._database.write(*commands, *store.drop_shelf_of(subject))
        commands = []
        for fact in await self._near(subject):
            if fact.thread == subject.id:
                commands += store.remove(fact)
            elif fact.earlier and fact.earlier.thread == subject.id:  # Undo would restore it
                commands += store.put(fact.model_copy(update={"earlier": None}))
        await self._database.write(*commands)

    async def _of(self, subject: Thread | str) -> list[Fact]:
        """A person's, or those that were said in a thread."""
        if isinstance(subject, str):
            return [fact for fact in await self._facts.everything(subject) if fact.author == subject]
        return [fact for fact in await self._near(subject) if fact.thread == subject.id]

    async def _near(self, thread: Thread) -> list[Fact]:
        """Those on any shelf that may be that thread's."""
        shelves = await store.people(self._database) if is_dm(thread.channel) else [thread.channel]
        return [fact for shelf in shelves for fact in await store.on_shelf(self._database, shelf)]
