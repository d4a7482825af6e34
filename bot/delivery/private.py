"""Notes that only one person sees."""

import aiohttp
import structlog

from bot.slack.client import QUIET, TIMEOUT_SECONDS, Slack, SlackError
from bot.slack.thread import Thread
from bot.store.interactions import Interaction
from bot.store.outbox import Content
from bot.store.runs import RunRecord
from bot.views.answer import simpler
from bot.views.blocks import notice
from bot.views.private import for_the_asker

log = structlog.get_logger()
# These may come from a channel that the bot is not in, where only their response URL works.
_ANSWERED_BY_URL = ("command", "forget", "shortcut", "edit_instructions", "save_instructions")


class Declined(Exception):
    """An interaction changed nothing. The text, in mrkdwn, is shown to its person alone."""


async def reply(
    slack: Slack, interaction: Interaction, content: Content | str, *, replace: bool = False
) -> None:
    content = notice(content) if isinstance(content, str) else content
    if (
        interaction.kind in _ANSWERED_BY_URL or interaction.clicked_in == "note"
    ) and interaction.response_url:
        body = {**content.model_dump(), "response_type": "ephemeral", "replace_original": replace}
        timeout = aiohttp.ClientTimeout(TIMEOUT_SECONDS)
        try:
            async with slack.http.post(interaction.response_url, json=body, timeout=timeout) as response:
                response.raise_for_status()
        except (aiohttp.ClientError, TimeoutError) as error:
            log.warning("private_note_undeliverable", error=type(error).__name__)
    elif interaction.thread:
        await tell_privately(
            slack, interaction.thread.place_for_note(interaction.ts), interaction.user, content
        )


async def confirm(slack: Slack, click: Interaction, text: str) -> None:
    """App Home needs no note, because it is drawn again."""
    if click.clicked_in != "home":
        await reply(slack, click, text)


async def send_dm(slack: Slack, user: str, content: Content) -> str:
    """Returns its timestamp, which is empty if it cannot be delivered."""
    try:
        return str(
            (await slack.call("chat.postMessage", channel=user, **content.model_dump(), **QUIET))["ts"]
        )
    except SlackError as error:
        if error.can_heal:
            raise
        log.warning("private_note_undeliverable", code=error.code)
        return ""


async def show_privately(slack: Slack, run: RunRecord) -> None:
    for content in for_the_asker(run):
        await tell_privately(slack, run.thread, run.origin.user, content)


async def tell_privately(slack: Slack, thread: Thread, user: str, content: Content) -> None:
    try:
        await slack.call("chat.postEphemeral", **thread.address, user=user, **content.model_dump())
    except SlackError as error:
        if error.bad_content and (plainer := simpler(content)):
            return await tell_privately(slack, thread, user, plainer)
        if error.can_heal:
            raise
        log.warning("private_note_undeliverable", code=error.code)
