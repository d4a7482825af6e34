"""The list of automations, and the dialog that edits one."""

from datetime import datetime
from zoneinfo import ZoneInfo

from bot.features.automations.automation import LONGEST_INSTRUCTION, Automation
from bot.features.automations.notes import quoted
from bot.store.interactions import Interaction
from bot.views.blocks import actions, button, dialog, section, short, text_input, when
from bot.views.reports import cost, place
from core.types import Json


def listed(automation: Automation, user: str, *, is_admin: bool, may_read: bool = True) -> list[Json]:
    """Only its owner can make it act, because it has their rights. An admin can stop it."""
    id, is_owner = automation.id, automation.owner == user
    what = f"{quoted(automation, 300)}\n{short(automation.trigger.in_words, 300)}, " if may_read else ""
    if automation.recipient and may_read:
        what = f"A reminder for <@{automation.recipient}>: {what}set up "
    if automation.paused:
        state = f"*Paused*, because {automation.paused}"
    elif automation.firing:
        state = "It is running"
    elif automation.starts or automation.ended_at:
        state = f"Last time it {automation.outcome_in_words}"
    else:
        state = "It has not run"
    upcoming = f" · next {when(automation.due)}" if automation.due and not automation.paused else ""
    spent = "" if automation.desk else f" · {cost(automation.spent)} so far"  # a desk's posters are billed
    text = (
        f"{what}in {place(automation.channel)}, for <@{automation.owner}>\n{state}{upcoming}{spent} · `{id}`"
    )
    buttons = []
    if is_owner and automation.desk and automation.paused:
        buttons.append(button("Resume", "automation_resume", id))
    elif is_owner and not automation.desk:  # which `/spadework helpdesk` changes
        start = ("Resume", "automation_resume") if automation.paused else ("Run now", "automation_run")
        buttons += [button(*start, id), button("Edit", "automation_edit", id)]
    if not automation.paused:
        buttons.append(button("Pause", "automation_pause", id))
    buttons.append(button("Delete", "automation_delete", id, "danger"))
    return [section(text), actions(*buttons)] if is_owner or is_admin else [section(text)]


def edit_dialog(automation: Automation, click: Interaction) -> Json:
    def field(id: str, label: str, value: str, **options: object) -> Json:
        return text_input(id, label, **options, **({"initial_value": value} if value else {}))

    fields = [
        field(
            "instruction",
            "What to do",
            automation.instruction,
            multiline=True,
            max_length=LONGEST_INSTRUCTION,
        )
    ]
    if timetable := automation.timetable:
        if timetable.cron:
            fields.append(field("cron", "When: minute, hour, day, month and weekday (cron)", timetable.cron))
        else:
            once = f"{datetime.fromtimestamp(timetable.at, ZoneInfo(timetable.zone)):%Y-%m-%d %H:%M}"
            fields.append(field("at", "When", once))
        fields.append(field("zone", "Time zone", timetable.zone))
    elif watch := automation.watch:
        fields.append(
            field("containing", "Words that the message must hold", watch.containing, max_length=200)
        )
        fields.append(field("reaction", "Reaction; leave it empty for new messages", watch.reaction))
    return dialog("automation_save", "Edit automation", click, *fields)
