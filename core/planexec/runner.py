"""The engine's front door. Every method may be called again after a crash, and repeats nothing."""

import asyncio
import re
from collections.abc import Mapping, Sequence
from contextlib import suppress

from pydantic import BaseModel

from core.models import Message, Model, ModelRequest
from core.models.tokens import estimate_tokens
from core.planexec.answer import parse_output, without_scaffold
from core.planexec.checking import concluded, is_sure
from core.planexec.findings import remember, results_so_far
from core.planexec.journal import Conversation, HistoryRepository, Journal
from core.planexec.loop import drive
from core.planexec.plan import Answer, Question, check_answers
from core.planexec.planner import Planner
from core.planexec.prompts import render, without_our_tags
from core.planexec.request import Budget, RunRequest
from core.planexec.result import RunResult, Verdict
from core.planexec.run import Run
from core.planexec.state import DIRECT, PLANNER, Ending, Retried, Ruled, RunState
from core.planexec.trace import Announcer, Recorder, Tracer, TraceRepository
from core.references import cited_in, with_links
from core.text import urls_in
from core.tools import Source

Output = type[BaseModel] | None
_UNCITED_SOURCES_KEPT = 20


class UnknownRun(LookupError):
    """No run with this trace id can go on: it never began, or it has ended and others have followed."""


class Runner:
    def __init__(
        self,
        model: Model,
        history: HistoryRepository,
        traces: TraceRepository,
        budget: Budget | None = None,
        *,
        task_model: Model | None = None,
        meter: Recorder | None = None,
        announce: Announcer | None = None,
    ) -> None:
        """`meter` sees every call, as `traces` does, but an error from it fails that call."""
        self._meter = meter
        self._announce = announce
        self._model = model
        self._task_model = task_model or model
        self._history = history
        self._traces = traces
        self._budget = budget or Budget()

    async def run(self, request: RunRequest, output: Output = None) -> RunResult:
        """A text run, or a structured one if `output` is a pydantic class."""
        return await self._finish(await self._open(request, may_start=True), output)

    async def resume(
        self, request: RunRequest, question: Question, answers: Sequence[Answer], output: Output = None
    ) -> RunResult:
        check_answers(question, answers)
        run = await self._open(request)
        if run.state.decision and run.state.decision.question == question:
            await Planner(run).hear_answers(question, answers)
        elif question.round > run.state.round or question.round == 0:
            raise ValueError("this run has not asked that question")
        return await self._finish(run, output)

    async def decide(self, request: RunRequest, verdict: Verdict, output: Output = None) -> RunResult:
        """Approve or deny the write that the run is waiting on."""
        run = await self._open(request)
        if verdict.key not in run.state.verdicts:
            pending = (ending.pending_write or ending.sign_in) if (ending := run.state.ending) else None
            if pending is None or pending.key != verdict.key:
                raise ValueError("this run is not waiting for that approval")
            await run.journal.record(Ruled(verdict=verdict))
        return await self._finish(run, output)

    async def retry(self, request: RunRequest, attempt: int = 1, output: Output = None) -> RunResult:
        """Go on from the last checkpoint of a run that fell back. `attempt` counts the retries."""
        run = await self._open(request, may_start=True)
        while run.state.retries < attempt and (not run.state.ending or run.state.ending.status == "fallback"):
            await run.journal.record(Retried())
        return await self._finish(run, output)

    async def abandon(self, request: RunRequest, reason: str = "") -> RunResult:
        """End a run that is waiting for a person, as stopped. Later runs read the `reason`."""
        run = await self._open(request)
        if run.state.is_waiting or not run.state.ending:
            await self._end(run, Ending(status="stopped", reason=reason))
        return _result(run, None)

    async def aside(self, request: RunRequest) -> tuple[str, list[str]]:
        """Answer `user_input` from what has completed, in one call that writes no history.

        Returns the answer and the links that it may show.
        """
        conversation = Conversation(await self._history.load(request.history_key))
        completed = conversation.boundary(request.trace_id).completed
        recent = _latest(without_scaffold(completed.messages), self._budget.context_tokens * 0.7)
        messages = [*recent, Message(role="user", text=render("aside", question=request.user_input))]
        system = render("answer", persona=request.system_prompt, language=request.language)
        if request.before_call:
            await request.before_call()
        reply = await self._tracer(request).complete("aside", self._model, ModelRequest(system, messages))
        links = [url for earlier in conversation.with_current() for url in earlier.links]
        return with_links(without_our_tags(reply.message.text), links, {}), links

    async def is_an_answer(
        self, question: Question, reply: str, run_id: str, metadata: Mapping[str, str]
    ) -> bool:
        """Whether a reply in the conversation is meant for an open question. It writes no history."""
        asked = Message(role="user", text=render("reply_to_sort", question=question, reply=reply))
        tracer = Tracer(self._traces, run_id, metadata, None, self._meter)
        said = await tracer.complete("sorter", self._model, ModelRequest(render("sorter"), [asked]))
        return not re.match(r"\W*remark", said.message.text, re.IGNORECASE)

    def _tracer(self, request: RunRequest) -> Tracer:
        return Tracer(
            self._traces,
            request.trace_id,
            request.metadata,
            request.trace_handler,
            self._meter,
            self._announce,
        )

    async def _open(self, request: RunRequest, may_start: bool = False) -> Run:
        journal = Journal(self._history, request.history_key, await self._history.load(request.history_key))
        state = journal.conversation.find(request.trace_id)
        is_over = any(earlier.run_id == request.trace_id for earlier in journal.conversation.past)
        if state is None and (is_over or not may_start):
            raise UnknownRun(f"no run {request.trace_id!r} can go on under {request.history_key!r}")
        await journal.switch_to(state or _new_state(request))
        return Run(request, journal, self._tracer(request), self._budget, self._model, self._task_model)

    async def _finish(self, run: Run, output: Output) -> RunResult:
        if run.state.ending is None:
            ending = await drive(run, output)
            ending = ending if output else concluded(run, ending)
            if run.request.only_if_sure and ending.status != "stopped" and not is_sure(run, ending):
                ending = ending.model_copy(update={"text": "", "silent": ending.status == "completed"})
            if ending.status == "fallback":
                run.sink.emit(lambda sink: sink.fell_back(ending.reason))
            await self._end(run, ending)
        await asyncio.sleep(0)  # a Sink that keeps up has then seen every event
        return _result(run, output)

    async def _end(self, run: Run, ending: Ending) -> None:
        """Save the run as one value, without what can no longer be needed."""
        state = run.state
        state.ending, state.seconds = ending, run.seconds_used
        if not state.was_remark:
            run.journal.conversation.drop_failed()
        if ending.status == "completed":
            _trim(state)
        await run.journal.checkpoint()


