"""A labelled query's rows are found again."""

import json
import signal

from core.formats.tables.database import temporary
from core.formats.tables.labelled import rows_to_label


def test_a_query_that_leaves_its_order_open_gives_the_same_rows_each_time():
    lines = "".join(f'{{"text": "ticket {number}"}}\n' for number in range(300_000))
    with temporary(lines.encode()) as file, temporary() as loaded:
        file.flush()
        files = {"file": file.fileno(), "loaded": loaded.fileno()}
        sources = [{"table": "t", "name": "t", "columns": {"text": "VARCHAR"}, **files}]
        try:
            found = {
                rows_to_label(sources, "SELECT DISTINCT text FROM t LIMIT 300", "UTC", 300) for _ in range(8)
            }
        finally:
            signal.alarm(0)  # a job expects to end with its process
    assert len(found) == 1 and json.loads(found.pop())["is_stable"]
