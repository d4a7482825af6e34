"""An RQ worker that runs many jobs on one event loop.

A run mostly waits, so a process for each would be wasted. A job's coroutine starts as soon as its id is
taken. RQ's own `perform_job` does the bookkeeping a moment later, in a thread that sleeps until the
coroutine ends.
"""

import asyncio
import threading
import time
from collections.abc import Callable, Coroutine
from concurrent.futures import CancelledError, Future, ThreadPoolExecutor, wait
from contextlib import suppress
from contextvars import copy_context
from typing import Any

import structlog
from redis import Redis, RedisError
from redis.client import Pipeline
from rq import Queue, SimpleWorker
from rq.exceptions import DequeueTimeout, NoSuchJobError
from rq.executions import Execution
from rq.job import Job
from rq.serializers import JSONSerializer
from rq.suspension import is_suspended
from rq.timeouts import BaseDeathPenalty
from rq.utils import as_text, now
from rq.worker import WorkerStatus
from rq.worker_registration import register

from core.jobs.queue import JOB_ID_PREFIX, QUEUE_NAME
from core.store.faults import is_failover
from core.tasks import alongside

log = structlog.get_logger()
_HEARTBEAT_SECONDS = 2
_HEARTBEAT_TTL = 10
_EXECUTION_TTL = 90  # only for RQ's own lists: recovery rests on leases, not on this
_BOOKKEEPERS = 2  # jobs that RQ opens or closes at once; each may hold two connections
_HEAD_START_SECONDS = 1  # by then a job has its answer, or waits for a model
_GRACE_SECONDS = 2
_HAND_OVER_SECONDS = 5


class _NoDeathPenalty(BaseDeathPenalty):
    """RQ's works by signal, in the main thread only."""

    def setup_death_penalty(self) -> None:
        pass

    def cancel_death_penalty(self) -> None:
        pass


