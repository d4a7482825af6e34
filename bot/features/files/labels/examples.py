"""What stands under an answer that rests on labels, and the examples behind its button."""

import re
from collections.abc import Callable
from dataclasses import dataclass

from bot.delivery.private import Declined, reply
from bot.features.files.labels.store import Example, Labelling, labellings_in
from bot.features.files.reading import are_unchanged
from bot.slack.audience import Audience
from bot.slack.client import Slack
from bot.slack.directory import Directory
from bot.slack.door import Door
from bot.slack.ground import WHOLE_CHANNEL
from bot.store import grounds, hearing, policy, runs
from bot.store.interactions import Interaction
from bot.store.outbox import Content
from bot.views.blocks import button, link, section, sections, short
from bot.views.safety import defuse
from core.store.database import Database
from core.types import Json

SHOW = "show_examples"
_MESSAGE = re.compile(r"archives/(\w+)/p(\d{10})(\d{6})(?:\?thread_ts=[\d.]+&cid=\w+)?")
_SECTIONS_A_NOTE = 3
_MOST_NOTES = 4  # a response URL takes five


def footer(labelling: Labelling, of: str, labelled: int, run_id: str) -> Json:
    text = (
        f"🏷️ A model read and labelled {labelled:,} of {labelling.count:,} rows from {short(of, 200)}. "
        "The counts are exact, but a label can be wrong."
    )
    return section(text, button("Show examples", SHOW, f"{run_id} {labelling.number}"))


@dataclass(frozen=True)
class Examples:
    slack: Slack
    database: Database
    directory: Directory
    door: Door

    async def show(self, click: Interaction) -> None:
        labelling = await self._labelling_of(click)
        still_stands = await self._checker(labelling)
        lines = []
        for label, count in labelling.counts:
            lines.append(f"*{short(defuse(label), 100)}*: {count:,}")
            lines += [
                self._line(each, still_stands(each)) for each in labelling.examples if each.label == label
            ]
        blocks = sections([line for line in lines if line])
        starts = range(0, len(blocks), _SECTIONS_A_NOTE)
        for start in starts[:_MOST_NOTES]:
            await reply(
                self.slack, click, Content(text="Examples", blocks=blocks[start : start + _SECTIONS_A_NOTE])
            )
        if starts[_MOST_NOTES:]:
            await reply(self.slack, click, "The smaller labels do not fit here. Ask me for their rows.")

    async def _labelling_of(self, click: Interaction) -> Labelling:
        run_id, _, number = click.value.partition(" ")
        run = await runs.get(self.database, run_id)
        if not run or not click.thread or click.thread.channel != run.thread.channel:
            raise Declined("I no longer have that run.")
        if run.is_private and click.user != run.origin.user:
            raise Declined(f"That is for <@{run.origin.user}> alone.")
        found = next((x for x in await labellings_in(self.database, run) if str(x.number) == number), None)
        denied = (await policy.load(self.database)).denied
        audience = await Audience.of(click.user, run.thread.channel, self.directory, denied)
        if not found or not all([await audience.may_read(each.channel, 0) for each in found.grounds]):
            raise Declined("Those rows are gone, or you may not read them from here.")
        return found

    async def _checker(self, labelling: Labelling) -> Callable[[Example], bool]:
        """Words are shown only while it is sure that nobody has taken them back."""
        channels = [each.channel for each in labelling.grounds if each.kind == WHOLE_CHANNEL]
        changed = await grounds.changed_since(self.database, channels, labelling.ended)
        marks, heard = await self.door.marks(), await hearing.load(self.database)
        is_sure = max(marks.latest, heard.sure_from if channels else 0) < labelling.ended
        is_sure = is_sure and await are_unchanged(self.slack, self.door, labelling.grounds)

        def still_stands(example: Example) -> bool:
            if message := _MESSAGE.search(example.url):
                return is_sure and f"{message[2]}.{message[3]}" not in changed.get(message[1], ())
            return is_sure and not any(changed.values())

        return still_stands

    def _line(self, example: Example, stands: bool) -> str:
        words = short(defuse(example.words), 200) if stands else "_(It may have changed since.)_"
        if _MESSAGE.fullmatch(example.url.removeprefix(self.slack.identity.url)):
            return f"• {words} {link(example.url, 'Open')}"
        return f"• {words}" if stands else ""
