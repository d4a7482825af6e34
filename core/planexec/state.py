"""A run's whole state as one value, and the small changes that build it.

A checkpoint stores only the change. Recovery applies the stored changes again.
"""

from typing import Annotated, Literal

from pydantic import BaseModel, Field, TypeAdapter

from core.models import Message
from core.models.types import Fallback
from core.planexec.plan import Decision
from core.planexec.request import Correction
from core.planexec.result import (
    CallOutcome,
    PendingSignIn,
    PendingWrite,
    Phase,
    Status,
    TaskResult,
    Verdict,
    Write,
)
from core.records import Record
from core.steering.mail import Mail, Mailbox
from core.tools import Source

PLANNER, DIRECT, FINAL = "planner", "direct", "final"
MOST_MEMOS = 5
NEVER_RAN = "Error: "  # how the result of a call starts that reached no tool
LOADED = "Loaded"  # and of one that only asked for tools


class Ending(BaseModel, frozen=True):
    status: Status
    text: str = ""
    reason: str = ""
    asked: bool = False
    silent: bool = False
    pending_write: PendingWrite | None = None
    sign_in: PendingSignIn | None = None
    # See RunResult for these.
    unconfirmed: tuple[str, ...] = ()
    also_from: tuple[str, ...] = ()
    has_searched: bool = False


class Memo(BaseModel, frozen=True):
    """See ToolOutput.memo."""

    tool: str
    text: str


class RunState(BaseModel):
    id: str
    transcripts: dict[str, list[Message]] = {}
    turns: dict[str, int] = {}  # model turns by agent; compaction does not lower them
    round: int = 0
    planner_calls: int = 0
    decision: Decision | None = None  # being carried out; None means that the planner is next
    phases: list[Phase] = []
    tokens: int = 0
    seconds: float = 0
    shortfall: float = 0  # of the estimate for the planner's latest call, if it has made one
    used_tools: bool = False
    is_personal: bool = False  # see Tool.is_personal
    refused_tools: list[str] = []
    fallback: Fallback | None = None  # the first of its calls that another model answered
    links: dict[str, None] = {}  # an ordered set
    sources: dict[str, str] = {}  # URL to label
    memos: list[Memo] = []  # the latest
    mailboxes: dict[str, Mailbox] = {}
    corrections: list[Correction] = []
    corrections_reported: int = 0
    hub_wakes: int = 0
    wrap_up: str | None = None
    verdicts: dict[str, Verdict] = {}
    unconfirmed_writes: dict[str, str] = {}  # call key to tool name
    titles: dict[str, str] = {}  # by call key, for writes that a person has ruled on
    terms: dict[str, str] = {}  # likewise
    call_outcomes: dict[str, set[CallOutcome]] = {}  # by agent
    writes: dict[str, list[Write]] = {}  # by agent
    retries: int = 0
    may_be_remark: bool = False  # its request may ask nothing
    ending: Ending | None = None

    @property
    def has_failed(self) -> bool:
        return self.ending is not None and self.ending.status == "fallback"

    @property
    def was_remark(self) -> bool:
        """As far as is known: the planner chose silence, or could not be asked."""
        was_not_read = self.has_failed and not self.decision and not self.phases
        return self.may_be_remark and (was_not_read or bool(self.ending and self.ending.silent))

    @property
    def is_waiting(self) -> bool:
        return self.ending is not None and (self.ending.asked or self.ending.status == "awaiting_approval")

    @property
    def open_phase(self) -> Phase | None:
        """The phase whose results the planner has not been given yet."""
        return self.phases[-1] if self.decision and self.decision.tasks else None

    @property
    def every_task_failed(self) -> bool:
        statuses = {result.status for phase in self.phases for result in phase.results}
        return statuses == {"failed"}

    @property
    def last_phase_failed(self) -> bool:
        """In any of its tasks."""
        results = self.phases[-1].results if self.phases else []
        return any(each.status == "failed" or each.outcome in ("failed", "refused") for each in results)

    @property
    def all_writes(self) -> list[Write]:
        return [write for of_agent in self.writes.values() for write in of_agent]

    def mailbox(self, agent: str) -> Mailbox:
        return self.mailboxes.get(agent) or Mailbox()


class Said(Record):
    """An agent's transcript keeps its first `keep` messages and gains these."""

    kind: Literal["said"] = "said"
    agent: str
    keep: int
    messages: tuple[Message, ...]
    turns: int
    tokens: int
    seconds: float
    shortfall: float = 0

    def apply(self, run: RunState) -> None:
        if self.agent == PLANNER:
            run.shortfall = self.shortfall
        run.transcripts.setdefault(self.agent, [])[self.keep :] = self.messages
        run.turns[self.agent] = self.turns
        if not self.agent.startswith("hub:"):  # whose tools only route mail
            results = [message.text for message in self.messages if message.role == "tool"]
            run.used_tools |= any(not text.startswith((NEVER_RAN, LOADED)) for text in results)
        run.tokens, run.seconds = self.tokens, self.seconds


class Planned(Record):
    kind: Literal["planned"] = "planned"
    decision: Decision | None  # None: the reply was invalid

    def apply(self, run: RunState) -> None:
        run.planner_calls += 1
        if self.decision:
            run.round += 1
            run.decision = self.decision
            if self.decision.tasks:
                run.phases.append(Phase(number=len(run.phases) + 1, tasks=self.decision.tasks))


class TaskEnded(Record):
    kind: Literal["task_ended"] = "task_ended"
    result: TaskResult

    def apply(self, run: RunState) -> None:
        phase = run.phases[-1]
        order = [task.id for task in phase.tasks]
        phase.results = sorted([*phase.results, self.result], key=lambda result: order.index(result.id))


