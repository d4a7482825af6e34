"""`/spadework archive`: what is kept, switching a channel on or off, and deleting what is hidden."""

import time
from collections.abc import Callable
from dataclasses import dataclass
from datetime import UTC, datetime

from bot.commands.parsing import BadArgument, Call
from bot.delivery.private import Declined, reply
from bot.features.archive import coverage, waiting
from bot.features.archive.channels import why_not_kept
from bot.features.archive.coverage import END, START, Held
from bot.features.archive.documents.report import progress
from bot.features.archive.documents.shelf import Shelf
from bot.features.archive.message import start_of
from bot.features.archive.store import CHOICES, COUNTS, WAITING, Store
from bot.features.archive.waiting import HOW_TO_HURRY, WAIT_DAYS, Waiting
from bot.slack.client import Slack
from bot.slack.directory import Directory
from bot.slack.thread import is_dm
from bot.store import audit, policy
from bot.store.interactions import Interaction
from bot.store.outbox import Content
from bot.store.private_redis import ask_for_rewrite
from bot.views.blocks import actions, button, sections, short
from core.text import counted

PURGE = "archive_purge"
HIDDEN_FOR_NOW = (
    f"is hidden now, and deleted in {WAIT_DAYS} days unless you undo this before then. {HOW_TO_HURRY}"
)
_MOST_LINES = 60
_MOST_WAITING = 20


