"""Showing that a message has arrived, and that work goes on. None of it can hold up a run."""

import asyncio
from contextlib import suppress
from functools import partial

from bot.slack.client import Slack, SlackError
from bot.slack.origin import Origin
from bot.store.runs import RunRecord
from bot.views.safety import defuse
from core.store.database import Database
from core.store.rates import Rate
from core.text import one_line

_REACTIONS = Rate("reactions", per_minute=30, burst=18)
_RECEIPTS = Rate("receipts", per_minute=40, burst=20)
_SESSIONS = Rate("sessions", per_minute=15, burst=5)  # half of the calls; the closing ones always go


async def show_received(slack: Slack, database: Database, origin: Origin) -> None:
    with suppress(SlackError):
        if await _REACTIONS.allows(database):
            await slack.once("reactions.add", channel=origin.thread.channel, timestamp=origin.ts, name="eyes")
        elif origin.trigger != "reply" and await _RECEIPTS.allows(database):
            address = origin.thread.place_for_note(origin.ts).address
            await slack.once("chat.postEphemeral", **address, user=origin.user, text="Got it.")


async def take_receipt_back(slack: Slack, origin: Origin) -> None:
    """A quick turn can end before the listener has added its 👀, so this looks again."""
    for pause in (0, 0.5, 3):
        await asyncio.sleep(pause)
        try:
            await slack.call(
                "reactions.remove", channel=origin.thread.channel, timestamp=origin.ts, name="eyes"
            )
            return
        except SlackError as error:
            if error.code != "no_reaction":
                return


async def show_session(slack: Slack, database: Database, run: RunRecord, title: str = "") -> None:
    """On Slack's agent surface, if the app has it. "processing" is what shows the native Stop button."""
    if not slack.identity.is_agent or not run.thread.ts or run.origin.automatic:
        return
    status = {"running": "processing", "waiting": "suspended"}.get(run.status, "active")
    if status != "processing" or await _SESSIONS.allows(database):
        with suppress(SlackError):
            send = slack.once if status == "processing" else partial(slack.call, patience=5)
            await send(
                "agents.sessions.setStatus",
                channel_id=run.thread.channel,
                thread_ts=run.thread.ts,
                status=status,
                title=one_line(defuse(title), 100) or None,
            )
