"""`/spadework automations`, its part of App Home, and their buttons."""

import time
from contextlib import suppress
from dataclasses import dataclass

from bot.commands.lists import IN_HOME, home_part, open_dialog, require_owner
from bot.commands.parsing import Call
from bot.delivery.private import Declined, confirm
from bot.delivery.reaching import WRITING
from bot.features.automations import notes, store
from bot.features.automations.automation import Automation
from bot.features.automations.changes import Changes
from bot.features.automations.clock import SET
from bot.features.automations.feasibility import approvals_needed
from bot.features.automations.times import Timetable
from bot.features.automations.tools import MOST_WATCHES, read_watch
from bot.features.automations.views import edit_dialog, listed
from bot.slack.audience import Audience
from bot.slack.client import Slack, SlackError
from bot.slack.directory import Directory
from bot.slack.thread import is_dm
from bot.store import policy
from bot.store.interactions import Interaction
from bot.store.outbox import Content
from bot.views.blocks import notice, page_of, typed_into
from core.store.database import Command, Database
from core.tools import ToolError
from core.types import Json

_HOW = "Ask me in words, such as _every weekday at 9, sum up #support_."


@dataclass(frozen=True)
class Controls:
    slack: Slack
    database: Database
    directory: Directory
    changes: Changes

    async def command(self, call: Call) -> Content:
        call.take_one_of("list", "show")
        everyones = call.take_one_of("all")
        page = call.take_page()
        if everyones and not call.is_admin:
            raise Declined("`automations all` is for admins.")
        ids = await store.ids_of(self.database, *([] if everyones else [call.user, call.channel]))
        shown, footer = page_of(ids, page, "automations all" if everyones else "automations")
        blocks = []
        for each in await store.get_many(self.database, shown):
            may_read = each.owner == call.user or each.channel == call.channel
            blocks += listed(each, call.user, is_admin=call.is_admin, may_read=may_read)
        return notice("*Automations*" if ids else f"There are no automations. {_HOW}", *blocks, *footer)

    async def home(self, user: str) -> list[Json]:
        ids = await store.ids_of(self.database, user)
        own = await store.get_many(self.database, ids[:IN_HOME])
        blocks = [block for each in own for block in listed(each, user, is_admin=False)]
        return home_part("Your automations", blocks, _HOW, "automations", has_more=len(ids) > IN_HOME)

    async def run_now(self, click: Interaction) -> None:
        automation = await self._own(click)
        await self._require_no_approvers(automation)
        if automation.watch and not automation.last_hit:
            raise Declined("A watch runs again on its latest message, and none has matched yet.")

        def want(each: Automation) -> list[Command]:
            if each.paused or each.firing or each.is_wanted_now:
                raise Declined("It is paused." if each.paused else "It is running already.")
            each.is_wanted_now = True
            return []

        await self.changes.change(click.user, automation.id, "ran", want)
        await confirm(self.slack, click, "It runs now.")

    async def pause(self, click: Interaction) -> None:
        def pause(each: Automation) -> list[Command]:
            if each.paused:
                raise Declined("It is paused already.")
            each.paused, each.is_wanted_now = f"<@{click.user}> paused it", False
            told = [] if click.user == each.owner else notes.to_owner(each, f"was paused by <@{click.user}>.")
            return [*told, *notes.announcement(each)]

        await self.changes.change(click.user, (await self._own(click, or_admin=True)).id, "paused", pause)
        await confirm(self.slack, click, "It is paused.")

    async def resume(self, click: Interaction) -> None:
        def resume(each: Automation) -> list[Command]:
            if not each.paused:
                raise Declined("It is on already.")
            each.paused, each.failures, each.echoes = "", 0, 0
            if each.timetable and each.timetable.cron:  # the times in a pause were not missed
                each.due = each.timetable.first_after(time.time())
            elif each.timetable and each.timetable.at <= time.time():  # its one time fell in the pause
                each.due, each.is_wanted_now = 0, True
            elif each.watch:
                each.watch = each.watch.model_copy(update={"since": time.time()})
            return notes.announcement(each)

        automation = await self._own_and_in_reach(click)
        if (
            automation.watch
            and len(await store.watches_in(self.database, automation.channel)) >= MOST_WATCHES
        ):
            raise Declined(f"That channel has {MOST_WATCHES} watches, the most that it may have.")
        await self.changes.change(click.user, automation.id, "resumed", resume)
        await confirm(self.slack, click, "It is on again.")

    async def delete(self, click: Interaction) -> None:
        automation = await self._own(click, or_admin=True)
        await self.changes.delete(click.user, automation)
        await confirm(self.slack, click, "It is deleted.")

    async def edit(self, click: Interaction) -> None:
        automation = await self._own(click)
        await self._require_no_approvers(automation)
        await open_dialog(self.slack, click, edit_dialog(automation, click))

    async def _require_no_approvers(self, automation: Automation) -> None:
        """They approve what it does and when, so Edit and Run now would be ways around them."""
        if automation.recipient == automation.owner:
            return
        approvers = (await policy.load(self.database)).approvers
        if SET in approvers or (WRITING in approvers and automation.reaches_others):
            raise Declined("That needs an approver. Mention me, and ask me for it.")

    async def save(self, dialog: Interaction) -> None:
        def typed(field: str) -> str:
            return typed_into(dialog.state, field)

        def edit(each: Automation) -> list[Command]:
            if not typed("instruction"):
                raise ToolError("Say what it should do.")
            each.instruction, each.last_said = typed("instruction"), ""
            if each.watch:
                scopes = self.slack.identity.scopes
                each.watch = read_watch(typed("containing"), typed("reaction"), each.watch.people, scopes)
            else:
                each.timetable = Timetable.read(typed("cron"), typed("at"), typed("zone"), time.time())
                each.due = each.timetable.first_after(time.time())
            return [] if each.paused else notes.announcement(each)

        automation = await self._own_and_in_reach(dialog)
        await self._require_no_approvers(automation)
        edit(edited := automation.model_copy(deep=True))
        await self._require_feasible(edited)
        await self.changes.change(dialog.user, automation.id, "edited", edit)
        await confirm(self.slack, dialog, "It is saved.")

    async def _require_feasible(self, edited: Automation) -> None:
        await self.changes.require_no_twin(edited)
        if not edited.recipient:
            rules = await policy.load(self.database)
            audience = await Audience.of(edited.owner, edited.channel, self.directory, rules.denied)
            await approvals_needed(edited.instruction, audience.place, audience, rules)

    async def _own_and_in_reach(self, click: Interaction) -> Automation:
        """For a change that its channel is told of, or that lets it post there."""
        automation = await self._own(click)
        if not is_dm(automation.channel):
            members = set()
            with suppress(SlackError):  # as for a private channel that the bot has left
                members = {each async for each in self.directory.members(automation.channel)}
            if not {click.user, self.slack.identity.user} <= members:
                raise Declined("You and I must both be in its channel for that.")
        return automation

    async def _own(self, click: Interaction, *, or_admin: bool = False) -> Automation:
        if (automation := await store.get(self.database, click.value)) is None:
            raise Declined("That automation is gone.")
        if or_admin:
            await require_owner(self.directory, click, automation.owner)
        elif automation.owner != click.user:
            raise Declined(f"Only <@{automation.owner}> can do that.")
        return automation
