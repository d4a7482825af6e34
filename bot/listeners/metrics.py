"""/metrics. The counters live in Redis, so any listener reports for all workers."""

from collections.abc import Iterator, Sequence
from dataclasses import dataclass

from aiohttp import web
from prometheus_client import CONTENT_TYPE_LATEST, generate_latest
from prometheus_client.core import CounterMetricFamily, GaugeMetricFamily, Metric
from prometheus_client.registry import Collector
from redis import RedisError

from bot.features import Feature
from bot.store import runs, usage
from core.jobs.queue import WorkQueue
from core.store.database import Database


class _Snapshot(Collector):
    def __init__(self, metrics: list[Metric]) -> None:
        self._metrics = metrics

    def collect(self) -> Iterator[Metric]:
        return iter(self._metrics)


@dataclass(frozen=True)
class Metrics:
    database: Database
    queue: WorkQueue
    features: Sequence[Feature]

    async def serve(self, request: web.Request) -> web.Response:
        try:
            body = generate_latest(_Snapshot(await self._measure()))
        except RedisError:
            return web.Response(status=503, text="Redis does not answer")
        return web.Response(body=body, headers={"Content-Type": CONTENT_TYPE_LATEST})

    async def _measure(self) -> list[Metric]:
        database, backlog = self.database, await self.queue.backlog()
        counters = await usage.lifetime_counters(database)
        turns = CounterMetricFamily("spadework_turns", "Turns that have ended", labels=["outcome"])
        tokens = CounterMetricFamily(
            "spadework_tokens", "Model tokens; input includes the cached", labels=["kind"]
        )
        for name, value in counters.items():
            if name.startswith("runs:"):
                turns.add_metric([name.removeprefix("runs:")], value)
            elif name.endswith("_tokens"):
                tokens.add_metric([name.removesuffix("_tokens")], value)
        return [
            turns,
            tokens,
            *[metric for feature in self.features for metric in await feature.metrics()],
            CounterMetricFamily("spadework_model_calls", "Model calls", counters.get("calls", 0)),
            CounterMetricFamily(
                "spadework_cost_dollars", "Cost of priced calls", counters.get("nanodollars", 0) / 1e9
            ),
            GaugeMetricFamily("spadework_workers", "Live workers", backlog.workers),
            GaugeMetricFamily("spadework_queued", "Conversations waiting for a worker", backlog.queued),
            GaugeMetricFamily(
                "spadework_queue_age_seconds", "Wait of the oldest of them", backlog.oldest_seconds
            ),
            GaugeMetricFamily(
                "spadework_runs_running", "Runs in progress", await runs.count(database, runs.RUNNING)
            ),
            GaugeMetricFamily(
                "spadework_runs_waiting",
                "Runs waiting for a person",
                await runs.count(database, runs.WAITING),
            ),
        ]
