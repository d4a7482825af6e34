"""Keeping the messages of the bot's channels, so that they can be searched. docs/archive.md describes it."""

from collections.abc import AsyncIterator
from contextlib import asynccontextmanager, nullcontext
from functools import partial
from pathlib import Path

import structlog
from prometheus_client.core import GaugeMetricFamily, Metric

from bot.commands import Subcommand
from bot.config.settings import Settings, SetupError
from bot.features import Feature, Finding
from bot.features.archive import coverage, forgetting, waiting
from bot.features.archive.backfill import Backfill
from bot.features.archive.channels import Channels
from bot.features.archive.command import HIDDEN_FOR_NOW, PURGE, ArchiveCommand
from bot.features.archive.events import Events
from bot.features.archive.importing import Importer
from bot.features.archive.limits import ANNOUNCE_SECONDS, Limits
from bot.features.archive.listings import Listings
from bot.features.archive.lookup import Lookup
from bot.features.archive.meaning import Meaning
from bot.features.archive.message import day_of
from bot.features.archive.replica import Replica, delete_unused
from bot.features.archive.store import STATE, Store, day_key
from bot.features.archive.upkeep import Upkeep
from bot.slack.archived import MessageArchive
from bot.slack.client import Slack
from bot.slack.directory import Directory
from bot.slack.door import Door
from bot.slack.rereading import read_one
from bot.slack.thread import Thread, is_dm
from bot.store.loops import repeat
from core.store.database import Database
from core.tasks import alongside
from core.types import Json

log = structlog.get_logger()


class Archive(Feature):
    def __init__(
        self, settings: Settings, slack: Slack, database: Database, directory: Directory, door: Door
    ) -> None:
        self._days, self._megabytes = settings.spadework_archive_days, settings.spadework_archive_mb
        self._slack = slack
        self._folder = settings.spadework_data_dir / "archive"
        self._store = store = Store(database, door, is_own=lambda kept: kept.bot == slack.identity.bot)
        self._replica = Replica(slack, store, self._folder)
        model = settings.spadework_embedding_model if self._days else None
        self._meaning = Meaning(settings, model, store, self._replica) if model else None
        self._events = Events(slack, store)
        self._command = ArchiveCommand(slack, store, directory, self._days)
        self._limits = Limits(store, self._days, int(self._megabytes * 1e6))
        channels, listings = Channels(slack, store, directory), Listings(slack, store, self._replica)
        self._upkeep = Upkeep(store, self._limits, channels, Backfill(listings), self._meaning)
        self._importer = Importer(store, self._limits, channels)
        self.messages: MessageArchive | None = None
        if self._days:
            self.messages = Lookup(listings, self._meaning, self._days)
            self.announced = [f"an archive of its channels' last {self._days} days"]
            self.when_denied = f"What my archive holds of a denied channel {HIDDEN_FOR_NOW}"
        self.commands = {
            "archive": Subcommand(
                "[#channel] [on|off|purge]", "Which messages I keep for search", self._command.run
            )
        }
        self.handlers = {
            PURGE: self._command.purge,
            waiting.NOTE: partial(waiting.send_note, slack, directory),
        }

    @asynccontextmanager
    async def working(self) -> AsyncIterator[None]:
        database = self._store.database
        if not self._days:
            delete_unused(self._folder)
            async with alongside(repeat(database, "Turning the archive off", self._limits.keep_off, every=1)):
                yield
            return
        log.info(
            "archiving",
            keeps=f"the last {self._days} days of the channels that the bot is in, "
            f"up to {self._megabytes:g} MB in Redis. No DMs. SPADEWORK_ARCHIVE_DAYS=0 turns that off.",
        )
        announcing = repeat(
            database, "Storing the archive's settings", self._limits.announce, ANNOUNCE_SECONDS
        )
        client = self._meaning.client if self._meaning else nullcontext()
        async with client, alongside(announcing, self._replica.run(), self._upkeep.run()):
            yield

    async def hear(self, event: Json) -> None:
        await self._events.hear(event)

    async def stored_about(self, subject: Thread | str) -> str:
        if isinstance(subject, str):
            return "all their messages in the archive" if await self._store.redis.exists(STATE) else ""
        if not subject.ts or not await coverage.load(self._store, subject.channel):
            return ""
        day = day_key(f"{subject.channel}:{day_of(subject.ts)}")
        exists = await self._store.redis.hexists(day, subject.ts) or await read_one(
            self._slack, subject.channel, subject.ts
        )
        return "its messages in the archive" if exists else ""

    async def forget(self, subject: Thread | str) -> None:
        """Also in what is hidden."""
        if isinstance(subject, str):
            await forgetting.forget_person(self._store, subject, self._slack.identity.user)
        elif not is_dm(subject.channel):
            await forgetting.forget_thread(self._store, subject)

    async def status(self) -> list[str]:
        return await self._command.status()

    async def metrics(self) -> list[Metric]:
        state, held = await self._store.state(), await coverage.held(self._store)
        behind = sum(each.must_catch_up or not each.hearing.is_hearing for each in held.values())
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
