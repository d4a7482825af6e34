"""Carrying out one tool call: arguments, approval, deadline, and at most once for a write."""

import asyncio
import json
import re
from collections.abc import Callable, Sequence
from dataclasses import dataclass
from urllib.parse import quote

import structlog

from core.models import Message, ModelRequest, Reply, ToolCall
from core.planexec.prompts import render
from core.planexec.request import OutOfBudget
from core.planexec.result import CallOutcome, Pause, PendingSignIn, PendingWrite, Write
from core.planexec.run import Run, Stopped
from core.planexec.state import (
    NEVER_RAN,
    ActedAsAsker,
    Called,
    Change,
    Cited,
    Memo,
    Noted,
    WriteBegan,
    WriteEnded,
)
from core.references import UNLINKED, by_name, name_of, names_in, with_links
from core.text import as_words, clip, one_line, urls_in
from core.tools import Source, Tool, ToolContext, ToolError, ToolOutput
from core.tools.tool import AccessRefused, ApprovalNeeded, OutcomeUnknown, Preview, SignInNeeded, for_people
from core.types import Json

log = structlog.get_logger()
LONGEST_RESULT = 40_000
LONGEST_APPROVED_ARGUMENTS = 100_000
# An id such as C024BE91L, a reference to one, a UUID or a hash means nothing to a reader.
_OPAQUE = re.compile(r"\b(?:(?=[A-Z]*\d)[A-Z][A-Z0-9]{4,}|[0-9a-f][0-9a-f-]{19,})\b")
_UNKNOWN = "It is unknown whether this change was made. Do not repeat it; report that it needs checking."


@dataclass(frozen=True)
class ToolResult:
    message: Message
    changes: Sequence[Change] = ()
    found_nothing: bool = False


