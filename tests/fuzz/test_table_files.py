"""Any file gives tables that DuckDB can read, or a refusal that says why not."""

import csv
import io
import json
import math
import zipfile
from decimal import Decimal

from hypothesis import example
from hypothesis import strategies as st

from core.formats import Refusal
from core.formats.tables.columns import TEXT, read_column
from core.formats.tables.database import connect, path_of, temporary
from core.formats.tables.layout import find_tables
from core.formats.tables.lines import Line
from core.formats.tables.loading import tables_of
from core.formats.tables.separated import find_separator, head_of
from tests.fuzz.fuzzing import damaged, fuzz, json_values, texts, zip_of, zipped

VALUES = [
    *("", "1", "2024", "-5", "1.234", "1,5", "1,234.50", "(7)", "$3", "5 kg", "1e99", "1e-99", "9" * 18),
    *("007", "٣", "n/a", "true", "2024-01-31", "0000-00-00", "1/2/24", "3 Mar 2024", "2024-01-31 24:00:00"),
    *("0001-01-01T00:00+05", "9999-12-31 23:59:99", "Total", "date", "a", "A", "a (as written)", "column2"),
]
PIECES = [*filter(None, VALUES), *"019.,' -+%e:", ",000", " 10:30", "pm", "Z"]
CELLS = st.sampled_from(VALUES) | texts(*PIECES)
FILES = texts(*filter(None, VALUES), *',;|\t\n" [{', "a,b\n", "1,2\n", "sep=", "```\n", "\n```")
NAMES = st.sampled_from(["a.csv", "a.txt", "a.json"])
SQL = connect()


def check(name, data):
    try:
        tables = tables_of(name, data)
    except Refusal as refusal:
        assert str(refusal).endswith(".")
        return
    assert tables
    for table in tables:
        with temporary(table.parquet) as file:
            names = SQL.sql(f"FROM read_parquet('{path_of(file)}')").columns
        assert names and all(map(str.strip, names))


def as_csv(rows, separator):
    text = io.StringIO()
    csv.writer(text, delimiter=separator).writerows(rows)
    return text.getvalue()


def grids(cells):
    return st.integers(1, 4).flatmap(
        lambda width: st.lists(st.lists(cells, min_size=width, max_size=width) | st.lists(cells, max_size=5))
    )


SEPARATED = st.builds(as_csv, grids(CELLS), st.sampled_from(",;\t"))


@fuzz(FILES | SEPARATED, inputs=60, seconds=5)
def test_no_row_is_in_two_tables(text):
    text = text.replace("\r", "\n")  # as it is decoded
    separator, share = find_separator(text)
    lines = [Line(number, row, 0) for number, row in enumerate(head_of(text, separator), 1) if any(row)]
    numbers = [number for each in find_tables(lines) for number in range(each.first, each.last + 1)]
    assert 0 <= share <= 1 and numbers == sorted(set(numbers))


@fuzz(st.lists(CELLS, min_size=1, max_size=3), st.booleans(), inputs=100)
@example(["1" * 400 + ".25"], False)
def test_every_value_of_a_column_fits_its_type(cells, is_continental):
    column = read_column(dict.fromkeys(cells, 1), is_continental=is_continental)
    assert (column.type == TEXT) == (not column.values)
    for value in column.values.values():
        [[read]] = SQL.execute(f"SELECT '{value}'::{column.type}").fetchall()
        if column.type == "DOUBLE":
            assert math.isfinite(read)
        elif column.type.startswith(("BIGINT", "DECIMAL")):
            assert read == Decimal(value)


@fuzz(NAMES, FILES | SEPARATED, st.sampled_from(["utf-8", "utf-16", "cp1252"]), inputs=15, seconds=20)
def test_any_text_is_loaded_or_refused(name, text, encoding):
    check(name, text.encode(encoding, errors="replace"))


KEYS = st.sampled_from([*VALUES, "\ud83d", "a\0b", '"', " "])


@fuzz(json_values(KEYS, KEYS) | grids(KEYS) | st.lists(st.dictionaries(KEYS, KEYS)), inputs=10, seconds=20)
@example([{"a": "1"}, {"\ud83d": "2"}])
def test_any_json_is_loaded_or_refused(content):
    check("a.json", json.dumps(content).encode())


LZMA = zip_of({"é.csv": "a,b\n1,2\n"}, zipfile.ZIP_LZMA)


@fuzz(damaged(zipped(st.just({"é.csv": "a,b\n1,2\n"}))), inputs=10, seconds=20)
@example(LZMA[:44] + b"\xff" + LZMA[45:])  # it asks for a dictionary of 4 GB
def test_a_damaged_zip_is_loaded_or_refused(data):
    check("a.zip", data)
