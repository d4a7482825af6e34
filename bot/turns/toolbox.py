"""The tool sets for one turn."""

from collections.abc import Iterator, Sequence
from contextlib import contextmanager
from dataclasses import dataclass, replace

from bot.config.logs import Scrubber
from bot.features import Feature, ThisTurn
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

    def tool_sets(self, turn: ThisTurn, policy: Policy) -> list[ToolSet]:
        """Those that are switched on for this turn."""
        kept = next((each.kept_messages for each in self.features if each.kept_messages), None)
        turn = replace(turn, kept_messages=kept)
        parts: dict[str, list[ToolSet]] = {}
        for feature in self.features:
            for offered in feature.tool_sets(turn):
                if _is_on(policy, turn.audience, feature, offered.id):
                    parts.setdefault(offered.id, []).append(offered)
        return [
            ToolSet(
                id,
                ". ".join(part.description for part in same_id),
                [_guarded(tool, self.scrub) for part in same_id for tool in part.tools],
            )
            for id, same_id in parts.items()
        ]

    async def background(self, turn: ThisTurn, policy: Policy) -> str:
        """From each feature whose first tool set is switched on."""
        parts = [
            await feature.background(turn)
            for feature in self.features
            if feature.tool_set_ids and _is_on(policy, turn.audience, feature, feature.tool_set_ids[0])
        ]
        return self.scrub("\n".join(filter(None, parts)))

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
        return replace(output, text=scrub(output.text), links=links)

    async def check(arguments: Json) -> object:
        with _explained(scrub):
            return await plain.check(arguments)

    return replace(plain, run=run, check=check)