@dataclass(frozen=True)
class ArchiveCommand:
    slack: Slack
    store: Store
    directory: Directory
    days: int

    async def run(self, call: Call) -> list[str] | Content:
        channel = await call.take_channel()
        choice = call.take_one_of("on", "off", "purge")
        channel = channel or await call.take_channel()
        call.finish()
        if choice == "purge":
            return await self._propose_purge(call, channel)
        if not self.days:
            off = "The archive is off, because SPADEWORK_ARCHIVE_DAYS is 0."
            return [off, *await self._what_waits(call, channel)]
        if channel and is_dm(channel):
            raise BadArgument("Direct messages are never archived.")
        if choice and not channel:
            raise BadArgument("Name a channel. SPADEWORK_ARCHIVE_DAYS=0 turns the whole archive off.")
        if choice and channel:
            return await self._switch(call, channel, choice)
        return await self._report(call, channel)

    async def _switch(self, call: Call, channel: str, choice: str) -> list[str]:
        await self.store.database.write(
            ("HSET", CHOICES, channel, choice), *audit.add(call.user, f"archive of <#{channel}>: {choice}")
        )
        if choice == "off":
            return [f"<#{channel}> is no longer archived. What was kept of it {HIDDEN_FOR_NOW}"]
        return [f"<#{channel}> is archived while I am in it and it is not denied."]

    async def _propose_purge(self, call: Call, only: str | None) -> Content:
        if not (lines := await self._waiting_lines(call, only)):
            raise Declined("Nothing is waiting to be deleted.")
        question = "Delete all of this now, for good? What only an export held must then be imported again."
        delete = button("Delete now", PURGE, f"{time.time()} {only or ''}", "danger")
        return Content(text=question, blocks=[*sections([question, *lines]), actions(delete)])

    async def purge(self, click: Interaction) -> None:
        """Only what the admin was shown, and what has not come back since."""
        if not await self.directory.is_admin(click.user):
            raise Declined("`archive purge` is for admins.")
        asked_at, _, only = click.value.partition(" ")
        stored, purged = await self.store.redis.hgetall(WAITING), []
        for name, entry in waiting.read(stored).items():
            if entry.since <= float(asked_at) and only in ("", name):
                if waiting.is_setting(name):
                    what = "days outside a setting"
                elif name.startswith(waiting.SOURCE):
                    what = "a source of documents"
                else:
                    what = f"<#{name}>"
                record = [] if entry.is_purged else audit.add(click.user, f"purged the archive of {what}")
                mark = waiting.put(name, entry.model_copy(update={"is_purged": True}))
                if await self.store.database.write_if({("HGET", WAITING, name): stored[name]}, mark, *record):
                    purged.append(name)
        if not purged:
            raise Declined("None of that is waiting any more.")
        for channel in [name for name in purged if not waiting.is_setting(name)]:
            await self.store.drop_channel(channel)
        await self.store.database.write(ask_for_rewrite())
        is_left = any(map(waiting.is_setting, purged))
        await reply(
            self.slack, click, "A worker now deletes it." if is_left else "It is deleted.", replace=True
        )

    async def status(self) -> list[str]:
        state, entries = await self.store.state(), await waiting.load(self.store)
        lines = [f"Archive: {await self._summary()}"] if self.days else []
        if state.is_paused:
            lines.append("⚠️ The archive takes no new messages while Redis is over 70% full.")
        if entries:
            lines.append("⚠️ Part of the archive is hidden and will be deleted. See `/spadework archive`.")
        return lines

    async def _summary(self) -> str:
        state, held = await self.store.state(), (await coverage.held(self.store)).values()
        messages = counted(sum(each.messages for each in held), "message")
        size = f"{state.all_bytes / 1e6:,.1f} of {state.limit / 1e6:,.0f} MB"
        return f"{messages} from {counted(len(held), 'channel')}, {size}"

    async def _may_name(self, call: Call) -> Callable[[str, bool], bool]:
        """Whether this admin may be told of a channel, given its id and whether it is public."""
        admin = await self.directory.person(call.user)
        own = {each.id for each in await self.directory.channels(call.user)}
        return lambda id, is_public: id in own or (is_public and not admin.is_guest and not admin.is_external)

    async def _report(self, call: Call, only: str | None) -> list[str]:
        store, directory = self.store, self.directory
        state, held = await store.state(), await coverage.held(store)
        choices, denied = await store.redis.hgetall(CHOICES), (await policy.load(store.database)).denied
        lines = [f"*Archive:* {await self._summary()}. It keeps {counted(self.days, 'day')}."]
        if state.is_paused:
            lines.append("⚠️ It takes no new messages while Redis is over 70% full, and will catch up.")
        if state.shed_until:
            lines.append(f"⚠️ For lack of room, nothing before {_date(start_of(state.shed_until))} is kept.")
        if state.vectors_from:
            since = _date(start_of(state.vectors_from))
            lines.append(f"⚠️ For lack of room, threads before {since} are found by their words only.")
        if not only:
            lines += await progress(Shelf(store), quoted=lambda name: short(name, 600))
        waits = await self._what_waits(call, only)
        known = [*await directory.channels(max_age=0), *await directory.closed_channels()]
        channels = list({each.id: each for each in known if only in (None, each.id)}.values())
        may_name = await self._may_name(call)
        shown = [each for each in channels if may_name(each.id, each.is_public)]
        lines += waits
        if channels and (waits or not only):
            lines.append("*Channels*")
        for channel in sorted(shown, key=lambda each: (each.is_archived, each.name))[:_MOST_LINES]:
            reason = why_not_kept(channel, denied, choices)
            stands = f"not kept, because {reason}" if reason else _extent(held.get(channel.id))
            lines.append(f"• <#{channel.id}>: {stands}")
        if len(shown) > _MOST_LINES:
            lines.append(f"…and {len(shown) - _MOST_LINES:,} more. Name one to see it.")
        if hidden := len(channels) - len(shown):
            lines.append(f"…and {counted(hidden, 'channel')} that you are not in.")
        if not channels:
            lines.append("I am not in that channel." if only else "I am in no channel yet.")
        return lines

    async def _what_waits(self, call: Call, only: str | None) -> list[str]:
        lines = await self._waiting_lines(call, only)
        return [f"*Waiting to be deleted.* {HOW_TO_HURRY}", *lines] if lines else []

    async def _waiting_lines(self, call: Call, only: str | None) -> list[str]:
        entries = {
            name: each for name, each in (await waiting.load(self.store)).items() if only in (None, name)
        }
        if not entries:
            return []
        counts, may_name = await self.store.redis.hgetall(COUNTS), await self._may_name(call)

        def what(name: str, entry: Waiting) -> str:
            if waiting.is_setting(name):
                return waiting.what_falls_outside(name)
            if name.startswith(waiting.SOURCE):
                return "Hidden documents"
            place = f"<#{name}>" if may_name(name, entry.is_public) else "a private channel"
            return f"{counted(int(counts.get(name, 0)), 'hidden message')} from {place}"

        first = sorted(entries, key=lambda name: (not waiting.is_setting(name), entries[name].due))
        lines = [f"• {entries[name].in_words(what(name, entries[name]))}" for name in first[:_MOST_WAITING]]
        return [*lines, f"…and {len(first) - _MOST_WAITING:,} more."] if first[_MOST_WAITING:] else lines


def _extent(channel: Held | None) -> str:
    if channel is None:
        return "0 messages, waiting to be read"
    since, completeness = channel.covered.since, channel.completeness()
    facts = [counted(channel.messages, "message")]
    if since != END:
        facts.append("its whole history" if since == START else f"complete since {_date(since)}")
    if completeness.exported:
        facts.append(f"imported from {_date(completeness.exported[0])} to {_date(completeness.exported[1])}")
    if channel.is_closed:
        facts.append("archived in Slack")
    elif since == END:
        facts.append("waiting to be read")
    elif not completeness.is_current:
        facts.append("catching up after a gap")
    elif completeness.is_filling:
        facts.append("still reading further back")
    return ", ".join(facts)


def _date(ts: str | float) -> str:
    return f"{datetime.fromtimestamp(float(ts), UTC):%Y-%m-%d}"
