"""The two ways to turn texts into vectors: a local model, or one on the operator's model server."""

import asyncio
from base64 import b64decode
from collections.abc import Mapping, Sequence
from contextlib import AbstractAsyncContextManager, suppress
from pathlib import Path
from typing import Protocol, TypeVar

import structlog
from openai import APIStatusError, OpenAIError

from bot.config.model_server import openai_client_for
from bot.config.prices import Prices
from bot.config.settings import Settings
from bot.features import Finding
from bot.features.archive.store import PREFIX
from bot.slack.archived import Query
from bot.store import policy, usage
from bot.store.limits import check_limits
from bot.store.loops import repeat
from core.meaning.numbers import shrunk
from core.meaning.process import MeaningProcess, NoEmbedding
from core.models import Usage
from core.store.database import Database
from core.tasks import alongside

log = structlog.get_logger()
K = TypeVar("K")
LOCAL = "local:"
NO_MODEL = f"{PREFIX}no-model"  # why a worker lacks the local model, while it does
_FETCH_AGAIN_SECONDS = 600
_AT_ONCE_LOCALLY = 2  # a search waits for no more than these
_BATCH = 32  # some servers take no more
_SHORTER_TEXT = 250
_TOO_LONG = (400, 413, 422, 500)  # servers differ in how they refuse a long text
_QUERY_SECONDS = 3
_BATCH_SECONDS = 120


class Embedder(Protocol):
    """Its methods raise NoEmbedding."""

    announced: str
    lacking: str  # why it cannot be used yet

    def running(self) -> AbstractAsyncContextManager[object]: ...

    async def of_query(self, query: Query) -> bytes: ...

    async def of_texts(self, texts: Mapping[K, str]) -> dict[K, bytes]:
        """A text that the model refuses is left out."""

    async def examine(self) -> Finding: ...


class LocalEmbedder:
    def __init__(self, name: str, process: MeaningProcess, database: Database) -> None:
        self._name = name
        self._process = process
        self._database = database
        self._folder = ""
        source = "" if Path(name).expanduser().is_dir() else ", which is downloaded once from huggingface.co"
        self.announced = f"search by meaning on this machine, with {name}{source}"
        self.lacking = "its model is still being downloaded"

    def running(self) -> AbstractAsyncContextManager[object]:
        return alongside(
            repeat(self._database, "Getting the embedding model", self._get, _FETCH_AGAIN_SECONDS)
        )

    async def _get(self) -> None:
        """A machine without the internet is no fault, so this is no `Trouble`."""
        if self._folder:
            return
        try:
            await self._fetch()
        except NoEmbedding as error:
            self.lacking, why = "its model could not be had", self._why_not(error)
            log.warning("no_embedding_model", problem=why)
            await self._database.write(("SET", NO_MODEL, why, "EX", 2 * _FETCH_AGAIN_SECONDS))
        else:
            await self._database.write(("DEL", NO_MODEL))

    async def _fetch(self) -> None:
        process = MeaningProcess()  # its own, so that no search waits for a download
        try:
            folder = await process.do("fetch", name=self._name)
            await process.do("embed", folder=folder, texts=["Spadework"])
        finally:
            process.end()
        self._folder, self.lacking = folder, ""

    def _why_not(self, error: NoEmbedding) -> str:
        fix = "SPADEWORK_EMBEDDING_MODEL can name a folder, as local:FOLDER, or be off."
        return f"Search goes by words only, since the model {self._name} cannot be used: {error}. {fix}"

    async def of_query(self, query: Query) -> bytes:
        [numbers] = await self._embed([query.words])
        return numbers

    async def of_texts(self, texts: Mapping[K, str]) -> dict[K, bytes]:
        waiting, embedded = list(texts.values()), []
        for start in range(0, len(waiting), _AT_ONCE_LOCALLY):
            embedded += await self._embed(waiting[start : start + _AT_ONCE_LOCALLY])
        return dict(zip(texts, embedded, strict=True))

    async def _embed(self, texts: list[str]) -> list[bytes]:
        if self.lacking:
            raise NoEmbedding(self.lacking)
        return list(map(b64decode, await self._process.do("embed", folder=self._folder, texts=texts)))

    async def examine(self) -> Finding:
        try:
            await self._fetch()
        except NoEmbedding as error:
            return Finding("warn", self._why_not(error))
        return Finding("ok", f"The embedding model {self._name} runs on this machine")


