"""Keeping a worker's index in step with Redis. Whenever in doubt, the file is built again."""

import asyncio
import fcntl
import itertools
import sqlite3
import time
from collections.abc import Callable, Iterator
from concurrent.futures import ThreadPoolExecutor
from contextlib import ExitStack, contextmanager, suppress
from functools import partial
from pathlib import Path
from typing import ParamSpec, TypeVar

import structlog
from redis import RedisError

from bot.features.archive.documents.tables import Stored
from bot.features.archive.index import Index
from bot.features.archive.index_writing import Update
from bot.features.archive.store import CHANGES, DOCUMENTS, Store, day_key, document_key
from bot.slack.client import Slack
from bot.store.loops import Trouble, repeat
from bot.store.private_redis import is_disk_full
from core.records import UnreadableRecord
from core.tasks import wait_at_most

log = structlog.get_logger()
P = ParamSpec("P")
T = TypeVar("T")
_FOLLOW_SECONDS = 1
_OPENING_SECONDS = 30  # that a search waits for a worker that has just started
_CHANGES_AT_ONCE = 50
_DAYS_AT_ONCE = 20
_ABANDONED_SECONDS = 3600
_SWEEP_SECONDS = 600


class NotReady(Exception):
    """The index is being built, or cannot be used."""


class Replica:
    def __init__(self, slack: Slack, store: Store, folder: Path, model: str) -> None:
        self._model = model
        self._slack = slack
        self._store = store
        self._folder = folder
        self._index: Index | None = None
        self.position = ""  # the latest change that the index holds
        self._in_turn = asyncio.Lock()
        self._writer = ThreadPoolExecutor(1, thread_name_prefix="archive-writer")
        self._readers = ThreadPoolExecutor(2, thread_name_prefix="archive-reader")
        self._failure = ""  # SQLite's name for it; the file is then built again
        self._has_tried = asyncio.Event()
        self._own = ExitStack()
        self._path: Path | None = None
        self._swept_at = 0.0

    async def opened(self) -> Index:
        """Like `current`, for someone who would rather wait a little than go without."""
        await wait_at_most(self._has_tried, _OPENING_SECONDS)
        return await self.current()

    async def current(self) -> Index:
        """The index, with every change that Redis has now."""
        async with self._in_turn:
            while self._index and await self._follow(self._index):
                pass
            if self._index is None:
                raise NotReady
            return self._index

    async def read(self, method: Callable[P, T], *arguments: P.args, **named: P.kwargs) -> T:
        return await self._in_thread(self._readers, partial(method, *arguments, **named))

    async def _in_thread(self, threads: ThreadPoolExecutor, work: Callable[[], T]) -> T:
        try:
            return await asyncio.get_running_loop().run_in_executor(threads, work)
        except sqlite3.DatabaseError as error:  # as for a damaged file or a full disk
            self._index, self._failure = None, getattr(error, "sqlite_errorname", type(error).__name__)
            log.warning("archive_index_failed", error=self._failure)
            raise NotReady from None

    async def run(self) -> None:
        with self._own:
            try:
                await repeat(self._store.database, "A worker's search index", self._keep_up, _FOLLOW_SECONDS)
            finally:
                self._index = self._path = None

    async def _keep_up(self) -> bool:
        try:
            self._path = self._path or self._own.enter_context(_own_file(self._folder))
            if self._index is None:
                await self._open(self._path)
            if time.time() - self._swept_at > _SWEEP_SECONDS:
                self._swept_at = time.time()
                delete_unused(self._folder, for_seconds=_ABANDONED_SECONDS)
            return await self._in_thread(self._writer, (await self.current()).erase_remains)
        except NotReady:
            if self._failure:
                raise Trouble(self._cause(self._failure)) from None
            return True  # it has lost its place, and is built again
        except OSError as error:
            raise Trouble(self._cause(error.strerror or type(error).__name__)) from None
        except (RedisError, UnreadableRecord):
            raise
        except Exception as error:
            self._index, self._failure = None, type(error).__name__
            raise
        finally:
            self._has_tried.set()

    def _cause(self, failure: str) -> str:
        if failure == "SQLITE_FULL" or is_disk_full(self._folder):
            why = "the disk of SPADEWORK_DATA_DIR is full"
        else:
            why = "it cannot use the disk at SPADEWORK_DATA_DIR"
        return f"{why} ({failure}), so its searches miss the archive"

    async def _open(self, path: Path) -> None:
        index = Index(path, self._slack.identity, self._model)
        position = None if self._failure else await self._in_thread(self._writer, index.position)
        if position is None or await self._changes_after(position) is None:
            index, position = await self._build(path)
        self.position, self._failure = position, ""
        while await self._follow(index):  # before any search has to wait for it
            pass
        self._index = index

    async def _build(self, path: Path) -> tuple[Index, str]:
        began = time.monotonic()
        _delete(path)
        index = Index(path, self._slack.identity, self._model)
        await self._in_thread(self._writer, index.create)
        # First, so that whatever changes during the reading is read again.
        position = await self._store.redis.xadd(CHANGES, {"day": "", "ts": ""})
        changes = [{"day": name, "ts": ""} for name in await self._store.days()]
        changes += [{"document": name} for name in await self._store.redis.zrange(DOCUMENTS, 0, -1)]
        for start in range(0, len(changes), _DAYS_AT_ONCE):
            updates = await asyncio.gather(*map(self._fetch, changes[start : start + _DAYS_AT_ONCE]))
            await self._in_thread(self._writer, partial(index.apply, updates, None))
        await self._in_thread(self._writer, partial(index.apply, [], position))
        log.info("archive_index_built", seconds=round(time.monotonic() - began, 1))
        return index, position

    async def _changes_after(self, position: str) -> list[tuple[str, dict[str, str]]] | None:
        """None if the stream no longer has our place: it has moved on, or Redis has lost or replaced it."""
        entries: list[tuple[str, dict[str, str]]] = await self._store.redis.xrange(
            CHANGES, position, count=1 + _CHANGES_AT_ONCE
        )
        return entries[1:] if entries and entries[0][0] == position else None

    async def _follow(self, index: Index) -> bool:
        """True if there may be more."""
        entries = await self._changes_after(self.position)
        if entries is None:
            self._index = None
            raise NotReady
        if entries:
            changes = {str(fields): fields for _, fields in entries if any(fields.values())}
            updates = await asyncio.gather(*map(self._fetch, changes.values()))
            await self._in_thread(self._writer, partial(index.apply, updates, entries[-1][0]))
            self.position = entries[-1][0]
        return len(entries) == _CHANGES_AT_ONCE

    async def _fetch(self, change: dict[str, str]) -> Update | Stored:
        redis = self._store.redis
        if name := change.get("document"):
            return Stored(name, **await redis.hgetall(document_key(name)))
        day_name, timestamps, key = change["day"], change["ts"].split(), day_key(change["day"])
        if not timestamps:
            return Update(day_name, await redis.hgetall(key), is_whole_day=True)
        records = dict(zip(timestamps, await redis.hmget(key, timestamps), strict=True))
        return Update(day_name, records, is_whole_day=False)


def _delete(path: Path) -> None:
    for suffix in ("", "-wal", "-shm"):
        Path(f"{path}{suffix}").unlink(missing_ok=True)


@contextmanager
def _locked(path: Path) -> Iterator[None]:
    """Raises BlockingIOError if another worker has the file."""
    with path.with_suffix(".lock").open("w") as lock:
        fcntl.flock(lock, fcntl.LOCK_EX | fcntl.LOCK_NB)
        yield


@contextmanager
def _own_file(folder: Path) -> Iterator[Path]:
    """Workers that share a folder each take the first free file, and so find it again at a restart."""
    folder.mkdir(mode=0o700, parents=True, exist_ok=True)
    for number in itertools.count():
        with suppress(BlockingIOError), _locked(path := folder / f"{number}.sqlite"):
            yield path
            return


def delete_unused(folder: Path, for_seconds: float = 0) -> None:
    """A file that no worker follows would keep messages that have since been deleted."""
    for path in folder.glob("*.sqlite"):
        with suppress(OSError):
            if time.time() - path.stat().st_mtime >= for_seconds:
                with _locked(path):
                    _delete(path)
