"""A Redis client that sends commands in batches, over one connection.

Many runs share a process. Whatever they ask for while one batch is under way goes in the next, so under
load their commands share a round trip and an fsync too.
"""

import asyncio
import time
from dataclasses import dataclass
from typing import Any

import redis
from redis.asyncio import ConnectionPool, Redis

from core.store.faults import is_failover

_RETRY_PAUSE = 0.25
_REPLY_SECONDS = 2.5
_SILENCE_SECONDS = 5  # then the connection is made again: a machine that has gone closes nothing


@dataclass(frozen=True)
class _Queued:
    arguments: tuple[Any, ...]
    options: dict[str, Any]
    reply: asyncio.Future[Any]
    asked_at: float

    def resolve(self, outcome: object) -> None:
        if self.reply.done():  # its caller was cancelled
            return
        if isinstance(outcome, Exception):
            self.reply.set_exception(outcome)
        else:
            self.reply.set_result(outcome)


class BatchingRedis(Redis):
    """Not for blocking commands or transactions, which need a connection to themselves."""

    def __init__(self, pool: ConnectionPool, patience: float) -> None:
        super().__init__(connection_pool=pool)
        self.failed_at = float("-inf")  # when Redis was last away or full, by time.monotonic()
        self._patience = max(patience, _RETRY_PAUSE)
        self._queue: list[_Queued] = []
        self._sender: asyncio.Task[None] | None = None

    def submit(self, name: object, *arguments: Any, **options: Any) -> asyncio.Future[Any]:
        # Encoded here, so that a bad argument fails its own caller and not the whole batch.
        encoded = [each.encode() if isinstance(each, str) else each for each in arguments]
        reply = asyncio.get_running_loop().create_future()
        self._queue.append(_Queued((name, *encoded), options, reply, time.monotonic()))
        if self._sender is None or self._sender.done():
            self._sender = asyncio.create_task(self._send_all())
        return reply

    async def execute_command(self, *args: Any, **options: Any) -> Any:
        return await self.submit(*args, **options)

    async def _send_all(self) -> None:
        """A batch whose replies were lost is sent again whole, so a command may be applied twice."""
        while batch := [queued for queued in self._queue if not queued.reply.done()]:
            self._queue = []
            failed = []
            for queued, outcome in zip(batch, await self._attempt(batch), strict=True):
                can_heal = isinstance(outcome, redis.ConnectionError | redis.TimeoutError) or is_failover(
                    outcome
                )
                if can_heal or isinstance(outcome, redis.OutOfMemoryError):
                    self.failed_at = time.monotonic()
                if can_heal and time.monotonic() - queued.asked_at < self._patience:
                    failed.append(queued)
                else:
                    queued.resolve(outcome)
            if failed:
                self._queue = failed + self._queue
                await asyncio.sleep(_RETRY_PAUSE)
        self._queue = []

    async def _attempt(self, batch: list[_Queued]) -> list[object]:
        pipeline = self.pipeline(transaction=False)
        for queued in batch:
            pipeline.execute_command(*queued.arguments, **queued.options)
        try:
            # Stands in for `socket_timeout`, which swallows cancellation on Python 3.11.
            async with asyncio.timeout(min(self._patience + _REPLY_SECONDS, _SILENCE_SECONDS)):
                outcomes: list[object] = await pipeline.execute(raise_on_error=False)
                if any(map(is_failover, outcomes)):
                    await self.connection_pool.disconnect()  # the address may lead to the new primary now
                return outcomes
        except TimeoutError:
            return [redis.TimeoutError("Redis did not answer in time")] * len(batch)
        except Exception as error:
            return [error] * len(batch)
