"""Sends waiting edits, for whichever run, as fast as the workspace's shared budget allows."""

import asyncio
from contextlib import suppress

import structlog

from bot.slack.client import QUIET, Slack, SlackError
from bot.store import edits
from bot.store.outbox import Content
from core.store.database import Database
from core.store.rates import Rate
from core.tasks import wait_at_most

log = structlog.get_logger()
_POLL_SECONDS = 0.25
_REST_SECONDS = 5  # for an edit that failed


class EditSender:
    def __init__(self, slack: Slack, database: Database, per_minute: float) -> None:
        self.rate = Rate("edits", per_minute, burst=8)
        # Every card needs an edit for its last state. In a busy workspace, some runs go without a card.
        self.card_rate = Rate("cards", per_minute / 2, burst=30)
        self._slack = slack
        self._database = database
        self._woken = asyncio.Event()

    def wake(self) -> None:
        """Call this after storing an edit, so that it need not wait for the next poll."""
        self._woken.set()

    async def send_at_once(self, channel: str, ts: str, content: Content) -> None:
        """Outside the budget, and tried once."""
        with suppress(SlackError):
            await self._update(edits.Edit(channel=channel, ts=ts, content=content))

    async def step(self) -> None:
        self._woken.clear()
        if taken := await edits.take(self._database, self.rate):
            await self._send(taken)
        else:
            await asyncio.sleep(0.02)  # busy runs wake it all the time
            await wait_at_most(self._woken, _POLL_SECONDS)

    async def _send(self, taken: edits.TakenEdit) -> None:
        edit, settled, rest, pause = taken.edit, False, 0, 0.0
        try:
            await self._update(edit)
            settled = True
        except SlackError as error:
            log.info("edit_failed", code=error.code)
            settled, pause = not error.work_can_wait, error.retry_after
            rest = 0 if settled or error.throttled else _REST_SECONDS
        finally:
            # Also when this process is stopping, so that the next one need not wait for our hold to lapse.
            await edits.finish(self._database, taken, settled=settled, rest_seconds=rest)
        await asyncio.sleep(pause)

    async def _update(self, edit: edits.Edit) -> None:
        content = edit.content.model_dump()
        await self._slack.once("chat.update", channel=edit.channel, ts=edit.ts, **content, **QUIET)