async def use_tool(
    run: Run, agent: str, tools: Sequence[Tool], call: ToolCall, key: str, show: Callable[[str], None]
) -> ToolResult | Pause:
    """`show` gets a line for people whenever the call starts on something."""
    verdict, title = run.state.verdicts.get(key), run.state.titles.get(key, call.name)
    is_write = key in run.state.titles or any(tool.writes and tool.name == call.name for tool in tools)

    subject = ""

    def called(outcome: CallOutcome, reason: str = "", url: str = "") -> Called:
        write = Write(
            tool=call.name,
            title=title,
            outcome=outcome,
            reason=one_line(for_people(reason), 200) if reason else "",
            url=url,
            subject=subject,
        )
        return Called(agent=agent, outcome=outcome, write=write if is_write else None)

    def plainly(text: str, change: Called) -> ToolResult:
        return ToolResult(Message(role="tool", call_id=call.id, text=text), [change])

    if key in run.state.unconfirmed_writes:
        return plainly(f"The call was interrupted. {_UNKNOWN}", called("unknown"))
    if verdict and not verdict.approved:
        comment = f" They said: {verdict.comment}" if verdict.comment else ""
        return plainly(
            f"The person denied this call, so it did not run.{comment}", called("refused", "it was denied")
        )
    if verdict and all(tool.name != call.name for tool in tools):
        reason = "its tool was switched off or unavailable"
        return plainly(f"{NEVER_RAN}It was approved, but did not run: {reason}.", called("refused", reason))
    try:
        tool, arguments = _find(tools, call)
        if names_in(call.arguments):
            arguments = {name: _with_links(value, run.links) for name, value in arguments.items()}
        subject = one_line(_subject(arguments), 120)
        if tool.writes:
            pending, needs_approval = await _check_write(tool, arguments, key)
            title = pending.title
            if run.request.confirm_writes and needs_approval and not verdict:
                _require_showable(arguments)
                return pending
            if verdict and pending.terms != run.state.terms.get(key, ""):
                raise AccessRefused("What it would touch has changed since it was shown for approval.")
    except ToolError as error:
        return plainly(f"{NEVER_RAN}{error}", called(_outcome_of(error), str(error)))

    await run.before_call()
    show(title if title != tool.name else _activity(tool, subject))
    changes: list[Change] = []
    if tool.is_personal and not run.state.is_personal:
        await run.journal.record(ActedAsAsker())
    if tool.writes:
        await run.journal.record(WriteBegan(key=key, tool=tool.name))
        if run.request.before_write:
            await run.request.before_write()
        changes.append(WriteEnded(key=key))
    async with run.tracer.span("tool", agent, tool.name) as event:
        event.input, event.writes = call.arguments, tool.writes
        try:
            output = await _within_deadline(run, agent, tool, arguments, key, show)
        except ApprovalNeeded as needed:
            asked = needed.preview
            return PendingWrite(
                key=key, tool=tool.name, arguments=arguments, summary=asked.summary, shown=asked.shown
            )
        except SignInNeeded as needed:
            return PendingSignIn(key=key, account=needed.account, terms=needed.terms, link=needed.link)
        except ToolError as error:
            event.error, event.output = type(error).__name__, str(error)
            if tool.writes and isinstance(error, OutcomeUnknown):
                return plainly(f"{clip(str(error), 1000)} {_UNKNOWN}", called("unknown"))
            output = ToolOutput(f"Error: {error}", links=(), found_nothing=True)
            changes.append(called(_outcome_of(error), str(error)))
        else:
            event.output = "[not stored]" if output.transient else output.text
            changes.append(called("done", url=output.sources[0].url if output.sources else ""))

    text = clip(output.text, min(LONGEST_RESULT, run.budget.context_tokens // 2))
    # A URL that only echoes the model's own arguments proves nothing.
    sent = json.dumps(arguments, ensure_ascii=False)
    links = [url for url in urls_in(text) if url not in sent] if output.links is None else output.links
    new_links = tuple(url for url in links if url not in run.state.links)
    sources, cite = tuple(output.sources), ""
    if run.request.check_answer and output.links is None and not sources and not tool.writes:
        sources = (Source(label=_activity(tool, subject), url=f"{UNLINKED}{run.state.id}/{quote(key)}"),)
        cite = name_of(sources[0].url)
    if output.memo:
        changes.append(Noted(memo=Memo(tool=tool.name, text=output.memo)))
    if new_links or sources:
        changes.append(Cited(links=new_links, sources=sources))
    message = Message(
        role="tool",
        call_id=call.id,
        text=render("tool_output", name=tool.name, text=text, cite=cite),
        images=tuple(output.images),
        transient=output.transient and not tool.writes,
        lasting=output.lasting,
    )
    if message.transient and not message.images:
        run.unstored_results.append(message.text)
    return ToolResult(message, changes, output.found_nothing)


def _with_links(value: object, links: Sequence[str]) -> object:
    """No tool needs to know of short names. One that leads nowhere may be an id of the tool's own."""
    if not isinstance(value, str):
        return value
    return by_name(links).get(value.strip("[] ")) or with_links(value, links, {}, keep_unknown=True)


async def _check_write(tool: Tool, arguments: Json, key: str) -> tuple[PendingWrite, bool]:
    """The write, and whether it needs approval."""
    preview = await tool.check(arguments)
    write = PendingWrite(key=key, tool=tool.name, arguments=arguments, is_personal=tool.is_personal)
    if not isinstance(preview, Preview):
        return write, True
    update = {name: getattr(preview, name) for name in ("summary", "shown", "terms", "tool_set")}
    return write.model_copy(update=update), preview.needs_approval


def _require_showable(arguments: Json) -> None:
    if len(json.dumps(arguments, ensure_ascii=False, indent=2)) > LONGEST_APPROVED_ARGUMENTS:
        raise ToolError(f"To be shown for approval, keep to {LONGEST_APPROVED_ARGUMENTS:,} characters.")


def _outcome_of(error: ToolError) -> CallOutcome:
    return "refused" if isinstance(error, AccessRefused) else "failed"


def _subject(arguments: Json) -> str:
    return next((value for value in arguments.values() if value and isinstance(value, str)), "")


def _activity(tool: Tool, subject: str) -> str:
    """Such as "Read channel: #alerts"."""
    action = as_words(tool.name)
    return one_line(f"{action}: {subject}" if subject and not _OPAQUE.search(subject) else action, 120)


def _find(tools: Sequence[Tool], call: ToolCall) -> tuple[Tool, Json]:
    tool = next((tool for tool in tools if tool.name == call.name), None)
    if tool is None:
        raise ToolError(
            f"There is no tool {call.name!r}. You have: {', '.join(t.name for t in tools) or 'none'}."
        )
    try:
        arguments = json.loads(call.arguments or "{}")
    except (ValueError, RecursionError) as error:
        raise ToolError(f"The arguments are not valid JSON: {error}") from None
    if not isinstance(arguments, dict):
        raise ToolError("The arguments must be a JSON object.")
    return tool, arguments


@dataclass
class _TaskModel:
    run: Run
    agent: str
    name: str

    async def complete(self, request: ModelRequest) -> Reply:
        return await self.run.call_model(self.agent, self.run.task_model, request)


async def _within_deadline(
    run: Run, agent: str, tool: Tool, arguments: Json, key: str, show: Callable[[str], None]
) -> ToolOutput:
    """The tool is a task of its own that we stop waiting for, so it cannot swallow the deadline."""
    is_allowed = key in run.state.verdicts
    model = _TaskModel(run, f"{agent}:{tool.name}", run.task_model.name)
    context = ToolContext(key, frozenset(run.links), show, is_allowed, model)
    task = asyncio.ensure_future(tool.run(arguments, context))
    try:
        done, _ = await asyncio.wait([task], timeout=None if tool.is_long else run.budget.tool_seconds)
    finally:
        task.cancel()
    if not done or task.cancelled():
        raise OutcomeUnknown(f"{tool.name} did not finish within {run.budget.tool_seconds:g} s.")
    try:
        return task.result()
    except (ToolError, SignInNeeded, ApprovalNeeded, OutOfBudget, Stopped):
        raise
    except Exception as error:
        log.exception("tool_crashed", tool=tool.name)
        # Only the type: an exception's text may quote a connection string or a key.
        raise OutcomeUnknown(f"{tool.name} crashed with {type(error).__name__}.") from None
