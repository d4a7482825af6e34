"""`spadework` in a process of its own, forked from one that has already imported the bot.

Importing takes seconds, which is most of the time of a test that starts and kills processes.
"""

import asyncio
import multiprocessing
import os
import sys
from contextlib import suppress

from bot.cli import main

_context = multiprocessing.get_context("forkserver")
_context.set_forkserver_preload([__name__, "bot.cli.processes", "bot.cli.doctor", "openai.resources"])


def _run(arguments, environment, folder, log):
    os.environ.clear()
    os.environ.update(environment)
    os.chdir(folder)
    with open(log, "a") as file:
        os.dup2(file.fileno(), 1)
        os.dup2(file.fileno(), 2)
    sys.stdout.reconfigure(line_buffering=True)
    sys.argv = ["spadework", *arguments]
    main()


class Forked:
    """Has what the tests use of asyncio's Process."""

    @classmethod
    async def start(cls, arguments, environment, folder, log):
        process = _context.Process(target=_run, args=(arguments, environment, folder, log))
        await asyncio.to_thread(process.start)
        return cls(process)

    def __init__(self, process):
        self._process, self.pid = process, process.pid

    @property
    def returncode(self):
        return self._process.exitcode

    def send_signal(self, number):
        with suppress(ProcessLookupError):
            os.kill(self.pid, number)

    async def wait(self):
        while self.returncode is None:  # noqa: ASYNC110
            await asyncio.sleep(0.01)
        return self.returncode
