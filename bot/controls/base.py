"""What every control needs: who may use it, and how to answer one person."""

import aiohttp
import structlog

from bot.delivery.posting import tell_privately
from bot.services import Services
from bot.slack.thread import Thread
from bot.store import runs
from bot.store.errands import Errand
from bot.store.outbox import Content
from bot.store.runs import RunRecord
from bot.views.blocks import notice

log = structlog.get_logger()


class Declined(Exception):
    """Nothing was changed. The text, in mrkdwn, is shown to that person alone."""


async def reply(services: Services, errand: Errand, content: Content | str, *, replace: bool = False) -> None:
    content = notice(content) if isinstance(content, str) else content
    # A command may come from a channel that the bot is not in, where only its response URL works.
    if errand.kind in ("command", "forget", "shortcut") and errand.response_url:
        body = {**content.model_dump(), "response_type": "ephemeral", "replace_original": replace}
        try:
            async with services.http.post(
                errand.response_url, json=body, raise_for_status=True, timeout=aiohttp.ClientTimeout(10)
            ):
                pass
        except (aiohttp.ClientError, TimeoutError) as error:
            log.warning("private_note_undeliverable", error=type(error).__name__)
    elif errand.thread:
        await tell_privately(services, errand.thread, errand.user, content)


def thread_of(errand: Errand) -> Thread:
    if errand.thread is None:
        raise Declined("That works only in its conversation.")
    return errand.thread


async def run_here(services: Services, errand: Errand, run_id: str) -> RunRecord:
    run = await runs.get(services.database, run_id)
    if run is None or run.thread != thread_of(errand):
        raise Declined("I no longer have that run.")
    return run


async def require_owner(services: Services, errand: Errand, asker: str, doing: str) -> None:
    if errand.user != asker and not await services.is_admin(errand.user):
        raise Declined(f"Only <@{asker}> or an admin can {doing}.")
