"""Writing the answer: directly, from the tasks' results, or from what was found before a failure."""

import asyncio
import json
from collections.abc import Sequence
from dataclasses import replace

from pydantic import BaseModel, RootModel, ValidationError

from core.continuation import Continue, coordinate
from core.models import Message, ModelError, ToolCall
from core.models.schema import find_object, schema_for
from core.planexec.agent import Agent
from core.planexec.checking import RECHECK, how_to_mend
from core.planexec.findings import cited_messages, digest, found_anything, has_read_guide, unreported
from core.planexec.hub import take_corrections
from core.planexec.plan import Direct
from core.planexec.prompts import render, without_our_tags
from core.planexec.request import OutOfBudget
from core.planexec.result import Pause
from core.planexec.run import Run
from core.planexec.state import DIRECT, FINAL, PLANNER
from core.planexec.tool_use import ToolResult, use_tool
from core.planexec.transcript import Transcript
from core.tasks import alongside
from core.text import explain
from core.tools import Tool

_REGENERATIONS = 2
_LAST_CALL_SECONDS = 120
_REWRITTEN = "Wrote the answer again to fit its format."


class InvalidOutput(ModelError):
    """Every regeneration failed validation."""


def without_scaffold(messages: Sequence[Message]) -> list[Message]:
    return [message for message in messages if not message.scaffold]


def parse_output(output: type[BaseModel], text: str) -> BaseModel:
    try:
        # As JSON, where a strict class still takes a date or an enum from a string.
        return output.model_validate_json(json.dumps(find_object(text)))
    except ValidationError as error:
        raise ValueError(explain(error)) from None


async def search_for(run: Run, tools: Sequence[Tool], query: str) -> ToolResult | None:
    """The hits come as text, because some servers refuse a tool call that their model did not make."""
    call = ToolCall(id="search", name=run.request.search_tool, arguments=json.dumps({"query": query}))
    result = await use_tool(run, DIRECT, tools, call, f"{DIRECT}#search", run.sink.notify)
    if not isinstance(result, ToolResult):
        return None
    text = render("searched", query=query, result=result.message.text)
    return replace(result, message=Message(role="user", text=text, transient=result.message.transient))


class AnswerWriter:
    def __init__(self, run: Run, output: type[BaseModel] | None) -> None:
        if output and issubclass(output, RootModel):
            raise TypeError(f"the output must be an object with fields, and {output.__name__} is a RootModel")
        self._run = run
        self._output = output
        self._system = render("answer", persona=run.request.system_prompt, language=run.request.language)

    async def direct(self, direct: Direct) -> str | Pause:
        if direct.tools or not direct.reply or not direct.reply.strip():
            return await self._with_tools(direct.tools, direct.search)
        if not how_to_mend(self._run, reply := without_our_tags(direct.reply)):
            return reply
        transcript = await self._open(DIRECT)
        if len(transcript.messages) == 1:
            await transcript.add(Message(role="assistant", text=reply))
        return await self._checked(Agent(transcript, self._system, (), last_turn=1))

    async def alone(self) -> str | Pause:
        return await self._with_tools(list(self._run.request.known_tools), None)

    async def _with_tools(self, tool_sets: Sequence[str], search: str | None) -> str | Pause:
        run = self._run
        tools = run.request.tools_for(tool_sets)
        transcript = await self._open(DIRECT, has_tools=bool(tools), tool_sets=tool_sets)
        if search and len(transcript.messages) == 1 and (hits := await search_for(run, tools, search)):
            await transcript.add(hits.message, also=hits.changes)
        agent = Agent(transcript, self._system, tools, run.last_turn, run.sink.notify, run.request.on_draft)
        if not tools:
            return await self._checked(agent)
        async with alongside(take_corrections(run, DIRECT)):
            return await self._checked(agent)

    async def _checked(self, agent: Agent) -> str | Pause:
        """If its one more try fails, the first answer stands, and its misses are marked."""
        messages = agent.transcript.messages
        if told := [
            at for at, each in enumerate(messages) if each.role == "user" and each.text.startswith(RECHECK)
        ]:
            first: str | Pause = without_our_tags(messages[told[0] - 1].text)
        elif isinstance(first := await agent.converse(), str) and (note := how_to_mend(self._run, first)):
            await agent.transcript.tell(note)
        else:
            return first
        agent.last_turn += 1
        try:
            return await agent.converse()
        except (ModelError, OutOfBudget):
            return first

    async def final(self, reason: str = "") -> str:
        # Each attempt has its own transcript, so that a retry does not find a fallback answer in it.
        name = f"{FINAL}:{self._run.state.retries}{':fallback' if reason else ''}"
        transcript = await self._open(name, reason=reason, structured=self._output is not None)
        if self._output:
            return await self._structured(transcript, self._output)
        agent = Agent(transcript, self._system, (), last_turn=2, on_text=self._run.request.on_draft)
        return str(await self._checked(agent))

    async def after_failure(self, reason: str) -> str:
        """The reserved last call. If it cannot be made, the tasks' own reports stand in."""
        if not found_anything(self._run.state):
            return ""
        self._run.on_reserve = True
        try:
            async with asyncio.timeout(_LAST_CALL_SECONDS):
                return await self.final(reason)
        except (ModelError, OutOfBudget, TimeoutError):
            return digest(self._run.state)

    async def _open(
        self,
        agent: str,
        reason: str = "",
        has_tools: bool = False,
        structured: bool = False,
        tool_sets: Sequence[str] = (),
    ) -> Transcript:
        run = self._run

        def lead() -> list[Message]:
            return without_scaffold([*run.journal.conversation.history, *run.state.transcripts[PLANNER]])

        transcript = Transcript(run, agent, run.model, lead)
        if not transcript.messages:
            guides = run.request.guides_for(tool_sets)
            text = render(
                "answer_now",
                guides={id: guide for id, guide in guides.items() if not has_read_guide(run.state, id)},
                unreported=unreported(run.state),
                quotes=cited_messages(run.state),
                reason=reason,
                wrap_up=run.state.wrap_up,
                has_tools=has_tools,
                reasoning=run.state.decision.message if run.state.decision else "",
                structured=structured,
            )
            await transcript.tell(text)
        return transcript

    async def _structured(self, start: Transcript, output: type[BaseModel]) -> str:
        schema, faults = schema_for(output), []
        shape = json.dumps(schema.json)  # some servers accept a schema and ignore it

        async def generate(transcript: Transcript) -> tuple[Transcript, str]:
            if transcript.messages[-1].role != "assistant":
                reply = await transcript.ask(self._system, schema=schema)
                await transcript.add(reply.message)
            return transcript, transcript.messages[-1].text

        async def until_valid(
            text: str | None, transcript: Transcript, _: int
        ) -> Continue[Transcript, str] | None:
            if text is None:
                return Continue(generate)
            try:
                parse_output(output, text)
            except ValueError as fault:
                faults.append(str(fault))
                await transcript.tell(f"That is not valid: {fault}. Send it corrected, to fit {shape}")
                return Continue(generate, lambda _: self._run.sink.notify(_REWRITTEN))
            return None

        outcome = await coordinate(start, 1 + _REGENERATIONS, until_valid)
        if outcome.ending == "exhausted":
            raise InvalidOutput(f"the answer did not fit {output.__name__}: {faults[-1]}")
        return outcome.exchange.messages[-1].text
