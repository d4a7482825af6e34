"""Search by meaning: having threads and queries embedded by the model server."""

import asyncio
from collections.abc import Mapping, Sequence
from contextlib import suppress
from typing import NoReturn
from uuid import uuid4

import structlog
from openai import APIStatusError, OpenAIError

from bot.config.model_server import model_client
from bot.config.prices import Prices
from bot.config.settings import Settings
from bot.features import Finding
from bot.features.archive import coverage, vectors
from bot.features.archive.message import day_of
from bot.features.archive.replica import NotReady, Replica
from bot.features.archive.store import PREFIX, Store
from bot.features.archive.vectors import ThreadId
from bot.slack.archived import Query
from bot.slack.markup import to_plain
from bot.store import policy, usage
from bot.store.limits import check_limits
from bot.store.loops import repeat
from core.models import Usage
from core.planexec import OutOfBudget

log = structlog.get_logger()
_BEHIND = f"{PREFIX}unembedded"  # it exists while threads wait for their vectors
_BATCH = 32  # some servers take no more
_THREADS_AT_ONCE = 2000
_MESSAGES_READ = 30
_LONGEST_TEXT = 1500  # under 512 tokens of prose, which is all that small models take
_SHORTER_TEXT = 250
_TOO_LONG = (400, 413, 422, 500)  # servers differ in how they refuse a long text
_QUERY_SECONDS = 3
_BATCH_SECONDS = 120
_IDLE_SECONDS = 5  # so that a lively thread is not embedded again at every reply
_TROUBLE_SECONDS = 60


class NoEmbedding(Exception):
    """Its text names only the kind of error, since a server's message may quote people's words."""


class Refused(NoEmbedding):
    """The server would not take this request."""


class Meaning:
    def __init__(self, settings: Settings, model: str, store: Store, replica: Replica) -> None:
        self.model = model
        self._store = store
        self._replica = replica
        self._prices = Prices(settings.spadework_prices)
        self.client = model_client(settings)
        self._embedded_up_to: dict[str, str] = {}  # for each channel, a change in the index

    async def of_query(self, query: Query) -> bytes | None:
        try:
            [numbers] = await self._metered(
                [query.words], _QUERY_SECONDS, usage.scopes(query.asker, query.place)
            )
        except NoEmbedding as error:
            log.warning("query_not_embedded", error=str(error))
            return None
        return numbers

    async def is_behind(self) -> bool:
        return bool(await self._store.redis.exists(_BEHIND))

    async def examine(self) -> Finding:
        try:
            await self._embed(["Spadework", "sends texts in batches"], _BATCH_SECONDS)
        except NoEmbedding as error:
            fix = "Check SPADEWORK_EMBEDDING_MODEL, and that the server has /embeddings."
            return Finding("FAIL", f"The embedding model {self.model} does not answer ({error}). {fix}")
        return Finding("ok", f"The embedding model {self.model} answers")

    async def keep_up(self) -> NoReturn:
        await repeat(self._store.database, "Embedding the archive", self._embed_some, _IDLE_SECONDS)

    async def _embed_some(self) -> bool:
        """The threads that are new or have changed, the newest first. True if there may be more."""
        try:
            index = await self._replica.current()
            # Only where something has changed, since looking through a large archive takes long.
            shown = await coverage.held(self._store)
            changes = {id: index.last_change.get(id, "") for id in shown}
            channels = [id for id, change in changes.items() if self._embedded_up_to.get(id) != change]
            due = await self._replica.read(index.without_a_vector, self.model, channels, _THREADS_AT_ONCE)
            first_day = (await self._store.state()).first_wanted_day
            due = [thread for thread in due if day_of(thread[1]) >= first_day]
            for start in range(0, len(due), _BATCH):
                await self._store.database.write(("SET", _BEHIND, 1))
                await self._embed_threads(due[start : start + _BATCH])
        except NotReady:
            return False
        except (NoEmbedding, OutOfBudget) as error:
            log.warning("embedding_postponed", error=str(error))
            await asyncio.sleep(_TROUBLE_SECONDS)
            return False
        if len(due) < _THREADS_AT_ONCE:
            if await self.is_behind():
                await self._store.database.write(("DEL", _BEHIND))
            self._embedded_up_to = changes
        return len(due) == _THREADS_AT_ONCE

    async def _embed_threads(self, threads: Sequence[ThreadId]) -> None:
        database = self._store.database
        if (rules := await policy.load(database)).paused:
            raise NoEmbedding("an admin has paused the bot")
        await check_limits(database, rules, person="", channel="")  # so only the overall one can be reached
        # A change to a thread deletes its claim. So no vector is stored for words that are gone.
        claim = vectors.stored(f"claim {uuid4().hex}")
        await self._store.put_vectors(dict.fromkeys(threads, claim))
        index, texts = await self._replica.current(), {}
        for thread in threads:
            messages = await self._replica.read(index.texts_of, *thread, _MESSAGES_READ)
            if text := to_plain("\n".join(messages), {}).strip():
                texts[thread] = text[:_LONGEST_TEXT]
        numbers = await self._of_threads(texts) if texts else {}
        records = {thread: vectors.stored(self.model, numbers.get(thread, b"")) for thread in threads}
        await self._store.put_vectors(records, only_over=claim)

    async def _of_threads(self, texts: Mapping[ThreadId, str]) -> dict[ThreadId, bytes]:
        """A text that the server refuses is left out, unless it refuses any text."""
        try:
            embedded = await self._metered(list(texts.values()), _BATCH_SECONDS, [usage.OVERALL])
            return dict(zip(texts, embedded, strict=True))
        except Refused:
            await self._metered(["Spadework"], _BATCH_SECONDS, [usage.OVERALL])
        numbers = {}
        for thread, text in texts.items():
            # A log or a table takes far more tokens than prose, so its start may still be taken.
            for attempt in dict.fromkeys([text, text[:_SHORTER_TEXT]]):
                with suppress(Refused):
                    [numbers[thread]] = await self._metered([attempt], _BATCH_SECONDS, [usage.OVERALL])
                    break
        return numbers

    async def _metered(self, texts: list[str], seconds: float, billed: Sequence[usage.Scope]) -> list[bytes]:
        embedded, counted = await self._embed(texts, seconds)
        totals = usage.Totals.of_call(counted, self._prices.of(self.model, counted))
        await self._store.database.write(*usage.add([*billed, ("model", self.model)], totals))
        return embedded

    async def _embed(self, texts: list[str], seconds: float) -> tuple[list[bytes], Usage]:
        try:
            async with asyncio.timeout(seconds):
                reply = await self.client.embeddings.create(
                    model=self.model, input=texts, encoding_format="float"
                )
            in_order = sorted(reply.data, key=lambda each: each.index or 0)  # Gemini leaves out a 0
            embedded = [vectors.shrunk(each.embedding) for each in in_order]
        except APIStatusError as error:
            kind = Refused if error.status_code in _TOO_LONG else NoEmbedding
            raise kind(type(error).__name__) from None
        except (OpenAIError, TimeoutError, ValueError, TypeError, AttributeError) as error:
            raise NoEmbedding(type(error).__name__) from None
        if len(embedded) != len(texts):
            raise NoEmbedding("the server did not give one embedding for each text")
        tokens = reply.usage.prompt_tokens if reply.usage else 0
        return embedded, Usage(input_tokens=tokens or sum(map(len, texts)) // 3)
