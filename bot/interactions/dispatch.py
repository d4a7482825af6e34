"""Running interactions: at once in the listener that took them, or later in any process if that one died."""

import asyncio
from collections.abc import Awaitable, Callable, Mapping
from contextlib import suppress
from dataclasses import dataclass

import structlog
from redis import OutOfMemoryError, RedisError

from bot.delivery.edit_sender import EditSender
from bot.delivery.private import Declined, reply
from bot.interactions.health import BAD_TOKEN
from bot.slack.client import Slack, SlackError
from bot.store import interactions
from bot.store.interactions import Handler, Interaction
from bot.views.blocks import short
from core.records import UnreadableRecord
from core.store.database import Database
from core.store.faults import describe
from core.tasks import Background, alongside
from core.tools import ToolError

log = structlog.get_logger()
_TAKEOVERS_ALLOWED = 3
_DIALOG_SECONDS = 2


@dataclass(frozen=True)
class Dispatcher:
    slack: Slack
    database: Database
    background: Background
    edit_sender: EditSender
    buttons: Mapping[str, Handler]  # by action id
    others: Mapping[str, Handler]  # by the kind that a listener gives
    redraw_home: Callable[[str, str], Awaitable[None]]  # for a person, with what went wrong

    def start(
        self, stored: Interaction, takeovers: int = 0, dialog: asyncio.Future[str] | None = None
    ) -> None:
        if not self.background.is_crowded:  # or else it stays stored, and is taken over
            self.background.start(self._run(stored, takeovers, dialog))

    async def save_dialog(self, stored: Interaction) -> str:
        """What went wrong, if that is known while Slack still holds the dialog open."""
        self.start(stored, dialog=(outcome := asyncio.get_running_loop().create_future()))
        with suppress(TimeoutError):
            async with asyncio.timeout(_DIALOG_SECONDS):
                return str(await outcome)
        return ""

    async def take_over_abandoned(self) -> None:
        for raw, takeovers in await interactions.take_over(self.database):
            try:
                self.start(interactions.read(raw), takeovers)
            except UnreadableRecord as error:
                log.error("record_unreadable", problem=str(error))

    async def _run(
        self, interaction: Interaction, takeovers: int, dialog: asyncio.Future[str] | None
    ) -> None:
        """If Redis fails, or the note cannot be sent, the interaction stays and is taken over."""
        async with alongside(self._hold(interaction)):
            problem = ""
            if takeovers <= _TAKEOVERS_ALLOWED:
                problem = await self._attempt(interaction)
            elif takeovers == _TAKEOVERS_ALLOWED + 1:
                problem = "That didn't work, even after several tries. Please try again."
            if dialog and not dialog.done():
                dialog.set_result(problem)
                problem = ""
            if interaction.clicked_in == "home" and takeovers <= _TAKEOVERS_ALLOWED + 1:
                with suppress(SlackError):  # or else the click would be taken over, and done again
                    await self.redraw_home(interaction.user, problem)
            elif problem:
                await reply(self.slack, interaction, problem)
        await self.database.write(*interactions.done(interaction))
        self.edit_sender.wake()

    async def _attempt(self, interaction: Interaction) -> str:
        try:
            handler = self.buttons.get(interaction.kind) or self.others[interaction.kind]
            await handler(interaction)
        except Declined as reason:
            return str(reason)
        except ToolError as error:  # a feature's buttons and tools share their checks
            return f"Nothing was changed. {short(str(error), 300)}"
        except SlackError as error:
            if error.can_heal:
                raise
            if error.bad_token:
                return BAD_TOKEN.format(error=error)
            return f"That didn't work. Slack answered: {error}."
        except UnreadableRecord as error:
            return f"That didn't work: {error}."
        except OutOfMemoryError as error:
            return f"That didn't work. {describe(error)}"
        except RedisError:
            raise
        except Exception as error:
            log.exception("interaction_crashed", kind=interaction.kind)
            return f"That didn't work, because of an internal error ({type(error).__name__})."
        return ""

    async def _hold(self, interaction: Interaction) -> None:
        while True:
            await asyncio.sleep(interactions.HOLD_SECONDS / 3)
            with suppress(RedisError):
                await self.database.write(interactions.hold(interaction))
