"""The handbook: the folders and sites that SPADEWORK_DOCS names.

Each worker says all the time which it is set to read, and one that can reach a source reads it for all. A
source that no worker names is hidden, and waits to be deleted as a channel does.
"""

import asyncio
import hashlib
import time
from collections.abc import Callable, Coroutine, Sequence
from contextlib import suppress
from functools import partial
from typing import Any, NamedTuple, NoReturn
from uuid import uuid4

from redis import RedisError
from yarl import URL

from bot.config.settings import DocsSource
from bot.features import Finding
from bot.features.archive import waiting
from bot.features.archive.documents.folders import Folder, files_in
from bot.features.archive.documents.shelf import Shelf
from bot.features.archive.documents.sites import Site
from bot.features.archive.documents.source import Source
from bot.features.archive.replica import Replica
from bot.features.archive.store import PREFIX, SOURCES, WAITING, Store
from bot.features.archive.waiting import Waiting
from bot.store.loops import Trouble, repeat, take_the_lead
from bot.views.blocks import short
from core.text import counted
from core.tools import ToolError
from core.tools.documents.fetcher import Fetcher
from core.tools.documents.helpers import Helpers

ANNOUNCE_SECONDS = 10
UNNAMED_SECONDS = 45  # after which a source is hidden
_HOLD_SECONDS = 30


class Handbook:
    def __init__(
        self, given: Sequence[DocsSource], fetcher: Fetcher, shelf: Shelf, replica: Replica, helpers: Helpers
    ) -> None:
        self._store = shelf.store
        self._holder = uuid4().hex
        self._looked_at = self._watching_since = time.time()
        self._given = {_id_of(each): each for each in given}
        self._new_source: dict[str, Callable[[], Source]] = {
            id: partial(Folder, id, each.folder, _without_login(each.url), shelf, replica, helpers)
            if each.folder
            else partial(Site, id, each.url, fetcher, shelf, replica, helpers)
            for id, each in self._given.items()
        }
        self._led: dict[str, Source] = {}  # made anew with the lead, since much may have happened without it

    @property
    def labels(self) -> list[str]:
        return list(map(_label_of, self._given.values()))

    def loops(self) -> list[Coroutine[Any, Any, NoReturn]]:
        database, loops = self._store.database, []
        for id, given in self._given.items():
            label = _label_of(given)
            loops.append(repeat(database, f"Finding {label}", partial(self._announce, id), ANNOUNCE_SECONDS))
            loops.append(repeat(database, f"Reading {label}", partial(self._read, id), every=1))
        return loops

    async def _read(self, id: str) -> bool:
        return id in self._led and await self._led[id].step()

    async def _announce(self, id: str) -> None:
        database, given, lead = self._store.database, self._given[id], _reader_key(id)
        source, has_it, failure = self._led.get(id) or self._new_source[id](), False, ""
        try:
            has_it = not given.folder or bool(await asyncio.to_thread(files_in, given.folder, most=1))
        except OSError as error:
            failure = f"no worker has that folder ({error.strerror}), so changes to its documents are missed"
        if has_it and await take_the_lead(database, lead, self._holder, _HOLD_SECONDS):
            self._led[id] = source
        else:
            self._led.pop(id, None)
        if not has_it and not failure and not await database.redis.exists(lead):
            raise Trouble("it holds no documents")  # so those that it had are soon hidden
        stored = await database.redis.hget(WAITING, id)
        if not stored or not waiting.read({id: stored})[id].is_purged:
            announcement = f"{time.time():.0f} {source.per_minute} {_label_of(given)}"
            named = ("HSET", SOURCES, id, announcement)
            await database.write_if({("HGET", WAITING, id): stored or ""}, named, waiting.remove(id))
        if failure and not await database.redis.exists(lead):
            raise Trouble(failure)

    async def hide_unnamed(self) -> None:
        """For the worker that sees to the upkeep. After an outage, the others get time to come back."""
        sources, now = await announced(self._store), time.time()
        if now - self._looked_at > UNNAMED_SECONDS / 2:
            self._watching_since = now
        self._looked_at = now
        for id, source in sources.items():
            if now - max(source.at, self._watching_since) > UNNAMED_SECONDS:
                why = f"{short(source.label, 200)} is empty, or in no running worker's SPADEWORK_DOCS"
                entry = Waiting(since=time.time(), why=why)
                note = waiting.tell_admins([f"{entry.in_words('Documents can no longer be searched, and')}."])
                await self._store.database.write_if(
                    {("HEXISTS", WAITING, id): 0}, waiting.put(id, entry), *note
                )

    async def examine(self) -> list[Finding]:
        return [await self._examine(id, given) for id, given in self._given.items()]

    async def _examine(self, id: str, given: DocsSource) -> Finding:
        problem = "holds no documents"
        try:
            if isinstance(source := self._new_source[id](), Site):
                await source.try_it()
                return Finding("ok", f"SPADEWORK_DOCS: {_label_of(given)} can be read")
            assert given.folder
            if count := len(await asyncio.to_thread(files_in, given.folder)):
                return Finding("ok", f"SPADEWORK_DOCS: {given.folder} has {counted(count, 'document')}")
        except (ToolError, Trouble) as error:
            allow = " Add its network to SPADEWORK_FETCH_NETWORKS." if "private" in str(error) else ""
            return Finding("FAIL", f"SPADEWORK_DOCS: {_label_of(given)} cannot be read: {error}{allow}")
        except (FileNotFoundError, NotADirectoryError):
            problem = "is not a folder on this machine, and a site would start with https://"
        except OSError as error:
            problem = f"cannot be listed ({error.strerror})"
        with suppress(RedisError):
            if await self._store.redis.exists(_reader_key(id)):
                return Finding("ok", f"SPADEWORK_DOCS: another machine reads {given.folder}")
        return Finding("FAIL", f"SPADEWORK_DOCS: {given.folder} {problem}. At least one worker must have it.")


class Announced(NamedTuple):
    at: float
    per_minute: int
    label: str


async def announced(store: Store) -> dict[str, Announced]:
    """The sources that are not hidden, by id."""
    stored, hidden = await store.database.read(("HGETALL", SOURCES), ("HKEYS", WAITING))
    parts = {id: raw.split(" ", 2) for id, raw in stored.items() if id not in hidden}
    return {id: Announced(float(at), int(rate), label) for id, (at, rate, label) in parts.items()}


def _reader_key(id: str) -> str:
    """It is held by the worker that reads that source."""
    return f"{PREFIX}reader:{id}"


def _id_of(given: DocsSource) -> str:
    address = str(given.folder) if given.folder else _without_login(given.url).rstrip("/")
    return waiting.SOURCE + hashlib.sha256(address.encode()).hexdigest()[:8]


def _label_of(given: DocsSource) -> str:
    return f"the folder {given.folder.resolve().name}" if given.folder else _without_login(given.url)


def _without_login(url: str) -> str:
    return str(URL(url).with_user(None)) if url else ""
