"""One search of the index: threads and passages, each by words and by meaning."""

import asyncio
from collections.abc import Collection
from dataclasses import dataclass, replace

import structlog

from bot.features.archive import thread_search
from bot.features.archive.coverage import START
from bot.features.archive.documents import passage_search
from bot.features.archive.documents.serving import Serving, coverage_in_words
from bot.features.archive.index import Index
from bot.features.archive.meaning import Meaning, Near
from bot.features.archive.ranking import Chosen
from bot.features.archive.replica import Replica
from bot.features.archive.vectors import PASSAGES, THREADS
from bot.features.archive.words import Words, words_of
from bot.slack.archived import Found, Query
from core.meaning.process import NoEmbedding
from core.words import folded

log = structlog.get_logger()


@dataclass(frozen=True)
class _Alike:
    threads: list[Near]
    passages: list[Near]
    note: str


class Searching:
    """It may be run again, after some threads have been read from Slack."""

    def __init__(self, replica: Replica, meaning: Meaning | None, serving: Serving, query: Query) -> None:
        self._replica = replica
        self._meaning = meaning
        self._serving = serving
        self._query = query
        self._words: Words = replace(
            words_of(query.words), people={folded(name): ids for name, ids in query.named.items()}
        )
        self._alike: _Alike | None = None

    async def run(self) -> Found:
        index = await self._replica.current()
        read, query, words = self._replica.read, self._query, self._words
        places = [] if query.skip else await self._serving.places(query)
        counts = await read(index.documents.counts, places)
        places = places if counts["read"] else []
        threads_by_words, passages_by_words, alike = await asyncio.gather(
            read(thread_search.by_words, index, words, query),
            read(passage_search.by_words, index.documents, words, query, places),
            self._by_meaning(index, places),
        )
        threads, hits = await asyncio.gather(
            read(thread_search.choose, index, words, query, threads_by_words, alike.threads),
            read(passage_search.choose, index.documents, words, passages_by_words, alike.passages),
        )
        passages = await self._serving.checked(index, hits.beside(threads), query)
        if not passages:  # nothing may tell that a file which was taken back had matched
            hits = Chosen([], has_a_good_one=False, are_worth_showing=False)
        shown = " ".join(f"{each.title} {each.heading} {each.text}" for each in passages)
        in_passages = folded(" ".join(shown.split()))
        absent = ", ".join(word for word in threads_by_words.absent if folded(word) not in in_passages)
        note = f"No message that was searched has: {absent}. {alike.note}".strip() if absent else alike.note
        return Found(
            threads.beside(hits),
            {},
            words.all,
            note=note,
            passages=passages,
            documents_note=coverage_in_words(counts),
            is_weak=not threads.has_a_good_one and not hits.has_a_good_one,
        )

    async def _by_meaning(self, index: Index, places: Collection[str]) -> _Alike:
        if self._alike is None:
            try:
                self._alike = await self._look_for_alike(index, places)
            except NoEmbedding as error:
                log.warning("query_not_embedded", error=str(error))
                self._alike = _Alike([], [], "Search by meaning failed, so only words were matched.")
        return self._alike

    async def _look_for_alike(self, index: Index, places: Collection[str]) -> _Alike:
        meaning, query, read = self._meaning, self._query, self._replica.read
        if meaning is None or self._words.phrases:
            return _Alike([], [], "")
        if lacking := meaning.embedder.lacking:
            return _Alike([], [], f"Only words were matched. Search by meaning is not ready: {lacking}.")
        numbers = await meaning.of_query(query)
        threads = await meaning.nearest(index, THREADS, numbers, query.channels, index.vector_filter(query))
        only = index.documents.vector_filter(query, places)
        passages = await meaning.nearest(index, PASSAGES, numbers, places, only) if places else []
        behind = await read(index.without_a_vector, query.channels, query.oldest or START, 2)
        is_behind = set(behind) - {(query.place, await read(index.root_of, query.place, query.request_ts))}
        note = "Some hits are only alike in meaning."
        document = await read(index.documents.without_a_vector, places)
        if is_behind or document:
            note += (
                " Some of what was searched is not indexed by meaning yet, so only its words were matched."
            )
        return _Alike(threads, passages, note)