class Reported(Record):
    """The planner has been given a phase's results, or the skill that it asked for."""

    kind: Literal["reported"] = "reported"

    def apply(self, run: RunState) -> None:
        run.decision = None
        run.corrections_reported = len(run.corrections)


class Answered(Record):
    kind: Literal["answered"] = "answered"

    def apply(self, run: RunState) -> None:
        run.decision, run.ending, run.planner_calls = None, None, 0


class Cited(Record):
    kind: Literal["cited"] = "cited"
    links: tuple[str, ...]
    sources: tuple[Source, ...] = ()

    def apply(self, run: RunState) -> None:
        run.links |= dict.fromkeys([*self.links, *(source.url for source in self.sources)])
        run.sources |= {each.url: each.label for each in self.sources if each.url not in run.sources}


class Noted(Record):
    kind: Literal["noted"] = "noted"
    memo: Memo

    def apply(self, run: RunState) -> None:
        run.memos = [*(each for each in run.memos if each != self.memo), self.memo][-MOST_MEMOS:]


class FellBack(Record):
    kind: Literal["fell_back"] = "fell_back"
    to: Fallback

    def apply(self, run: RunState) -> None:
        run.fallback = self.to


class ActedAsAsker(Record):
    kind: Literal["acted_as_asker"] = "acted_as_asker"

    def apply(self, run: RunState) -> None:
        run.is_personal = True


class Corrected(Record):
    kind: Literal["corrected"] = "corrected"
    correction: Correction

    def apply(self, run: RunState) -> None:
        run.corrections.append(self.correction)
        run.links |= dict.fromkeys(self.correction.links)


class Mailed(Record):
    kind: Literal["mailed"] = "mailed"
    to: str
    mail: Mail

    def apply(self, run: RunState) -> None:
        run.mailboxes.setdefault(self.to, Mailbox()).mail.append(self.mail)


class MailRead(Record):
    kind: Literal["mail_read"] = "mail_read"
    agent: str
    count: int

    def apply(self, run: RunState) -> None:
        run.mailboxes[self.agent].read += self.count


class HubWoke(Record):
    kind: Literal["hub_woke"] = "hub_woke"

    def apply(self, run: RunState) -> None:
        run.hub_wakes += 1


class WrapUp(Record):
    kind: Literal["wrap_up"] = "wrap_up"
    summary: str

    def apply(self, run: RunState) -> None:
        run.wrap_up = self.summary


class Ruled(Record):
    kind: Literal["ruled"] = "ruled"
    verdict: Verdict

    def apply(self, run: RunState) -> None:
        run.verdicts[self.verdict.key] = self.verdict
        if run.ending and run.ending.pending_write:
            run.titles[self.verdict.key] = run.ending.pending_write.title
            run.terms[self.verdict.key] = run.ending.pending_write.terms
        run.ending = None


class WriteBegan(Record):
    kind: Literal["write_began"] = "write_began"
    key: str
    tool: str

    def apply(self, run: RunState) -> None:
        run.unconfirmed_writes[self.key] = self.tool


class WriteEnded(Record):
    kind: Literal["write_ended"] = "write_ended"
    key: str

    def apply(self, run: RunState) -> None:
        del run.unconfirmed_writes[self.key]


class Called(Record):
    kind: Literal["called"] = "called"
    agent: str
    outcome: CallOutcome
    write: Write | None = None

    def apply(self, run: RunState) -> None:
        run.call_outcomes.setdefault(self.agent, set()).add(self.outcome)
        if self.write:
            # An attempt that failed no longer matters once the same thing is tried again.
            earlier = run.writes.get(self.agent, [])
            kept = [each for each in earlier if not _is_superseded(each, self.write)]
            run.writes[self.agent] = [*kept, self.write]


def _is_superseded(earlier: Write, later: Write) -> bool:
    is_same_write = earlier.tool == later.tool and earlier.subject in (later.subject, "")
    return earlier.outcome == "failed" and is_same_write


class Retried(Record):
    """A failed run gets a fresh budget. What had finished stays finished."""

    kind: Literal["retried"] = "retried"

    def apply(self, run: RunState) -> None:
        run.retries += 1
        run.ending, run.planner_calls, run.tokens, run.seconds = None, 0, 0, 0
        if run.phases and (run.decision is None or (run.decision.finalize and run.every_task_failed)):
            last = run.phases[-1]
            finished = [result for result in last.results if result.status != "failed"]
            if finished != last.results:
                last.results, run.decision = finished, Decision(tasks=last.tasks)


Change = (
    Said
    | Planned
    | TaskEnded
    | Reported
    | Answered
    | Cited
    | Noted
    | FellBack
    | ActedAsAsker
    | Corrected
    | Mailed
    | MailRead
    | HubWoke
    | WrapUp
    | Ruled
    | WriteBegan
    | WriteEnded
    | Called
    | Retried
)


class Remembered(Record):
    """An earlier run, as the planner's conversation goes on to hold it."""

    kind: Literal["remembered"] = "remembered"
    run_id: str
    messages: tuple[Message, ...]
    links: tuple[str, ...] = ()
    memos: tuple[Memo, ...] = ()
    is_summary: bool = False
    shortfall: float = 0


class Checkpoint(Record):
    """A whole run. A parked one waits for a person while the conversation goes on without it."""

    kind: Literal["checkpoint"] = "checkpoint"
    run: RunState
    parked: bool = False


Entry = Remembered | Checkpoint | Change
ENTRY: TypeAdapter[Entry] = TypeAdapter(Annotated[Entry, Field(discriminator="kind")])
