"""A child process that cannot outlive us, even if we are killed."""

import asyncio
import os
from collections.abc import AsyncIterator
from contextlib import asynccontextmanager
from typing import Any

# The shell becomes the program, and leaves a watcher on our pipe. However this process ends, the
# pipe closes and the watcher sends the program SIGTERM.
_TIED_TO_US = 'exec 3<&0; (read -r _ <&3; kill "$$") >/dev/null 2>&1 & exec "$@" </dev/null 3<&-'


@asynccontextmanager
async def child_process(*command: str, **options: Any) -> AsyncIterator[asyncio.subprocess.Process]:
    theirs, ours = os.pipe()
    with open(ours, "wb") as tie:  # noqa: ASYNC230 - a pipe
        with open(theirs, "rb") as stdin:  # noqa: ASYNC230
            # A session of its own: Ctrl-C must reach us first, so that we choose the order of stopping.
            process = await asyncio.create_subprocess_exec(
                "/bin/sh", "-c", _TIED_TO_US, "sh", *command, stdin=stdin, start_new_session=True, **options
            )
        try:
            yield process
        finally:
            tie.close()
            await process.wait()
