"""What the planner may return, and the exact fault when it returns something else."""

from collections.abc import Iterable, Sequence
from dataclasses import dataclass
from typing import Annotated, Any, Literal, Self

from pydantic import BaseModel, BeforeValidator, Field, StringConstraints, ValidationError, model_validator

from core.models.schema import find_object
from core.models.types import Schema
from core.text import explain, first_repeat
from core.types import Json

Words = Annotated[str, StringConstraints(strip_whitespace=True, min_length=1)]
ToolIds = Annotated[tuple[str, ...], BeforeValidator(lambda ids: ids or ()), Field(max_length=4)]


def _refuse_repeats(what: str, values: Iterable[str]) -> None:
    if (value := first_repeat(values)) is not None:
        raise ValueError(f"{what} {value!r} is used more than once; each needs its own")


class Task(BaseModel, frozen=True, coerce_numbers_to_str=True):
    id: Words
    title: Words
    description: Words
    acceptance_criteria: Words
    tools: ToolIds = ()


class Direct(BaseModel, frozen=True):
    tools: ToolIds = ()
    reply: str | None = None
    search: str | None = None


class QuestionItem(BaseModel, frozen=True, coerce_numbers_to_str=True):
    id: Words
    text: Words
    type: Literal["select", "multi_select", "free_text"]
    options: Annotated[tuple[Words, ...], BeforeValidator(lambda options: options or ())] = ()

    @model_validator(mode="after")
    def _options_fit_the_type(self) -> Self:
        if self.type == "free_text" and self.options:
            raise ValueError(f"item {self.id!r} is free_text, so it takes no options")
        if self.type != "free_text" and not 2 <= len(self.options) <= 100:
            raise ValueError(f"item {self.id!r} needs 2 to 100 options, not {len(self.options)}")
        _refuse_repeats("option", self.options)
        return self


class Question(BaseModel, frozen=True):
    reason: Words
    items: tuple[QuestionItem, ...] = Field(min_length=1, max_length=5)
    round: int = 0  # set by the engine; tells apart two questions with the same words

    @model_validator(mode="after")
    def _ids_are_unique(self) -> Self:
        _refuse_repeats("item id", (item.id for item in self.items))
        return self


class Answer(BaseModel, frozen=True):
    """`free_text` may come with a choice. An `id` of None answers the whole question in plain words."""

    id: str | None
    choice: str | None = None
    choices: tuple[str, ...] = ()
    free_text: str | None = None

    @property
    def picked(self) -> tuple[str, ...]:
        return (self.choice, *self.choices) if self.choice else self.choices


def check_answers(question: Question, answers: Sequence[Answer]) -> None:
    options: dict[str | None, tuple[str, ...]] = {item.id: item.options for item in question.items}
    options[None] = ()
    if not any(answer.picked or (answer.free_text or "").strip() for answer in answers):
        raise ValueError("at least one answer is needed")
    for answer in answers:
        if answer.id not in options:
            raise ValueError(f"the question has no item {answer.id!r}")
        for choice in answer.picked:
            if choice not in options[answer.id]:
                raise ValueError(f"{choice!r} is not an option of item {answer.id!r}")


class Finalize(BaseModel, frozen=True):
    reason: str | None = None


class Silent(BaseModel, frozen=True):
    reason: str | None = None


class Decision(BaseModel, frozen=True):
    message: Annotated[str, BeforeValidator(lambda text: text or "")] = ""
    tasks: Annotated[tuple[Task, ...], BeforeValidator(lambda tasks: tasks or ()), Field(max_length=5)] = ()
    direct: Direct | None = None
    question: Question | None = None
    finalize: Finalize | None = None
    silent: Silent | None = None
    skill: str | None = None

    @property
    def tool_ids(self) -> list[str]:
        """Of every tool set and skill that it uses."""
        of_tasks = [id for task in self.tasks for id in task.tools]
        return [self.skill] if self.skill else list(self.direct.tools) if self.direct else of_tasks


