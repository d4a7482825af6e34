"""The threads and child processes that work on documents. One process shares them among all its runs.

Small files, large files, conversions and queries each have their own, so that none holds up another kind.
"""

import asyncio
import hashlib
import json
import os
import signal
import sys
import tempfile
import time
from collections.abc import Callable, Iterable
from concurrent.futures import ThreadPoolExecutor
from contextlib import suppress
from functools import partial
from typing import IO, Any, TypeVar

from core.formats import MEMORY_BYTES, QUERY_SECONDS, READING_SECONDS, whole
from core.formats.__main__ import REFUSED
from core.tools.tool import ToolError
from core.types import Json
from core.waiting import waiting

T = TypeVar("T")
File = IO[bytes]

CONVERTERS = 2
LARGE_FILE_READERS = 4
QUERIES = 2
_KEEP_SECONDS = 600
_KEEP_BYTES = 500_000_000  # on disk
_MOST_KEPT = 100
_HARMLESS_VARIABLES = ("PATH", "HOME", "TMPDIR", "PYTHONPATH", "MPLCONFIGDIR")


def new_file() -> File:
    """It has no name, so a crash leaves nothing on disk."""
    return tempfile.TemporaryFile(buffering=0)


def size_of(file: File) -> int:
    return os.fstat(file.fileno()).st_size


class _Children:
    """Processes of their own, so that a hostile file or query can be killed and cannot stall other runs."""

    def __init__(self, most: int, queue_reason: str) -> None:
        self._slots = asyncio.Semaphore(most)
        self._queue_reason = queue_reason

    async def run(self, job: str, arguments: Json, files: Iterable[File], output: File) -> None:
        if self._slots.locked():
            with waiting(self._queue_reason):
                await self._slots.acquire()
        else:
            await self._slots.acquire()
        process, began = None, time.monotonic()
        try:
            process = await asyncio.create_subprocess_exec(
                *(sys.executable, "-P", "-m", "core.formats", job),
                stdin=asyncio.subprocess.PIPE,
                stdout=output,
                stderr=asyncio.subprocess.DEVNULL,
                pass_fds=[file.fileno() for file in files],
                env={"OPENBLAS_NUM_THREADS": "1"}
                | {name: os.environ[name] for name in _HARMLESS_VARIABLES if name in os.environ},
            )
            await process.communicate(json.dumps(arguments).encode())
        finally:
            self._slots.release()
            if process and process.returncode is None:
                with suppress(ProcessLookupError):
                    process.kill()
        if process.returncode == REFUSED:
            raise ToolError(whole(output.fileno()).decode())
        if process.returncode == -signal.SIGALRM:
            limits = f"Reading a file may take {READING_SECONDS} s, and a query {QUERY_SECONDS} s."
            raise ToolError(f"It was ended after {time.monotonic() - began:.0f} s. {limits}")
        if process.returncode != 0:
            raise ToolError(f"It is damaged, or needs more than {MEMORY_BYTES // 10**9} GB of memory.")

    async def text(self, job: str, arguments: Json, files: Iterable[File]) -> str:
        with new_file() as output:
            await self.run(job, arguments, files, output)
            return whole(output.fileno()).decode()


class Helpers:
    def __init__(self) -> None:
        self.readers = _Children(LARGE_FILE_READERS, "other large files are being read")
        self.queries = _Children(QUERIES, "other tables are being queried")
        self._converters = _Children(CONVERTERS, "other documents are being converted")
        self._threads = ThreadPoolExecutor(4, thread_name_prefix="document")
        # By a hash of the content, so that only someone who has the file can get its text.
        self._converting: dict[str, asyncio.Event] = {}
        self._converted: dict[str, File | str] = {}  # the text, or why there is none

    async def in_thread(self, work: Callable[[], T]) -> T:
        """For work of well under a second. Longer work would slow the event loop, through the GIL."""
        return await asyncio.get_running_loop().run_in_executor(self._threads, work)

    async def convert(self, file: File, **arguments: object) -> File:
        """Its text, in a file that the caller closes."""
        key = f"{arguments} {await self.in_thread(partial(_digest, file))}"
        while key in self._converting:
            await self._converting[key].wait()
        if key not in self._converted:
            self._converting[key] = asyncio.Event()
            try:
                with new_file() as text:
                    await self._converters.run("as_text", {"file": file.fileno(), **arguments}, [file], text)
                    self._keep(key, _copy(text))
            except ToolError as error:
                self._keep(key, str(error))
            finally:  # if this run was stopped, the next one in line takes over
                self._converting.pop(key).set()
        if isinstance(outcome := self._converted[key], str):
            raise ToolError(outcome)
        return _copy(outcome)

    def _keep(self, key: str, outcome: File | str) -> None:
        kept = self._converted
        while (
            len(kept) >= _MOST_KEPT
            or sum(size_of(each) for each in kept.values() if not isinstance(each, str)) > _KEEP_BYTES
        ):
            self._drop(next(iter(kept)))
        kept[key] = outcome
        asyncio.get_running_loop().call_later(_KEEP_SECONDS, self._drop, key)

    def _drop(self, key: str) -> None:
        if not isinstance(outcome := self._converted.pop(key, ""), str):
            outcome.close()


def _copy(file: File) -> File:
    return open(os.dup(file.fileno()), "rb", buffering=0)


def _digest(file: Any) -> str:
    file.seek(0)
    return hashlib.file_digest(file, "sha256").hexdigest()
