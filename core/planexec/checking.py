"""Checking a run's answer against what its tools returned. A task's own report is no evidence."""

from collections.abc import Sequence

from core.checks import Checked, Evidence, Miss, check
from core.models.types import Message
from core.planexec.prompts import render
from core.planexec.run import Run
from core.planexec.state import PLANNER, Ending
from core.references import by_name, mentioned_in

RECHECK = "Code has checked that answer"  # how the message starts that gives the writer its one more try
_SEARCHED = "A search for"
_RESULT_STARTS = ("<tool_output", _SEARCHED)
_MOST_MISSES = 12


def checked(run: Run, answer: str) -> Checked:
    return check(answer, _evidence(run))


def how_to_mend(run: Run, answer: str) -> str:
    """For the answer's writer. Empty if nothing is amiss."""
    if not run.request.check_answer or not (misses := checked(run, answer).misses):
        return ""
    evidence = _evidence(run)
    names = dict.fromkeys(name for each in misses for name in each.cites)
    sources = [text.text for name in names if name not in evidence.wholes and (text := evidence.source(name))]
    return render("recheck", opening=RECHECK, misses=misses[:_MOST_MISSES], sources="\n".join(sources)[:6000])


def concluded(run: Run, ending: Ending) -> Ending:
    """With what is still amiss, and what the answer rests on."""
    if not run.request.check_answer or not ending.text:
        return ending
    found, urls = checked(run, ending.text), by_name(run.links)
    calls = (
        call for messages in run.state.transcripts.values() for each in messages for call in each.tool_calls
    )
    has_searched = any(call.name == run.request.search_tool for call in calls) or any(
        _is_a_result(each) and each.text.startswith(_SEARCHED)
        for messages in run.state.transcripts.values()
        for each in messages
    )
    return ending.model_copy(
        update={
            "unconfirmed": tuple(map(_in_words, found.misses[:_MOST_MISSES])),
            "also_from": tuple(urls[name] for name in found.also_from if name in urls),
            "has_searched": has_searched,
        }
    )


def is_sure(run: Run, ending: Ending) -> bool:
    """Its answer cites something that a tool has returned or a note has said, and passes the checks."""
    citable: Sequence[str] = [*run.state.sources, *mentioned_in(run.request.notes, run.links)]
    return (
        ending.status == "completed" and not ending.unconfirmed and bool(mentioned_in(ending.text, citable))
    )


def _in_words(miss: Miss) -> str:
    what = f"the quotation “{miss.written}”" if miss.kind == "quotation" else miss.written
    return f"{what} (not in {'the source that I cite for it' if miss.cites else 'what I read'})"


def _is_a_result(message: Message) -> bool:
    """A model's own words may well begin as one does."""
    return message.role != "assistant" and message.text.startswith(_RESULT_STARTS)


def _evidence(run: Run) -> Evidence:
    request, state = run.request, run.state
    results, is_whole = list(run.unstored_results), True
    given = [request.system_prompt, request.notes, *(each.text for each in run.journal.conversation.history)]
    given += request.tool_guides.values()
    asked = [request.user_input, *(each.text for each in state.corrections)]
    unstored = 0
    for agent, messages in state.transcripts.items():
        for at, message in enumerate(messages):
            unstored += message.transient
            if _is_a_result(message):
                results.append(message.text)
            elif message.role == "assistant":
                given += [call.arguments for call in message.tool_calls if call.name == request.search_tool]
            elif "<summary_so_far>" in message.text or (
                agent == PLANNER and (at == 0 or "<answers>" in message.text)
            ):
                given.append(message.text)
                is_whole &= "<summary_so_far>" not in message.text
    # Nothing tells what a picture says, or a result that was not stored and has been lost in a crash.
    is_whole &= unstored <= len(run.unstored_results)
    return Evidence(results, given, "\n".join(asked), is_whole=is_whole)