class LoopWorker(SimpleWorker):
    death_penalty_class = _NoDeathPenalty

    def __init__(
        self, redis_url: str, concurrency: int, work: Callable[[], Coroutine[Any, Any, None]]
    ) -> None:
        """`work` is what a WorkQueue's jobs call. It sees the context variables that are set now."""
        self._work = work
        self._loop = asyncio.get_running_loop()
        self._context = copy_context()
        self._jobs: set[asyncio.Task[Any]] = set()
        self._started: dict[str, Future[Any]] = {}  # by job id
        self._slots = threading.Semaphore(concurrency)
        self._bookkeeping = threading.Semaphore(_BOOKKEEPERS)
        self._threads = ThreadPoolExecutor(concurrency, thread_name_prefix="job")
        # One for taking jobs and one for the heartbeat, so that nothing else can keep either waiting.
        self._own_threads = ThreadPoolExecutor(2, thread_name_prefix="worker")
        self._stopping = threading.Event()
        worker = self

        class LoopJob(Job):
            def _execute(self) -> Any:
                started = worker._started.get(self.id)
                return worker._wait_for(started) if started else self.func(*self.args, **self.kwargs)

        super().__init__(
            [QUEUE_NAME],
            connection=Redis.from_url(redis_url),
            serializer=JSONSerializer,
            job_class=LoopJob,
            worker_ttl=20,  # RQ derives its socket timeout from this
            log_job_description=False,
        )
        # RQ sets these only if it can register at the start, and cannot describe a worker without them.
        self.birth_date = self.last_heartbeat = now()

    async def serve(self) -> None:
        """Work until cancelled. Then give running jobs a moment to finish, and cancel the rest."""
        with suppress(RedisError):  # as when Redis is full; the heartbeat registers it later
            await self._in_thread(self.register_birth)
        try:
            async with alongside(self._keep_alive()):
                await self._in_thread(self._take_jobs)
        finally:
            self._stopping.set()
            if self._jobs:
                await asyncio.wait(self._jobs, timeout=_GRACE_SECONDS)
            for job in self._jobs:
                job.cancel()
            if self._jobs:
                await asyncio.wait(self._jobs, timeout=_HAND_OVER_SECONDS)
            with suppress(RedisError, TimeoutError):
                async with asyncio.timeout(2):
                    await self._in_thread(self._threads.shutdown)
                    await self._in_thread(self.register_death)

    async def _in_thread(self, work: Callable[[], object]) -> None:
        await self._loop.run_in_executor(self._own_threads, work)

    def _reconnect_after_failover(self, error: Exception) -> None:
        """Only idle connections: one that is in use meets the error itself."""
        if is_failover(error):
            self.connection.connection_pool.disconnect(inuse_connections=False)

    def get_heartbeat_ttl(self, job: Job, working_time: float = 0.0) -> int:
        return _EXECUTION_TTL

    def heartbeat(self, timeout: int | None = None, pipeline: Pipeline | None = None) -> None:
        super().heartbeat(_HEARTBEAT_TTL, pipeline)

    def _take_jobs(self) -> None:
        checked_at, suspended = 0.0, False
        while not self._stopping.is_set():
            # The slot comes first, so that this worker never holds a job that it cannot start.
            if not self._slots.acquire(timeout=1):
                continue
            taken = None
            try:
                if time.monotonic() - checked_at > 1:
                    checked_at, suspended = time.monotonic(), bool(is_suspended(self.connection))
                if suspended:
                    self._stopping.wait(1)
                else:
                    taken = as_text(Queue.lmove(self.connection, self.queues[0].key, 1)[1])
            except DequeueTimeout:
                pass
            except RedisError as error:
                self._reconnect_after_failover(error)
                self._stopping.wait(0.5)
            if taken and not self._stopping.is_set():
                if taken.startswith(JOB_ID_PREFIX):
                    self._started[taken] = asyncio.run_coroutine_threadsafe(self._tracked(), self._loop)
                self._threads.submit(self._perform, taken)
            else:
                self._slots.release()

    def _perform(self, job_id: str) -> None:
        execution: Execution | None = None
        queue, started = self.queues[0], self._started.get(job_id)
        if started:
            wait([started], timeout=_HEAD_START_SECONDS)
        try:
            with self._bookkeeping:
                job = self.job_class.fetch(job_id, self.connection, self.serializer)
                job.redis_server_version = queue.redis_server_version = self.get_redis_server_version()
                execution = self.prepare_execution(job)
                self.perform_job(job, queue, execution)
        except (RedisError, NoSuchJobError) as error:
            self._reconnect_after_failover(error)
            log.warning("job_bookkeeping_failed", error=type(error).__name__)
        finally:
            if execution:
                self.executions.pop(execution.id, None)
            if started:
                self._started.pop(job_id, None)
                wait([started])  # it holds its slot even if the bookkeeping has failed
            self._slots.release()

    async def _tracked(self) -> None:
        if self._stopping.is_set():
            return
        task = asyncio.create_task(self._work(), context=self._context.copy())
        self._jobs.add(task)
        task.add_done_callback(self._jobs.discard)
        await task

    def _wait_for(self, started: Future[Any]) -> Any:
        self._bookkeeping.release()  # we are inside `perform_job`, but RQ has nothing to do until this ends
        try:
            return started.result()
        except CancelledError:  # handed over to another worker, which is no failure
            return None
        finally:
            self._bookkeeping.acquire()

    async def _keep_alive(self) -> None:
        """Paced by the loop, so that a worker whose loop is stuck stops looking alive."""
        while True:
            try:
                await self._in_thread(self._beat)
            except RedisError as error:
                self._reconnect_after_failover(error)
                log.warning("heartbeat_failed", error=type(error).__name__)
            await asyncio.sleep(_HEARTBEAT_SECONDS)

    def _beat(self) -> None:
        executions = list(self.executions.values())
        with self.connection.pipeline(transaction=False) as pipeline:
            # Registered anew each time: the keys may have expired while Redis was away.
            pipeline.hset(self.key, mapping=self.serialize())
            register(self, pipeline)
            self.set_state(WorkerStatus.BUSY if executions else WorkerStatus.IDLE, pipeline)
            self.heartbeat(pipeline=pipeline)
            for execution in executions:
                if (now() - execution.last_heartbeat).total_seconds() > _EXECUTION_TTL / 3:
                    execution.heartbeat(self.queues[0].started_job_registry, _EXECUTION_TTL, pipeline)
            pipeline.execute()
        if self.should_run_maintenance_tasks:
            self.run_maintenance_tasks()
