"""/healthz."""

from dataclasses import dataclass

from aiohttp import web
from redis import RedisError

from core.jobs.schedule import Schedule


@dataclass(frozen=True)
class Health:
    schedule: Schedule

    async def respond(self, hears_slack: bool) -> web.Response:
        try:
            redis, workers = True, (await self.schedule.backlog()).workers
        except RedisError:
            redis, workers = False, 0
        ok = redis and hears_slack and workers > 0
        return web.json_response(
            {"ok": ok, "redis": redis, "slack": hears_slack, "workers": workers}, status=200 if ok else 503
        )
