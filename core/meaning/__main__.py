"""The child process. Each line of its input is a job in JSON, and each line of its output the reply."""

import json
import logging
import os
import sqlite3
import sys
from base64 import b64decode, b64encode
from contextlib import closing
from functools import cache, lru_cache
from pathlib import Path
from typing import Any

from core.meaning.model import LocalModel, NoModel, fetch
from core.types import Json

_model = cache(LocalModel)


def embed(folder: str, texts: list[str]) -> list[str]:
    return [b64encode(_model(Path(folder)).embed(text)).decode() for text in texts]


@lru_cache(maxsize=2)
def _table(build: str, name: str, length: int) -> Any:
    """`build` changes when the file is made again, and its ids start afresh."""
    from core.meaning.nearest import Table

    return Table(name, length)


def nearest(
    path: str, build: str, table: str, numbers: str, places: list[str], only: str, values: Json, most: int
) -> Any:
    wanted = b64decode(numbers)
    with closing(sqlite3.connect(f"{Path(path).absolute().as_uri()}?mode=ro", uri=True)) as sql:
        return _table(build, table, len(wanted)).nearest(sql, wanted, set(places), only, values, most)


_JOBS: dict[str, Any] = {"fetch": fetch, "embed": embed, "nearest": nearest}


def _main() -> None:
    logging.disable()
    os.nice(10)  # runs come first
    replies, sys.stdout = sys.stdout, sys.stderr  # in case a library prints
    for line in sys.stdin:
        job, arguments = json.loads(line)
        try:
            reply = {"result": _JOBS[job](**arguments)}
        except NoModel as error:
            reply = {"error": str(error)}
        except Exception as error:  # its text may quote people's words
            reply = {"error": type(error).__name__}
        print(json.dumps(reply), file=replies, flush=True)


if __name__ == "__main__":
    _main()
