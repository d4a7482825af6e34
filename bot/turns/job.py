"""The RQ job: take the next conversation that is ready, and work on it."""

from collections.abc import Awaitable, Callable

import structlog
from redis import RedisError

from core.jobs.queue import WorkQueue
from core.store.lease import Lease

log = structlog.get_logger()


class Slots:
    """A worker's run slots. The last few are kept for people who have nothing running."""

    def __init__(
        self, queue: WorkQueue, concurrency: int, work_on: Callable[[Lease], Awaitable[None]]
    ) -> None:
        self.open_to_anyone = concurrency - min(concurrency // 4, 5)
        self._queue = queue
        self._work_on = work_on

    async def claim_and_work(self) -> None:
        crowded = self.open_to_anyone <= 0
        self.open_to_anyone -= 1
        try:
            if lease := await self._queue.claim(crowded=crowded):
                await self._work_on(lease)
        except RedisError as error:
            # Its lease lapses, and recovery takes it.
            log.warning("job_abandoned", error=type(error).__name__)
        finally:
            self.open_to_anyone += 1


async def take_next_conversation() -> None:
    """For a stock `rq worker`. Queued jobs hold this function's name and module, so neither may change."""
    # It gives each job a fresh process, in which nothing has been put together yet.
    from bot.cli.processes import work_once

    await work_once()
