"""A Redis client that sends commands in batches, over one connection.

Many runs share a process. What they ask for at the same moment goes out together, so under load their
commands share an fsync. A batch does not wait for the replies to the one before it.
"""

import asyncio
import time
from collections import deque
from dataclasses import dataclass
from typing import Any

import redis
from redis.asyncio import ConnectionPool, Redis
from redis.asyncio.connection import Connection

from core.store.faults import is_failover
from core.tasks import race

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
        self._reply_seconds = min(self._patience + _REPLY_SECONDS, _SILENCE_SECONDS)
        self._has_more = asyncio.Event()
        self._sender: asyncio.Task[None] | None = None

    def submit(self, name: object, *arguments: Any, **options: Any) -> asyncio.Future[Any]:
        # Encoded here, so that a bad argument fails its own caller and not the whole batch.
        encoded = [each.encode() if isinstance(each, str) else each for each in arguments]
        reply = asyncio.get_running_loop().create_future()
        self._queue.append(_Queued((name, *encoded), options, reply, time.monotonic()))
        self._has_more.set()
        if self._sender is None or self._sender.done():
            self._sender = asyncio.create_task(self._send_all())
        return reply

    async def execute_command(self, *args: Any, **options: Any) -> Any:
        return await self.submit(*args, **options)

    def _take_batch(self) -> list[_Queued]:
        batch, self._queue = [queued for queued in self._queue if not queued.reply.done()], []
        self._has_more.clear()
        return batch

    async def _send_all(self) -> None:
        """A command whose reply was lost is sent again, so it may be applied twice."""
        while unanswered := deque(self._take_batch()):
            try:
                await self._exchange(unanswered)
            except TimeoutError:
                await self._fail(unanswered, redis.TimeoutError("Redis did not answer in time"))
            except Exception as error:
                await self._fail(unanswered, error)

    async def _exchange(self, unanswered: deque[_Queued]) -> None:
        # These deadlines stand in for `socket_timeout`, which swallows cancellation on Python 3.11.
        async with asyncio.timeout(self._reply_seconds):
            connection = await self.connection_pool.get_connection()  # type: ignore[no-untyped-call]
        try:
            await race(self._keep_sending(connection, unanswered), self._read_replies(connection, unanswered))
        except BaseException:
            await connection.disconnect(nowait=True)  # after a failover, the address leads somewhere else
            raise
        finally:
            await self.connection_pool.release(connection)

    async def _keep_sending(self, connection: Connection, unanswered: deque[_Queued]) -> None:
        batch = list(unanswered)
        while True:
            await connection.send_packed_command(connection.pack_commands(each.arguments for each in batch))
            await self._has_more.wait()
            if not unanswered:  # the last reply has just been read, so these are for the next exchange
                return
            unanswered.extend(batch := self._take_batch())

    async def _read_replies(self, connection: Connection, unanswered: deque[_Queued]) -> None:
        while unanswered:
            queued = unanswered[0]
            try:
                async with asyncio.timeout(self._reply_seconds):
                    outcome = await self.parse_response(connection, queued.arguments[0], **queued.options)
            except redis.ResponseError as error:
                if is_failover(error):
                    raise
                if isinstance(outcome := error, redis.OutOfMemoryError):
                    self.failed_at = time.monotonic()
            unanswered.popleft().resolve(outcome)

    async def _fail(self, unanswered: deque[_Queued], error: Exception) -> None:
        """Those that still have patience go to the front of the queue."""
        can_heal = isinstance(error, redis.ConnectionError | redis.TimeoutError) or is_failover(error)
        if can_heal:
            self.failed_at = time.monotonic()
        for queued in unanswered:
            if not can_heal or time.monotonic() - queued.asked_at >= self._patience:
                queued.resolve(error)
        if again := [queued for queued in unanswered if not queued.reply.done()]:
            self._queue = again + self._queue
            await asyncio.sleep(_RETRY_PAUSE)
