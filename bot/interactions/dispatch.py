"""Running interactions: at once in the listener that took them, or later in any process if that one died."""

import asyncio
from collections.abc import Mapping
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


@dataclass(frozen=True)
class Dispatcher:
    slack: Slack
    database: Database
    background: Background
    edit_sender: EditSender
    buttons: Mapping[str, Handler]  # by action id
    others: Mapping[str, Handler]  # by the kind that a listener gives

    def start(self, stored: Interaction, takeovers: int = 0) -> None:
        if not self.background.is_crowded:  # or else it stays stored, and is taken over
            self.background.start(self._run(stored, takeovers))

    async def take_over_abandoned(self) -> None:
        for raw, takeovers in await interactions.take_over(self.database):
            try:
                self.start(interactions.read(raw), takeovers)
            except UnreadableRecord as error:
                log.error("record_unreadable", problem=str(error))

    async def _run(self, interaction: Interaction, takeovers: int) -> None:
        """If Redis fails, or the note cannot be sent, the interaction stays and is taken over."""
        async with alongside(self._hold(interaction)):
            if takeovers <= _TAKEOVERS_ALLOWED:
                if problem := await self._attempt(interaction):
                    await reply(self.slack, interaction, problem)
            elif takeovers == _TAKEOVERS_ALLOWED + 1:
                await reply(
                    self.slack, interaction, "That didn't work, even after several tries. Please try again."
                )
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
