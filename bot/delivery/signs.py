"""Small signs of life. They are optional: none is retried, and none can hold up a run."""

from contextlib import suppress

from bot.services import Services
from bot.slack.client import SlackError
from bot.slack.thread import Thread
from bot.store.inbox import Ask
from bot.store.runs import RunRecord
from bot.views.safety import defuse
from core.store.rates import Rate
from core.text import one_line

_REACTIONS = Rate("reactions", per_minute=30, burst=18)
_RECEIPTS = Rate("receipts", per_minute=40, burst=20)
_SESSIONS = Rate("sessions", per_minute=15, burst=5)  # half of the calls; the closing ones always go


async def show_received(services: Services, thread: Thread, ask: Ask) -> None:
    with suppress(SlackError):
        if await _REACTIONS.allows(services.database):
            await services.slack.once("reactions.add", channel=thread.channel, timestamp=ask.ts, name="eyes")
        elif await _RECEIPTS.allows(services.database):
            address = thread.place_for_note(ask.ts).address
            await services.slack.once("chat.postEphemeral", **address, user=ask.user, text="Got it.")


async def show_session(services: Services, run: RunRecord, title: str = "") -> None:
    """On Slack's agent surface, if the app has it. "processing" is what shows the native Stop button."""
    if not services.is_agent or not run.thread.ts:
        return
    status = {"running": "processing", "waiting": "suspended"}.get(run.status, "active")
    if status != "processing" or await _SESSIONS.allows(services.database):
        with suppress(SlackError):
            await services.slack.call(
                "agents.sessions.setStatus",
                patience=0 if status == "processing" else 5,
                channel_id=run.thread.channel,
                thread_ts=run.thread.ts,
                status=status,
                title=one_line(defuse(title), 100) or None,
            )
