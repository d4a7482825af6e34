"""The App Home tab."""

from dataclasses import dataclass

from bot.slack.client import Identity
from bot.store.runs import RunRecord
from bot.store.usage import Totals
from bot.views.blocks import actions, button, context, plain, section, sections
from bot.views.reports import run_line, usage_line
from core.types import Json

HOW_TO = [
    "*Mention me* in a channel, or send me a DM, with real work: _why did checkout fail last night?_",
    "• *Reply* while I work to correct me, or afterwards to go on.",
    "• Start a reply with *btw* for a private answer on the side, or say *stop*.",
    "• I change nothing without approval, and read a private channel only inside it or in your DM.",
]


@dataclass(frozen=True)
class AdminPanel:
    status: list[str]
    paused: bool
    running: list[RunRecord]


def home_view(
    identity: Identity,
    *,
    waiting: list[RunRecord],
    recent: list[RunRecord],
    today: Totals,
    month: Totals,
    admin: AdminPanel | None,
) -> Json:
    def heading(text: str) -> Json:
        return {"type": "header", "text": plain(text)}

    blocks = sections(HOW_TO)
    if waiting:
        blocks += [
            heading("Waiting for you"),
            *sections([run_line(identity, run, own=True) for run in waiting]),
        ]
    blocks += [
        heading("Your recent runs"),
        *sections([run_line(identity, run, own=True) for run in recent] or ["None yet."]),
        heading("Your usage"),
        section(f"Today: {usage_line(today)}\nLast 30 days: {usage_line(month)}"),
    ]
    if admin:
        switch = (
            button("Resume", "home_pause", "resume", "primary")
            if admin.paused
            else button("Pause", "home_pause", "pause")
        )
        blocks += [heading("Admin"), *sections(admin.status), actions(switch)]
        blocks += [
            section(run_line(identity, run, own=False), button("Stop", "home_stop", run.id))
            for run in admin.running
        ]
    return {"type": "home", "blocks": [*blocks, context("`/spadework help` lists the commands.")]}
