"""Notes that only one person sees."""

import aiohttp
import structlog

from bot.services import Services
from bot.slack.client import TIMEOUT_SECONDS, SlackError
from bot.slack.thread import Thread
from bot.store.errands import Errand
from bot.store.outbox import Content
from bot.views.answer import simpler
from bot.views.blocks import notice

log = structlog.get_logger()
# These may come from a channel that the bot is not in, where only their response URL works.
_ANSWERED_BY_URL = ("command", "forget", "shortcut")


class Declined(Exception):
    """An errand changed nothing. The text, in mrkdwn, is shown to its person alone."""


async def reply(services: Services, errand: Errand, content: Content | str, *, replace: bool = False) -> None:
    content = notice(content) if isinstance(content, str) else content
    if errand.kind in _ANSWERED_BY_URL and errand.response_url:
        body = {**content.model_dump(), "response_type": "ephemeral", "replace_original": replace}
        timeout = aiohttp.ClientTimeout(TIMEOUT_SECONDS)
        try:
            async with services.http.post(errand.response_url, json=body, timeout=timeout) as response:
                response.raise_for_status()
        except (aiohttp.ClientError, TimeoutError) as error:
            log.warning("private_note_undeliverable", error=type(error).__name__)
    elif errand.thread:
        await tell_privately(services, errand.thread.place_for_note(errand.ts), errand.user, content)


async def tell_privately(services: Services, thread: Thread, user: str, content: Content) -> None:
    try:
        await services.slack.call("chat.postEphemeral", **thread.address, user=user, **content.model_dump())
    except SlackError as error:
        if error.bad_content and (plainer := simpler(content)):
            return await tell_privately(services, thread, user, plainer)
        if error.can_heal:
            raise
        log.warning("private_note_undeliverable", code=error.code)
