"""Facts that people ask the bot to remember. docs/memory.md describes them."""

from collections.abc import Collection
from functools import partial

from bot.commands import Subcommand
from bot.config.logs import Scrubber
from bot.features import Feature, Notes, OfferedSet, ThisTurn
from bot.features.memory import store
from bot.features.memory.controls import Controls
from bot.features.memory.fact import FACT, Fact
from bot.features.memory.tools import Tools
from bot.features.memory.visible_facts import VisibleFacts
from bot.slack.audience import Audience
from bot.slack.client import Slack
from bot.slack.directory import Directory
from bot.slack.ground import Ground
from bot.slack.thread import Thread, is_dm
from core.store.database import Database
from core.text import counted
from core.types import Json


class Memory(Feature):
    tool_set_ids = ("memory",)

    def __init__(self, slack: Slack, database: Database, directory: Directory, scrub: Scrubber) -> None:
        self._slack = slack
        self._database = database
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
        for group in list(known.elsewhere) if turn.extras and not turn.is_automatic else ():
            if not await turn.answer.guests.may_all_read([group.facts[0].shelf]):
                known.elsewhere.remove(group)
                known.left_out += len(group.facts)
        notes = known.for_request(request, turn.audience.asker.zone)
        await turn.rest_on(notes.grounds)
        return notes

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
