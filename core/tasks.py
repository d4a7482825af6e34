"""Helpers for asyncio tasks."""

import asyncio
from collections.abc import AsyncIterator, Coroutine, Sequence
from contextlib import asynccontextmanager, suppress
from typing import Any, TypeVar

import structlog

log = structlog.get_logger()
T = TypeVar("T")
MOST_IN_BACKGROUND = 2000


@asynccontextmanager
async def alongside(*helpers: Coroutine[Any, Any, object]) -> AsyncIterator[None]:
    """Run helpers while the block lasts. One that fails is logged, and the block goes on without it."""
    tasks = [asyncio.create_task(helper) for helper in helpers]
    for task in tasks:
        task.add_done_callback(log_failure)
    try:
        yield
    finally:
        await _end(tasks)


class Background:
    """Work that outlives the call that starts it."""

    def __init__(self) -> None:
        self._tasks: set[asyncio.Task[None]] = set()

    @property
    def is_crowded(self) -> bool:
        """Work that can be dropped or put off should not be started now."""
        return len(self._tasks) >= MOST_IN_BACKGROUND

    def start(self, work: Coroutine[Any, Any, None]) -> asyncio.Task[None]:
        self._tasks.add(task := asyncio.create_task(work))
        task.add_done_callback(self._tasks.discard)
        task.add_done_callback(log_failure)
        return task

    async def finish(self) -> None:
        """Give what is left a second, and then cancel it."""
        if self._tasks:
            await asyncio.wait(self._tasks, timeout=1)
        for task in self._tasks:
            task.cancel()


async def race(*rivals: Coroutine[Any, Any, T]) -> T:
    """The result or error of the first to end, once the others have been ended too. Order breaks a tie."""
    tasks = [asyncio.create_task(rival) for rival in rivals]
    try:
        done, _ = await asyncio.wait(tasks, return_when=asyncio.FIRST_COMPLETED)
    finally:
        await _end(tasks)
    return min(done, key=tasks.index).result()


async def wait_at_most(event: asyncio.Event, seconds: float) -> None:
    with suppress(TimeoutError):
        async with asyncio.timeout(seconds):
            await event.wait()


def log_failure(task: asyncio.Task[Any]) -> None:
    """A done-callback for a task whose result nobody reads."""
    if not task.cancelled() and (error := task.exception()):
        log.warning("background_work_failed", exc_info=(type(error), error, error.__traceback__))


async def _end(tasks: Sequence[asyncio.Task[Any]]) -> None:
    for task in tasks:
        task.cancel()
    await asyncio.gather(*tasks, return_exceptions=True)
