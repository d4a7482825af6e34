"""The threads and child processes that work on documents. One process shares them among all its runs.

Small files, large files and conversions each have their own, so that none can hold up another kind.
"""

import asyncio
import hashlib
import json
import sys
from collections.abc import Callable
from concurrent.futures import ThreadPoolExecutor
from contextlib import suppress
from functools import partial
from typing import IO, Any, TypeVar

from core.tools.tool import ToolError
from core.waiting import waiting

T = TypeVar("T")
CONVERTERS = 2
LARGE_FILE_READERS = 4
CHILD_SECONDS = 60
_KEEP_SECONDS = 600
_KEEP_BYTES = 50_000_000


class Helpers:
    def __init__(self) -> None:
        self._threads = ThreadPoolExecutor(4, thread_name_prefix="document")
        self._converters = asyncio.Semaphore(CONVERTERS)
        self._readers = asyncio.Semaphore(LARGE_FILE_READERS)
        # By a hash of the content, so that only someone who has the file can get its text.
        self._converting: dict[str, asyncio.Event] = {}
        self._converted: dict[str, bytes | str] = {}  # the text, or why there is none

    async def in_thread(self, work: Callable[[], T]) -> T:
        """For work of well under a second. Longer work would slow the event loop, through the GIL."""
        return await asyncio.get_running_loop().run_in_executor(self._threads, work)

    async def read_large(self, file: IO[bytes], name: str, encoding: str, page: int, search: str) -> str:
        job = ["read", name, encoding, page, search]
        return (await _in_child(job, file, self._readers, "other large files are being read")).decode()

    async def convert(self, file: IO[bytes], *job: str) -> bytes:
        key = f"{job} {await self.in_thread(partial(_digest, file))}"
        while key in self._converting:
            await self._converting[key].wait()
        if key not in self._converted:
            self._converting[key] = asyncio.Event()
            try:
                text = await _in_child(
                    list(job), file, self._converters, "other documents are being converted"
                )
                self._keep(key, text)
            except ToolError as error:
                self._keep(key, str(error))
            finally:  # if this run was stopped, the next one in line takes over
                self._converting.pop(key).set()
        if isinstance(outcome := self._converted[key], str):
            raise ToolError(outcome)
        return outcome

    def _keep(self, key: str, outcome: bytes | str) -> None:
        self._converted[key] = outcome
        asyncio.get_running_loop().call_later(_KEEP_SECONDS, self._converted.pop, key, None)
        while sum(map(len, self._converted.values())) > _KEEP_BYTES:
            del self._converted[next(iter(self._converted))]


def _digest(file: Any) -> str:
    file.seek(0)
    return hashlib.file_digest(file, "sha256").hexdigest()


async def _in_child(job: list[object], file: IO[bytes], slots: asyncio.Semaphore, queue_reason: str) -> bytes:
    """In a process of its own, so that a hostile file can be killed and cannot stall other runs."""
    if slots.locked():
        with waiting(queue_reason):
            await slots.acquire()
    else:
        await slots.acquire()
    process = None
    try:
        process = await asyncio.create_subprocess_exec(
            *(sys.executable, "-P", "-m", "core.tools.documents.convert", json.dumps(job)),
            stdin=file,
            stdout=asyncio.subprocess.PIPE,
            stderr=asyncio.subprocess.PIPE,
        )
        async with asyncio.timeout(CHILD_SECONDS):
            text, complaint = await process.communicate()
    except TimeoutError:
        raise ToolError(f"Reading it took more than {CHILD_SECONDS} s.") from None
    finally:
        slots.release()
        if process and process.returncode is None:
            with suppress(ProcessLookupError):
                process.kill()
    if process.returncode != 0:
        raise ToolError(complaint.decode().strip().rpartition("\n")[2] or "Its text could not be extracted.")
    return text
