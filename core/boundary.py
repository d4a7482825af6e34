"""The run boundary: which part of a model run is safe to build on."""

from collections.abc import Sequence
from dataclasses import dataclass, replace

from core.models import Message


class BoundaryError(Exception):
    """A call would have moved the boundary backwards, or came from another run."""


@dataclass(frozen=True)
class Snapshot:
    run_id: str
    turn: int
    messages: tuple[Message, ...]
    anchor: int = 0  # 0 is the root of the store, so it cannot also mean "not saved"
    durable: bool = False


class Tracker:
    """Keeps three views apart: live (with the partial reply), completed, and durable (saved)."""

    def __init__(self, run_id: str, messages: Sequence[Message] = ()) -> None:
        self.reset(run_id, messages)

    def reset(self, run_id: str, messages: Sequence[Message] = ()) -> None:
        self.completed = Snapshot(run_id, 0, tuple(messages))
        self.durable: Snapshot | None = None
        self._pending = ""

    @property
    def live(self) -> Snapshot:
        if not self._pending:
            return self.completed
        partial = Message(role="assistant", text=self._pending)
        return replace(self.completed, messages=(*self.completed.messages, partial))

    def update_assistant(self, run_id: str, text: str) -> None:
        self._check(run_id)
        self._pending = text

    def commit(self, run_id: str, turn: int, messages: Sequence[Message]) -> None:
        self._check(run_id)
        if turn <= self.completed.turn:
            raise BoundaryError(f"turn {turn} is not after turn {self.completed.turn}")
        self.completed = replace(self.completed, turn=turn, messages=tuple(messages))
        self._pending = ""

    def publish_durable(self, run_id: str, turn: int, anchor: int) -> None:
        self._check(run_id)
        if anchor <= 0 or turn == 0 or turn != self.completed.turn:
            raise BoundaryError(f"anchor {anchor} for turn {turn} is not for the latest completed turn")
        self.durable = replace(self.completed, anchor=anchor, durable=True)

    def set_initial_durable(self, run_id: str, anchor: int) -> None:
        self._check(run_id)
        if self.completed.turn or anchor < 0:
            raise BoundaryError("the initial anchor is zero or more, and is set before the first commit")
        self.durable = replace(self.completed, anchor=anchor, durable=True)

    def invalidate_durable(self, run_id: str) -> None:
        self._check(run_id)
        self.durable = None

    def _check(self, run_id: str) -> None:
        if run_id != self.completed.run_id:
            raise BoundaryError(f"this tracker follows run {self.completed.run_id}, not {run_id}")
