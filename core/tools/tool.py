"""What a tool is, and how a typed function becomes one."""

import asyncio
import inspect
import re
from collections.abc import Awaitable, Callable, Collection, Iterable, Sequence
from concurrent.futures import ThreadPoolExecutor
from contextvars import copy_context
from dataclasses import dataclass, replace
from functools import partial
from typing import Any, get_type_hints, overload

from pydantic import BaseModel, ConfigDict, ValidationError, create_model
from pydantic_core import to_json

from core.models.types import Model, ToolSpec
from core.references import UNLINKED, name_of
from core.text import explain
from core.types import Json

TOOL_NAME = re.compile(r"[A-Za-z0-9_-]{1,64}")
_NAMES_A_TOOL = re.compile(r"`[a-z]+`|\b(with|[Ss]ee|[Uu]se|[Cc]all) [a-z]+_+[a-z_]+\b(?!@)")
THREADS_PER_TOOL = 32


class ToolError(Exception):
    """A failure that the model should read and can act on."""


class OutcomeUnknown(ToolError):
    """The call may or may not have taken effect."""


class AccessRefused(ToolError):
    """The asker may not have this, so trying another way is pointless."""


@dataclass
class SignInNeeded(Exception):
    """The run pauses until the asker has signed in, or without a `link`, has allowed their account's use.

    The call is then made again, with `ToolContext.is_allowed`. A tool that writes must not raise this,
    since the write's approval would pass for that consent.
    """

    account: str
    terms: str
    link: str = ""


@dataclass(frozen=True)
class Preview:
    """A write as its approver sees it. A tool's `check` may return one."""

    summary: str  # such as "Post in #support"
    shown: Json | None  # with names in place of ids, and exactly the text that will go out
    needs_approval: bool = True  # False if the person has themselves spelled out exactly this
    # What an approval rests on besides the arguments, such as the text that will be replaced. If the check
    # gives other terms after the approval, the write is refused.
    terms: str = ""
    tool_set: str = ""  # whose rules of approval apply


@dataclass
class ApprovalNeeded(Exception):
    """For a call that changes nothing, but costs much. Once approved, it is made again with `is_allowed`."""

    preview: Preview


class Source(BaseModel, frozen=True):
    label: str
    url: str


@dataclass(frozen=True)
class ToolOutput:
    text: str
    sources: Sequence[Source] = ()
    links: Sequence[str] | None = None  # the URLs that this result vouches for; None: all in its text
    images: Sequence[str] = ()  # data URLs
    transient: bool = False  # kept out of checkpoints and traces
    lasting: str = ""  # of a transient text, the part that may be stored, for the answer's writer to quote
    found_nothing: bool = False  # of a search: no hit is a good one
    memo: str = ""  # how to get this result again. Later turns, and later tasks with this tool, are told

    def cited(self, source: Source) -> "ToolOutput":
        name = f"[{name_of(source.url)}]" if source.url.startswith(UNLINKED) else source.url
        return replace(self, text=f"Source: {name}\n{self.text}", sources=[source])


@dataclass(frozen=True)
class ToolContext:
    """A function receives this through a parameter of this type, which the model does not see."""

    call_key: str  # names this call within its run, and is the same after recovery
    links: Collection[str] = ()  # URLs that a person or a tool result has supplied
    # Tells people what the call is doing. It works only from async tools.
    show: Callable[[str], None] = lambda line: None
    is_allowed: bool = False  # the asker has said yes to this call's SignInNeeded or ApprovalNeeded
    model: Model | None = None  # the tasks' model. Its calls count as the run's own


@dataclass(frozen=True)
class Tool(ToolSpec):
    run: Callable[[Json, ToolContext], Awaitable[ToolOutput]]
    # Raises ToolError. It runs before anyone is asked to approve a call that could only fail.
    check: Callable[[Json], Awaitable[object]]
    writes: bool = True
    is_personal: bool = False  # it acts with the asker's own account
    is_long: bool = False  # only the run's own time limit ends it


@dataclass(frozen=True)
class ToolSet:
    id: str
    description: str
    tools: Sequence[Tool]
    guide: str = ""  # how to use it, for whoever is given the set
    is_skill: bool = False  # its guide is a runbook, which the planner may read before it plans


