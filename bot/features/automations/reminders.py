"""Sending a reminder: its approved words, at most once, and with no model."""

import time
from dataclasses import dataclass

from bot.delivery.reaching import Reaching, outgoing
from bot.features.automations import notes, store
from bot.features.automations.automation import Automation
from bot.features.automations.changes import Changes
from bot.slack.audience import Audience
from bot.slack.client import TIMEOUT_SECONDS, Slack, SlackError
from bot.slack.directory import Directory
from bot.slack.person import Person
from bot.store import audit, policy
from bot.views.blocks import short
from core.store.database import Command, Database
from core.tools import ToolError
from core.tools.tool import AccessRefused

DOUBT_SECONDS = 3 * TIMEOUT_SECONDS  # after that, whoever was sending it has died
_IN_DOUBT = "may not have been sent, and I did not send it again. Please check."


@dataclass(frozen=True)
class Reminders:
    slack: Slack
    database: Database
    directory: Directory

    async def send(self, automation: Automation, was_due: float) -> None:
        """`automation` has its next time already. Raises ToolError if it may not go out."""
        reaching, recipient = await self._check(automation)
        text = outgoing(automation.instruction)
        automation.sending_since = began = time.time()
        automation.starts = [*automation.starts, began]
        was_wanted, automation.is_wanted_now = automation.is_wanted_now, False
        claim = store.save(automation, began + DOUBT_SECONDS)
        if not await self.database.write_if({store.is_unchanged(automation): 1}, *claim):
            return
        problem, again_in = None, None
        try:
            await reaching.send(recipient, text, "A reminder")
        except SlackError as error:
            problem = error
            if error.work_can_wait:
                again_in = error.retry_after or DOUBT_SECONDS
        except AccessRefused:  # another took the day's last place. The next look tells the owner
            again_in = 0

        async def finish(each: Automation) -> list[Command]:
            if each.sending_since != began:
                return []
            if problem and problem.maybe_applied:
                return given_up(each)
            each.sending_since = 0
            if again_in is not None:  # it surely did not go out
                each.due, each.is_wanted_now, each.starts = was_due, was_wanted, each.starts[:-1]
                return [store.look_at(each.id, time.time() + again_in)]
            if problem:
                each.outcome = "failed"
                return notes.to_owner(each, f"was not sent. Slack answered: {short(str(problem), 100)}.")
            each.outcome = "sent"
            return audit.add(each.owner, f"reminder `{each.id}` was sent to <@{each.recipient}>")

        await Changes(self.database).apply(automation.id, finish)

    async def _check(self, automation: Automation) -> tuple[Reaching, Person]:
        rules = await policy.load(self.database)
        audience = await Audience.of(automation.owner, automation.channel, self.directory, rules.denied)
        if audience.asker.has_left:
            raise ToolError("its owner has left the workspace")
        reaching = Reaching(self.slack, self.database, audience)
        return reaching, await reaching.recipient(f"<@{automation.recipient}>")


def given_up(automation: Automation) -> list[Command]:
    automation.sending_since, automation.outcome = 0, "in doubt"
    return notes.to_owner(automation, _IN_DOUBT)
