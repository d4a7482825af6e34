"""`/spadework archive`: what is kept, and switching a channel on or off."""

from dataclasses import dataclass
from datetime import UTC, datetime

from bot.commands.parsing import BadArgument, Call
from bot.features.archive import coverage
from bot.features.archive.coverage import END, START, Coverage
from bot.features.archive.message import start_of
from bot.features.archive.store import CHOICES, COUNTS, State, Store
from bot.features.archive.tidying import why_not_kept
from bot.slack.thread import is_dm
from bot.store import audit, policy
from core.text import counted

_MOST_LINES = 60


@dataclass(frozen=True)
class ArchiveCommand:
    store: Store
    days: int

    async def run(self, call: Call) -> list[str]:
        channel = await call.take_channel()
        choice = call.take_one_of("on", "off")
        channel = channel or await call.take_channel()
        call.finish()
        if not self.days:
            return ["The archive is off, because SPADEWORK_ARCHIVE_DAYS is 0."]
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
            return [f"<#{channel}> is no longer archived. A worker now deletes what was kept of it."]
        return [f"<#{channel}> is archived while I am in it and it is not denied."]

    async def summary(self) -> str:
        state, counts = await self.store.state(), await self.store.redis.hvals(COUNTS)
        kept = len(await coverage.load_all(self.store))
        return (
            f"{counted(sum(map(int, counts)), 'message')} from {counted(kept, 'channel')}, "
            f"{state.bytes / 1e6:,.1f} of {state.limit / 1e6:,.0f} MB"
        )

    async def _report(self, call: Call, only: str | None) -> list[str]:
        store, directory = self.store, call.directory
        state, covered = await store.state(), await coverage.load_all(store)
        choices, counts = await store.database.read(("HGETALL", CHOICES), ("HGETALL", COUNTS))
        denied = (await policy.load(store.database)).denied
        lines = [f"*Archive:* {await self.summary()}. It keeps {counted(self.days, 'day')}."]
        if state.shed_until:
            lines.append(f"⚠️ For lack of room, nothing before {_date(start_of(state.shed_until))} is kept.")
        channels = [each for each in await directory.channels(max_age=0) if only in (None, each.id)]
        admin, own = (
            await directory.person(call.user),
            {each.id for each in await directory.channels(call.user)},
        )
        sees_public = not admin.is_guest and not admin.is_external
        shown = [each for each in channels if each.id in own or (each.is_public and sees_public)]
        for channel in sorted(shown, key=lambda each: each.name)[:_MOST_LINES]:
            if reason := why_not_kept(channel, denied, choices):
                lines.append(f"• <#{channel.id}>: not kept, because {reason}")
            else:
                extent = _extent(covered.get(channel.id, Coverage()), state)
                lines.append(
                    f"• <#{channel.id}>: {counted(int(counts.get(channel.id, 0)), 'message')}, {extent}"
                )
        if len(shown) > _MOST_LINES:
            lines.append(f"…and {len(shown) - _MOST_LINES:,} more. Name one to see it.")
        if hidden := len(channels) - len(shown):
            lines.append(f"…and {counted(hidden, 'channel')} that you are not in.")
        if not channels:
            lines.append("I am not in that channel." if only else "I am in no channel yet.")
        return lines


def _extent(covered: Coverage, state: State) -> str:
    if covered.since == END:
        return "waiting to be read"
    extent = "its whole history" if covered.since == START else f"complete since {_date(covered.since)}"
    if not covered.reach(state).is_current:
        return f"{extent}, catching up after a gap"
    return f"{extent}, still reading further back" if covered.needs_backfill(state) else extent


def _date(ts: str) -> str:
    return f"{datetime.fromtimestamp(float(ts), UTC):%Y-%m-%d}"
