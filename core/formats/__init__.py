"""Reading and writing file formats. The heavy work runs in a child process; see `__main__.py`.

Of the rest of the project, it imports only `core.text` and `core.words`, so that a child starts quickly.
"""

import mmap
import os

MEMORY_BYTES = 2_000_000_000
READING_SECONDS = 60
QUERY_SECONDS = 30


class Refusal(Exception):
    """Why a file or a query cannot be used, in words for a model."""


def whole(descriptor: int) -> bytes:
    """An open file's content. Its position stays, because other processes share that."""
    if not os.fstat(descriptor).st_size:
        return b""
    with mmap.mmap(descriptor, 0, access=mmap.ACCESS_READ) as content:
        return content[:]
