"""Sitting out a short outage, and letting whoever watches the work know what it waits for."""

import asyncio
import random
import time
from collections.abc import Callable, Iterator
from contextlib import contextmanager
from contextvars import ContextVar

OUTAGE_SECONDS = 60
_FEWEST_ATTEMPTS = 3
_FIRST_PAUSE, _LONGEST_PAUSE = 0.2, 10
_WORTH_SAYING_SECONDS = 2

_Watcher = tuple[list[str], Callable[[list[str]], None]]
# A context variable, because waits happen deep inside clients that all runs share.
_watcher: ContextVar[_Watcher | None] = ContextVar("watcher", default=None)


@contextmanager
def watch_waits(on_change: Callable[[list[str]], None]) -> Iterator[None]:
    """`on_change` gets everything that the work inside the block is waiting for, whenever that changes."""
    token = _watcher.set(([], on_change))
    try:
        yield
    finally:
        _watcher.reset(token)


@contextmanager
def waiting(reason: str) -> Iterator[None]:
    """`reason` completes the sentence "Waiting, because …"."""
    reasons, on_change = _watcher.get() or ([], lambda reasons: None)
    reasons.append(reason)
    on_change(sorted(set(reasons)))
    try:
        yield
    finally:
        reasons.remove(reason)
        on_change(sorted(set(reasons)))


class Backoff:
    """The pauses between the attempts at one call."""

    def __init__(self) -> None:
        self._began = time.monotonic()
        self._failures = 0

    async def pause(self, reason: str, patience: float, at_least: float = 0) -> bool:
        """Call this after a failure. Returns False, at once, if the call should be given up instead."""
        self._failures += 1
        waited = time.monotonic() - self._began
        if self._failures >= _FEWEST_ATTEMPTS and waited + at_least >= patience:
            return False
        doubled = _FIRST_PAUSE * 2 ** min(self._failures - 1, 10)
        seconds = max(at_least, min(doubled, _LONGEST_PAUSE) * random.uniform(0.75, 1))
        if waited + seconds < _WORTH_SAYING_SECONDS:
            await asyncio.sleep(seconds)
        else:
            with waiting(reason):
                await asyncio.sleep(seconds)
        return True
