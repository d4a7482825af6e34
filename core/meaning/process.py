"""Starting the child process when there is work for it, and ending it when there has long been none."""

import asyncio
import json
import os
import sys
from contextlib import suppress
from typing import Any

IDLE_SECONDS = 120
_LONGEST_REPLY = 10_000_000
# What it needs to find its packages and the hub. It gets none of the bot's secrets.
_VARIABLES = ("PATH", "HOME", "TMPDIR", "PYTHONPATH", "XDG_CACHE_HOME", "HF_", "SSL_CERT_", "REQUESTS_CA_")
_FIXED = {"OPENBLAS_NUM_THREADS": "1", "TOKENIZERS_PARALLELISM": "false", "HF_HUB_DISABLE_TELEMETRY": "1"}


class NoEmbedding(Exception):
    """Its text names only the kind of error, since a message may quote people's words."""


class MeaningProcess:
    """It ends with its input, so it does not outlive a worker that is killed."""

    def __init__(self) -> None:
        self._process: asyncio.subprocess.Process | None = None
        self._in_turn = asyncio.Lock()
        self._ending: asyncio.TimerHandle | None = None
        self._unread = 0  # replies whose callers have stopped waiting

    async def do(self, job: str, **arguments: object) -> Any:
        async with self._in_turn:
            if self._ending:
                self._ending.cancel()
            try:
                reply = await self._exchange(json.dumps([job, arguments]))
            except (OSError, ValueError):
                self.end()
                raise NoEmbedding("its process has died") from None
            finally:
                self._ending = asyncio.get_running_loop().call_later(IDLE_SECONDS, self.end)
        if "error" in reply:
            raise NoEmbedding(reply["error"])
        return reply["result"]

    async def _exchange(self, request: str) -> Any:
        if self._process is None or self._process.returncode is not None:
            self._process, self._unread = await _start(), 0
        assert self._process.stdin and self._process.stdout
        self._process.stdin.write(f"{request}\n".encode())
        self._unread += 1
        while self._unread:
            reply = await self._process.stdout.readline()
            self._unread -= 1
        return json.loads(reply)

    def end(self) -> None:
        if self._process:
            with suppress(ProcessLookupError):
                self._process.kill()
        self._process = None


async def _start() -> asyncio.subprocess.Process:
    given = {
        name: value
        for name, value in os.environ.items()
        if name.startswith(_VARIABLES) or name.lower().endswith("_proxy")
    }
    return await asyncio.create_subprocess_exec(
        *(sys.executable, "-P", "-m", "core.meaning"),
        stdin=asyncio.subprocess.PIPE,
        stdout=asyncio.subprocess.PIPE,
        stderr=asyncio.subprocess.DEVNULL,
        env=given | _FIXED,
        limit=_LONGEST_REPLY,
    )
