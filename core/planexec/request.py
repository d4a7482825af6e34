"""What a host gives to a run."""

import asyncio
from collections.abc import Awaitable, Callable, Mapping, Sequence
from dataclasses import dataclass, field

from pydantic import BaseModel

from core.planexec.plan import Answer, Question
from core.planexec.sink import Sink
from core.planexec.trace import TraceEvent
from core.tools import Tool


class OutOfBudget(Exception):
    """No further call may start. The text is the reason that people are shown."""


@dataclass(frozen=True)
class Budget:
    planner_loop_max: int = 8
    sub_agent_loop_max: int = 20
    hub_wakes_max: int = 10
    tokens: int = 2_000_000
    seconds: float = 900
    tool_seconds: float = 120
    context_tokens: int = 128_000


class Correction(BaseModel, frozen=True):
    id: str
    text: str
    links: tuple[str, ...] = ()


class Control:
    """Reaches into a run while it works."""

    def __init__(self) -> None:
        self.stopped = asyncio.Event()
        self.corrections: asyncio.Queue[Correction] = asyncio.Queue()

    def stop(self) -> None:
        self.stopped.set()

    def correct(self, id: str, text: str, links: Sequence[str] = ()) -> None:
        """Taken in while tasks run. `RunResult.corrections` tells whether it came in time."""
        self.corrections.put_nowait(Correction(id=id, text=text, links=tuple(links)))


@dataclass(frozen=True, kw_only=True)
class RunRequest:
    history_key: str
    trace_id: str  # names the run: the same id again goes on from its last checkpoint
    user_input: str
    system_prompt: str
    language: str = "the language of the request"
    situation: str = ""  # who asks, where and when; every agent reads it
    background: str = ""  # other people's words; the planner reads it
    about: str = ""  # the part of the background that the request is about; tasks read it too
    notes: str = ""  # read by the planner and the answer's writer, and never stored, so it can be taken back
    links: Sequence[str] | None = None  # URLs that people supplied; None: all in the input and background
    metadata: Mapping[str, str] = field(default_factory=dict)
    trace_handler: Callable[[TraceEvent], Awaitable[None]] | None = None

    known_tools: Mapping[str, str] = field(default_factory=dict)  # tool-set id to description
    tool_resolver: Callable[[Sequence[str]], Sequence[Tool]] | None = None
    tool_guides: Mapping[str, str] = field(default_factory=dict)  # by tool-set id, for whoever gets that set
    skills: Sequence[str] = ()  # the tool sets whose guide the planner may ask to read
    planner_tools: Sequence[Tool] = ()
    use_planner: bool = True  # without it, the answer's writer gets every tool and does all the work
    allow_direct: bool = False
    search_tool: str = ""  # the name of a tool that takes a `query`; a direct answer may start with it
    allow_silence: bool = False  # the planner may end the run with no answer
    silence_rule: str = ""  # when it should; by default, for a message that asks nothing of the assistant
    # The plan's schema is the same in every round, since a server's prompt cache starts with it. The round's
    # note says what may be chosen, and a reply that chooses something else gets the exact schema.
    steady_schema: bool = False
    check_answer: bool = False  # against what was read, with one more try for its writer
    # It starts with a search for the request, and is silent unless that finds something and its answer is
    # sure.
    only_if_sure: bool = False
    allow_sub_agent_writes: bool = False
    confirm_writes: bool = False  # pause for a Verdict before each write

    allow_question: bool = False
    # Returns the answers, or None to end the run with the question.
    on_question: Callable[[Question], Awaitable[Sequence[Answer] | None]] | None = None
    check_question: Callable[[Question], None] | None = None  # a ValueError goes back to the planner

    sink: Sink = field(default_factory=Sink)
    on_draft: Callable[[str], None] | None = None  # the answer so far; it may start over
    control: Control | None = None
    before_call: Callable[[], Awaitable[None]] | None = None  # may raise OutOfBudget, or stop the run
    # For a history that saves late: that a write has begun must be stored before the write is made.
    before_write: Callable[[], Awaitable[None]] | None = None
    # An approved write is still made, and the run then falls back with this reason.
    no_model_because: str = ""

    def __post_init__(self) -> None:
        for name in ("history_key", "trace_id", "user_input", "system_prompt", "language"):
            if not getattr(self, name).strip():
                raise ValueError(f"RunRequest.{name} is required")
        if self.allow_question and not self.on_question:
            raise ValueError("RunRequest.allow_question needs on_question")
        if self.known_tools and not self.tool_resolver:
            raise ValueError("RunRequest.known_tools needs a tool_resolver")

    def tools_for(self, ids: Sequence[str]) -> list[Tool]:
        known = [id for id in ids if id in self.known_tools]
        tools = self.tool_resolver(known) if self.tool_resolver else ()
        return [tool for tool in tools if self.allow_sub_agent_writes or not tool.writes]

    def usable_tool_sets(self) -> dict[str, list[Tool]]:
        """Prompts are written from this, so they never promise a tool that is withheld."""
        return {id: tools for id in self.known_tools if (tools := self.tools_for([id])) or id in self.skills}

    def guides_for(self, ids: Sequence[str]) -> dict[str, str]:
        return {id: guide for id in ids if (guide := self.tool_guides.get(id))}


def set_with_reader(tool_sets: Mapping[str, Sequence[Tool]], name: str) -> str | None:
    """The id of the tool set that has a tool of this name which only reads."""
    for id, tools in tool_sets.items():
        if any(tool.name == name and not tool.writes for tool in tools):
            return id
    return None
