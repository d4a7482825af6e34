"""The boundary between a job and the engine that works on its conversation."""

from collections.abc import AsyncIterable, Sequence
from dataclasses import dataclass
from typing import Protocol, TypeVar

Config = TypeVar("Config", contravariant=True)
Input = TypeVar("Input", contravariant=True)
Output = TypeVar("Output", covariant=True)
Received = TypeVar("Received", contravariant=True)
T = TypeVar("T")


class HarnessError(Exception):
    """An execution was misused, or its stream of events broke off."""


class Handler(Protocol[Received]):
    async def on_message(self, message: Received) -> None: ...

    async def on_complete(self) -> None:
        """Called once, and only on success."""


class Execution(Protocol[Input, Output]):
    id: str

    def queue(self, messages: Sequence[Input]) -> None:
        """Give the execution its input, before `run` or during it."""

    async def run(self, handler: Handler[Output]) -> None: ...

    async def close(self) -> None: ...


class Harness(Protocol[Config, Input, Output]):
    async def start(self, conversation_id: str, config: Config) -> Execution[Input, Output]:
        """Open the conversation's one execution. The caller passes `config` on without reading it."""


@dataclass(frozen=True)
class Ended:
    """The terminal event of a stream."""

    error: BaseException | None = None


async def drain(events: AsyncIterable[T | Ended], handler: Handler[T]) -> None:
    async for event in events:
        if not isinstance(event, Ended):
            await handler.on_message(event)
        elif event.error:
            raise event.error
        else:
            await handler.on_complete()
            return
    raise HarnessError("the stream ended without a terminal event")
