"""Disliked answers, and questions that found no answer. docs/checks.md describes them."""

from bot.commands import Subcommand
from bot.features import Feature
from bot.features.feedback import store
from bot.features.feedback.asking import SAVE, Asking, Teach
from bot.features.feedback.report import DeskReport, Report
from bot.slack.client import Slack
from bot.slack.directory import Directory
from bot.slack.thread import Thread
from bot.store.interactions import Interaction
from bot.store.runs import RunRecord
from core.store.database import Command, Database
from core.text import counted
from core.types import Json


class Feedback(Feature):
    def __init__(
        self,
        slack: Slack,
        database: Database,
        directory: Directory,
        teach: Teach | None,
        desks: DeskReport | None,
    ) -> None:
        self._database = database
        self._asking = Asking(slack, database, teach)
        self._report = Report(slack, database, directory, desks)
        does = "Disliked answers, or questions that found no answer"
        self.commands = {"feedback": Subcommand("[gaps] [PAGE]", does, self._report.command)}
        self.handlers = {SAVE: self._asking.save}

    def with_outcome(self, run: RunRecord) -> list[Command]:
        return store.add_gap(run, self._database.retention) if run.found_nothing else []

    async def after_vote(self, run: RunRecord, click: Interaction, *, is_helpful: bool) -> None:
        if not is_helpful:
            await self._asking.ask_why(run, click)

    async def home(self, user: str) -> list[Json]:
        return await self._report.trend(user)

    async def stored_about(self, subject: Thread | str) -> str:
        found = await store.dislikes_about(self._database, subject)
        return f"the feedback on {counted(len(found), 'answer')}" if found else ""

    async def forget(self, subject: Thread | str) -> None:
        """A gap is only a run's id, so it goes with its run."""
        found = await store.dislikes_about(self._database, subject)
        await store.remove(self._database, [each.id for each in found])