def _latest(messages: list[Message], room: float) -> list[Message]:
    """Drops the older half until the rest fits. It cuts at a user's message, so calls keep their results."""
    while estimate_tokens(messages) > room:
        starts = [index for index, message in enumerate(messages) if index and message.role == "user"]
        if not starts:
            break
        messages = messages[starts[len(starts) // 2] :]
    return messages


def _trim(state: RunState) -> None:
    if state.decision and state.decision.direct:
        # No planner round follows, so a correction that is still unread was not taken in.
        mailbox = state.mailbox(DIRECT)
        read = {mail.origin for mail in mailbox.mail[: mailbox.read]}
        state.corrections = [each for each in state.corrections if each.id in read]
    state.transcripts, state.mailboxes = {PLANNER: state.transcripts[PLANNER]}, {}
    kept = {*remember(state).links, *list(state.sources)[:_UNCITED_SOURCES_KEPT]}
    kept.update(state.ending.also_from if state.ending else ())
    state.links = {url: None for url in state.links if url in kept}
    state.sources = {url: label for url, label in state.sources.items() if url in kept}


def _new_state(request: RunRequest) -> RunState:
    opening = Message(role="user", text=render("opening", request=request))
    links = urls_in(opening.text) if request.links is None else request.links
    return RunState(
        id=request.trace_id,
        transcripts={PLANNER: [opening]},
        links=dict.fromkeys(links),
        may_be_remark=request.allow_silence,
    )


def _result(run: Run, output: Output) -> RunResult:
    state, ending = run.state, run.state.ending
    assert ending
    direct = state.decision.direct if state.decision else None
    handed_out = {id for phase in state.phases for task in phase.tasks for id in task.tools}
    had_tools = bool(handed_out.union(direct.tools if direct else ()).difference(run.request.skills))
    was_refused = state.all_writes or any("refused" in each for each in state.call_outcomes.values())
    has_tried = state.used_tools or was_refused or "done" in state.call_outcomes.get(DIRECT, ())
    links, data = run.links, None
    text = with_links(ending.text, links, state.sources, keep_unknown=not links)
    if output and ending.text and not direct:
        with suppress(ValueError):  # a fallback's text may be plain words
            data = parse_output(output, text)
    phases = state.phases
    if not state.is_waiting:
        phases = [phase.model_copy(update={"results": results_so_far(state, phase)}) for phase in phases]
    return RunResult(
        status=ending.status,
        text=text,
        data=data,
        direct=direct is not None,
        phases=phases,
        fallback_reason=ending.reason if ending.status == "fallback" else "",
        question=state.decision.question if state.decision and ending.asked else None,
        pending_write=ending.pending_write,
        sign_in=ending.sign_in,
        was_remark=state.was_remark,
        unknown_writes=list(state.unconfirmed_writes.values()),
        corrections=[correction.id for correction in state.corrections],
        links=links,
        cited=cited_in(ending.text, links),
        also_from=ending.also_from,
        unconfirmed=ending.unconfirmed,
        has_searched=ending.has_searched,
        sources=[Source(label=label, url=url) for url, label in state.sources.items()],
        tools_unused=had_tools and not has_tried,
        refused_tools=state.refused_tools,
        fallback_model=state.fallback,
        writes=state.all_writes,
        silent=ending.silent,
    )
