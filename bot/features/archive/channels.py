"""Which channels the archive holds.

A channel that is missing from the list of the bot's own is *confirmed*: Slack is asked about it by itself. If
it is public and has been archived, it is *closed*. Slack removes bots from such a channel, but it stays here.
"""

import time
from collections.abc import Collection, Mapping

import structlog

from bot.features.archive import coverage, waiting
from bot.features.archive.coverage import Coverage
from bot.features.archive.store import CHANNELS, CHOICES, CONFIRMED, COUNTS, MISSED, WAITING, Store
from bot.features.archive.waiting import Waiting
from bot.slack.client import Slack, SlackError
from bot.slack.directory import Channel, Directory, note_closed, note_not_closed
from bot.store import policy
from core.store.database import Command
from core.store.rates import Rate
from core.text import counted

log = structlog.get_logger()
_LISTING_SECONDS = 60  # Slack does not always send an event when the bot joins or leaves a channel
_CLOSED_SECONDS = 3600  # between two looks at a closed channel
_CONFIRMATIONS = Rate("archive:confirmations", per_minute=15, burst=10)
_MOST_NAMED = 10
_DENIED, _SWITCHED_OFF = "it is denied", "an admin has switched it off"
_LEFT, _REOPENED = "I am no longer in it", "it is no longer an archived public channel, and I am not in it"


def why_not_kept(channel: Channel, denied: Collection[str], choices: Mapping[str, str]) -> str:
    if channel.id in denied:
        return _DENIED
    if choices.get(channel.id) == "off":
        return _SWITCHED_OFF
    if channel.is_shared and choices.get(channel.id) != "on":
        return "it is shared with another organisation"
    return ""


class Channels:
    def __init__(self, slack: Slack, store: Store, directory: Directory) -> None:
        self._slack = slack
        self._store = store
        self._directory = directory
        self._moves = -1

    async def settle(self) -> None:
        store = self._store
        moves = (await store.state()).moves
        listed = await self._directory.channels(max_age=_LISTING_SECONDS if moves == self._moves else 0)
        self._moves = moves
        denied = (await policy.load(store.database)).denied
        choices, kept, counts, stored = await store.database.read(
            ("HGETALL", CHOICES), ("HKEYS", CHANNELS), ("HGETALL", COUNTS), ("HGETALL", WAITING)
        )
        kept, hidden, joined = set(kept), waiting.read(stored), {each.id: each for each in listed}
        closed = {each.id: each for each in await self._directory.closed_channels()}
        commands = [note_not_closed(id) for id in closed.keys() & joined.keys()]
        unwanted = await self._confirm({*kept, *counts} - joined.keys(), hidden, closed)
        for channel in (closed | joined).values():
            if why := why_not_kept(channel, denied, choices):
                unwanted[channel.id] = Waiting(since=time.time(), why=why, is_public=channel.is_public)
            elif channel.id not in kept or (channel.id in hidden and not hidden[channel.id].is_purged):
                commands += _take_up(channel.id)
                hidden.pop(channel.id, None)
        held = {id: int(counts.get(id, 0)) for id in {*kept, *counts}}
        commands += _hide(
            {id: each for id, each in unwanted.items() if id in held and id not in hidden}, held
        )
        if commands:
            await store.database.write(*commands)
        for id, entry in hidden.items():
            if entry.is_due and not waiting.is_setting(id):
                await store.drop_channel(id)
                log.info("archive_dropped_a_channel", channel=id)

    async def _confirm(
        self, unlisted: set[str], hidden: Mapping[str, Waiting], closed: dict[str, Channel]
    ) -> dict[str, Waiting]:
        """Those that Slack confirms to be lost to us. It brings `closed` up to date."""
        if not unlisted:
            return {}
        database, lost = self._store.database, {}
        confirmed, missed = await database.read(("HGETALL", CONFIRMED), ("HGETALL", MISSED))
        for id in sorted(unlisted, key=lambda id: id in closed):
            # One that the bot was removed from does not come back by being archived later.
            is_settled = id in hidden and hidden[id].why == _LEFT
            at, lasts = float(confirmed.get(id, 0)), _CLOSED_SECONDS if id in closed else _LISTING_SECONDS
            if is_settled or max(time.time() - lasts, float(missed.get(id, 0))) < at:
                continue
            if not await _CONFIRMATIONS.allows(database):
                break
            asked_at, channel = time.time(), await self._look_up(id)
            if channel and channel.is_public and channel.is_archived:
                closed[id] = channel
                await database.write(note_closed(channel), ("HSET", CONFIRMED, id, asked_at))
            elif channel and channel.is_member:
                await database.write(("HSET", CONFIRMED, id, asked_at))
            else:
                why = _REOPENED if closed.pop(id, None) else _LEFT
                lost[id] = Waiting(since=asked_at, why=why, is_public=bool(channel and channel.is_public))
                await database.write(note_not_closed(id), ("HSET", CONFIRMED, id, asked_at))
        return lost

    async def _look_up(self, id: str) -> Channel | None:
        try:
            return Channel.from_slack((await self._slack.once("conversations.info", channel=id))["channel"])
        except SlackError as error:
            if error.code != "channel_not_found":  # as for a private channel without the bot
                raise
            return None

    async def adopt_closed(self, ids: Collection[str]) -> None:
        """For an import, which is the only way to such a channel's past."""
        if not (unknown := set(ids) - {each.id for each in await self._directory.channels()}):
            return
        async for raw in self._slack.each("conversations.list", "channels", limit=999):
            channel = Channel.from_slack(raw)
            if channel.id in unknown and channel.is_public and channel.is_archived:
                await self._store.database.write(
                    note_closed(channel), ("HSET", CONFIRMED, channel.id, time.time())
                )


def _take_up(channel: str) -> list[Command]:
    """For the first time, or again with all that was kept of it."""
    new = ("HSETNX", CHANNELS, channel, Coverage().model_dump_json())
    return [new, waiting.remove(channel), coverage.note_missed(channel)]


def _hide(entries: Mapping[str, Waiting], counts: Mapping[str, int]) -> list[Command]:
    lines = []
    for id, entry in entries.items():
        log.info("archive_hid_a_channel", channel=id, why=entry.why)
        if counts[id] and entry.why not in (_DENIED, _SWITCHED_OFF):  # those commands say so themselves
            place = f"<#{id}>" if entry.is_public else "a private channel"
            what = f"{counted(counts[id], 'message')} from {place} can no longer be searched, and"
            lines.append(f"• {entry.in_words(what)}.")
    more = [f"…and {len(lines) - _MOST_NAMED:,} more channels."] if lines[_MOST_NAMED:] else []
    note = waiting.tell_admins([*lines[:_MOST_NAMED], *more]) if lines else []
    return [*(waiting.put(id, entry) for id, entry in entries.items()), *note]
