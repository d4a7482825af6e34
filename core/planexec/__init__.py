"""planexec: plan, run tasks in parallel, replan, answer. A library that needs neither Slack nor Redis."""

from core.planexec.journal import HistoryRepository, MemoryHistory
from core.planexec.plan import Answer, Question, QuestionItem, Task
from core.planexec.request import Budget, Control, OutOfBudget, RunRequest
from core.planexec.result import PendingWrite, Phase, RunResult, TaskResult, Verdict
from core.planexec.runner import Runner, UnknownRun
from core.planexec.sink import Sink
from core.planexec.trace import MemoryTraces, TraceEvent, TraceRepository

__all__ = [
    "Answer",
    "Budget",
    "Control",
    "HistoryRepository",
    "MemoryHistory",
    "MemoryTraces",
    "OutOfBudget",
    "PendingWrite",
    "Phase",
    "Question",
    "QuestionItem",
    "RunRequest",
    "RunResult",
    "Runner",
    "Sink",
    "Task",
    "TaskResult",
    "TraceEvent",
    "TraceRepository",
    "UnknownRun",
    "Verdict",
]
