"""What a run has found so far, put into words for a model or for a person."""

from collections.abc import Sequence

from core.models import Message, ToolCall
from core.planexec.plan import Task
from core.planexec.prompts import render, without_our_tags
from core.planexec.result import Phase, TaskResult
from core.planexec.state import DIRECT, PLANNER, Remembered, RunState
from core.references import NAMED_BLOCK, mentioned_in, names_in
from core.text import clip

SUMMARY_BYTES = 8192
_GUIDE = "<guide for="
_MOST_QUOTED = 12_000
_LONGEST_QUOTE = 1200


def as_summary(text: str) -> str:
    if len(text.encode()) <= SUMMARY_BYTES:
        return text
    note = "\n[cut at 8 KiB]"
    return text.encode()[: SUMMARY_BYTES - len(note)].decode(errors="ignore") + note


def notes(run: RunState, agent: str) -> str:
    """The latest tool results of an agent that wrote no report."""
    results = [m.text for m in run.transcripts.get(agent, []) if m.role == "tool" and not m.transient]
    return as_summary("\n".join(clip(without_our_tags(text), 1500) for text in results[-5:]))


def unfinished(run: RunState, phase: Phase, task: Task) -> TaskResult:
    agent = phase.agent(task.id)
    return TaskResult(
        id=task.id,
        title=task.title,
        acceptance_criteria=task.acceptance_criteria,
        status="cancelled",
        summary=notes(run, agent),
        loops_used=run.turns.get(agent, 0),
    )


def results_so_far(run: RunState, phase: Phase) -> list[TaskResult]:
    results = [phase.result_of(task.id) or unfinished(run, phase, task) for task in phase.tasks]
    return [with_its_writes(run, phase, each) for each in results]


def with_its_writes(run: RunState, phase: Phase, result: TaskResult) -> TaskResult:
    """A task that was stopped, or failed, may have made its change first."""
    made = [each.label for each in run.writes.get(phase.agent(result.id), ()) if each.outcome == "done"]
    if result.status == "completed" or not made:
        return result
    return result.model_copy(
        update={"outcome": "partly done", "caveat": f"Done before it ended: {made[-1]}."}
    )


def unreported(run: RunState) -> str:
    """Results and corrections that are not in the planner's transcript yet."""
    phase = run.open_phase
    answered = run.ending is not None and run.ending.status == "completed"
    return render(
        "report",
        results=results_so_far(run, phase) if phase else [],
        ended={result.id for result in phase.results} if phase else set(),
        direct_notes="" if answered else notes(run, DIRECT),
        corrections=run.corrections[run.corrections_reported :],
    )


def cited_messages(run: RunState) -> str:
    """The messages that the tasks' reports cite, as the tools gave them."""
    quotes: dict[str, str] = {}
    for phase in run.phases:
        for result in phase.results:
            transcript = run.transcripts.get(phase.agent(result.id), [])
            read = "\n".join(m.lasting if m.transient else m.text for m in transcript if m.role == "tool")
            messages = {found[1]: found[0] for found in NAMED_BLOCK.finditer(read)}
            quotes |= {name: messages[name] for name in names_in(result.summary) if name in messages}
    return clip("\n".join(clip(quote, _LONGEST_QUOTE) for quote in quotes.values()), _MOST_QUOTED)


def has_read_guide(run: RunState, tool_set: str) -> bool:
    return any(message.text.startswith(f'{_GUIDE}"{tool_set}">') for message in run.transcripts[PLANNER])


def found_anything(run: RunState) -> bool:
    results = (result for phase in run.phases for result in results_so_far(run, phase))
    return any(result.summary for result in results) or bool(notes(run, DIRECT))


def digest(run: RunState) -> str:
    """The finished tasks' reports, for when no model can be asked to write an answer."""
    done = [result for phase in run.phases for result in phase.results if result.status == "completed"]
    return "\n\n".join(f"**{result.title}**\n\n{result.summary}" for result in done)


def _without_guide(message: Message) -> Message:
    """A runbook is for one request. A later one that needs it reads it again."""
    if not message.text.startswith(_GUIDE):
        return message
    return Message(role="user", text="[The runbook was shown here.]", scaffold=True)


def remember(run: RunState) -> Remembered:
    messages = [_without_guide(message) for message in run.transcripts.get(PLANNER, [])]
    messages += [
        Message(role="tool", call_id=call.id, text="The run ended before this call did.")
        for _, call in unanswered_calls(messages)
    ]
    rest = unreported(run)
    if run.is_personal:  # other people's runs read this, and may know only what was posted
        messages = messages[:1]
        rest = render("report", results=[], ended=set(), direct_notes="", corrections=run.corrections)
    memos = () if run.is_personal else tuple(run.memos)
    closing = render("closing", unreported=rest, ending=run.ending, memos=memos)
    messages.append(Message(role="user", text=closing))
    everything = "\n".join(message.text for message in messages)
    return Remembered(
        run_id=run.id,
        messages=tuple(messages),
        links=tuple(mentioned_in(everything, run.links)),
        memos=memos,
        shortfall=run.shortfall,
    )


def unanswered_calls(messages: Sequence[Message]) -> list[tuple[int, ToolCall]]:
    """Each with its position in its turn. Results come in that order; ids may repeat on some servers."""
    for answered, message in enumerate(reversed(messages)):
        if message.role != "tool":
            return list(enumerate(message.tool_calls))[answered:]
    return []
