"""The right to write one conversation, with a fencing token that Redis checks on every write."""

import asyncio
import time
from typing import NoReturn

import structlog

from core.store.conversation import conversation_key
from core.store.database import Command, Database, pack

log = structlog.get_logger()
LEASE_MS = 10_000
RENEW_SECONDS = 0.2
_SOON_SECONDS = 0.25
_SURE_SECONDS = 0.05  # Redis is not asked again so soon after it has renewed the lease
_CUT_OFF_SECONDS = 2
MOST_TOLD_OF_AN_OUTAGE = 20  # each then edits its card, and the shared budget for that is in Redis


class LeaseLost(Exception):
    """The conversation has passed to another worker, or was deleted."""


class Lease:
    def __init__(
        self, database: Database, conversation_id: str, token: str, crashes: int, wake_count: int
    ) -> None:
        self.database = database
        self.conversation_id = conversation_id
        self.token = token
        self.crashes = crashes  # leases that have lapsed since the conversation last made progress
        self.lost = asyncio.Event()
        self.progressed = asyncio.Event()
        self.wake = asyncio.Event()  # set when the inbox grows or Stop is pressed
        self.cut_off = asyncio.Event()  # set when Redis has been away for a while, but the lease still holds
        self._wake_count = wake_count
        self._writes = 0
        self._unsaved: list[Command] = []
        self._timer: asyncio.TimerHandle | None = None
        self._last_write: asyncio.Task[None] | None = None
        self._sure_until = 0.0

    def key(self, part: str) -> str:
        return conversation_key(self.conversation_id, part)

    def progress(self) -> Command:
        return ("HDEL", self.key("meta"), "crashes")

    def count_crashes(self, more: int) -> Command:
        return ("HINCRBY", self.key("meta"), "crashes", more)

    def write_soon(self, *commands: Command) -> None:
        """With the next write, or within a moment. For what recovery could work out again."""
        self._unsaved += commands
        if self._timer is None:
            self._timer = asyncio.get_running_loop().call_later(_SOON_SECONDS, self._start_writing)

    async def write(self, *commands: Command) -> None:
        """All of the commands and all that are unsaved, exactly once, or LeaseLost."""
        self._unsaved += commands
        if self._unsaved:
            self._start_writing()
        if self._last_write:
            # Shielded: a write that was cancelled half-way would leave its number in doubt.
            await asyncio.shield(self._last_write)

    def _start_writing(self) -> None:
        if self._timer:
            self._timer.cancel()
        commands, self._unsaved, self._timer = self._unsaved, [], None
        self._last_write = asyncio.create_task(self._write(commands, self._last_write))
        self._last_write.add_done_callback(self._lose_if_failed)

    def _lose_if_failed(self, write: asyncio.Task[None]) -> None:
        if write.cancelled() or write.exception():
            self.lost.set()

    async def _write(self, commands: list[Command], earlier: asyncio.Task[None] | None) -> None:
        if earlier:
            await earlier  # if it failed, so does every later one
        self.raise_if_lost()
        self._writes += 1
        asked = time.monotonic()
        wake_count = await self.database.script(
            "fenced_write", self.conversation_id, self.token, self._writes, pack(commands), LEASE_MS
        )
        self._note_renewal(asked, wake_count)
        if self.progress() in commands:
            self.progressed.set()

    async def confirm(self) -> None:
        """Call this right before acting outside Redis, where no fence can stop us. It saves first."""
        await self.write()
        self.raise_if_lost()
        while time.monotonic() > self._sure_until:
            asked = time.monotonic()
            [wake_count] = await self.database.script("renew", LEASE_MS, self.conversation_id, self.token)
            self._note_renewal(asked, wake_count)

    def _note_renewal(self, asked: float, wake_count: int) -> None:
        self.hear(wake_count)
        self.raise_if_lost()
        if (now := time.monotonic()) - asked < LEASE_MS / 2000:  # or else we froze, and the answer is stale
            self._sure_until = now + _SURE_SECONDS

    def raise_if_lost(self) -> None:
        if self.lost.is_set():
            raise LeaseLost(self.conversation_id)

    async def raise_when_lost(self) -> NoReturn:
        await self.lost.wait()
        raise LeaseLost(self.conversation_id)

    def hear(self, wake_count: int) -> None:
        if wake_count < 0:
            self.lost.set()
        elif wake_count != self._wake_count:
            self._wake_count = wake_count
            self.wake.set()


class LeaseRenewer:
    """Renews all of a process's leases, and asks whether each should wake, in one round trip."""

    def __init__(self, database: Database) -> None:
        self._database = database
        self.held: set[Lease] = set()
        self._renewed_at = 0.0

    async def renew(self) -> None:
        """Call this every RENEW_SECONDS."""
        if leases := [lease for lease in self.held if not lease.lost.is_set()]:
            pairs = [part for lease in leases for part in (lease.conversation_id, lease.token)]
            alarm = asyncio.get_running_loop().call_later(_CUT_OFF_SECONDS, self._tell_of_outage, leases)
            try:
                wake_counts = await self._database.script("renew", LEASE_MS, *pairs)
            finally:
                alarm.cancel()
            for lease, wake_count in zip(leases, wake_counts, strict=True):
                lease.hear(wake_count)
        self._renewed_at = time.monotonic()

    def _tell_of_outage(self, leases: list[Lease]) -> None:
        # Not once the leases are about to lapse, as after a freeze: others may soon hold them.
        still_ours = time.monotonic() - self._renewed_at < LEASE_MS / 2000
        if still_ours and self._database.failed_within(_CUT_OFF_SECONDS):
            for lease in leases[:MOST_TOLD_OF_AN_OUTAGE]:
                lease.cut_off.set()
