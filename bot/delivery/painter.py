"""Sends waiting edits, for whichever run, as fast as the workspace's shared budget allows."""

import asyncio

import structlog
from redis import RedisError

from bot.delivery.posting import QUIET
from bot.services import Services
from bot.slack.client import SlackError
from bot.store import edits
from core.records import UnreadableRecord
from core.tasks import wait_at_most

log = structlog.get_logger()
_POLL_SECONDS = 0.25
_REST_SECONDS = 5  # for an edit that failed


async def paint_forever(services: Services) -> None:
    while True:
        services.edits_waiting.clear()
        try:
            if taken := await edits.take(services.database, services.edit_rate):
                await _paint(services, taken)
                continue
        except (RedisError, UnreadableRecord) as error:
            log.warning("edit_postponed", error=type(error).__name__)
        await asyncio.sleep(0.02)  # busy runs ring all the time
        await wait_at_most(services.edits_waiting, _POLL_SECONDS)


async def _paint(services: Services, taken: edits.TakenEdit) -> None:
    edit, settled, rest, pause = taken.edit, False, 0, 0.0
    try:
        await services.slack.once(
            "chat.update", channel=edit.channel, ts=edit.ts, **edit.content.model_dump(), **QUIET
        )
        settled = True
    except SlackError as error:
        log.info("edit_failed", code=error.code)
        settled, pause = not error.can_heal, error.retry_after
        rest = 0 if settled or error.throttled else _REST_SECONDS
    finally:
        # Also when this process is stopping, so that the next one need not wait for our hold to lapse.
        await edits.finish(services.database, taken, settled=settled, rest_seconds=rest)
    await asyncio.sleep(pause)
