"""What the tools ask of the archive."""

import asyncio
from collections import defaultdict
from collections.abc import Sequence
from dataclasses import replace

from bot.features.archive import coverage
from bot.features.archive.index import Index, Match
from bot.features.archive.meaning import Meaning
from bot.features.archive.replica import NotReady, Replica
from bot.features.archive.store import CHANNELS, Store
from bot.features.archive.vectors import ThreadId
from bot.features.archive.words import words_of
from bot.slack.kept import Found, FoundThread, Query, Reach
from core.formats.accents import without_accents
from core.types import Json

_MATCHES_SHOWN = 2  # in each thread, besides its first and its latest message
# The reply that answers a question often shares no word with it, so the best short threads are shown whole.
_WHOLE_THREADS, _SHORT_THREAD = 3, 6
_FURTHER_MATCH = 0.3  # each further match in a thread counts this much of the one before
_FUSION = 5  # the smaller, the more the top of each ranking counts against agreement between them


class Lookup:
    """Implements KeptMessages."""

    def __init__(self, store: Store, replica: Replica, meaning: Meaning | None) -> None:
        self._store = store
        self._replica = replica
        self._meaning = meaning

    async def channels(self) -> list[str]:
        ids: list[str] = await self._store.redis.hkeys(CHANNELS)
        return ids

    async def search(self, query: Query) -> Found | None:
        state, covered = await asyncio.gather(self._store.state(), coverage.load_all(self._store))
        begun = [id for id in query.channels if id in covered and covered[id].since != coverage.END]
        if not (reach := {id: covered[id].reach(state) for id in begun}):
            return None
        query, words = replace(query, channels=list(reach)), words_of(query.words)
        words = replace(words, people={without_accents(name): ids for name, ids in query.named.items()})
        terms = [*words.phrases, *words.terms]
        try:
            index = await self._replica.current()
            matches = await self._replica.read(index.matches, words, query) if terms else []
            threads, note = by_thread(matches), ""
            if self._meaning and not words.phrases:
                if numbers := await self._meaning.of_query(query):
                    alike = await self._replica.read(index.nearest, self._meaning.model, numbers, query)
                    threads, note = _fused(threads, by_thread(alike)), "Some are only alike in meaning."
                else:
                    note = "Search by meaning failed, so only words were matched."
            if absent := await self._replica.read(index.absent, words, query):
                note = f"No message that was searched has: {', '.join(absent)}. {note}".strip()
            ranked = list(threads.items())[: query.most_threads]
            return Found(await self._replica.read(_excerpts, index, ranked, query), reach, terms, note)
        except NotReady:
            return None

    async def channel(
        self, channel: str, oldest: str | None, latest: str | None, involving: str, most: int
    ) -> list[Json] | None:
        # Until the backfill is done, any older thread may have replies in the range.
        if (reach := await self._reach_if_current(channel, needs_backfill_done=bool(oldest))) is None:
            return None
        try:
            index = await self._replica.current()
            listed = await self._replica.read(index.channel, channel, oldest, latest, involving, most)
        except NotReady:
            return None
        needed_from = listed[-1].get("listed_at", listed[-1]["ts"]) if len(listed) == most else oldest
        return listed if float(needed_from or 0) >= reach.since else None

    async def thread(self, channel: str, ts: str, after: str | None, most: int) -> list[Json] | None:
        if (reach := await self._reach_if_current(channel)) is None:
            return None
        try:
            index = await self._replica.current()
            root = await self._replica.read(index.root_of, channel, ts)
            if root is None or float(root) < reach.since:
                return None
            return await self._replica.read(index.thread, channel, root, after, most)
        except NotReady:
            return None

    async def reach(self, channel: str) -> Reach | None:
        state, covered = await asyncio.gather(self._store.state(), coverage.load(self._store, channel))
        return covered.reach(state) if covered and covered.since != coverage.END else None

    async def before(self, channel: str, ts: str | None, most: int) -> list[Json] | None:
        try:
            index = await self._replica.current()
            return await self._replica.read(index.before, channel, ts or coverage.END, most)
        except NotReady:
            return None

    async def _reach_if_current(self, channel: str, needs_backfill_done: bool = False) -> Reach | None:
        state, covered = await asyncio.gather(self._store.state(), coverage.load(self._store, channel))
        if covered is None or (needs_backfill_done and covered.needs_backfill(state)):
            return None
        reach = covered.reach(state)
        return reach if reach.is_current else None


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
