"""Keeping the messages of the bot's channels, so that they can be searched. docs/archive.md describes it."""

from collections.abc import AsyncIterator, Awaitable, Callable
from contextlib import asynccontextmanager, nullcontext
from pathlib import Path

import structlog
from prometheus_client.core import GaugeMetricFamily, Metric

from bot.commands import Subcommand
from bot.config.logs import Scrubber
from bot.config.settings import Settings, SetupError
from bot.features import Feature, Finding
from bot.features.archive import coverage
from bot.features.archive.backfill import Backfill
from bot.features.archive.command import ArchiveCommand
from bot.features.archive.events import Events
from bot.features.archive.export import Importer
from bot.features.archive.keeper import Keeper
from bot.features.archive.lookup import Lookup
from bot.features.archive.meaning import Meaning
from bot.features.archive.replica import Replica, delete_unused
from bot.features.archive.store import Store
from bot.features.archive.tidying import Tidying
from bot.slack.client import Slack
from bot.slack.directory import Directory
from bot.slack.thread import Thread, is_dm
from core.store.database import Database
from core.tasks import alongside
from core.types import Json

log = structlog.get_logger()


class Archive(Feature):
    def __init__(self, settings: Settings, slack: Slack, database: Database, scrub: Scrubber) -> None:
        self._days, self._megabytes = settings.spadework_archive_days, settings.spadework_archive_mb
        self._folder = settings.spadework_data_dir / "archive"
        self._store = store = Store(database, is_own=lambda kept: kept.bot == slack.identity.bot)
        self._replica = Replica(slack, store, self._folder)
        model = settings.spadework_embedding_model if self._days else None
        self._meaning = Meaning(settings, model, store, self._replica) if model else None
        self._events = Events(slack, store, scrub)
        self._command = ArchiveCommand(store, self._days)
        tidying = Tidying(store, Directory(slack, database), self._days, int(self._megabytes * 1e6))
        self._keeper = Keeper(store, tidying, Backfill(slack, store, self._replica, scrub), self._meaning)
        self._importer = Importer(store, tidying, scrub)
        self.kept_messages = Lookup(store, self._replica, self._meaning) if self._days else None
        if self._days:
            self.announced = [f"an archive of its channels' last {self._days} days"]
        self.commands = {
            "archive": Subcommand(
                "[#channel [on|off]]", "Which messages I keep for search", self._command.run
            )
        }

    @asynccontextmanager
    async def working(self) -> AsyncIterator[None]:
        if not self._days:
            delete_unused(self._folder)
            async with alongside(self._store.delete_everything()):
                yield
            return
        log.info(
            "archiving",
            keeps=f"the last {self._days} days of the channels that the bot is in, "
            f"up to {self._megabytes:g} MB in Redis. No DMs. "
            "SPADEWORK_ARCHIVE_DAYS=0 turns that off and deletes it.",
        )
        client = self._meaning.client if self._meaning else nullcontext()
        async with client, alongside(self._replica.run(), self._keeper.run()):
            yield

    async def listen(self, hears_slack: Callable[[], Awaitable[bool]]) -> None:
        if self._days:
            await self._events.vouch_for_them(hears_slack)

    async def hear(self, event: Json) -> None:
        if self._days:
            await self._events.hear(event)

    async def kept_about(self, subject: Thread | str) -> str:
        if not self._days:
            return ""
        if isinstance(subject, str):
            return "all their messages in the archive"
        return "its messages in the archive" if await coverage.load(self._store, subject.channel) else ""

    async def forget(self, subject: Thread | str) -> None:
        """Also while the archive is off, so that turning it on does not undo this."""
        if isinstance(subject, str):
            await self._store.forget_person(subject)
        elif not is_dm(subject.channel):
            await self._store.forget_thread(subject)

    async def status(self) -> list[str]:
        return [f"Archive: {await self._command.summary()}"] if self._days else []

    async def metrics(self) -> list[Metric]:
        state = await self._store.state()
        behind = sum(
            not each.reach(state).is_current for each in (await coverage.load_all(self._store)).values()
        )
        return [
            GaugeMetricFamily("spadework_archive_bytes", "What the archive takes of Redis", state.bytes),
            GaugeMetricFamily("spadework_archive_channels_behind", "Channels that must catch up", behind),
        ]

    async def examine(self) -> list[Finding]:
        if self._meaning is None:
            return []
        async with self._meaning.client:
            return [await self._meaning.examine()]

    async def import_export(self, path: Path) -> list[str]:
        if not self._days:
            raise SetupError("The archive is off. Set SPADEWORK_ARCHIVE_DAYS to more than 0 first.")
        return await self._importer.load(path)
