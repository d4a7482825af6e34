"""The child process. It does the job that its argument names, with the JSON on standard input.

Files reach it as open descriptors. It has no secrets, and the system ends it at its limits, because neither
a file nor a model's SQL can be trusted, and DuckDB's own limits do not hold every query.
"""

import json
import logging
import os
import resource
import signal
import sys
from contextlib import suppress
from importlib import import_module

from core.formats import MEMORY_BYTES, READING_SECONDS, Refusal

REFUSED = 3  # the exit status that goes with a reason on standard output
_JOBS = {
    "read_text": "text_file",
    "as_text": "documents",
    "pictures": "pdfs",
    "describe": "tables.querying",
    "query": "tables.querying",
    "draw": "tables.charts",
    "export": "tables.exports",
    "rows_to_label": "tables.labelled",
    "with_labels": "tables.labelled",
}


def _main(job: str) -> int:
    logging.disable()
    os.nice(10)  # runs come first
    signal.alarm(READING_SECONDS)
    resource.setrlimit(resource.RLIMIT_CORE, (0, 0))
    with suppress(ValueError):  # macOS has no such limit
        resource.setrlimit(resource.RLIMIT_DATA, (MEMORY_BYTES, MEMORY_BYTES))
    work = getattr(import_module(f"core.formats.{_JOBS[job]}"), job)
    try:
        text, status = work(**json.load(sys.stdin.buffer)), 0
    except Refusal as refusal:
        text, status = str(refusal), REFUSED
    sys.stdout.buffer.write(text.encode(errors="replace"))
    sys.stdout.buffer.flush()
    return status


if __name__ == "__main__":
    os._exit(_main(sys.argv[1]))  # freeing a large table would only take time
