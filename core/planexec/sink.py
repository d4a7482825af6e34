"""Progress events, and the relay that keeps a slow or failing Sink away from the run."""

import asyncio
from collections import deque
from collections.abc import Awaitable, Callable, Sequence

import structlog

from core.planexec.plan import Task
from core.planexec.result import TaskResult
from core.text import one_line

log = structlog.get_logger()
_BACKLOG = 1000
_delivering: set[asyncio.Task[None]] = set()  # the event loop holds tasks only weakly


class Sink:
    """Override what you need. After recovery, the phase in progress is announced again."""

    async def notify(self, line: str) -> None:
        pass

    async def plan_proposed(self, round: int, reasoning: str, is_replan: bool, direct: bool) -> None:
        pass

    async def skills_chosen(self, ids: Sequence[str]) -> None:
        pass

    async def phase_started(self, phase: int, tasks: Sequence[Task]) -> None:
        pass

    async def task_progress(self, task_id: str, line: str) -> None:
        pass

    async def task_finished(self, result: TaskResult) -> None:
        pass

    async def correction_taken(self, text: str) -> None:
        await self.notify(f"Got your message: “{one_line(text, 80)}”")

    async def fell_back(self, reason: str) -> None:
        await self.notify(f"I had to stop early: {reason}.")


class Relay:
    def __init__(self, sink: Sink) -> None:
        self._sink = sink
        self._events: deque[Callable[[Sink], Awaitable[None]]] = deque(maxlen=_BACKLOG)
        self._task: asyncio.Task[None] | None = None

    def emit(self, event: Callable[[Sink], Awaitable[None]]) -> None:
        self._events.append(event)
        if self._task is None or self._task.done():
            self._task = asyncio.create_task(self._deliver())
            _delivering.add(self._task)
            self._task.add_done_callback(_delivering.discard)

    def notify(self, line: str) -> None:
        self.emit(lambda sink: sink.notify(line))

    async def _deliver(self) -> None:
        while self._events:
            try:
                await self._events.popleft()(self._sink)
            except Exception:
                log.exception("sink_failed")
