"""Search by meaning: keeping every thread and document embedded, and finding those nearest to a query."""

import asyncio
from base64 import b64encode
from collections.abc import AsyncIterator, Collection, Mapping, Sequence
from contextlib import asynccontextmanager
from typing import NamedTuple, NoReturn
from uuid import uuid4

import structlog

from bot.config.settings import Settings
from bot.features.archive import coverage, vectors
from bot.features.archive.documents.handbook import announced
from bot.features.archive.embedders import LOCAL, Embedder, LocalEmbedder, ServerEmbedder
from bot.features.archive.index import Index
from bot.features.archive.message import start_of
from bot.features.archive.replica import NotReady, Replica
from bot.features.archive.store import Store
from bot.features.archive.vectors import ThreadId
from bot.slack.archived import Query
from bot.slack.markup import to_plain
from bot.store.loops import repeat
from core.meaning.process import MeaningProcess, NoEmbedding
from core.planexec import OutOfBudget
from core.types import Json

log = structlog.get_logger()
# A long thread is embedded in parts, so that a reply far down is found, and can be shown.
MESSAGES_IN_A_PART, _CHARACTERS_IN_A_PART = 6, 500
_MOST_MESSAGES = 300  # of one thread
_THREADS_AT_ONCE = 32
_LONGEST_TEXT = 1500  # under 512 tokens of prose, which is all that small models take
_MOST_NEAREST = 60
_SEARCH_SECONDS = 15  # the process may have to start, and to load a large archive's vectors
_IDLE_SECONDS = 5  # so that a lively thread is not embedded again at every reply
_TROUBLE_SECONDS = 60


class Near(NamedTuple):
    scope: str  # see vectors.py
    owner: str
    part: str
    closeness: float  # the cosine


class Meaning:
    def __init__(self, settings: Settings, store: Store, replica: Replica) -> None:
        self._model = model = settings.spadework_embedding_model
        self._store = store
        self._replica = replica
        self._process = MeaningProcess()
        self.embedder: Embedder = (
            LocalEmbedder(model.removeprefix(LOCAL), self._process, store.database)
            if model.startswith(LOCAL)
            else ServerEmbedder(model, settings, store.database)
        )

    @asynccontextmanager
    async def running(self) -> AsyncIterator[None]:
        try:
            async with self.embedder.running():
                yield
        finally:
            self._process.end()

    async def of_query(self, query: Query) -> bytes:
        """Raises NoEmbedding."""
        try:
            async with asyncio.timeout(_SEARCH_SECONDS):
                return await self.embedder.of_query(query)
        except TimeoutError:
            raise NoEmbedding("it took too long") from None

    async def nearest(
        self, index: Index, table: str, numbers: bytes, places: Collection[str], only: tuple[str, Json]
    ) -> list[Near]:
        """Raises NoEmbedding. `only` is what a `vector_filter` gives."""
        where = {"path": str(index.path), "build": index.opening, "table": table, "places": list(places)}
        wanted = {"numbers": b64encode(numbers).decode(), "only": only[0], "values": only[1]}
        try:
            async with asyncio.timeout(_SEARCH_SECONDS):
                found = await self._process.do("nearest", **where, **wanted, most=_MOST_NEAREST)
        except TimeoutError:
            raise NoEmbedding("it took too long") from None
        return [Near(*each) for each in found]

    async def keep_up(self) -> NoReturn:
        await repeat(self._store.database, "Embedding the archive", self._embed_some, _IDLE_SECONDS)

    async def _embed_some(self) -> bool:
        """What is new or has changed, the newest first. True if there may be more."""
        if self.embedder.lacking:
            return False
        try:
            index, state = await self._replica.current(), await self._store.state()
            if state.is_paused:
                return False
            channels = list(await coverage.held(self._store))
            oldest = start_of(max(state.first_wanted_day, state.vectors_from))
            threads = await self._replica.read(index.without_a_vector, channels, oldest, _THREADS_AT_ONCE)
            if threads:
                await self._embed_threads(threads)
            had_a_document = await self._embed_a_document(index, [*channels, *await announced(self._store)])
            return had_a_document or bool(threads)
        except NotReady:
            return False
        except (NoEmbedding, OutOfBudget) as error:
            log.warning("embedding_postponed", error=str(error))
            await asyncio.sleep(_TROUBLE_SECONDS)
            return False

    async def _embed_threads(self, threads: Sequence[ThreadId]) -> None:
        # A change to a thread deletes its claim. So no vector is stored for words that are gone.
        claim = vectors.stored(f"claim {uuid4().hex}", {})
        await self._store.put_vectors(dict.fromkeys(threads, claim))
        index, texts = await self._replica.current(), {}
        for thread in threads:
            messages = await self._replica.read(index.evidence_in, thread, coverage.START, _MOST_MESSAGES)
            for part in parts_of(messages):
                if text := to_plain("\n".join(messages[ts] for ts in part), {}).strip():
                    texts[thread, part[0]] = text[:_LONGEST_TEXT]
        parts: dict[ThreadId, dict[str, bytes]] = {thread: {} for thread in threads}
        for (thread, start), numbers in (await self.embedder.of_texts(texts)).items():
            parts[thread][start] = numbers
        records = {thread: vectors.stored(self._model, each) for thread, each in parts.items()}
        await self._store.put_vectors(records, only_over=claim)

    async def _embed_a_document(self, index: Index, places: Collection[str]) -> bool:
        if due := await self._replica.read(index.documents.without_a_vector, places):
            entry, texts = due
            parts = await self.embedder.of_texts(
                {str(at): text[:_LONGEST_TEXT] for at, text in enumerate(texts)}
            )
            await self._store.put_document(entry.name, entry.raw, vector=vectors.stored(self._model, parts))
        return due is not None


def parts_of(messages: Mapping[str, str]) -> list[list[str]]:
    """The timestamps of the messages in each."""
    parts: list[list[str]] = []
    room = 0
    for ts, text in messages.items():
        if not parts or len(parts[-1]) == MESSAGES_IN_A_PART or len(text) > room:
            parts.append([])
            room = _CHARACTERS_IN_A_PART
        parts[-1].append(ts)
        room -= len(text)
    return parts