@dataclass(frozen=True)
class Offer:
    """What the planner may choose in one round. The schema, the prompt and the check all come from it."""

    tool_ids: Sequence[str]
    direct: bool
    question: bool
    finalize: bool
    round: int
    silent: bool = False
    search_set: str | None = None  # the tool set that `direct.search` uses
    skills: Sequence[str] = ()  # those that it has not read yet

    @property
    def choices(self) -> list[str]:
        # A model that must write the fields in order meets the cheaper choices before it starts on tasks.
        cheaper = {
            "silent": self.silent,
            "skill": self.skills,
            "finalize": self.finalize,
            "direct": self.direct,
            "question": self.question,
        }
        return [*(name for name, is_offered in cheaper.items() if is_offered), "tasks"]

    def schema(self) -> Schema:
        text: Json = {"type": "string"}
        tools = {"tools": _array({**text, "enum": list(self.tool_ids)})} if self.tool_ids else {}
        search = {"search": _nullable(text)} if self.search_set else {}
        item = _object(
            id=text,
            text=text,
            type={**text, "enum": ["select", "multi_select", "free_text"]},
            options=_array(text),
        )
        shapes = {
            "tasks": _array(
                _object(id=text, title=text, description=text, acceptance_criteria=text, **tools)
            ),
            "direct": _object(**tools, **search, reply=_nullable(text)),
            "question": _object(reason=text, items=_array(item)),
            "silent": _object(reason=text),
            "skill": {**text, "enum": list(self.skills)},
            "finalize": _object(reason=_nullable(text)),
        }
        return Schema(
            "plan", _object(message=text, **{name: _nullable(shapes[name]) for name in self.choices})
        )

    def parse(self, reply: str) -> Decision:
        """Raises ValueError with a fault that the planner can act on."""
        try:
            decision = Decision.model_validate(find_object(reply))
        except ValidationError as error:
            raise ValueError(explain(error)) from None
        if self.silent and decision.direct == Direct(reply=""):  # how some models spell silence
            decision = Decision(message=decision.message, silent=Silent())
        chosen = [
            name
            for name in ("tasks", "direct", "question", "finalize", "silent", "skill")
            if getattr(decision, name)
        ]
        allowed = ", ".join(self.choices)
        if len(chosen) != 1:
            raise ValueError(f"set exactly one of {allowed}; you set {' and '.join(chosen) or 'none'}")
        if chosen[0] not in self.choices:
            raise ValueError(f"{chosen[0]} is not available in this round; choose one of {allowed}")
        if decision.skill and decision.skill not in self.skills:
            raise ValueError(f"skill must be one that you have not read yet: {', '.join(self.skills)}")
        _refuse_repeats("task id", (task.id for task in decision.tasks))
        for task in decision.tasks:
            self._check_tools(f"task {task.id!r}", task.tools)
        if decision.direct:
            self._check_tools("direct", decision.direct.tools)
            return decision.model_copy(update={"direct": self._with_search_set(decision.direct)})
        if decision.question:
            numbered = decision.question.model_copy(update={"round": self.round})
            return decision.model_copy(update={"question": numbered})
        return decision

    def _with_search_set(self, direct: Direct) -> Direct:
        if not (query := (direct.search or "").strip()):
            return direct.model_copy(update={"search": None})
        if not self.search_set:
            raise ValueError("direct.search is not available; leave it out")
        tools = tuple(dict.fromkeys([self.search_set, *direct.tools]))
        return Direct(tools=tools[:4], search=query)

    def _check_tools(self, owner: str, ids: Sequence[str]) -> None:
        for id in ids:
            if id not in self.tool_ids:
                known = ", ".join(self.tool_ids) or "none"
                raise ValueError(f"{owner} names the unknown tool set {id!r}; the known ones are: {known}")


def _object(**properties: Any) -> Json:
    return {
        "type": "object",
        "properties": properties,
        "required": list(properties),
        "additionalProperties": False,
    }


def _array(items: Json) -> Json:
    """Without `maxItems`, which many servers refuse. The prompt gives the bounds, and `parse` keeps them."""
    return {"type": "array", "items": items}


def _nullable(shape: Json) -> Json:
    return {"anyOf": [shape, {"type": "null"}]}
