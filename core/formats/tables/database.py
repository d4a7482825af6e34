"""DuckDB, and the unnamed files through which it reads and writes."""

import tempfile
from typing import IO

import duckdb

from core.formats import MEMORY_BYTES

Connection = duckdb.DuckDBPyConnection


def connect() -> Connection:
    return duckdb.connect(
        config={
            "autoinstall_known_extensions": False,
            "autoload_known_extensions": False,
            "allow_community_extensions": False,
            "python_enable_replacements": False,
            "memory_limit": f"{MEMORY_BYTES * 6 // 10}B",
            "temp_directory": "",
            "threads": 2,
        }
    )


def temporary(data: bytes = b"") -> IO[bytes]:
    """It has no name, so a crash leaves nothing on disk."""
    file = tempfile.TemporaryFile()  # noqa: SIM115 - the caller closes it
    file.write(data)
    return file


def path_of(file: IO[bytes]) -> str:
    file.seek(0)
    file.flush()
    return f"/dev/fd/{file.fileno()}"


def quoted(name: str) -> str:
    return '"' + name.replace('"', '""') + '"'
