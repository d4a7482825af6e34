"""The `automations` tool set."""

import re
import secrets
import time
from dataclasses import dataclass
from itertools import islice
from typing import Annotated

from pydantic import Field

from bot.config.manifest import GROUPS_SCOPE
from bot.delivery.reaching import WRITING, Reaching, names_a_person, outgoing
from bot.features import ThisTurn
from bot.features.automations import store
from bot.features.automations.automation import LONGEST_INSTRUCTION, Automation, Watch, emoji_name
from bot.features.automations.changes import Changes
from bot.features.automations.feasibility import approvals_needed, usable_channel
from bot.features.automations.times import Timetable
from bot.slack.client import Slack
from bot.slack.directory import Channel
from bot.slack.ground import CHANNEL_NAME, Ground
from bot.slack.guests import Guests
from bot.slack.markup import mentions_in
from bot.slack.thread import Thread
from bot.store import policy
from core.store.database import Database
from core.text import counted, one_line
from core.tools import Tool, ToolError, ToolOutput, tool
from core.tools.tool import AccessRefused, Preview, with_preview

MOST_EACH = 25
MOST_WATCHES = 20  # in one channel, since each is tried before Slack's event is acknowledged
Instruction = Annotated[str, Field(min_length=3, max_length=LONGEST_INSTRUCTION)]


