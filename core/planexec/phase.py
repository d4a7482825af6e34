"""Running one phase's tasks in parallel."""

import asyncio
from typing import TypeVar

import structlog

from core.models import ModelError
from core.planexec.agent import Agent
from core.planexec.findings import as_summary, unfinished
from core.planexec.hub import Hub, take_corrections
from core.planexec.outcome import judge, read_claim
from core.planexec.plan import Task
from core.planexec.prompts import render
from core.planexec.request import OutOfBudget
from core.planexec.result import Pause, PendingSignIn, Phase, TaskStatus
from core.planexec.run import Run, Stopped
from core.planexec.state import MOST_MEMOS, TaskEnded
from core.planexec.transcript import Transcript
from core.steering.tools import SteeringTools
from core.tasks import alongside
from core.text import clip

log = structlog.get_logger()
T = TypeVar("T")
_LONGEST_QUOTE = 4000  # of the conversation in a brief, which every step of every task pays for


class PhaseRun:
    def __init__(self, run: Run, phase: Phase) -> None:
        self._run = run
        self._phase = phase
        self._working: dict[str, asyncio.Task[str | Pause]] = {}
        self._hub = Hub(run, phase, self._working)

    async def carry_out(self) -> Pause | None:
        """Returns a call that waits for a person, once every other task has gone as far as it can."""
        run, phase = self._run, self._phase
        run.sink.emit(lambda sink: sink.phase_started(phase.number, phase.tasks))
        async with alongside(
            self._hub.serve(),
            take_corrections(run, phase.hub, self._hub.hear_person),
            self._watch_for_wrap_up(),
        ):
            writes_before = run.state.all_writes
            # Out of budget, each task stops at its own next call, and calls in flight are not wasted.
            outcomes = await asyncio.gather(*map(self._see_through, phase.tasks), return_exceptions=True)
            if run.state.all_writes != writes_before or any(isinstance(x, PendingSignIn) for x in outcomes):
                # What one task did may have settled what another waits for, as when both need one sign-in.
                outcomes = await asyncio.gather(
                    *map(self._look_again, phase.tasks, outcomes), return_exceptions=True
                )
        for outcome in outcomes:
            if isinstance(outcome, BaseException):
                raise outcome
        for task, outcome in zip(phase.tasks, outcomes, strict=True):
            if isinstance(outcome, Pause) and not self._cancellation(task):
                return outcome
        return None

    async def _look_again(self, task: Task, outcome: T) -> Pause | T | None:
        return await self._see_through(task) if isinstance(outcome, Pause) else outcome

    async def _watch_for_wrap_up(self) -> None:
        await self._run.wrapping_up.wait()
        self._run.sink.notify("Wrapping up with what is known.")
        for work in self._working.values():
            work.cancel()

    def _cancellation(self, task: Task) -> str | None:
        if self._run.state.wrap_up is not None:
            return "the person asked to wrap up"
        mail = self._run.state.mailbox(self._phase.agent(task.id)).mail
        return next((each.text for each in mail if each.kind == "cancel"), None)

    async def _see_through(self, task: Task) -> Pause | None:
        if finished := self._phase.result_of(task.id):
            self._run.sink.emit(lambda sink: sink.task_finished(finished))
        elif reason := self._cancellation(task):
            await self._end(task, "cancelled", error=reason)
        else:
            work = self._working[task.id] = asyncio.create_task(self._work(task))
            try:
                outcome = await work
            except asyncio.CancelledError:
                this = asyncio.current_task()
                if this and this.cancelling():  # the whole run is ending, not just this task
                    raise
                await self._end(task, "cancelled", error=self._cancellation(task) or "")
            except (OutOfBudget, Stopped):
                raise
            except ModelError as error:
                await self._end(task, "failed", error=str(error))
            except Exception as error:
                await self._end(task, "failed", error=f"an internal error ({type(error).__name__})")
                log.exception("task_crashed")
            else:
                if isinstance(outcome, Pause):
                    self._run.sink.emit(lambda sink: sink.task_progress(task.id, "Waiting for approval"))
                    return outcome
                await self._end(task, "completed", **self._read_report(task, outcome))
        return None

    def _read_report(self, task: Task, report: str) -> dict[str, str]:
        run, agent = self._run, self._phase.agent(task.id)
        claim, summary = read_claim(report)
        sets = [run.request.tools_for([id]) for id in task.tools]
        outcome, caveat = judge(
            claim,
            run.state.call_outcomes.get(agent, ()),
            run.state.writes.get(agent, ()),
            was_to_write=any(tools and all(tool.writes for tool in tools) for tools in sets),
        )
        return {"summary": as_summary(summary), "outcome": outcome, "caveat": caveat}

    def _brief(self, task: Task) -> str:
        request, corrections = self._run.request, self._run.state.corrections
        earlier = [memo for each in self._run.journal.conversation.past for memo in each.memos]
        tools = {tool.name for tool in request.tools_for(task.tools)}
        return render(
            "brief",
            task=task,
            memos=[each for each in [*earlier, *self._run.state.memos] if each.tool in tools][-MOST_MEMOS:],
            guides=request.guides_for(task.tools),
            situation=request.situation,
            about=clip(request.about, _LONGEST_QUOTE),
            request=clip(request.user_input, _LONGEST_QUOTE),
            # Only those that the planner knew of. Later ones come as mail, if they concern this task.
            corrections=[
                clip(each.text, _LONGEST_QUOTE)
                for each in corrections[: self._run.state.corrections_reported]
            ],
        )

    async def _work(self, task: Task) -> str | Pause:
        run = self._run
        transcript = Transcript(run, self._phase.agent(task.id), run.task_model)
        if not transcript.messages:
            await transcript.tell(self._brief(task))
        tools = run.request.tools_for(task.tools)
        system = render("task", loops=run.budget.sub_agent_loop_max, can_write=any(t.writes for t in tools))
        if len(self._phase.tasks) > 1:
            tools += SteeringTools(self._hub, f"task {task.id}").for_task()
        return await Agent(
            transcript,
            system,
            tools,
            last_turn=run.last_turn,
            on_tool=lambda line: run.sink.emit(lambda sink: sink.task_progress(task.id, line)),
            before_step=self._hub.hold_for_routing,
        ).converse()

    async def _end(self, task: Task, status: TaskStatus, **details: str) -> None:
        run = self._run
        fields = {"status": status, "loops_allowed": run.last_turn, **details}
        result = unfinished(run.state, self._phase, task).model_copy(update=fields)
        await run.journal.record(TaskEnded(result=result))
        run.sink.emit(lambda sink: sink.task_finished(result))