class Refused(NoEmbedding):
    """The server would not take this request."""


class ServerEmbedder:
    lacking = ""

    def __init__(self, model: str, settings: Settings, database: Database) -> None:
        self._model = model
        self._database = database
        self._prices = Prices(settings.spadework_prices)
        self._client = openai_client_for(settings.server_for("chat"))
        self.announced = f"search by meaning, for which messages and documents go to the model {model}"

    def running(self) -> AbstractAsyncContextManager[object]:
        return self._client

    async def of_query(self, query: Query) -> bytes:
        [numbers] = await self._metered([query.words], usage.scopes(query.asker, query.place), _QUERY_SECONDS)
        return numbers

    async def of_texts(self, texts: Mapping[K, str]) -> dict[K, bytes]:
        keys, numbers = list(texts), dict[K, bytes]()
        for start in range(0, len(keys), _BATCH):
            if (rules := await policy.load(self._database)).paused:
                raise NoEmbedding("an admin has paused the bot")
            # Only the overall limit can be reached.
            await check_limits(self._database, rules, person="", channel="")
            numbers |= await self._of_batch({key: texts[key] for key in keys[start : start + _BATCH]})
        return numbers

    async def _of_batch(self, texts: Mapping[K, str]) -> dict[K, bytes]:
        try:
            return dict(zip(texts, await self._metered(list(texts.values())), strict=True))
        except Refused:
            await self._metered(["Spadework"])  # in case it refuses any text
        numbers = {}
        for key, text in texts.items():
            # A log or a table takes far more tokens than prose, so its start may still be taken.
            for attempt in dict.fromkeys([text, text[:_SHORTER_TEXT]]):
                with suppress(Refused):
                    [numbers[key]] = await self._metered([attempt])
                    break
        return numbers

    async def examine(self) -> Finding:
        try:
            async with self._client:
                await self._embed(["Spadework", "sends texts in batches"], _BATCH_SECONDS)
        except NoEmbedding as error:
            fix = "Check SPADEWORK_EMBEDDING_MODEL, and that the server has /embeddings."
            return Finding("FAIL", f"The embedding model {self._model} does not answer ({error}). {fix}")
        return Finding("ok", f"The embedding model {self._model} answers")

    async def _metered(
        self,
        texts: list[str],
        billed: Sequence[usage.Scope] = (usage.OVERALL,),
        seconds: float = _BATCH_SECONDS,
    ) -> list[bytes]:
        embedded, counted = await self._embed(texts, seconds)
        totals = usage.Totals.of_call(counted, self._prices.of(self._model, counted))
        await self._database.write(*usage.add([*billed, ("model", self._model)], totals))
        return embedded

    async def _embed(self, texts: list[str], seconds: float) -> tuple[list[bytes], Usage]:
        try:
            async with asyncio.timeout(seconds):
                reply = await self._client.embeddings.create(
                    model=self._model, input=texts, encoding_format="float"
                )
            in_order = sorted(reply.data, key=lambda each: each.index or 0)  # Gemini leaves out a 0
            embedded = [shrunk(each.embedding) for each in in_order]
        except APIStatusError as error:
            kind = Refused if error.status_code in _TOO_LONG else NoEmbedding
            raise kind(type(error).__name__) from None
        except (OpenAIError, TimeoutError, ValueError, TypeError, AttributeError) as error:
            raise NoEmbedding(type(error).__name__) from None
        if len(embedded) != len(texts):
            raise NoEmbedding("the server did not give one embedding for each text")
        tokens = reply.usage.prompt_tokens if reply.usage else 0
        return embedded, Usage(input_tokens=tokens or sum(map(len, texts)) // 3)
