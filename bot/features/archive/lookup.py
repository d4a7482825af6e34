"""What the tools ask of the archive."""

import asyncio
from collections.abc import Iterable, Mapping, Sequence
from contextlib import suppress
from dataclasses import replace

from bot.features.archive import coverage
from bot.features.archive.coverage import Held
from bot.features.archive.documents.serving import Serving
from bot.features.archive.listings import Listings
from bot.features.archive.meaning import Meaning
from bot.features.archive.message import day_of, start_of
from bot.features.archive.replica import NotReady
from bot.features.archive.searching import Searching
from bot.features.archive.store import CHANNELS, WAITING, NotTaking, today
from bot.slack.archived import Completeness, Found, FoundThread, KeptDocument, Query, Unavailable
from bot.slack.client import SlackError
from bot.slack.directory import CLOSED_CHANNELS
from core.store.rates import Rate
from core.types import Json

_CHECKS = Rate("archive:checks", per_minute=20, burst=11)  # of the 50 reads of threads that Slack allows
_CHECK_SECONDS = 3


class Lookup:
    """Implements MessageArchive."""

    def __init__(self, listings: Listings, meaning: Meaning | None, serving: Serving, days: int) -> None:
        self._serving = serving
        self._listings = listings
        self._store = listings.store
        self._replica = listings.replica
        self._meaning = meaning
        self._days = days

    async def channels(self) -> list[str]:
        kept, *others = await self._store.database.read(
            *(("HKEYS", key) for key in (CHANNELS, WAITING, CLOSED_CHANNELS))
        )
        return list(set(kept).difference(*others))

    async def search(self, query: Query) -> Found | None:
        held = await coverage.held(self._store, query.channels)
        if len(query.channels) == 1:
            await self._hurry(held.values())
        held = {id: each for id, each in held.items() if _has_begun(each)}
        first_day = await self._first_day_shown()
        query = replace(query, channels=list(held), first_day_shown=start_of(first_day))
        if not held and not await self._serving.places(query):
            return None
        try:
            await self._replica.opened()
            searching = Searching(self._replica, self._meaning, self._serving, query)
            found = await searching.run()
            on_this_page = [(each.channel, each.messages) for each in found.threads[query.skip :]]
            if await self._check(held, on_this_page):
                found = await searching.run()
        except NotReady:
            raise Unavailable from None
        if not held and found.is_weak:
            return None
        await self._hurry(held[id] for id in {each.channel for each in found.threads})
        threads = [
            FoundThread(each.channel, shown)
            for each in found.threads
            if (shown := _shown(held[each.channel], each.messages, first_day))
        ]
        return replace(
            found,
            threads=threads,
            completeness={id: each.completeness(first_day) for id, each in held.items()},
        )

    async def document(self, url: str) -> KeptDocument | None:
        try:
            return await self._serving.document(url)
        except NotReady:
            return None

    async def channel(
        self, channel: str, oldest: str | None, latest: str | None, involving: str, most: int
    ) -> list[Json] | None:
        # Until the backfill is done, any older thread may have replies in the range.
        if not (held := await self._held(channel)) or not held.is_current or (oldest and held.needs_backfill):
            return None
        first_day = await self._first_day_shown()

        async def read() -> list[Json]:
            index = await self._replica.current()
            return await self._replica.read(index.channel, channel, oldest, latest, involving, most)

        try:
            await self._replica.opened()
            listed = await read()
            needed_from = listed[-1].get("listed_at", listed[-1]["ts"]) if len(listed) == most else oldest
            is_beyond_reach = float(needed_from or 0) < held.completeness(first_day).since
            if is_beyond_reach and not held.is_all_there_is:
                return None
            if await self._check({channel: held}, [(channel, _with_last_replies([each])) for each in listed]):
                listed = await read()
        except NotReady:
            return None
        if not is_beyond_reach and any(_is_unchecked(held, each) for each in _with_last_replies(listed)):
            return None  # Slack has the same, and as it now stands
        return _shown(held, listed, first_day)

    async def thread(self, channel: str, ts: str, after: str | None, most: int) -> list[Json] | None:
        if not (held := await self._held(channel)):
            return None
        first_day = await self._first_day_shown()
        try:
            index = await self._replica.opened()
            if (root := await self._replica.read(index.root_of, channel, ts)) is None:
                return None
            if day_of(root) < max(first_day, held.state.first_day) and not held.is_closed:
                return None  # only its later replies are kept
            first = await self._replica.read(index.thread, channel, root, None, 1)
            if any(_is_unchecked(held, each | {"ts": root}) for each in first):
                with suppress(SlackError):
                    await self._read_again(held, root)
            index = await self._replica.current()
            return _shown(held, await self._replica.read(index.thread, channel, root, after, most), first_day)
        except (NotReady, NotTaking):
            return None

    async def completeness(self, channel: str) -> Completeness | None:
        held = await self._held(channel)
        return held.completeness(await self._first_day_shown()) if held and _has_begun(held) else None

    async def before(self, channel: str, ts: str | None, most: int) -> list[Json] | None:
        if not (held := (await coverage.held(self._store, [channel])).get(channel)):
            return None
        try:
            index = await self._replica.opened()
            messages = await self._replica.read(index.before, channel, ts or coverage.END, most)
        except NotReady:
            return None
        return _shown(held, messages, await self._first_day_shown())

    async def _held(self, channel: str) -> Held | None:
        held = await coverage.held(self._store, [channel])
        await self._hurry(held.values())
        return held.get(channel)

    async def _hurry(self, channels: Iterable[Held]) -> None:
        if behind := [each.id for each in channels if not each.is_current]:
            await self._store.database.write(*map(coverage.note_asked, behind))

    async def _first_day_shown(self) -> int:
        """0 if all that is kept may be shown. Days outside a lowered setting are kept for a while, hidden."""
        oldest, first = await self._store.oldest_day(), today() - self._days
        return first if oldest is not None and oldest < first else 0

    async def _check(self, held: Mapping[str, Held], threads: Sequence[tuple[str, Sequence[Json]]]) -> bool:
        """Read from Slack those that may be out of date, as far as that is quick. True if any was."""
        due = [
            (held[channel], messages[0]["thread_ts"] or messages[0]["ts"])
            for channel, messages in threads
            if any(_is_unchecked(held[channel], each) for each in messages)
        ]

        async def check(channel: Held, root: str) -> None:
            with suppress(SlackError, NotTaking, TimeoutError):
                if await _CHECKS.allows(self._store.database):
                    async with asyncio.timeout(_CHECK_SECONDS):
                        await self._read_again(channel, root)

        await asyncio.gather(*(check(*each) for each in due[: _CHECKS.burst]))
        return bool(due)

    async def _read_again(self, channel: Held, root: str) -> None:
        if not channel.is_closed:
            await self._listings.read_thread(channel.id, root)


def _has_begun(channel: Held) -> bool:
    return channel.messages > 0 or channel.covered.since != coverage.END


def _with_last_replies(messages: Sequence[Json]) -> list[Json]:
    return [shown for each in messages for shown in (each, *each.get("last_replies", []))]


def _is_unchecked(channel: Held, message: Json) -> bool:
    return bool(max(float(message["ts"]), message["checked"]) < channel.sure_from)


def _shown(channel: Held, messages: Sequence[Json], first_day: int) -> list[Json]:
    return [
        each
        | {
            "is_unchecked": _is_unchecked(channel, each),
            "last_replies": _shown(channel, each.get("last_replies", []), first_day),
        }
        for each in messages
        if day_of(each["ts"]) >= first_day
    ]
