"""The App Home tab."""

from collections.abc import Collection
from dataclasses import dataclass

from bot.slack.client import Identity
from bot.store.runs import RunRecord
from bot.store.usage import Totals
from bot.views.blocks import actions, button, context, header, section, sections, text_input
from bot.views.reports import run_line, usage_line
from core.types import Json

NOTE_FIELD = "pause_note"


def how_to(*, answers_dms: bool) -> list[str]:
    or_dm, or_in_dm = (", or send me a DM,", " or in your DM") if answers_dms else ("", "")
    return [
        f"*Mention me* in a channel{or_dm} with real work: _why did checkout fail last night?_",
        "• *Reply* while I work to correct me, or afterwards to go on.",
        "• Start a reply with *btw* for a private answer on the side, or say *stop*.",
        f"• I change nothing without approval, and read a private channel only inside it{or_in_dm}.",
    ]


@dataclass(frozen=True)
class AdminPanel:
    status: list[str]
    paused: bool
    running: list[RunRecord]
    stopping: Collection[str]  # the ids of those that have been told to stop


def home_view(
    identity: Identity,
    *,
    answers_dms: bool,
    waiting: list[RunRecord],
    recent: list[RunRecord],
    today: Totals,
    month: Totals,
    admin: AdminPanel | None,
    of_features: list[Json],
) -> Json:
    blocks = sections(how_to(answers_dms=answers_dms))
    if waiting:
        blocks += [
            header("Waiting for you"),
            *sections([run_line(identity, run, own=True) for run in waiting]),
        ]
    blocks += [
        header("Your recent runs"),
        *sections([run_line(identity, run, own=True) for run in recent] or ["None yet."]),
        header("Your usage"),
        section(f"Today: {usage_line(today)}\nLast 30 days: {usage_line(month)}"),
    ]
    blocks += of_features
    if admin:
        blocks += [header("Admin"), *_admin_panel(identity, admin)]
    return {"type": "home", "blocks": [*blocks, context("`/spadework help` lists the commands.")]}


def _admin_panel(identity: Identity, admin: AdminPanel) -> list[Json]:
    blocks = sections(admin.status)
    if admin.paused:
        blocks.append(actions(button("Resume", "home_pause", "resume", "primary")))
    else:
        blocks.append(text_input(NOTE_FIELD, "Note for people who ask during a pause", max_length=300))
        blocks.append(actions(button("Pause", "home_pause", "pause")))
    for run in admin.running:
        line = run_line(identity, run, own=False)
        if run.id in admin.stopping:
            blocks.append(section(f"{line} · told to stop"))
        else:
            blocks.append(section(line, button("Stop", "home_stop", run.id)))
    return blocks
