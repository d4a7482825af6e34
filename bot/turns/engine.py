"""planexec, set up with this bot's models, storage and meter."""

from dataclasses import dataclass

from bot.store.meter import Meter
from bot.store.policy import Policy
from bot.store.traces import RedisTraces
from bot.turns.models import Models
from core.harness import Harness
from core.planexec import Budget, Runner, RunRequest
from core.planexec.execution import Input, Output, PlanexecHarness
from core.store.database import Database
from core.store.history import RedisHistory
from core.store.lease import Lease


@dataclass(frozen=True)
class Engine:
    database: Database
    models: Models
    meter: Meter
    budget: Budget
    streams: bool
    plans: bool

    def harness(
        self, lease: Lease, policy: Policy, *, can_stream: bool
    ) -> Harness[RunRequest, Input, Output]:
        return PlanexecHarness(self._runner(policy, lease), lease, drafts=self.streams and can_stream)

    async def aside(self, request: RunRequest, policy: Policy) -> tuple[str, list[str]]:
        """The answer to a side question, and the links that it may show. It needs no lease."""
        return await self._runner(policy, None).aside(request)

    def _runner(self, policy: Policy, lease: Lease | None) -> Runner:
        model, task_model = map(self.models.named, self.models.names(policy))
        write = lease.write if lease else self.database.write
        return Runner(
            model,
            RedisHistory(self.database, lease),
            RedisTraces(write, self.models.prices, self.database.retention),
            self.budget,
            task_model=task_model,
            meter=self.meter.count,
        )
