"""A Redis client that sends the commands of one turn of the event loop as one pipeline.

Many runs share a process. Under load, their commands then share a round trip and an fsync too.
"""

import asyncio
from dataclasses import dataclass
from typing import Any

import redis
from redis.asyncio import ConnectionPool, Redis

_RETRY_PAUSE = 0.25
_REPLY_SECONDS = 2.5


@dataclass(frozen=True)
class _Queued:
    arguments: tuple[Any, ...]
    options: dict[str, Any]
    reply: asyncio.Future[Any]

    def settle(self, outcome: object) -> None:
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
        self._patience = patience
        self._batch: list[_Queued] = []
        self._senders: set[asyncio.Task[None]] = set()

    def submit(self, name: str, *arguments: Any, **options: Any) -> asyncio.Future[Any]:
        # Encoded here, so that a bad argument fails its own caller and not the whole batch.
        encoded = [each.encode() if isinstance(each, str) else each for each in arguments]
        if not self._batch:
            self._senders.add(sender := asyncio.create_task(self._send()))
            sender.add_done_callback(self._senders.discard)
        reply = asyncio.get_running_loop().create_future()
        self._batch.append(_Queued((name, *encoded), options, reply))
        return reply

    async def execute_command(self, *args: Any, **options: Any) -> Any:
        return await self.submit(*args, **options)

    async def _send(self) -> None:
        batch, self._batch = self._batch, []
        try:
            # Stands in for `socket_timeout`, which swallows cancellation on Python 3.11.
            async with asyncio.timeout(self._patience + _REPLY_SECONDS):
                await self._until_answered(batch)
        except Exception as error:
            late = isinstance(error, TimeoutError)
            for queued in batch:
                queued.settle(redis.TimeoutError("Redis did not answer in time") if late else error)

    async def _until_answered(self, batch: list[_Queued]) -> None:
        """A batch whose replies were lost is sent again whole, so a command may be applied twice."""
        for _ in range(max(int(self._patience / _RETRY_PAUSE), 1)):
            try:
                return await self._attempt(batch)
            except (redis.ConnectionError, redis.TimeoutError):
                await asyncio.sleep(_RETRY_PAUSE)
        await self._attempt(batch)

    async def _attempt(self, batch: list[_Queued]) -> None:
        wanted = [queued for queued in batch if not queued.reply.cancelled()]
        pipeline = self.pipeline(transaction=False)
        for queued in wanted:
            pipeline.execute_command(*queued.arguments, **queued.options)
        for queued, outcome in zip(wanted, await pipeline.execute(raise_on_error=False), strict=True):
            queued.settle(outcome)
