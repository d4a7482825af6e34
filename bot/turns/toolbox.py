"""The tool sets for one turn."""

from collections.abc import Iterator, Sequence
from contextlib import contextmanager
from dataclasses import dataclass, replace
from functools import cached_property, partial

from bot.config.logs import Scrubber
from bot.features import Feature, Notes, OfferedSet, ThisTurn
from bot.slack.approvers import present_approvers, who_may_see
from bot.slack.client import SlackError
from bot.store.policy import Policy
from core.tools import Tool, ToolContext, ToolError, ToolOutput, ToolSet
from core.tools.tool import AccessRefused, OutcomeUnknown, Preview
from core.types import Json

_HINTS = {"not_in_channel": " I am not in that channel; someone there can add me with /invite @Spadework."}


@dataclass(frozen=True)
class TurnTools:
    on: list[OfferedSet]
    promises: dict[str, str]  # also those of the sets that are off
    given_way: list[str]  # the built-in tools that are left out for the operator's of the same name
    scrub: Scrubber

    @cached_property
    def sets(self) -> list[ToolSet]:
        parts: dict[str, list[OfferedSet]] = {}
        for each in self.on:
            if each.tools or each.is_skill:
                parts.setdefault(each.id, []).append(each)
        return [
            ToolSet(
                id,
                ". ".join(part.description for part in same_id),
                [_guarded(tool, self.scrub) for part in same_id for tool in part.tools],
                self.scrub(same_id[0].guide),
                same_id[0].is_skill,
            )
            for id, same_id in parts.items()
        ]

    @property
    def search_tool(self) -> str:
        return next((each.search_tool for each in self.on if each.search_tool), "")

    @property
    def outages(self) -> list[str]:
        return [f"The {each.id} tools were unavailable: {each.outage}." for each in self.on if each.outage]

    @property
    def abilities(self) -> str:
        tools = {tool.name for each in self.on for tool in each.tools}
        can = "; ".join(words for name, words in self.promises.items() if name in tools)
        cannot = "; ".join(words for name, words in self.promises.items() if name not in tools)
        lines = [
            can and f"Here you can do the following, but only by calling a tool, never by promising: {can}.",
            cannot and f"Here you cannot do the following, so say that if you are asked to: {cannot}.",
        ]
        return " ".join(filter(None, lines))

    async def overview(self) -> str:
        return self.scrub("\n".join([await each.overview() for each in self.on if each.overview]).strip())

    async def notes(self, request: str) -> Notes:
        parts = [await each.notes(request) for each in self.on if each.notes]
        text = "\n".join(part.text for part in parts if part.text)
        return Notes(self.scrub(text), [link for part in parts for link in part.links])


@dataclass(frozen=True)
class Toolbox:
    features: Sequence[Feature]
    scrub: Scrubber

    @property
    def ids(self) -> list[str]:
        return list(dict.fromkeys(id for feature in self.features for id in feature.tool_set_ids))

    async def for_turn(self, turn: ThisTurn, policy: Policy, *, only_reading: bool = False) -> TurnTools:
        """With `only_reading`, there is no tool that could make the run wait for a person."""
        is_on = partial(policy.tool_is_on, channel=turn.audience.place.id, needs_opt_in=False)
        turn = replace(turn, is_on=is_on)
        offered = [each for feature in self.features for each in await feature.tool_sets(turn)]
        own_ids = {each.id.lower() for each in offered if each.is_operators}
        own_tools = {tool.name.lower() for each in offered if each.is_operators for tool in each.tools}
        on, given_way = [], []
        for each in offered:
            if only_reading:
                readers = [x for x in each.tools if not x.writes and not x.is_personal]
                note = " (here it can only read)" if any(x.writes for x in each.tools) else ""
                each = replace(each, tools=readers, description=each.description + note)
            is_replaced = not each.is_operators and each.id in own_ids
            if not each.is_operators:
                given_way += (gone := [x.name for x in each.tools if is_replaced or x.name in own_tools])
                each = replace(each, tools=[tool for tool in each.tools if tool.name not in gone])
            if not is_replaced and is_on(
                each.id, needs_opt_in=each.needs_opt_in and turn.audience.has_outsiders
            ):
                tools = [_under_its_rules(tool, each.id, turn, policy) for tool in each.tools]
                on.append(replace(each, tools=tools))
        promises = {name: words for each in offered for name, words in each.promises.items()}
        return TurnTools(on, promises, given_way, self.scrub)


def _under_its_rules(plain: Tool, own_set: str, turn: ThisTurn, policy: Policy) -> Tool:
    """A write says whose approvers decide it, and is refused if none of them could."""

    async def check(arguments: Json) -> Preview:
        checked = await plain.check(arguments)
        preview = checked if isinstance(checked, Preview) else Preview("", None)
        usual = preview.tool_set or own_set
        tool_set = next((each for each in (usual, own_set) if each in policy.approvers), usual)
        if named := policy.approvers.get(tool_set):
            await _require_an_approver(turn, named)
        # A click is checked against one set. If the other has taken over by then, the terms differ.
        terms = preview.terms if tool_set == usual else f"{preview.terms} {tool_set}"
        needs_approval = preview.needs_approval or bool(named)
        return replace(preview, tool_set=tool_set, terms=terms, needs_approval=needs_approval)

    return replace(plain, check=check) if plain.writes else plain


async def _require_an_approver(turn: ThisTurn, named: Sequence[str]) -> None:
    audience = turn.audience
    if not (people := await present_approvers(audience.directory, named, audience.asker.id)):
        raise AccessRefused(
            "It needs a named approver other than its asker, and none is left. An admin can name one."
        )
    is_private = turn.answer.run.is_private
    if not await who_may_see(audience.directory, people, audience.place, is_private=is_private):
        raise AccessRefused(
            "It needs a named approver, and none may read this conversation. Ask where one of them can."
        )


@contextmanager
def _explained(scrub: Scrubber) -> Iterator[None]:
    try:
        yield
    except SlackError as error:
        raise ToolError(f"Slack answered: {error}.{_HINTS.get(error.code, '')}") from None
    except OutcomeUnknown as error:
        raise OutcomeUnknown(scrub(str(error))) from None
    except AccessRefused as error:
        raise AccessRefused(scrub(str(error))) from None
    except ToolError as error:  # an operator's subclass may take other arguments
        raise ToolError(scrub(str(error))) from None


def _guarded(plain: Tool, scrub: Scrubber) -> Tool:
    """Slack's refusals become errors that the model can read, and no secret gets out."""

    async def run(arguments: Json, context: ToolContext) -> ToolOutput:
        with _explained(scrub):
            output = await plain.run(arguments, context)
        links = None if output.links is None else [scrub(url) for url in output.links]
        return replace(
            output,
            text=scrub(output.text),
            lasting=scrub(output.lasting),
            memo=scrub(output.memo),
            links=links,
        )

    async def check(arguments: Json) -> object:
        with _explained(scrub):
            return await plain.check(arguments)

    return replace(plain, run=run, check=check)
