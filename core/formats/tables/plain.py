"""The quick way for a large CSV file that is written plainly: one pass that types and checks every cell.

It gives what the usual way would. At the first thing that needs a closer look, it gives up.
"""

import os
import re
import shutil
from collections.abc import Sequence
from typing import IO

import duckdb

from core.formats.tables.casting import may_be_serial_dates, unique
from core.formats.tables.columns import MISSING, is_typed
from core.formats.tables.database import Connection, connect, path_of, quoted, temporary
from core.formats.tables.header import find_header
from core.formats.tables.lines import Line
from core.formats.tables.separated import HEAD_CHARACTERS, NO_SEPARATOR, find_separator, head_of
from core.formats.tables.totals import LABEL, LABEL_AT_THE_END

LARGE = 2_000_000  # bytes
_WHOLE = r"-?(?:0|[1-9]\d{0,11})"
_PATTERNS = {
    "BIGINT": r"-?(?:0|[1-9]\d{0,17})",
    "DECIMAL(18,1)": rf"{_WHOLE}\.\d",
    "DECIMAL(18,2)": rf"{_WHOLE}(?:\.\d\d?)?",
    "DATE": r"\d{4}-\d\d-\d\d",
    "TIMESTAMP": r"\d{4}-\d\d-\d\d[ T]\d\d:\d\d:\d\d(?:\.\d+)?",
    "DOUBLE": rf"{_WHOLE}(?:\.\d+)?",
}


def write_parquet(name: str, file: int, output: IO[bytes]) -> bool:
    """Whether it could. If not, nothing is written."""
    if os.fstat(file).st_size < LARGE or not name.lower().endswith((".csv", ".tsv")):
        return False
    start = os.pread(file, HEAD_CHARACTERS, 0).rpartition(b"\n")[0]
    text = start.decode("utf-8-sig", errors="replace").replace("\r\n", "\n")
    if re.search("[\0\r\ufffd]", text):  # DuckDB reads only UTF-8
        return False
    separator, share = find_separator(text)
    rows = head_of(text, separator)[:-1]
    if share < 1 or separator == NO_SEPARATOR or len(rows) < 20 or not all(map(any, rows)):
        return False
    header = find_header([Line(number, row, 0) for number, row in enumerate(rows, 1)])
    if header.notes or header.names != rows[0] or header.first_data != 1 or not all(header.names):
        return False
    types = [
        _type_of(title, [row[place] for row in rows[1:] if row[place]]) for place, title in enumerate(rows[0])
    ]
    if None in types or set(types) == {"VARCHAR"}:
        return False
    try:
        return _convert(file, separator, dict(zip(unique(rows[0]), map(str, types), strict=True)), output)
    except (duckdb.InvalidInputException, duckdb.ConversionException, duckdb.OutOfMemoryException):
        return False


def _type_of(title: str, sample: Sequence[str]) -> str | None:
    for type, pattern in _PATTERNS.items():
        if sample and all(re.fullmatch(pattern, cell) for cell in sample):
            is_long = any(re.search(r"\.\d{7}", cell) for cell in sample)
            return None if may_be_serial_dates(title, sample) or (type == "DOUBLE" and not is_long) else type
    is_words = sample and not any(is_typed(cell) or cell.lower() in ("true", "false") for cell in sample)
    return "VARCHAR" if is_words and not all(map(MISSING.fullmatch, sample)) else None


def _convert(file: int, separator: str, types: dict[str, str], output: IO[bytes]) -> bool:
    columns = {f"c{place}": (quoted(name), type) for place, (name, type) in enumerate(types.items())}
    checks = " AND ".join(
        f"regexp_full_match({id}, '{_PATTERNS[type]}') IS NOT false"
        for id, (_, type) in columns.items()
        if type in _PATTERNS
    )
    sql = connect()
    os.lseek(file, 0, os.SEEK_SET)  # on macOS, /dev/fd shares it
    with temporary() as parquet:
        sql.execute(
            f"""COPY (
                SELECT {", ".join(f"{id}::{type} AS {name}" for id, (name, type) in columns.items())}
                FROM read_csv(
                    '/dev/fd/{file}', columns = {dict.fromkeys(columns, "VARCHAR")}, delim = '{separator}',
                    header = true, auto_detect = false, quote = '"', escape = '"', buffer_size = 4000000
                ) WHERE if({checks}, true, error('not plain'))
            ) TO '{path_of(parquet)}' (
                FORMAT parquet, USE_TMP_FILE false, COMPRESSION uncompressed, DICTIONARY_SIZE_LIMIT 2000
            )"""
        )
        sql.execute(f"CREATE VIEW t AS FROM read_parquet('{path_of(parquet)}', file_row_number = true)")
        if not _has_only_data(sql, dict(columns.values())):
            return False
        parquet.seek(0)
        shutil.copyfileobj(parquet, output, 2**20)
        output.flush()
        return True


def _has_only_data(sql: Connection, types: dict[str, str]) -> bool:
    """No row may be a total, a footer or an error, and no text may need tidying."""
    texts = [name for name, type in types.items() if type == "VARCHAR"]
    numbers = [name for name, type in types.items() if type not in ("VARCHAR", "DATE", "TIMESTAMP")]
    for name in texts:
        is_odd = f"regexp_matches(v, '{LABEL}') OR v LIKE '#%' OR v != nfc_normalize(trim(v))"
        if sql.execute(f"FROM (SELECT DISTINCT {name} AS v FROM t) WHERE {is_odd} LIMIT 1").fetchone():
            return False
    labels = [name for name in types if name not in numbers]
    is_nameless = " AND ".join(f"{name} IS NULL" for name in labels or numbers)
    sums = "".join(f", sum({name})::DOUBLE" for name in numbers)
    [[count, nameless, *totals]] = sql.execute(
        f"SELECT count(*), count(*) FILTER ({is_nameless}){sums} FROM t"
    ).fetchall()
    shown = ", ".join([*(f"{name}::DOUBLE" for name in numbers), *texts])
    ends = sql.execute(f"SELECT {shown or 1} FROM t WHERE file_row_number IN (0, {count - 1})").fetchall()
    for row in ends:
        figures, words = row[: len(numbers)], row[len(numbers) : len(numbers) + len(texts)]
        is_the_sum = any(
            own and abs(2 * own - total) <= abs(own) / 1000
            for own, total in zip(figures, totals, strict=True)
        )
        if (
            is_the_sum
            or set(figures) == {None}
            or any(LABEL_AT_THE_END.fullmatch(each or "") for each in words)
        ):
            return False
    return not nameless