def for_people(refusal: str) -> str:
    """A ToolError's text is for the model. This drops the argument's name, and advice on tools."""
    text = re.sub(r"^(\w+: )?(refused, because )?", "", refusal.strip())
    is_about_the_call = text.startswith(("Wrong arguments", "The arguments", "There is no tool"))
    sentences = [] if is_about_the_call else re.split(r"(?<=\.) ", text)
    plain = [each for each in sentences if not _NAMES_A_TOOL.search(each)]
    return " ".join(plain) or "it could not be done as I proposed it"


def resolver(sets: Iterable[ToolSet]) -> Callable[[Sequence[str]], list[Tool]]:
    """Turn tool-set ids into tools. Unknown ids are dropped."""
    by_id = {tool_set.id: tool_set for tool_set in sets}
    return lambda ids: [each for id in dict.fromkeys(ids) if id in by_id for each in by_id[id].tools]


@overload
def tool(function: Callable[..., Any], /, *, writes: bool = True) -> Tool: ...
@overload
def tool(*, writes: bool = True) -> Callable[[Callable[..., Any]], Tool]: ...
def tool(
    function: Callable[..., Any] | None = None, /, *, writes: bool = True
) -> Tool | Callable[[Callable[..., Any]], Tool]:
    """Make a tool of a typed function, plain or async. It counts as a write unless `writes=False`."""
    if function is None:
        return lambda later: tool(later, writes=writes)
    spec, shape, context_names = _signature(function)
    threads = None
    if not inspect.iscoroutinefunction(function):
        # Its own, so that a tool that blocks holds up only its own calls.
        threads = ThreadPoolExecutor(THREADS_PER_TOOL, thread_name_prefix=spec.name)

    async def check(arguments: Json) -> Json:
        try:
            return dict(shape.model_validate(arguments))
        except ValidationError as error:
            raise ToolError(f"Wrong arguments. {explain(error)}") from None

    async def run(arguments: Json, context: ToolContext) -> ToolOutput:
        values = await check(arguments) | dict.fromkeys(context_names, context)
        if threads is None:
            result = await function(**values)
        else:
            call = partial(copy_context().run, function, **values)
            result = await asyncio.get_running_loop().run_in_executor(threads, call)
        if inspect.isawaitable(result):  # an async function behind a plain decorator
            result = await result
        if isinstance(result, ToolOutput):
            return result
        return ToolOutput(result if isinstance(result, str) else to_json(result, fallback=str).decode())

    return Tool(spec.name, spec.description, spec.parameters, run, check, writes)


def with_preview(plain: Tool, preview: Callable[..., Awaitable[Preview]]) -> Tool:
    """`preview` takes the tool's arguments."""

    async def check(arguments: Json) -> Preview:
        await plain.check(arguments)
        return await preview(**arguments)

    return replace(plain, check=check)


_Signature = tuple[ToolSpec, type[BaseModel], list[str]]
# Methods become tools anew for every run, and building a pydantic class takes a millisecond.
_method_signatures: dict[Callable[..., Any], _Signature] = {}


def _signature(function: Callable[..., Any]) -> _Signature:
    if not inspect.ismethod(function):
        return _read_signature(function)
    if function.__func__ not in _method_signatures:
        _method_signatures[function.__func__] = _read_signature(function)
    return _method_signatures[function.__func__]


def _read_signature(function: Callable[..., Any]) -> _Signature:
    title, description = function.__name__, inspect.getdoc(function)
    if not description or not TOOL_NAME.fullmatch(title):
        raise TypeError(f"{title} needs a docstring and a name of at most 64 ASCII characters to be a tool")
    hints = get_type_hints(function, include_extras=True)
    fields: dict[str, Any] = {}
    context_names = []
    for name, parameter in inspect.signature(function).parameters.items():
        if name not in hints:
            raise TypeError(f"the parameter {name} of {title} needs a type annotation")
        if hints[name] is ToolContext:
            context_names.append(name)
        else:
            fields[name] = (hints[name], ... if parameter.default is parameter.empty else parameter.default)
    shape = create_model(title, __config__=ConfigDict(extra="forbid"), **fields)
    return ToolSpec(title, description, shape.model_json_schema()), shape, context_names
