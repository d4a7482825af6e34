"""What an automation has to tell people. A note is stored with the change that it tells of."""

from bot.delivery.private import send_dm
from bot.features.automations import store
from bot.features.automations.automation import Automation, Desk, Watch
from bot.slack.client import Slack
from bot.store import edits, interactions
from bot.store.interactions import Interaction
from bot.views.blocks import notice, short
from bot.views.reports import place
from bot.views.safety import defuse
from core.store.database import Command, Database

KIND, OF_A_WATCH = "automation_note", "watch_note"
_REPLACED = "A note of a watch stood here. A later one below replaces it."


def to_owner(automation: Automation, news: str) -> list[Command]:
    """`news` is mrkdwn, and completes "Your automation …"."""
    text = f"Your automation {quoted(automation)} in {place(automation.channel)} {news}"
    return _note(automation.owner, f"{text}\n`/spadework automations` lists yours.")


def to_channel(automation: Automation, text: str) -> list[Command]:
    return _note(automation.channel, text)


def quoted(automation: Automation, most: int = 120) -> str:
    return f"“{short(defuse(automation.instruction), most)}”"


def announcement(automation: Automation) -> list[Command]:
    """People should know whether a channel is watched, and for what. Store this with each change of that."""
    note = Interaction(kind=OF_A_WATCH, user=automation.channel, value=automation.id)
    return interactions.store(note) if automation.watch else []


async def keep_true(slack: Slack, database: Database, note: Interaction) -> None:
    """It tells how the watch stands now, whatever change it was stored for."""
    channel, key = note.user, store.note_key(note.value)
    automation, ts = await store.get(database, note.value), await database.redis.get(key)
    if automation and automation.watch and not automation.paused:
        text = _of_a_desk(automation.desk) if automation.desk else _of_a_watch(automation, automation.watch)
        replaced = edits.put(channel, ts or "", notice(_REPLACED), last=True)
        ts = await send_dm(slack, channel, notice(text))
        await database.write(("SET", key, ts), *replaced)
        automation = await store.get(database, note.value)  # it may have changed meanwhile
    if not automation or automation.paused:
        what = "help desk" if note.value.startswith("desk-") else f"watch `{note.value}`"
        ended = notice(f"The {what} in this channel {'is paused' if automation else 'has ended'}.")
        if ts is None:  # it was announced before such notes were kept track of
            await send_dm(slack, channel, ended)
        dropped = [] if automation else [("DEL", key)]
        await database.write(*edits.put(channel, ts or "", ended, last=True), *dropped)


def _of_a_watch(automation: Automation, watch: Watch) -> str:
    return (
        f"{short(automation.owner_name, 80)} has me watch this channel. "
        f"{short(defuse(watch.in_words), 400)}, "
        f"I will do this in its thread, with their rights: {quoted(automation, 2000)}"
    )


def _of_a_desk(desk: Desk) -> str:
    how = "I show it to you alone, and you can share it" if desk.is_on_trial else "I reply in its thread"
    return (
        "I am this channel's help desk, so I read each new message here. "
        f"When I have a source for the answer, {how}. Otherwise, or once a person has replied, I stay out."
    )


def _note(to: str, text: str) -> list[Command]:
    return interactions.store(Interaction(kind=KIND, user=to, value=text))


async def send(slack: Slack, note: Interaction) -> None:
    await send_dm(slack, note.user, notice(note.value))
