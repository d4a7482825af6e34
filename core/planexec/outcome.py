"""How a task turned out. Its report makes a claim, and what its calls really did has the last word."""

import re
from collections.abc import Collection, Sequence
from typing import get_args

from core.planexec.result import CallOutcome, Outcome, Write

_CLAIM = re.compile(
    r"[\s*_#>]*outcome[\s*_]*:[\s*_`]*(?P<claim>[a-z _]*?)[*_`.]*[ \t\r]*(?:\n|\Z|[.,;:—–-] )", re.I
)
# For a model that leaves the line out.
_OPENINGS: dict[Outcome, re.Pattern[str]] = {
    "nothing found": re.compile(r"\W*(nothing\b|(I )?found no|no (match|result|message|relevant))", re.I),
    "refused": re.compile(r"\W*(refused|access\b[^.\n]{0,60}\b(refused|denied))", re.I),
}


def read_claim(report: str) -> tuple[Outcome, str]:
    """The outcome that a report claims, and the report without the line that claims it."""
    if found := _CLAIM.match(report):
        words = found["claim"].lower().replace("_", " ").replace("partially", "partly")
        outcome: Outcome
        for outcome in get_args(Outcome):
            if outcome == words:
                return outcome, report[found.end() :].strip() or outcome
    return next((each for each, opening in _OPENINGS.items() if opening.match(report)), "done"), report


def judge(
    claim: Outcome, calls: Collection[CallOutcome], writes: Sequence[Write], *, was_to_write: bool
) -> tuple[Outcome, str]:
    """The outcome, and a caveat where the code knows better than the claim."""
    if undone := [write for write in writes if write.outcome != "done"]:
        last = undone[-1]
        if last.outcome == "unknown":
            return "partly done", f"{last.title} may or may not have gone through."
        caveat = f"{last.title} was not done: {last.reason.rstrip('.')}."
        if len(undone) < len(writes):
            return "partly done", caveat
        return ("refused" if last.outcome == "refused" else "failed"), caveat
    if writes:
        return ("done" if claim == "done" else "partly done"), ""
    if calls and "done" not in calls and claim in ("done", "nothing found"):
        if "refused" in calls:
            return "refused", "Access was refused."
        return "failed", "None of its tool calls worked."
    if was_to_write and claim == "done":
        return "partly done", "No change was made."
    return claim, ""
