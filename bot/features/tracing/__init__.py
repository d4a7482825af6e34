"""Each run as one OpenTelemetry trace. docs/deployment.md describes it."""

from collections.abc import AsyncIterator
from contextlib import asynccontextmanager
from typing import TYPE_CHECKING

import structlog

from bot.config.logs import Scrubber
from bot.config.settings import Settings
from bot.features import Feature, Finding
from bot.store import traces
from bot.store.runs import RunRecord
from core.store.database import Database

if TYPE_CHECKING:
    from bot.features.tracing.exporting import Exporter

log = structlog.get_logger()

_NOT_HTTP = "OTEL_EXPORTER_OTLP_ENDPOINT does not start with http:// or https://, so no traces are sent."


class Tracing(Feature):
    def __init__(self, settings: Settings, database: Database, scrub: Scrubber) -> None:
        self._settings = settings
        self._database = database
        self._scrub = scrub
        self._endpoint = settings.otel_exporter_otlp_endpoint or ""
        self._is_on = self._endpoint.startswith(("http://", "https://"))
        self._exporter: Exporter | None = None
        self.announced = ["traces over OTLP"] if self._is_on else []

    def _new_exporter(self) -> "Exporter":
        from bot.features.tracing.exporting import Exporter  # slow to import, so only when it is needed

        return Exporter(self._settings, self._scrub)

    @asynccontextmanager
    async def working(self) -> AsyncIterator[None]:
        if self._is_on:
            self._exporter = self._new_exporter()
        elif self._endpoint:
            log.warning("no_traces", problem=_NOT_HTTP)
        try:
            yield
        finally:
            if self._exporter:
                await self._exporter.flush()

    async def after_run(self, run: RunRecord) -> None:
        """From the stored calls, so a run that waited or outlived a worker is still one trace."""
        if not self._exporter:
            return
        events = [each.event for each in await traces.load(self._database, run.id)]
        # A run that is retried ends twice, and its earlier calls must not be counted again.
        key, retention = f"sw:exported:{run.id}", self._database.retention
        sent = 0
        if run.status == "failed" or run.retry_step:
            sent = int(await self._database.redis.set(key, len(events), ex=retention, get=True) or 0)
        self._exporter.export(run, events[sent:], is_retry=sent > 0)

    async def examine(self) -> list[Finding]:
        if not self._is_on:
            return [Finding("warn", _NOT_HTTP)] if self._endpoint else []
        if await self._new_exporter().is_heard():
            return [Finding("ok", "The trace collector answers")]
        fix = "It must take OTLP over HTTP, which is usually on port 4318. Runs go on without it."
        return [Finding("warn", f"OTEL_EXPORTER_OTLP_ENDPOINT does not take traces. {fix}")]
