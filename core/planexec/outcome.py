"""How a task turned out. Its report makes a claim, and what its calls really did has the last word."""

import re
from collections.abc import Collection, Sequence

from core.planexec.result import CallOutcome, Outcome, Write

# First or last in the report, in whatever Markdown.
_CLAIM_LINE = re.compile(r"[^\w\n]*_*outcome[\s*_]*:(.*)", re.IGNORECASE)
_CLAIMS: dict[Outcome, str] = {
    "done": "done|completed?|success(ful)?",
    "partly done": "part(ly|ially)[ _]done|partial",
    "nothing found": "nothing[ _]found|not found",
    "refused": "refused|denied",
    "failed": "failed|not done",
}
# For a model that leaves the line out.
_OPENINGS: dict[Outcome, str] = {
    "nothing found": r"nothing (was )?(found|relevant)|(I )?found no|no (match|result|relevant)",
    "refused": r"refused|access\b[^.\n]{0,60}\b(refused|denied)",
}


def read_claim(report: str) -> tuple[Outcome, str]:
    """The outcome that a report claims, and the report without that claim."""
    lines = report.strip().split("\n")
    for index in (0, -1):
        if not (line := _CLAIM_LINE.match(lines[index])):
            continue
        for outcome, words in _CLAIMS.items():
            if claim := re.match(rf"[\W_]*({words})\b[*_`\s.,;:—–-]*", line[1], re.IGNORECASE):
                lines[index] = line[1][claim.end() :]
                return outcome, "\n".join(lines).strip() or outcome
        return "partly done", report  # it has not claimed to be done
    for outcome, words in _OPENINGS.items():
        if re.match(rf"\W*({words})", report, re.IGNORECASE):
            return outcome, report
    return "done", report


def judge(
    claim: Outcome, calls: Collection[CallOutcome], writes: Sequence[Write], *, was_to_write: bool
) -> tuple[Outcome, str]:
    """The outcome, and a caveat where the code knows better than the claim."""
    if undone := [write for write in writes if write.outcome != "done"]:
        last = undone[-1]
        if last.outcome == "unknown":
            return "partly done", f"{last.label} may or may not have gone through."
        caveat = f"{last.label} was not done: {last.reason.rstrip('.')}."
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
