"""Telling a run that kills its worker from the runs that only shared that worker."""

import asyncio
from collections.abc import AsyncIterator
from contextlib import asynccontextmanager

from core.store.lease import Lease
from core.tasks import alongside

CRASHES_ALLOWED = 3  # in a row, without progress


@asynccontextmanager
async def alone_on_last_try(lease: Lease, one_at_a_time: asyncio.Lock) -> AsyncIterator[None]:
    """A conversation on its last try waits until no other in this worker is, and keeps the others waiting
    until it has made progress. So a further crash is the last for one of them only."""
    if lease.crashes != CRASHES_ALLOWED - 1:
        yield
        return
    admitted = asyncio.Event()

    async def hold_until_progress() -> None:
        async with one_at_a_time:
            admitted.set()
            await lease.progressed.wait()

    await lease.write(lease.count_crashes(-1))  # a crash during the wait must not count against it
    async with alongside(hold_until_progress()):
        await admitted.wait()
        await lease.write(lease.count_crashes(+1))
        yield
