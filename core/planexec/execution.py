"""planexec behind the Harness boundary."""

import asyncio
from collections import deque
from collections.abc import AsyncIterator, Sequence
from dataclasses import dataclass, replace
from typing import Annotated, Literal, Protocol
from uuid import uuid4

from pydantic import BaseModel, Field

from core.harness import Ended, Execution, Handler, HarnessError, drain
from core.planexec.plan import Answer, Question
from core.planexec.request import Control, Correction, RunRequest
from core.planexec.result import RunResult, Verdict
from core.planexec.runner import Runner
from core.tasks import alongside


class Begin(BaseModel, frozen=True):
    kind: Literal["begin"] = "begin"


class Resume(BaseModel, frozen=True):
    kind: Literal["resume"] = "resume"
    question: Question
    answers: tuple[Answer, ...]


class Decide(BaseModel, frozen=True):
    kind: Literal["decide"] = "decide"
    verdict: Verdict


class Retry(BaseModel, frozen=True):
    kind: Literal["retry"] = "retry"
    attempt: int


class Abandon(BaseModel, frozen=True):
    kind: Literal["abandon"] = "abandon"
    reason: str = ""  # if it is not that a person stopped it


class Stop:
    pass


@dataclass(frozen=True)
class Draft:
    """The answer so far."""

    text: str


Step = Annotated[Begin | Resume | Decide | Retry | Abandon, Field(discriminator="kind")]
Input = Step | Correction | Stop
Output = Draft | RunResult


class Ownership(Protocol):
    """Proof that this process is the conversation's only writer."""

    @property
    def conversation_id(self) -> str: ...

    def raise_if_lost(self) -> None:
        """If the conversation is known to have passed to someone else. Each save checks that anew."""


class PlanexecHarness:
    def __init__(self, runner: Runner, ownership: Ownership, *, drafts: bool = False) -> None:
        self._runner = runner
        self._ownership = ownership
        self._drafts = drafts
        self._open: _Execution | None = None

    async def start(self, conversation_id: str, config: RunRequest) -> Execution[Input, Output]:
        if conversation_id != self._ownership.conversation_id:
            raise HarnessError(f"this harness does not own {conversation_id}")
        self._ownership.raise_if_lost()
        if self._open and not self._open.closed:
            raise HarnessError(f"{conversation_id} already has an execution")
        self._open = _Execution(self._runner, config, self._drafts)
        return self._open


class _Events:
    """A queue in which a draft replaces an unread one, since each holds the whole text so far."""

    def __init__(self) -> None:
        self._unread: deque[Output | Ended] = deque()
        self._arrived = asyncio.Event()

    def put(self, event: Output | Ended) -> None:
        self._unread.append(event)
        self._arrived.set()

    def draft(self, text: str) -> None:
        if self._unread and isinstance(self._unread[-1], Draft):
            self._unread.pop()
        self.put(Draft(text))

    async def __aiter__(self) -> AsyncIterator[Output | Ended]:
        while True:
            await self._arrived.wait()
            self._arrived.clear()
            while self._unread:
                yield self._unread.popleft()


class _Execution:
    def __init__(self, runner: Runner, request: RunRequest, drafts: bool) -> None:
        self.id = uuid4().hex
        self.closed = False
        self._runner = runner
        self._control = request.control or Control()
        self._step: Step | None = None
        self._events = _Events()
        # Not through `self`: the cycle would keep the whole run in memory until a full collection.
        on_draft = self._events.draft if drafts else None
        self._request = replace(request, control=self._control, on_draft=on_draft)

    def queue(self, messages: Sequence[Input]) -> None:
        self._refuse_if_closed()
        for message in messages:
            if isinstance(message, Stop):
                self._control.stop()
            elif isinstance(message, Correction):
                self._control.correct(message.id, message.text, message.links)
            elif self._step:
                raise HarnessError("an execution takes one step at a time")
            else:
                self._step = message

    async def run(self, handler: Handler[Output]) -> None:
        self._refuse_if_closed()
        if self._step is None:
            raise HarnessError("queue a step before running")
        async with alongside(self._work(self._step)):
            await drain(self._events, handler)
        self._step = None

    async def close(self) -> None:
        self.closed = True
        self._control.stop()

    def _refuse_if_closed(self) -> None:
        if self.closed:
            raise HarnessError("this execution is closed")

    async def _work(self, step: Step) -> None:
        try:
            self._events.put(await self._take(step))
        except BaseException as error:
            self._events.put(Ended(error))
        else:
            self._events.put(Ended())

    async def _take(self, step: Step) -> RunResult:
        runner, request = self._runner, self._request
        match step:
            case Begin():
                return await runner.run(request)
            case Resume():
                return await runner.resume(request, step.question, step.answers)
            case Decide():
                return await runner.decide(request, step.verdict)
            case Retry():
                return await runner.retry(request, step.attempt)
            case Abandon():
                return await runner.abandon(request, step.reason)
