"""Acting without being asked: schedules, watches and help desks. docs/automations.md describes them."""

from contextlib import AbstractAsyncContextManager
from functools import partial

from aiohttp.web import RouteDef
from prometheus_client.core import GaugeMetricFamily, Metric

from bot.commands import Subcommand
from bot.features import Feature, OfferedSet, ThisTurn
from bot.features.automations import notes, outcomes, store
from bot.features.automations.automation import Automation
from bot.features.automations.catching_up import CatchingUp
from bot.features.automations.changes import Changes
from bot.features.automations.clock import SET, Clock
from bot.features.automations.controls import Controls
from bot.features.automations.desk_runs import HAND_OVER, SOLVED
from bot.features.automations.desks import Desks
from bot.features.automations.reminders import Reminders
from bot.features.automations.tools import Tools
from bot.features.automations.watching import Watching
from bot.slack.client import Slack
from bot.slack.directory import Directory
from bot.slack.door import Door
from bot.slack.thread import Thread
from bot.store.connection import queue_in
from bot.store.interactions import Interaction
from bot.store.loops import repeat
from bot.store.runs import RunRecord
from core.store.database import Command, Database
from core.tasks import alongside
from core.text import counted
from core.types import Json


class Automations(Feature):
    tool_set_ids = (SET,)

    def __init__(
        self, slack: Slack, database: Database, directory: Directory, door: Door, *, is_over_http: bool
    ) -> None:
        self._slack = slack
        self._database = database
        self._changes = Changes(database)
        self._watching = Watching(slack, database, directory, door)
        self._catching_up = CatchingUp(slack, database, self._watching, is_over_http)
        self.clock = Clock(
            slack, database, queue_in(database), self._watching, Reminders(slack, database, directory)
        )
        self._controls = controls = Controls(slack, database, directory, self._changes)
        self.desks = desks = Desks(slack, database, directory, self._changes)
        self.commands = {
            "helpdesk": Subcommand(
                "[#channel on|private|off [@who…]]", "Answer there unasked", desks.command
            ),
            "automations": Subcommand(
                "[all] [PAGE]", "Schedules and watches", controls.command, for_everyone=True
            ),
        }
        self.handlers = {
            "automation_run": controls.run_now,
            "automation_pause": controls.pause,
            "automation_resume": controls.resume,
            "automation_edit": controls.edit,
            "automation_save": controls.save,
            "automation_delete": controls.delete,
            SOLVED: desks.solved,
            HAND_OVER: desks.hand_over,
            notes.KIND: partial(notes.send, slack),
            notes.OF_A_WATCH: partial(notes.keep_true, slack, database),
        }

    async def tool_sets(self, turn: ThisTurn) -> list[OfferedSet]:
        tools = Tools(turn, self._database, self._changes, self._slack)
        purpose = (
            "Remind someone, or do something later, on a schedule, "
            "or whenever a message or a reaction appears in a channel"
        )
        promises = {"create_schedule": "come back later, on a schedule or when something is posted"}
        return [OfferedSet(SET, purpose, tools.all(), needs_opt_in=True, promises=promises)]

    def working(self) -> AbstractAsyncContextManager[object]:
        return alongside(self.clock.run())

    def listening(self, routes: list[RouteDef]) -> AbstractAsyncContextManager[object]:
        # The clock runs here too, because a stock RQ worker lives for only one job.
        return alongside(
            self.clock.run(),
            repeat(self._database, "Catching up on watches", self._catching_up.step, every=1),
        )

    async def hear(self, event: Json) -> None:
        async def pause(automation: Automation) -> list[Command]:
            return outcomes.pause(automation, "I was removed from that channel")

        if event["type"] in ("channel_left", "group_left"):
            for id in await store.watches_in(self._database, event["channel"]):
                await self._changes.apply(id, pause)
        else:
            await self._watching.hear(event)

    def with_outcome(self, run: RunRecord) -> list[Command]:
        return self.desks.with_outcome(run)

    async def after_vote(self, run: RunRecord, click: Interaction, *, is_helpful: bool) -> None:
        if run.is_unasked and not is_helpful:
            await self.desks.disliked(run)

    async def after_run(self, run: RunRecord) -> None:
        """The clock takes a run in when it first rests. One that was waiting then ends here."""

        async def take_in(automation: Automation) -> list[Command]:
            is_awaited = run.id in automation.waiting
            return await outcomes.take_in_run(self._database, automation, run) if is_awaited else []

        if run.is_unasked:
            await self.desks.tell_of_trouble(run)
        elif (automatic := run.origin.automatic) and run.form_ts:
            await self._changes.apply(automatic.automation, take_in)

    async def home(self, user: str) -> list[Json]:
        return await self._controls.home(user)

    async def stored_about(self, subject: Thread | str) -> str:
        return counted(len(found), "automation") if (found := await self._of(subject)) else ""

    async def forget(self, subject: Thread | str) -> None:
        commands = []
        for each in await self._of(subject):
            commands += [*store.delete(each), *notes.announcement(each)]
        await self._database.write(*commands)
        if isinstance(subject, Thread):
            for each in await store.all_of(self._database, subject.channel):
                if each.last_thread == subject.id:
                    await self._changes.apply(each.id, _forget_last_post)

    async def _of(self, subject: Thread | str) -> list[Automation]:
        """A person's, or those that would continue a thread."""
        if isinstance(subject, str):
            return [each for each in await store.all_of(self._database, subject) if not each.desk]
        nearby = await store.all_of(self._database, subject.channel)
        return [each for each in nearby if each.thread == subject and each.timetable and each.timetable.at]

    async def metrics(self) -> list[Metric]:
        count = await self._database.redis.scard(store.ALL)
        return [GaugeMetricFamily("spadework_automations", "Schedules and watches", count)]


async def _forget_last_post(automation: Automation) -> list[Command]:
    automation.last_said = ""
    return []
