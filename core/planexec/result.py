"""What a run gives back."""

from collections.abc import Sequence
from dataclasses import dataclass
from typing import Any, Literal

from pydantic import BaseModel

from core.models.types import Fallback
from core.planexec.plan import Question, Task
from core.text import as_words
from core.tools import Source
from core.types import Json

Status = Literal["completed", "fallback", "stopped", "awaiting_approval"]
TaskStatus = Literal["completed", "failed", "cancelled"]
Outcome = Literal["done", "partly done", "nothing found", "refused", "failed"]
CallOutcome = Literal["done", "refused", "failed", "unknown"]


class TaskResult(BaseModel, frozen=True):
    id: str
    title: str
    acceptance_criteria: str
    status: TaskStatus
    summary: str = ""
    error: str = ""
    loops_used: int = 0
    loops_allowed: int = 0
    outcome: Outcome | None = None  # of a task that reported; `status` only says that its worker stopped
    caveat: str = ""  # what the code knows was not done, whatever the report says


class Phase(BaseModel):
    number: int
    tasks: tuple[Task, ...]
    results: list[TaskResult] = []  # in plan order

    def result_of(self, task_id: str) -> TaskResult | None:
        return next((result for result in self.results if result.id == task_id), None)

    def agent(self, task_id: str) -> str:
        return f"task:{self.number}:{task_id}"

    @property
    def hub(self) -> str:
        return f"hub:{self.number}"


class PendingWrite(BaseModel, frozen=True):
    """A call that runs, with exactly these arguments, if it is approved."""

    key: str
    tool: str
    arguments: Json
    summary: str = ""
    shown: Json | None = None  # the arguments as people read them, where that differs
    is_personal: bool = False  # see Tool.is_personal; nobody may approve it for the asker
    terms: str = ""  # see Preview for these two
    tool_set: str = ""

    @property
    def title(self) -> str:
        return self.summary or self.tool


class PendingSignIn(BaseModel, frozen=True):
    """A call that has raised SignInNeeded. A Verdict lets the run go on, as for a write."""

    key: str
    account: str
    terms: str
    link: str = ""


Pause = PendingWrite | PendingSignIn


class Write(BaseModel, frozen=True):
    """What became of a write. It comes from the code that made the call, and never from a model."""

    tool: str
    title: str
    outcome: CallOutcome
    reason: str = ""  # why it was not done
    url: str = ""
    subject: str = ""  # its first argument, which tells another try from another write

    @property
    def label(self) -> str:
        """For people. A write that failed its check has no title yet."""
        if self.title != self.tool:
            return self.title
        return (
            as_words(self.tool) if self.outcome in ("done", "unknown") or "__" in self.tool else "That change"
        )


class Verdict(BaseModel, frozen=True):
    key: str
    approved: bool
    comment: str = ""


@dataclass(frozen=True)
class RunResult:
    status: Status
    text: str
    data: Any  # an instance of the output class, after a structured run
    direct: bool
    phases: list[Phase]
    fallback_reason: str
    question: Question | None
    pending_write: PendingWrite | None
    unknown_writes: list[str]  # tools that were started and may or may not have acted
    corrections: list[str]  # the ids of those that the run took in
    links: list[str]  # URLs that came from a person or a tool result
    sources: list[Source]
    tools_unused: bool  # tools were handed out and none was called, so the answer may be made up
    refused_tools: Sequence[str] = ()  # the model server would not take their definitions
    fallback_model: Fallback | None = None  # if another model answered any of its calls
    writes: Sequence[Write] = ()  # those that were made, denied or tried in vain
    silent: bool = False  # the planner chose not to answer
    sign_in: PendingSignIn | None = None
    cited: Sequence[str] = ()  # those of the links that the text gives, in its order
    # These three need `check_answer`.
    also_from: Sequence[str] = ()  # the sources that it rests on without citing them
    unconfirmed: Sequence[str] = ()  # what the check could not find, in words for people
    has_searched: bool = False
    was_remark: bool = False  # it was silent, or failed before the planner could tell whether to be

    @property
    def waits_for(self) -> Question | Pause | None:
        return self.question or self.pending_write or self.sign_in

    @property
    def ended_with_question(self) -> bool:
        return self.question is not None
