"""Telling a run that kills its worker from the runs that only shared that worker."""

import asyncio
from collections.abc import AsyncIterator
from contextlib import asynccontextmanager

from bot.slack.thread import Thread
from bot.store import runs, threads
from core.store.lease import Lease
from core.tasks import alongside, race, wait_at_most

CRASHES_ALLOWED = 3  # in a row, without progress
_LONGEST_HOLD_SECONDS = 30


class CrashIsolation:
    """A conversation on its last try waits until no other in this worker is on its own. It then keeps the
    others waiting until it has made progress. So the next crash is the last for only one of them."""

    def __init__(self) -> None:
        self._one_at_a_time = asyncio.Lock()

    @asynccontextmanager
    async def admit(self, lease: Lease) -> AsyncIterator[None]:
        if lease.crashes != CRASHES_ALLOWED - 1:
            yield
            return
        admitted = asyncio.Event()

        async def hold_until_progress() -> None:
            async with self._one_at_a_time:
                admitted.set()
                await wait_at_most(lease.progressed, _LONGEST_HOLD_SECONDS)

        await lease.write(lease.count_crashes(-1))  # a crash during the wait must not count against it
        async with alongside(hold_until_progress()):
            await race(admitted.wait(), _until_stopped(lease))
            await lease.write(lease.count_crashes(+1))
            yield


async def _until_stopped(lease: Lease) -> None:
    run_id = await threads.last_run(lease.database, Thread.from_id(lease.conversation_id))
    while not (run_id and await runs.stopped_by(lease.database, run_id)):
        await lease.wake.wait()
        lease.wake.clear()
