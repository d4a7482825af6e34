"""What all the agents of one run share."""

import asyncio
import time

from core.models import Model, ModelError, ModelRequest, Reply
from core.planexec.journal import Journal
from core.planexec.request import Budget, Control, OutOfBudget, RunRequest
from core.planexec.sink import Relay
from core.planexec.state import FellBack, RunState
from core.planexec.trace import Tracer


class Stopped(Exception):
    """The run was stopped through its Control."""


class Run:
    def __init__(
        self,
        request: RunRequest,
        journal: Journal,
        tracer: Tracer,
        budget: Budget,
        model: Model,
        task_model: Model,
    ) -> None:
        self.request = request
        self.journal = journal
        self.tracer = tracer
        self.budget = budget
        self.model = model
        self.task_model = task_model
        self.control = request.control or Control()
        self.sink = Relay(request.sink)
        self.wrapping_up = asyncio.Event()
        self.on_reserve = False  # the last call of a fallback is outside the run's own caps
        self.unstored_results: list[str] = []  # the texts of those without pictures, for the answer's check
        self._began = time.monotonic() - journal.run.seconds

    @property
    def state(self) -> RunState:
        return self.journal.run

    @property
    def links(self) -> list[str]:
        """Every URL that a person or a tool result has supplied in this conversation."""
        return [
            *(url for earlier in self.journal.conversation.past for url in earlier.links),
            *self.state.links,
        ]

    @property
    def seconds_used(self) -> float:
        return time.monotonic() - self._began

    @property
    def last_turn(self) -> int:
        """For a sub-agent. Turns are never reset, since they name its calls, so a retry adds more."""
        return self.budget.sub_agent_loop_max * (self.state.retries + 1)

    async def before_call(self) -> None:
        if self.request.before_call:
            await self.request.before_call()
        if self.control.stopped.is_set():
            raise Stopped
        if self.state.tokens >= self.budget.tokens and not self.on_reserve:
            raise OutOfBudget(f"the run used its {self.budget.tokens:,} tokens")

    async def call_model(self, agent: str, model: Model, request: ModelRequest) -> Reply:
        if self.request.no_model_because:
            raise OutOfBudget(self.request.no_model_because)
        try:
            reply = await self.tracer.complete(agent, model, request, self.before_call)
        except ModelError as error:
            self.state.tokens += error.usage.total
            raise
        self.state.tokens += reply.usage.total
        self.state.refused_tools = sorted({*self.state.refused_tools, *reply.refused_tools})
        if reply.fallback and not self.state.fallback:
            await self.journal.record(FellBack(to=reply.fallback))
        return reply
