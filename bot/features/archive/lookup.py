"""What the tools ask of the archive."""

import asyncio
from collections import defaultdict
from collections.abc import Iterable, Mapping, Sequence
from contextlib import suppress
from dataclasses import replace

from bot.features.archive import coverage
from bot.features.archive.coverage import Held
from bot.features.archive.index import Index, Match
from bot.features.archive.listings import Listings
from bot.features.archive.meaning import Meaning
from bot.features.archive.message import day_of, start_of
from bot.features.archive.replica import NotReady
from bot.features.archive.store import CHANNELS, WAITING, NotTaking, today
from bot.features.archive.vectors import ThreadId
from bot.features.archive.words import words_of
from bot.slack.archived import Completeness, Found, FoundThread, Query, Unavailable
from bot.slack.client import SlackError
from bot.slack.directory import CLOSED_CHANNELS
from core.store.rates import Rate
from core.types import Json
from core.words import folded

_MATCHES_SHOWN = 2  # in each thread, besides its first and its latest message
# The reply that answers a question often shares no word with it, so the best short threads are shown whole.
_WHOLE_THREADS, _SHORT_THREAD = 3, 6
_FURTHER_MATCH = 0.3  # each further match in a thread counts this much of the one before
_CHECKS = Rate("archive:checks", per_minute=20, burst=11)  # of the 50 reads of threads that Slack allows
_CHECK_SECONDS = 3
_FUSION = 5  # the smaller, the more the top of each ranking counts against agreement between them


class Lookup:
    """Implements MessageArchive."""

    def __init__(self, listings: Listings, meaning: Meaning | None, days: int) -> None:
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
        if not (held := {id: each for id, each in held.items() if _has_begun(each)}):
            return None
        first_day = await self._first_day_shown()
        oldest = max(query.oldest or "", start_of(first_day)) if first_day else query.oldest
        query = replace(query, channels=list(held), oldest=oldest)
        try:
            await self._replica.opened()
            numbers = None
            if self._meaning and not words_of(query.words).phrases:
                numbers = await self._meaning.of_query(query) or b""
            found = await self._ranked(query, numbers)
            if await self._check(
                held, [(each.channel, each.messages) for each in found.threads[query.skip :]]
            ):
                found = await self._ranked(query, numbers)
        except NotReady:
            raise Unavailable from None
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

    async def _ranked(self, query: Query, numbers: bytes | None) -> Found:
        """`numbers` are the query's meaning, and empty if that could not be had."""
        index, words = await self._replica.current(), words_of(query.words)
        words = replace(words, people={folded(name): ids for name, ids in query.named.items()})
        terms = [*words.phrases, *words.terms]
        matches = await self._replica.read(index.matches, words, query) if terms else []
        threads, note = by_thread(matches), ""
        if self._meaning and numbers:
            alike = await self._replica.read(index.nearest, self._meaning.model, numbers, query)
            threads, note = _fused(threads, by_thread(alike)), "Some are only alike in meaning."
            if await self._meaning.is_behind():
                note += " Some threads are not indexed by meaning yet, so only their words were matched."
        elif numbers is not None:
            note = "Search by meaning failed, so only words were matched."
        if absent := await self._replica.read(index.absent, words, query):
            note = f"No message that was searched has: {', '.join(absent)}. {note}".strip()
        ranked = list(threads.items())[: query.most_threads]
        return Found(await self._replica.read(_excerpts, index, ranked, query), {}, terms, note)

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


def by_thread(matches: Sequence[Match]) -> dict[ThreadId, list[Match]]:
    """The best thread first. Being long does not help a thread much."""
    threads: dict[ThreadId, list[Match]] = {}
    for match in matches:
        threads.setdefault((match.channel, match.root), []).append(match)

    def score(thread: ThreadId) -> float:
        return sum(match.score * _FURTHER_MATCH**place for place, match in enumerate(threads[thread]))

    return {thread: threads[thread] for thread in sorted(threads, key=score, reverse=True)}


def _fused(
    by_words: dict[ThreadId, list[Match]], by_meaning: dict[ThreadId, list[Match]]
) -> dict[ThreadId, list[Match]]:
    scores: defaultdict[ThreadId, float] = defaultdict(float)
    for ranking in (by_words, by_meaning):
        for place, thread in enumerate(ranking, start=1):
            scores[thread] += 1 / (_FUSION + place)
    best_first = sorted(scores, key=lambda thread: scores[thread], reverse=True)
    return {thread: by_words.get(thread) or by_meaning[thread] for thread in best_first}


def _excerpts(
    index: Index, ranked: Sequence[tuple[ThreadId, list[Match]]], query: Query
) -> list[FoundThread]:
    found = []
    for place, ((channel, root), matches) in enumerate(ranked):
        request = query.request_ts if channel == query.place else ""
        best = [match.ts for match in matches if match.ts != root][:_MATCHES_SHOWN]
        latest = index.latest_evidence(channel, root, request, most=_SHORT_THREAD + 1)
        is_whole = place < _WHOLE_THREADS and len(latest) <= _SHORT_THREAD
        shown = [root, *best, *(latest if is_whole else latest[:1])]
        if messages := index.chosen(channel, shown):  # or else it has just been deleted
            found.append(FoundThread(channel, messages))
    return found
