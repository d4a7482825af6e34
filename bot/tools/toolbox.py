"""The tool sets for one turn."""

from collections.abc import Iterator
from contextlib import ExitStack, contextmanager
from dataclasses import replace

from bot.logs import Scrubber
from bot.services import Services
from bot.slack.client import SlackError
from bot.store.policy import Policy
from bot.tools.audience import Audience
from bot.tools.files import Files
from bot.tools.reading import Reading
from bot.tools.search import Search
from bot.tools.writing import Writing
from core.tools import Tool, ToolContext, ToolError, ToolOutput, ToolSet, tool
from core.tools.documents.document import OpenDocuments
from core.tools.web import Web
from core.types import Json

_HINTS = {"not_in_channel": " I am not in that channel; someone there can add me with /invite @Spadework."}


def _is_on(policy: Policy, audience: Audience, tool_set: str, *, is_extension: bool) -> bool:
    return policy.tool_is_on(
        tool_set, audience.place.id, needs_opt_in=is_extension and audience.has_outsiders
    )


def tool_outages(services: Services, audience: Audience, policy: Policy) -> list[str]:
    return [
        f"The {server.name} tools were unavailable: {server.problem}."
        for server in services.extensions.servers
        if server.problem and _is_on(policy, audience, server.name, is_extension=True)
    ]


def tool_sets(
    services: Services, audience: Audience, policy: Policy, action_token: str, cleanup: ExitStack
) -> list[ToolSet]:
    settings, reading = services.settings, Reading(services, audience)
    documents = OpenDocuments(services.documents)
    cleanup.callback(documents.close)
    reads = (
        reading.read_channel,
        reading.read_thread,
        Search(services, audience, action_token).search_messages,
        reading.list_channels,
        reading.look_up_user,
        Files(services, audience, documents).read_file,
    )
    # With outsiders present, the web is only what they could fetch themselves.
    web = (
        Web(documents, proxy=settings.spadework_fetch_proxy)
        if audience.has_outsiders
        else Web(
            documents,
            settings.spadework_fetch_domains,
            settings.spadework_fetch_networks,
            proxy=settings.spadework_fetch_proxy,
        )
    )
    built_in = [
        ToolSet(
            "slack",
            "Read and search Slack, and read shared files and images",
            [tool(r, writes=False) for r in reads],
        ),
        web.tool_set(),
        ToolSet(
            "slack_write",
            "Post, upload or react in Slack, apart from the answer",
            Writing(services, audience).tools(),
        ),
    ]
    chosen = [each for each in built_in if _is_on(policy, audience, each.id, is_extension=False)]
    chosen += [
        each
        for each in services.extensions.available()
        if _is_on(policy, audience, each.id, is_extension=True)
    ]
    return [replace(each, tools=[_guarded(one, services.scrub) for one in each.tools]) for each in chosen]


@contextmanager
def _explained(scrub: Scrubber) -> Iterator[None]:
    try:
        yield
    except SlackError as error:
        raise ToolError(f"Slack answered: {error}.{_HINTS.get(error.code, '')}") from None
    except ToolError as error:
        raise type(error)(scrub(str(error))) from None


def _guarded(plain: Tool, scrub: Scrubber) -> Tool:
    """Slack's refusals become errors that the model can read, and no secret gets out."""

    async def run(arguments: Json, context: ToolContext) -> ToolOutput:
        with _explained(scrub):
            output = await plain.run(arguments, context)
        links = None if output.links is None else [scrub(url) for url in output.links]
        return replace(output, text=scrub(output.text), links=links)

    async def check(arguments: Json) -> None:
        with _explained(scrub):
            await plain.check(arguments)

    return replace(plain, run=run, check=check)
