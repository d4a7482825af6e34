"""What an automation has to tell people. A note is stored with the change that it tells of."""

from bot.delivery.private import send_dm
from bot.features.automations.automation import Automation
from bot.slack.client import Slack
from bot.store import interactions
from bot.store.interactions import Interaction
from bot.views.blocks import notice, short
from bot.views.reports import place
from bot.views.safety import defuse
from core.store.database import Command

KIND = "automation_note"


def to_owner(automation: Automation, news: str) -> list[Command]:
    """`news` is mrkdwn, and completes "Your automation …"."""
    text = f"Your automation {quoted(automation)} in {place(automation.channel)} {news}"
    return _note(automation.owner, f"{text}\n`/spadework automations` lists yours.")


def to_channel(automation: Automation, text: str) -> list[Command]:
    return _note(automation.channel, text)


def quoted(automation: Automation, most: int = 120) -> str:
    return f"“{short(defuse(automation.instruction), most)}”"


def announcement(automation: Automation) -> list[Command]:
    """People should know that a channel is watched, and for what."""
    if not automation.watch:
        return []
    trigger = short(defuse(automation.watch.in_words), 400)
    return to_channel(
        automation,
        f"{short(automation.owner_name, 80)} has me watch this channel. {trigger}, "
        f"I will do this in its thread, with their rights: {quoted(automation, 2000)}",
    )


def _note(to: str, text: str) -> list[Command]:
    return interactions.store(Interaction(kind=KIND, user=to, value=text))


async def send(slack: Slack, note: Interaction) -> None:
    await send_dm(slack, note.user, notice(note.value))
