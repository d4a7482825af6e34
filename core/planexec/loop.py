"""The run loop. It reads its place from the run's state, so starting and recovering are the same thing."""

import asyncio
from typing import NoReturn

from pydantic import BaseModel

from core.models import ModelError
from core.planexec.answer import AnswerWriter, InvalidOutput, search_for
from core.planexec.findings import digest
from core.planexec.phase import PhaseRun
from core.planexec.plan import check_answers
from core.planexec.planner import Planner
from core.planexec.request import OutOfBudget
from core.planexec.result import Pause, PendingSignIn, PendingWrite
from core.planexec.run import Run, Stopped
from core.planexec.state import PLANNER, Called, Ending
from core.planexec.transcript import Transcript
from core.tasks import race
from core.text import one_line

_LONGEST_QUERY = 500


async def drive(run: Run, output: type[BaseModel] | None) -> Ending:
    """Run until there is an answer, a pause, a failure or a stop."""
    try:
        return await race(_with_fallback(run, AnswerWriter(run, output)), _raise_when_stopped(run))
    except Stopped:
        return Ending(status="stopped")


async def _raise_when_stopped(run: Run) -> NoReturn:
    await run.control.stopped.wait()
    raise Stopped


async def _with_fallback(run: Run, writer: AnswerWriter) -> Ending:
    deadline = asyncio.timeout(run.budget.seconds - run.seconds_used)
    try:
        async with deadline:
            return await _plan_and_execute(run, writer)
    except InvalidOutput as error:
        return Ending(status="fallback", text=digest(run.state), reason=str(error))
    except (ModelError, OutOfBudget) as error:
        reason = str(error)
    except TimeoutError:
        if not deadline.expired():
            raise
        reason = f"the run reached its time limit of {run.budget.seconds:g} s"
    return Ending(status="fallback", text=await writer.after_failure(reason), reason=reason)


async def _plan_and_execute(run: Run, writer: AnswerWriter) -> Ending:
    if run.request.only_if_sure and (ending := await _search_first(run)):
        return ending
    if not run.request.use_planner:
        return _ending(await writer.alone())
    planner = Planner(run)
    while True:
        if run.state.wrap_up is not None and not run.state.open_phase:
            return _ending(await writer.final())
        decision = run.state.decision or await planner.decide()
        if phase := run.state.open_phase:
            if pending := await PhaseRun(run, phase).carry_out():
                return _ending(pending)
            await planner.hear_results()
        elif decision.skill:
            await planner.read_skill(decision.skill)
        elif decision.silent:
            return Ending(status="completed", silent=True)
        elif decision.direct:
            return _ending(await writer.direct(decision.direct))
        elif decision.question:
            answers = await run.request.on_question(decision.question) if run.request.on_question else None
            if answers is None:
                return Ending(status="completed", asked=True)
            check_answers(decision.question, answers)
            await planner.hear_answers(decision.question, answers)
        elif run.state.every_task_failed:  # a fallback, so that it can be retried
            raise ModelError(f"every task failed: {run.state.phases[-1].results[0].error}")
        else:
            return _ending(await writer.final())


async def _search_first(run: Run) -> Ending | None:
    """None if it finds something. No model is asked before that, and the planner has the hits at hand."""
    transcript, request = Transcript(run, PLANNER, run.model), run.request
    if transcript.messages[1:]:
        return None
    tools = [
        each for each in request.tools_for(list(request.known_tools)) if each.name == request.search_tool
    ]
    if not tools:
        return Ending(status="fallback", reason="search is switched off there")
    hits = await search_for(run, tools, one_line(request.user_input, _LONGEST_QUERY))
    if hits is None or any(isinstance(each, Called) and each.outcome != "done" for each in hits.changes):
        return Ending(status="fallback", reason="its search failed")
    if hits.found_nothing:
        return Ending(status="completed", silent=True)
    await transcript.add(hits.message, also=hits.changes)
    return None


def _ending(outcome: str | Pause) -> Ending:
    if isinstance(outcome, PendingWrite):
        return Ending(status="awaiting_approval", pending_write=outcome)
    if isinstance(outcome, PendingSignIn):
        return Ending(status="awaiting_approval", sign_in=outcome)
    return Ending(status="completed", text=outcome)
