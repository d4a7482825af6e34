"""The tool sets for one turn."""

from collections.abc import Iterator, Sequence
from contextlib import contextmanager
from dataclasses import dataclass, replace
from functools import partial

from bot.config.logs import Scrubber
from bot.features import Feature, Notes, ThisTurn
from bot.slack.audience import Audience
from bot.slack.client import SlackError
from bot.store.policy import Policy
from core.tools import Tool, ToolContext, ToolError, ToolOutput, ToolSet
from core.tools.tool import AccessRefused, OutcomeUnknown
from core.types import Json

SEARCH_TOOL = "search_messages"  # the planner may have a direct answer start with it
_HINTS = {"not_in_channel": " I am not in that channel; someone there can add me with /invite @Spadework."}


@dataclass(frozen=True)
class Toolbox:
    features: Sequence[Feature]
    scrub: Scrubber

    @property
    def ids(self) -> list[str]:
        return list(dict.fromkeys(id for feature in self.features for id in feature.tool_set_ids))

    async def tool_sets(self, turn: ThisTurn, policy: Policy) -> list[ToolSet]:
        """Those that are switched on for this turn."""
        kept = next((each.kept_messages for each in self.features if each.kept_messages), None)
        is_on = partial(policy.tool_is_on, channel=turn.audience.place.id, needs_opt_in=False)
        turn = replace(turn, kept_messages=kept, is_on=is_on)
        parts: dict[str, list[ToolSet]] = {}
        for feature, offered in (await self._offered(turn))[0]:
            if _is_on(policy, turn.audience, feature, offered.id):
                parts.setdefault(offered.id, []).append(offered)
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

    async def given_way(self, turn: ThisTurn) -> list[str]:
        """The built-in tools that are left out, because the operator has a tool or a set of that name."""
        return (await self._offered(turn))[1]

    def _is_operators(self, tool_set: str) -> bool:
        own = (id.lower() for each in self.features if each.is_operators for id in each.tool_set_ids)
        return tool_set in own

    async def _offered(self, turn: ThisTurn) -> tuple[list[tuple[Feature, ToolSet]], list[str]]:
        sets = [(feature, each) for feature in self.features for each in await feature.tool_sets(turn)]
        own = {tool.name.lower() for feature, each in sets if feature.is_operators for tool in each.tools}
        offered, left_out = [], []
        for feature, each in sets:
            if feature.is_operators:
                offered.append((feature, each))
                continue
            clashing = [tool.name for tool in each.tools if tool.name in own or self._is_operators(each.id)]
            left_out += clashing
            if (tools := [tool for tool in each.tools if tool.name not in clashing]) or each.is_skill:
                offered.append((feature, replace(each, tools=tools)))
        return offered, left_out

    async def background(self, turn: ThisTurn, policy: Policy) -> str:
        parts = [await feature.background(turn) for feature in self._switched_on(turn, policy)]
        return self.scrub("\n".join(filter(None, parts)))

    async def notes(self, turn: ThisTurn, policy: Policy, request: str) -> Notes:
        parts = [await feature.notes(turn, request) for feature in self._switched_on(turn, policy)]
        text = "\n".join(part.text for part in parts if part.text)
        return Notes(self.scrub(text), [link for part in parts for link in part.links])

    def _switched_on(self, turn: ThisTurn, policy: Policy) -> list[Feature]:
        """A feature's first tool set is its switch."""
        return [
            feature
            for feature in self.features
            for id in feature.tool_set_ids[:1]
            if _is_on(policy, turn.audience, feature, id) and not self._is_operators(id)
        ]

    def outages(self, audience: Audience, policy: Policy) -> list[str]:
        return [
            f"The {id} tools were unavailable: {reason}."
            for feature in self.features
            for id, reason in feature.missing_tool_sets().items()
            if _is_on(policy, audience, feature, id)
        ]


def _is_on(policy: Policy, audience: Audience, feature: Feature, tool_set: str) -> bool:
    needs_opt_in = feature.needs_opt_in and audience.has_outsiders
    return policy.tool_is_on(tool_set, audience.place.id, needs_opt_in=needs_opt_in)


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
        return replace(output, text=scrub(output.text), lasting=scrub(output.lasting), links=links)

    async def check(arguments: Json) -> object:
        with _explained(scrub):
            return await plain.check(arguments)

    return replace(plain, run=run, check=check)
