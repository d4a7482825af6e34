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
_CUT_OFF_SECONDS = 2
MOST_TOLD_OF_AN_OUTAGE = 20  # each then edits its card, and the shared budget for that is in Redis


class LeaseLost(Exception):
    """The conversation has passed to another worker, or was deleted."""


class Lease:
    def __init__(self, database: Database, conversation_id: str, token: str, crashes: int) -> None:
        self.database = database
        self.conversation_id = conversation_id
        self.token = token
        self.crashes = crashes  # leases that have lapsed since the conversation last made progress
        self.lost = asyncio.Event()
        self.progressed = asyncio.Event()
        self.wake = asyncio.Event()  # set when the inbox grows or Stop is pressed
        self.cut_off = asyncio.Event()  # set when Redis has been away for a while, but the lease still holds
        self._wake_count = -1
        self._writes = 0
        self._in_order = asyncio.Lock()

    def key(self, part: str) -> str:
        return conversation_key(self.conversation_id, part)

    def progress(self) -> Command:
        return ("HDEL", self.key("meta"), "crashes")

    def count_crashes(self, more: int) -> Command:
        return ("HINCRBY", self.key("meta"), "crashes", more)

    async def write(self, *commands: Command) -> None:
        """All of the commands, exactly once, or LeaseLost."""
        # Shielded: a write that was cancelled half-way would leave its number in doubt.
        await asyncio.shield(self._write(commands))

    async def _write(self, commands: tuple[Command, ...]) -> None:
        async with self._in_order:
            self._writes += 1
            applied = False
            try:
                applied = not self.lost.is_set() and await self.database.script(
                    "fenced_write", self.conversation_id, self.token, self._writes, pack(commands)
                )
            finally:
                if not applied:
                    self.lost.set()
        if not applied:
            raise LeaseLost(self.conversation_id)
        if self.progress() in commands:
            self.progressed.set()

    async def confirm(self) -> None:
        """Call this right before acting outside Redis, where no fence can stop us."""
        while True:
            asked = time.monotonic()
            self.hear((await self.database.script("renew", LEASE_MS, self.conversation_id, self.token))[0])
            if self.lost.is_set():
                raise LeaseLost(self.conversation_id)
            if time.monotonic() - asked < LEASE_MS / 2000:  # or else we froze, and the answer is stale
                return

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
