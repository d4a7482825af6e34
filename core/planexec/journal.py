"""One conversation's log: earlier runs, then parked runs, then the current run and its changes."""

import asyncio
from collections import defaultdict
from collections.abc import Sequence
from typing import Protocol

from core.boundary import Tracker
from core.models import Message
from core.planexec.findings import remember
from core.planexec.state import ENTRY, Change, Checkpoint, Entry, Remembered, RunState
from core.records import parse


class HistoryRepository(Protocol):
    """Stores a list of JSON texts under each key."""

    async def load(self, key: str) -> Sequence[str | bytes]: ...

    async def write(self, key: str, keep: int, entries: Sequence[str]) -> None:
        """In one atomic step, keep the first `keep` entries and append these."""


class MemoryHistory:
    def __init__(self) -> None:
        self.entries: defaultdict[str, list[str]] = defaultdict(list)

    async def load(self, key: str) -> Sequence[str]:
        return list(self.entries[key])

    async def write(self, key: str, keep: int, entries: Sequence[str]) -> None:
        self.entries[key][keep:] = entries


class Conversation:
    """What a log holds."""

    def __init__(self, stored: Sequence[str | bytes]) -> None:
        self.past: list[Remembered] = []
        self.parked: dict[str, RunState] = {}
        self.current: RunState | None = None
        for raw in stored:
            entry = parse(ENTRY, raw)
            if isinstance(entry, Remembered):
                self.past.append(entry)
            elif isinstance(entry, Checkpoint) and entry.parked:
                self.parked[entry.run.id] = entry.run
            elif isinstance(entry, Checkpoint):
                self.current = entry.run
            elif self.current:
                entry.apply(self.current)

    def find(self, run_id: str) -> RunState | None:
        return self.current if self.current and self.current.id == run_id else self.parked.get(run_id)

    def drop_failed(self) -> None:
        self.parked = {id: run for id, run in self.parked.items() if run.is_waiting}

    @property
    def history(self) -> list[Message]:
        return [message for earlier in self.past for message in earlier.messages]

    def with_current(self) -> list[Remembered]:
        return [*self.past, remember(self.current)] if self.current else list(self.past)

    def boundary(self, run_id: str) -> Tracker:
        """The log read back, one turn for each run in it.

        `completed` is all of it. `durable` ends with what `run_id` had saved, and is None if that is gone.
        """
        tracker = Tracker(run_id)
        for turn, earlier in enumerate(self.with_current(), 1):
            tracker.commit(run_id, turn, (*tracker.completed.messages, *earlier.messages))
            if earlier.run_id == run_id:
                tracker.publish_durable(run_id, turn, anchor=turn)
        return tracker

    def only_waiting(self, but_not: str) -> list[str]:
        """A log with nothing but the runs that wait for a person."""
        runs = [*self.parked.values(), *([self.current] if self.current else [])]
        waiting = [run for run in runs if run.is_waiting and run.id != but_not]
        return [Checkpoint(run=run, parked=True).model_dump_json() for run in waiting]

    def branch(self, run_id: str) -> list[str] | None:
        """A log that ends at the durable boundary of `run_id`, or None if there is none."""
        durable = self.boundary(run_id).durable
        if durable is None:
            return None
        return [earlier.model_dump_json() for earlier in self.with_current()[: durable.anchor]]


class Journal:
    """Writes one run into its conversation's log. Each write returns its anchor: the log's length."""

    def __init__(self, repository: HistoryRepository, key: str, stored: Sequence[str | bytes]) -> None:
        self.conversation = Conversation(stored)
        self.anchor = len(stored)
        self._repository = repository
        self._key = key
        self._saved_past = len(self.conversation.past)
        self._last_write: asyncio.Task[None] | None = None

    @property
    def run(self) -> RunState:
        assert self.conversation.current
        return self.conversation.current

    async def switch_to(self, run: RunState) -> None:
        conversation, previous = self.conversation, self.conversation.current
        if previous is run:
            return
        conversation.past = conversation.with_current()
        if not run.may_be_remark:
            conversation.drop_failed()
        # A remark does not move the conversation on, so a run that has failed can still be retried.
        if previous and (previous.is_waiting or (previous.has_failed and run.may_be_remark)):
            conversation.parked[previous.id] = previous
        conversation.parked.pop(run.id, None)
        conversation.current = run
        await self.checkpoint()

    async def record(self, *changes: Change) -> int:
        for change in changes:
            change.apply(self.run)
        return await self._write(self.anchor, changes)

    async def checkpoint(self) -> int:
        """Replace the run's changes with its state."""
        keep, self._saved_past = self._saved_past, len(self.conversation.past)
        parked = [Checkpoint(run=run, parked=True) for run in self.conversation.parked.values()]
        return await self._write(keep, [*self.conversation.past[keep:], *parked, Checkpoint(run=self.run)])

    async def replace_past(self, past: list[Remembered]) -> None:
        self.conversation.past, self._saved_past = past, 0
        await self.checkpoint()

    async def _write(self, keep: int, entries: Sequence[Entry]) -> int:
        texts = [entry.model_dump_json() for entry in entries]
        self.anchor = anchor = keep + len(texts)
        earlier = self._last_write

        async def after_the_earlier_write() -> None:
            if earlier:
                await earlier  # if it failed, so does every later one: the log never has a gap
            await self._repository.write(self._key, keep, texts)

        self._last_write = asyncio.create_task(after_the_earlier_write())
        await asyncio.shield(self._last_write)  # the state has changed, so the write must follow
        return anchor
