"""Keeping the bot's channels and the team's documents, so that they can be searched. See docs/archive.md."""

from collections.abc import AsyncIterator, Collection
from contextlib import asynccontextmanager, nullcontext, suppress
from functools import partial
from pathlib import Path

import structlog
from prometheus_client.core import GaugeMetricFamily, Metric
from redis import RedisError

from bot.commands import Subcommand
from bot.config.settings import Settings, SetupError
from bot.features import Feature, Finding
from bot.features.archive import coverage, forgetting, waiting
from bot.features.archive.backfill import Backfill
from bot.features.archive.channels import Channels
from bot.features.archive.command import HIDDEN_FOR_NOW, PURGE, ArchiveCommand
from bot.features.archive.documents.handbook import Handbook
from bot.features.archive.documents.report import progress
from bot.features.archive.documents.serving import Serving
from bot.features.archive.documents.shelf import Shelf
from bot.features.archive.documents.slack_files import SlackFiles
from bot.features.archive.embedders import NO_MODEL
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
from bot.slack.archived import DOCUMENTS, MessageArchive
from bot.slack.audience import Audience
from bot.slack.client import Slack
from bot.slack.directory import Directory
from bot.slack.door import Door
from bot.slack.ground import Ground
from bot.slack.rereading import read_one
from bot.slack.thread import Thread, is_dm
from bot.store.loops import repeat
from bot.views.blocks import short
from core.store.database import Database
from core.tasks import alongside
from core.tools.documents.fetcher import Fetcher
from core.tools.documents.helpers import Helpers
from core.types import Json

log = structlog.get_logger()


class Archive(Feature):
    tool_set_ids = (DOCUMENTS,)

    def __init__(
        self,
        settings: Settings,
        slack: Slack,
        database: Database,
        directory: Directory,
        door: Door,
        helpers: Helpers,
    ) -> None:
        self._days, self._megabytes = settings.spadework_archive_days, settings.spadework_archive_mb
        self._slack = slack
        self._folder = settings.spadework_data_dir / "archive"
        self._store = store = Store(database, door, is_own=lambda kept: kept.bot == slack.identity.bot)
        model = settings.spadework_embedding_model if self._days else "off"
        self._replica = replica = Replica(slack, store, self._folder, "" if model == "off" else model)
        self._meaning = None if model == "off" else Meaning(settings, store, replica)
        self._shelf = shelf = Shelf(store)
        self._serving = Serving(slack, shelf, replica)
        fetcher = Fetcher(settings.spadework_fetch_networks, settings.spadework_fetch_proxy)
        self._handbook = Handbook(settings.spadework_docs, fetcher, shelf, replica, helpers)
        self._events = Events(slack, store)
        self._command = ArchiveCommand(slack, store, directory, self._days)
        self._limits = Limits(store, self._days, int(self._megabytes * 1e6))
        channels, listings = Channels(slack, store, directory), Listings(slack, store, self._replica)
        self._upkeep = Upkeep(
            store,
            self._limits,
            channels,
            Backfill(listings),
            SlackFiles(slack, shelf, replica, helpers),
            self._handbook,
            self._meaning,
        )
        self._importer = Importer(store, self._limits, channels)
        self.messages: MessageArchive | None = None
        if self._days:
            self.messages = Lookup(listings, self._meaning, self._serving, self._days)
            self.announced = [
                f"an archive of its channels' last {self._days} days, with their files",
                *(f"documents from {label}" for label in self._handbook.labels),
                *([self._meaning.embedder.announced] if self._meaning else []),
            ]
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
        async with (
            self._meaning.running() if self._meaning else nullcontext(),
            alongside(announcing, self._replica.run(), self._upkeep.run(), *self._handbook.loops()),
        ):
            yield

    async def hear(self, event: Json) -> None:
        await self._events.hear(event)

    async def still_hold(self, grounds: Collection[Ground], audience: Audience) -> bool:
        return await self._serving.still_hold(grounds)

    async def stored_about(self, subject: Thread | str) -> str:
        if isinstance(subject, str):
            is_in_use = await self._store.redis.exists(STATE)
            return "all their messages and files in the archive" if is_in_use else ""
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
        no_model = await self._store.redis.get(NO_MODEL) if self._meaning else ""
        return [*await self._command.status(), *([f"⚠️ {short(no_model, 400)}"] if no_model else [])]

    async def metrics(self) -> list[Metric]:
        state, held = await self._store.state(), await coverage.held(self._store)
        behind = sum(each.must_catch_up or not each.hearing.is_hearing for each in held.values())
        return [
            GaugeMetricFamily("spadework_archive_bytes", "What the archive takes of Redis", state.all_bytes),
            GaugeMetricFamily("spadework_archive_channels_behind", "Channels that must catch up", behind),
        ]

    async def examine(self) -> list[Finding]:
        findings = await self._handbook.examine()
        if self._meaning:
            findings.append(await self._meaning.embedder.examine())
        with suppress(RedisError):
            if await self._store.redis.exists(STATE):
                findings += [Finding("ok", line) for line in await progress(self._shelf)]
        return findings

    async def import_export(self, path: Path) -> list[str]:
        if not self._days:
            raise SetupError("The archive is off. Set SPADEWORK_ARCHIVE_DAYS to more than 0 first.")
        return await self._importer.load(path)