@dataclass(frozen=True)
class Tools:
    turn: ThisTurn
    database: Database
    changes: Changes
    slack: Slack

    def all(self) -> list[Tool]:
        creating = [
            with_preview(tool(self.create_schedule), self._preview_schedule),
            with_preview(tool(self.create_watch), self._preview_watch),
        ]
        return [
            *([] if self.turn.is_automatic else creating),
            tool(self.list_automations, writes=False),
            with_preview(tool(self.cancel_automation), self._preview_cancel),
        ]

    async def create_schedule(
        self,
        instruction: Instruction,
        at: str = "",
        cron: str = "",
        time_zone: str = "",
        deliver_to: str = "",
    ) -> str:
        """Do something later, as the asker: once, in this thread (`at`, an ISO date and time), or again and
        again, as a new message here (`cron`, five fields). Times are in the asker's zone unless they named
        another. `instruction` is the request that each run gets. It must stand alone, and leave out the
        timing. It may ask for a message only in some cases, such as when something has changed. To have the
        answer go to another channel, give that as `deliver_to`, and leave the posting out of `instruction`.
        With a person there (@name or <@id>), it is a reminder, and they get `instruction` word for word."""
        automation = await self._new_schedule(instruction, at, cron, time_zone, deliver_to)
        await self.changes.create(automation)
        timetable = automation.timetable
        assert timetable
        return (
            f"Created {automation.id}. It first runs on {timetable.spell(automation.due)} ({timetable.zone})."
        )

    async def create_watch(
        self,
        channel: str,
        instruction: Instruction,
        containing: Annotated[str, Field(max_length=200)] = "",
        reaction: str = "",
    ) -> str:
        """Act as the asker, in a message's thread, whenever one is posted at a channel's top level or, with
        `reaction`, whenever one gets that emoji. It must hold all the words in `containing`, in any case; for
        alternatives, make a watch each. `instruction` is the request that each run gets, with the message."""
        target, watch = await self._watch(channel, containing, reaction)
        automation = self._new_watch(instruction, watch, target)
        await self.changes.create(automation)
        return f"Created {automation.id}. {target.label} is told of it."

    async def list_automations(self) -> ToolOutput:
        """List this channel's schedules and watches, and the asker's others that may be shown here."""
        lines = []
        for each in await self._visible():
            await self.turn.rest_on([Ground(CHANNEL_NAME, each.channel)])
            where = (await self.turn.audience.directory.channel(each.channel)).label
            state = f"Last time it {each.outcome_in_words}"
            if each.paused:
                state = f"Paused, because {each.paused}"
            if each.recipient:
                where += await self.turn.audience.directory.spelled_out(f", to remind <@{each.recipient}>")
            lines.append(
                f"{each.id}, for {each.owner_name} in {where}. {each.trigger.in_words}: "
                f"{one_line(each.instruction, 300)} ({state})"
            )
        return ToolOutput("\n".join(lines) or "There are none.", links=())

    async def cancel_automation(self, id: str) -> str:
        """Delete a schedule or a watch, by its id from list_automations. To change one, cancel it and create
        another."""
        await self.changes.delete(self.turn.audience.asker.id, await self._cancellable(id))
        return "It is deleted."

    async def _preview_schedule(
        self, instruction: str, at: str = "", cron: str = "", time_zone: str = "", deliver_to: str = ""
    ) -> Preview:
        automation = await self._new_schedule(instruction, at, cron, time_zone, deliver_to)
        await self.changes.require_no_twin(automation)
        audience, timetable = self.turn.audience, automation.timetable
        assert timetable
        tool_set = WRITING if automation.reaches_others else ""
        when = {"when": timetable.in_words}
        if timetable.cron:
            times = map(timetable.spell, islice(timetable.after(time.time()), 3))
            when[f"next times ({timetable.zone})"] = "\n".join(times)
        if automation.recipient:
            person = await audience.directory.person(automation.recipient)
            shown = await self._reaching.shown(person, self.turn.answer.known)
            shown |= {"with exactly these words": automation.instruction, **when}
            return Preview(f"Remind {person.name}", shown, terms=person.id, tool_set=tool_set)
        place = await audience.directory.channel(automation.channel)
        where = f"A new message in {place.label}" if automation.starts_a_thread else "This conversation"
        if automation.reaches_others:
            where += ", whose people can also read this instruction"
        shown = {"I will": instruction, **when, "where": where, **await self._terms(instruction, place)}
        return Preview(f"Schedule work in {place.label}", await self._with_names(shown), tool_set=tool_set)

    async def _new_schedule(
        self, instruction: str, at: str, cron: str, zone: str, deliver_to: str
    ) -> Automation:
        await self._require_room()
        audience = self.turn.audience
        timetable = Timetable.read(cron, at, zone or str(audience.asker.zone), time.time())
        new = self._new(instruction, timetable=timetable, due=timetable.first_after(time.time()))
        if names_a_person(deliver_to):
            new.recipient = (await self._reaching.recipient(deliver_to, now=False)).id
            new.instruction = outgoing(await audience.directory.spelled_out(instruction))
        elif deliver_to.strip() and (await audience.find(deliver_to)).id != audience.place.id:
            new.thread = self._top_level_of(await self._usable(deliver_to))
        return self._if_allowed(new)

    def _if_allowed(self, new: Automation) -> Automation:
        if new.reaches_others and not self.turn.is_on(WRITING):
            raise AccessRefused("An admin has switched off posting elsewhere.")
        return new

    @property
    def _reaching(self) -> Reaching:
        return Reaching(self.slack, self.database, self.turn.audience)

    async def _preview_watch(
        self, channel: str, instruction: str, containing: str = "", reaction: str = ""
    ) -> Preview:
        target, watch = await self._watch(channel, containing, reaction)
        automation = self._new_watch(instruction, watch, target)
        await self.changes.require_no_twin(automation)
        where = f"In that message's thread. {target.label} is told of this watch and its instruction."
        shown = {"I will": instruction, "when": f"{watch.in_words} in {target.label}", "where": where}
        if "@" in watch.containing and GROUPS_SCOPE not in self.slack.identity.scopes:
            shown["limit"] = (
                f"An app's mention of a user group may be missed until an admin adds {GROUPS_SCOPE}"
            )
        shown = await self._with_names(shown | await self._terms(instruction, target))
        return Preview(f"Watch {target.label}", shown, tool_set=WRITING if automation.reaches_others else "")

    async def _preview_cancel(self, id: str) -> Preview:
        automation = await self._cancellable(id)
        shown = {"it does": automation.instruction, "when": automation.trigger.in_words}
        return Preview(f"Delete the automation {automation.id}", await self._with_names(shown))

    async def _with_names(self, shown: dict[str, str]) -> dict[str, str]:
        return {label: await self.turn.audience.directory.spelled_out(text) for label, text in shown.items()}

    async def _terms(self, instruction: str, place: Channel) -> dict[str, str]:
        """An automatic run is never private, so its owner must know who reads along."""
        audience = self.turn.audience
        shown = {"as": f"{audience.asker.name}, with their rights and against their limits"}
        shown["approvals"] = await approvals_needed(
            instruction, place, audience, await policy.load(self.database)
        )
        if guests := await Guests(audience.directory, place).present():
            who = f"{counted(len(guests), 'guest')} in {place.label}"
            shown["guests"] = f"{who} will read its results, also those from channels that they may not see"
        elif not place.is_dm:
            shown["read by"] = f"Everyone in {place.label}, and any guest who is added later"
        return shown

    def _new_watch(self, instruction: str, watch: Watch, target: Channel) -> Automation:
        return self._if_allowed(self._new(instruction, watch=watch, thread=self._top_level_of(target)))

    def _top_level_of(self, channel: Channel) -> Thread:
        return self.turn.origin.thread.top_level.model_copy(update={"channel": channel.id})

    def _new(self, instruction: str, **trigger: object) -> Automation:
        asker = self.turn.audience.asker
        who = {"owner": asker.id, "owner_name": asker.name, "thread": self.turn.origin.thread}
        who["set_up_in"] = self.turn.audience.place.id
        return Automation.model_validate(
            {"id": secrets.token_hex(4), "instruction": instruction, **who, **trigger}
        )

    async def _usable(self, reference: str) -> Channel:
        rules = await policy.load(self.database)
        return await usable_channel(self.turn.audience, rules, reference, self.slack.identity.user)

    async def _watch(self, reference: str, containing: str, reaction: str) -> tuple[Channel, Watch]:
        await self._require_room()
        audience, channel = self.turn.audience, await self._usable(reference)
        if len(await store.watches_in(self.database, channel.id)) >= MOST_WATCHES:
            raise ToolError(f"{channel.label} has {MOST_WATCHES} watches, the most that it may have.")
        people = await audience.directory.names(mentions_in(self.turn.origin.text))
        return channel, read_watch(containing, reaction, people, self.slack.identity.scopes)

    async def _require_room(self) -> None:
        if len(await store.ids_of(self.database, self.turn.audience.asker.id)) >= MOST_EACH:
            raise ToolError(f"A person may have {MOST_EACH} automations, so one must go first.")

    async def _visible(self) -> list[Automation]:
        audience = self.turn.audience
        found = await store.all_of(self.database, audience.asker.id, audience.place.id)
        return [each for each in found if await audience.may_read(each.channel)]

    async def _cancellable(self, id: str) -> Automation:
        audience = self.turn.audience
        automation = next((each for each in await self._visible() if each.id == id.strip("` ").lower()), None)
        if automation is None:
            raise ToolError("id: there is none here with that id. See list_automations.")
        if automation.owner != audience.asker.id and not await audience.directory.is_admin(audience.asker.id):
            raise AccessRefused("Only its owner or an admin can delete it.")
        return automation


def read_watch(containing: str, reaction: str, people: dict[str, str], scopes: frozenset[str]) -> Watch:
    name = emoji_name(reaction)
    if name and not re.fullmatch(r"[\w+'-]{1,100}", name):
        raise ToolError("reaction: give the emoji's name, such as ticket.")
    if name and scopes and "reactions:read" not in scopes:
        raise ToolError(
            "The app lacks the reactions:read scope. `spadework doctor` shows an admin what to add."
        )
    words = " ".join(re.sub('["“”„,]', " ", containing).split())
    return Watch(containing=words, reaction=name, since=time.time(), people=people)
