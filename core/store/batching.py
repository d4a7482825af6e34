"""A Redis client that sends the commands of one turn of the event loop as one pipeline.

Many runs share a process. Under load, their commands then share a round trip and an fsync too.
"""

import asyncio
from dataclasses import dataclass
from typing import Any

import redis
from redis.asyncio import ConnectionPool, Redis


@dataclass(frozen=True)
class _Queued:
    arguments: tuple[Any, ...]
    options: dict[str, Any]
    reply: asyncio.Future[Any]


class BatchingRedis(Redis):
    """Not for blocking commands or transactions, which need a connection to themselves."""

    def __init__(self, pool: ConnectionPool, deadline: float) -> None:
        """`deadline` stands in for `socket_timeout`, which swallows cancellation on Python 3.11."""
        super().__init__(connection_pool=pool)
        self._deadline = deadline
        self._batch: list[_Queued] = []
        self._senders: set[asyncio.Task[None]] = set()

    def submit(self, *arguments: Any, **options: Any) -> asyncio.Future[Any]:
        if not self._batch:
            self._senders.add(sender := asyncio.create_task(self._send()))
            sender.add_done_callback(self._senders.discard)
        self._batch.append(queued := _Queued(arguments, options, asyncio.get_running_loop().create_future()))
        return queued.reply

    async def execute_command(self, *args: Any, **options: Any) -> Any:
        return await self.submit(*args, **options)

    async def _send(self) -> None:
        batch, self._batch = [queued for queued in self._batch if not queued.reply.cancelled()], []
        try:
            outcomes = await self._pipelined(batch)
        except Exception as error:
            outcomes = [error] * len(batch)
        for queued, outcome in zip(batch, outcomes, strict=True):
            if queued.reply.cancelled():
                continue
            if isinstance(outcome, Exception):
                queued.reply.set_exception(outcome)
            else:
                queued.reply.set_result(outcome)

    async def _pipelined(self, batch: list[_Queued]) -> list[Any]:
        pipeline = self.pipeline(transaction=False)
        for queued in batch:
            pipeline.execute_command(*queued.arguments, **queued.options)
        try:
            async with asyncio.timeout(self._deadline):
                return await pipeline.execute(raise_on_error=False)
        except TimeoutError:
            raise redis.TimeoutError("Redis did not answer in time") from None
