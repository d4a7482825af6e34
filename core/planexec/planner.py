"""Asking the planner for its next decision."""

import json
from collections.abc import Sequence
from dataclasses import replace

from core.models import Message
from core.planexec.agent import Agent
from core.planexec.findings import has_read_guide, unreported
from core.planexec.plan import Answer, Decision, Offer, Question
from core.planexec.prompts import render
from core.planexec.request import OutOfBudget, set_with_reader
from core.planexec.run import Run
from core.planexec.state import PLANNER, Answered, Cited, Planned, Reported
from core.planexec.transcript import Transcript
from core.text import urls_in


class Planner:
    def __init__(self, run: Run) -> None:
        request = run.request
        self._run = run
        self._transcript = Transcript(run, PLANNER, run.model, lambda: run.journal.conversation.history)
        self._tool_sets = request.usable_tool_sets()
        self._search_set = set_with_reader(self._tool_sets, request.search_tool)
        self._system = render(
            "planner",
            persona=request.system_prompt,
            language=request.language,
            tool_sets=self._tool_sets,
            descriptions=request.known_tools,
            skills=request.skills,
            allow_direct=request.allow_direct,
            can_search=self._search_set is not None,
            allow_question=request.allow_question,
            can_write=any(tool.writes for tools in self._tool_sets.values() for tool in tools),
            confirm_writes=request.confirm_writes,
        )

    async def decide(self) -> Decision:
        run, transcript = self._run, self._transcript
        offer = Offer(
            tool_ids=list(self._tool_sets),
            direct=run.request.allow_direct and not run.state.phases,
            question=run.request.allow_question,
            finalize=run.state.round > 0,
            round=run.state.round + 1,
            silent=run.request.allow_silence and not (run.state.corrections or run.state.last_phase_failed),
            search_set=self._search_set,
            skills=[id for id in run.request.skills if not has_read_guide(run.state, id)],
        )
        if run.state.planner_calls >= run.budget.planner_loop_max:
            raise OutOfBudget(f"the planner used all its {run.budget.planner_loop_max} rounds")
        if not transcript.messages[-1].scaffold:  # otherwise this round was already opened
            await self._research()
            await transcript.add(self._round_note(offer, run.state.planner_calls))

        while run.state.planner_calls < run.budget.planner_loop_max:
            shown = self._widest(offer) if run.request.steady_schema and self._is_first_reply() else offer
            reply = await transcript.ask(self._system, schema=shown.schema())
            said = reply.message.model_copy(
                update={"scaffold": True, "text": reply.message.text or "(nothing)"}
            )
            if said.tool_calls:  # none was offered, and an unanswered call would break every later request
                said = Message(role="assistant", text=said.text, scaffold=True)
            try:
                decision = self._validate(offer, reply.message.text, reply.truncated)
            except ValueError as fault:
                note = self._round_note(offer, run.state.planner_calls + 1, str(fault))
                await transcript.add(said, note, also=[Planned(decision=None)])
                continue
            await transcript.add(said, also=[Planned(decision=decision)])
            self._announce(offer.round, decision)
            return decision
        raise OutOfBudget("the model could not produce a valid plan")

    async def hear_results(self) -> None:
        await self._transcript.tell(unreported(self._run.state), Reported())

    async def read_skill(self, id: str) -> None:
        guide = self._run.request.tool_guides.get(id, "It has been switched off.")
        await self._transcript.tell(render("skill", guides={id: guide}), Reported())

    async def hear_answers(self, question: Question, answers: Sequence[Answer]) -> None:
        request = self._run.request
        # A host may bring new background with the answers. What the planner has read is not repeated.
        background = render("background", text=request.background)
        if any(background in message.text for message in self._transcript.messages):
            background = ""
        text = render("answers", question=question, answers=answers, background=background)
        written = urls_in(" ".join(answer.free_text or "" for answer in answers))
        supplied = urls_in(background) if request.links is None else request.links
        await self._transcript.tell(text, Answered(), Cited(links=(*written, *supplied)))

    def _announce(self, round: int, decision: Decision) -> None:
        direct = decision.direct is not None
        self._run.sink.emit(lambda sink: sink.plan_proposed(round, decision.message, round > 1, direct))
        if skills := [id for id in self._run.request.skills if id in decision.tool_ids]:
            self._run.sink.emit(lambda sink: sink.skills_chosen(skills))

    def _validate(self, offer: Offer, reply: str, truncated: bool) -> Decision:
        if truncated:
            raise ValueError("it was cut off at the output limit, so make it shorter")
        decision = offer.parse(reply)
        if decision.question and self._run.request.check_question:
            self._run.request.check_question(decision.question)
        return decision

    async def _research(self) -> None:
        """Tools get turns of their own: offered beside a schema, some servers silently skip them."""
        if tools := [tool for tool in self._run.request.planner_tools if not tool.writes]:
            last_turn = self._transcript.turns + self._run.budget.sub_agent_loop_max
            await Agent(self._transcript, render("research"), tools, last_turn).converse()

    def _widest(self, offer: Offer) -> Offer:
        request = self._run.request
        return replace(offer, direct=request.allow_direct, finalize=True, silent=True, skills=request.skills)

    def _is_first_reply(self) -> bool:
        """Of this round."""
        return not all(message.scaffold for message in self._transcript.messages[-2:])

    def _round_note(self, offer: Offer, calls_used: int, fault: str = "") -> Message:
        run = self._run
        text = render(
            "round",
            offer=offer,
            fault=fault,
            silence_rule=run.request.silence_rule,
            # Some servers accept a schema and ignore it, so a round's first fault spells it out.
            schema=json.dumps(offer.schema().json) if fault and self._is_first_reply() else "",
            calls=run.budget.planner_loop_max - calls_used,
            tokens=max(run.budget.tokens - run.state.tokens, 0),
            seconds=max(round(run.budget.seconds - run.seconds_used), 0),
        )
        return Message(role="user", text=text, scaffold=True)
