"""App Home, and the admin's buttons on it."""

import asyncio
from collections.abc import Sequence
from contextlib import suppress
from dataclasses import dataclass

from bot.delivery.private import Declined
from bot.features import Feature
from bot.interactions.admin.operations import Operations
from bot.interactions.admin.reports import Reports
from bot.slack.client import Slack
from bot.slack.directory import Directory
from bot.store import policy, runs, usage
from bot.store.interactions import Interaction
from bot.views.blocks import section, typed_into
from bot.views.home import NOTE_FIELD, AdminPanel, home_view
from core.store.database import Database

_STOP_SECONDS = 3


@dataclass(frozen=True)
class Home:
    slack: Slack
    database: Database
    directory: Directory
    reports: Reports
    operations: Operations
    features: Sequence[Feature]

    async def opened(self, interaction: Interaction) -> None:
        await self.publish(interaction.user)

    async def publish(self, user: str, problem: str = "") -> None:
        database = self.database
        rules, panel = await policy.load(database), None
        if await self.directory.is_admin(user):
            running = await runs.latest(database, runs.RUNNING, 10)
            panel = AdminPanel(
                status=await self.reports.status_lines(),
                paused=rules.paused,
                running=running,
                stopping=[run.id for run in running if await runs.stopped_by(database, run.id)],
            )
        view = home_view(
            self.slack.identity,
            answers_dms=rules.answers_dms,
            waiting=await runs.latest(database, runs.of_person(user, "waiting"), 10),
            recent=await runs.latest(database, runs.of_person(user, "runs"), 8),
            today=await usage.totals(database, ("person", user), usage.last_days(1)),
            month=await usage.totals(database, ("person", user), usage.last_days(30)),
            admin=panel,
            of_features=[block for each in self.features for block in await each.home(user)],
        )
        if problem:
            view["blocks"].insert(0, section(f"⚠️ {problem}"))
        await self.slack.call("views.publish", user_id=user, view=view)

    async def pause(self, interaction: Interaction) -> None:
        if await self.directory.is_admin(interaction.user):
            note = typed_into(interaction.state, NOTE_FIELD)
            await self.operations.set_paused(interaction.user, interaction.value == "pause", note)

    async def stop(self, interaction: Interaction) -> None:
        if await self.directory.is_admin(interaction.user):
            with suppress(Declined):  # it has ended, as the fresh page shows
                await self.operations.stop_by_id(interaction.user, interaction.value)
                await self._wait_until_ended(interaction.value)

    async def _wait_until_ended(self, run_id: str) -> None:
        with suppress(TimeoutError):
            async with asyncio.timeout(_STOP_SECONDS):
                while True:
                    run = await runs.get(self.database, run_id)
                    if run is None or not run.is_open:
                        return
                    await asyncio.sleep(0.1)
