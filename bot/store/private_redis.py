"""A Redis of our own, for `spadework up` without REDIS_URL and for the demo."""

import asyncio
import fcntl
import shutil
import sys
from collections.abc import AsyncIterator
from contextlib import asynccontextmanager
from pathlib import Path

from redis import RedisError

from bot.config.settings import SetupError
from core.child_process import child_process
from core.store.database import Command, Database

_LONGEST_SOCKET_PATH = 100
_LEAST_FREE_BYTES = 1_000_000
_REWRITE, _REWRITTEN = "sw:rewrite", "sw:rewritten"
_REWRITE_SECONDS = 86_400


def find_server() -> str:
    if found := shutil.which("redis-server") or shutil.which("valkey-server"):
        return found
    install = "brew install redis" if sys.platform == "darwin" else "sudo apt-get install redis-server"
    raise SetupError(
        f"REDIS_URL is not set, and no redis-server or valkey-server is on PATH. Install one: {install}"
    )


def is_disk_full(folder: Path) -> bool:
    nearest = next(each for each in (folder, *folder.absolute().parents) if each.exists())
    return shutil.disk_usage(nearest).free < _LEAST_FREE_BYTES


def advice_after_death(folder: Path) -> str:
    if is_disk_full(folder):
        return f"The disk that holds {folder} is full. Make room there before you start it again."
    return f"Its log is {folder / 'redis.log'}. A full or failing disk is the usual cause."


def ask_for_rewrite() -> Command:
    """Redis's append-only file holds whatever was deleted, until it is written anew."""
    return ("SET", _REWRITE, 1, "EX", _REWRITE_SECONDS)


async def rewrite_when_due(database: Database) -> None:
    """Only for our own server. That of an operator may forbid it, and has its own schedule."""
    if await database.redis.exists(_REWRITE) or not await database.redis.exists(_REWRITTEN):
        if (await database.redis.info("persistence"))["aof_rewrite_in_progress"]:
            return
        await database.write(("DEL", _REWRITE, _REWRITTEN))  # so a crash here leaves it due
        await database.redis.bgrewriteaof()
        await database.write(("SET", _REWRITTEN, 1, "EX", _REWRITE_SECONDS))


@asynccontextmanager
async def private_redis(socket: Path) -> AsyncIterator[asyncio.subprocess.Process]:
    server, folder = find_server(), socket.parent
    if len(bytes(socket)) > _LONGEST_SOCKET_PATH:
        raise SetupError(
            f"SPADEWORK_DATA_DIR is too long a path for a socket ({folder}). Choose a shorter one."
        )
    try:
        folder.mkdir(mode=0o700, parents=True, exist_ok=True)
        lock = (folder / "lock").open("w")
    except OSError as error:
        raise SetupError(
            f"SPADEWORK_DATA_DIR cannot be used ({folder}: {error.strerror}). Choose another."
        ) from None
    with lock:
        await _take(lock.fileno(), folder)
        options = (
            *("--port", "0", "--unixsocket", str(socket), "--unixsocketperm", "700", "--dir", str(folder)),
            *("--appendonly", "yes", "--appendfsync", "always", "--save", "", "--logfile", "redis.log"),
        )
        async with child_process(
            server, *options, stdout=asyncio.subprocess.DEVNULL, pass_fds=[lock.fileno()]
        ) as process:
            await _until_ready(process, socket)
            yield process


async def _take(lock: int, folder: Path) -> None:
    for _ in range(30):  # the server of a process that was just killed may still be shutting down
        try:
            return fcntl.flock(lock, fcntl.LOCK_EX | fcntl.LOCK_NB)
        except BlockingIOError:
            await asyncio.sleep(0.1)
    raise SetupError(
        f"SPADEWORK_DATA_DIR is in use by another `spadework up` ({folder}). Stop it, or choose another."
    )


async def _until_ready(process: asyncio.subprocess.Process, socket: Path) -> None:
    database = Database(f"unix://{socket}", patience=0)
    try:
        while process.returncode is None:
            try:
                await database.redis.ping()
                return
            except RedisError:
                await asyncio.sleep(0.05)
    finally:
        await database.close()
    raise SetupError(f"The private Redis did not start. {advice_after_death(socket.parent)}")
