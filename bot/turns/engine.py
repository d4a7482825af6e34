"""planexec, set up with this bot's models, storage and meter."""

from dataclasses import dataclass

from bot.slack.origin import Origin
from bot.store import policy
from bot.store.limits import check_limits
from bot.store.meter import LeaseMeter, Meter
from bot.store.policy import Policy
from bot.store.traces import RedisTraces
from bot.turns.models import Models
from core.harness import Harness
from core.models import ModelError
from core.planexec import Budget, OutOfBudget, Question, Runner, RunRequest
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
        self, lease: Lease, rules: Policy, loaded: dict[str, list[str]], *, can_stream: bool
    ) -> Harness[RunRequest, Input, Output]:
        return PlanexecHarness(self._runner(rules, lease, loaded), lease, drafts=self.streams and can_stream)

    async def aside(self, request: RunRequest, rules: Policy) -> tuple[str, list[str]]:
        """The answer to a side question, and the links that it may show. It needs no lease."""
        return await self._runner(rules, None).aside(request)

    async def is_an_answer(self, question: Question, reply: str, run_id: str, origin: Origin) -> bool:
        """Or else a remark to the others. If the model cannot say, the form stays open."""
        rules = await policy.load(self.database)
        if not rules.answers_in(origin.thread.channel):
            return False
        try:
            await check_limits(self.database, rules, origin.user, origin.thread.channel)
            return await self._runner(rules, None).is_an_answer(question, reply, run_id, origin.metadata)
        except (ModelError, OutOfBudget):
            return False

    def _runner(
        self, rules: Policy, lease: Lease | None, loaded: dict[str, list[str]] | None = None
    ) -> Runner:
        model, task_model = map(self.models.named, self.models.names(rules))
        leased = LeaseMeter(self.meter, lease) if lease else None
        return Runner(
            model,
            RedisHistory(self.database, lease, loaded),
            RedisTraces(self.database, self.models.prices, lease),
            self.budget,
            task_model=task_model,
            meter=(leased or self.meter).count,
            announce=leased.announce if leased else None,
        )
