"""What the bot can do, one folder for each thing. The list of them is in bot/cli/wiring.py.

The rest of the bot, called the spine, knows a feature only through the class below.
"""

from collections.abc import Awaitable, Callable, Collection, Iterable, Mapping, Sequence
from contextlib import AbstractAsyncContextManager, ExitStack, nullcontext
from dataclasses import dataclass, field
from typing import Literal

from aiohttp.web import RouteDef
from prometheus_client.core import Metric

from bot.commands import Subcommand
from bot.delivery.extras import Extras
from bot.slack.audience import Audience
from bot.slack.ground import Ground
from bot.slack.origin import Origin
from bot.slack.thread import Thread
from bot.store.interactions import Handler, Interaction
from bot.store.runs import RunRecord
from core.store.database import Command
from core.tools import ToolSet
from core.types import Json


@dataclass(frozen=True)
class ThisTurn:
    """What a feature's tools need to know about the turn that they serve."""

    audience: Audience  # decides what may be read
    action_token: str  # from Slack, for its search; often empty
    cleanup: ExitStack  # closed when the turn ends
    request_ts: str = ""
    extras: Extras | None = None  # None outside a run, as in `spadework doctor`
    is_on: Callable[[str], bool] = lambda tool_set: True  # whether an admin lets it be used here

    async def rest_on(self, grounds: Iterable[Ground]) -> None:
        """Call this before a model is given anything that can be changed, or that not everyone may read."""
        if self.extras:
            await self.extras.rest_on(grounds)

    @property
    def answer(self) -> Extras:
        assert self.extras, "tools are only called in a run"
        return self.extras

    @property
    def origin(self) -> Origin:
        return self.answer.run.origin

    @property
    def is_automatic(self) -> bool:
        return self.extras is not None and self.origin.automatic is not None


@dataclass(frozen=True)
class Finding:
    """A line that `spadework doctor` prints."""

    level: Literal["ok", "warn", "FAIL"]
    text: str


@dataclass(frozen=True)
class Notes:
    text: str = ""
    links: Sequence[str] = ()  # what its references lead to
    grounds: Sequence[Ground] = ()


@dataclass(frozen=True, kw_only=True)
class OfferedSet(ToolSet):
    """A tool set, with all that an admin switches on and off together with it."""

    needs_opt_in: bool = False  # where people from another organisation are, it starts switched off
    is_operators: bool = False  # a built-in set or tool of the same name gives way to it
    outage: str = ""  # why it has no tools just now
    # What people take for granted, by the tool that does it. A model would otherwise promise it, or deny it.
    promises: Mapping[str, str] = field(default_factory=dict)
    search_tool: str = ""  # a direct answer may start with it
    # The planner reads these as untrusted data: the first when a conversation starts, and the second, which
    # is given the request and is kept in no history, in every turn.
    overview: Callable[[], Awaitable[str]] | None = None
    notes: Callable[[str], Awaitable[Notes]] | None = None


class Feature:
    """Override what the feature needs."""

    tool_set_ids: Sequence[str] = ()  # an admin can switch each on and off
    commands: Mapping[str, Subcommand] = {}  # of `/spadework`, by name
    # By a button's action id, a dialog's callback id, or the kind of an interaction that it stores itself.
    # Posted messages hold these names, so they never change.
    handlers: Mapping[str, Handler] = {}
    announced: Sequence[str] = ()  # what `spadework up` says is on, besides its tool sets
    when_denied = ""  # what an admin who denies a channel must know, in mrkdwn

    async def tool_sets(self, turn: ThisTurn) -> list[OfferedSet]:
        """If several features offer a set with the same id, the model sees one set with all the tools."""
        return []

    async def still_hold(self, grounds: Collection[Ground], audience: Audience) -> bool:
        """False if one of its own kinds has changed or gone, or if this audience may no longer know it."""
        return True

    def working(self) -> AbstractAsyncContextManager[object]:
        """A worker enters this before its first turn, and leaves it after its last."""
        return nullcontext()

    def with_outcome(self, run: RunRecord) -> list[Command]:
        """Commands that are written in one step with the outcome of each of its turns."""
        return []

    async def after_vote(self, run: RunRecord, click: Interaction, *, is_helpful: bool) -> None:
        """Someone's first vote on its answer has been counted. A crash may repeat this."""

    async def after_run(self, run: RunRecord) -> None:
        """Its last message has been posted. A crash may skip this."""

    def listening(self, routes: list[RouteDef]) -> AbstractAsyncContextManager[object]:
        """Like `working`, for a listener. It may add web pages to `routes`."""
        return nullcontext()

    async def hear(self, event: Json) -> None:
        """An event of a channel or a file, the bot's own too. Slack's acknowledgement waits for this.

        bot/store/hearing.py tells when events were missed.
        """

    async def stored_about(self, subject: Thread | str) -> str:
        """What `forget` would delete for a thread or a person's id, in words. Empty for nothing."""
        return ""

    async def forget(self, subject: Thread | str) -> None:
        """It may be called again after a crash."""

    async def home(self, user: str) -> list[Json]:
        """Its part of that person's App Home, in at most 25 blocks."""
        return []

    async def status(self) -> list[str]:
        """Lines of mrkdwn for `/spadework status`."""
        return []

    async def metrics(self) -> list[Metric]:
        return []

    async def examine(self) -> list[Finding]:
        """Checks for `spadework doctor`. Slack and Redis may be out of reach."""
        return []
