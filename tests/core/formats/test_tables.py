"""However a table was saved, it gives the same numbers, or says what is in doubt."""

import csv
import gzip
import io
import json
import zipfile
from decimal import Decimal

import pytest
import xlsxwriter
from hypothesis import given, settings
from hypothesis import strategies as st

from core.formats import Refusal
from core.formats.tables.database import connect, path_of, temporary
from core.formats.tables.loading import tables_of

DATABASE = connect()
DATABASE.execute("SET enable_external_file_cache = false")  # every file has the same path


def query(name, data, sql="FROM t"):
    """The rows that it gives for the first table, and that table's notes."""
    table = tables_of(name, data)[0]
    return rows_of(table, sql), " ".join(note.text for note in table.notes)


def rows_of(table, sql="FROM t"):
    with temporary(table.parquet) as file:
        DATABASE.execute(f"CREATE OR REPLACE TABLE t AS FROM read_parquet('{path_of(file)}')")
        return DATABASE.execute(sql).fetchall()


def doubts_of(table):
    return " ".join(note.text for note in table.notes if note.is_doubt)


def workbook(**sheets):
    file = io.BytesIO()
    with xlsxwriter.Workbook(file, {"in_memory": True}) as book:
        for name, rows in sheets.items():
            sheet = book.add_worksheet(name)
            for number, row in enumerate(rows):
                sheet.write_row(number, 0, row)
    return file.getvalue()


SPELLINGS = [
    lambda n: f"{n:.2f}",
    lambda n: f"{n:,.2f}",
    lambda n: f"{n:.2f}".replace(".", ","),
    lambda n: f"{n:,.2f}".translate(str.maketrans(",.", ".,")) + " €",
    lambda n: f"{n:,.2f}".translate(str.maketrans(",.", "\u00a0,")),
    lambda n: f"{n:,.2f}".replace(",", "'"),
    lambda n: f"(${-n:,.2f})" if n < 0 else f"${n:,.2f}",
]


@settings(max_examples=60)
@given(
    cents=st.lists(st.integers(-(10**9), 10**9), min_size=2, max_size=12),
    spell=st.sampled_from(SPELLINGS),
    saved=st.sampled_from([",", ";", "\t", "|", "xlsx", "json", "jsonl"]),
    encoding=st.sampled_from(["utf-8", "utf-8-sig", "utf-16", "cp1252"]),
    ending=st.sampled_from(["\n", "\r\n", "\r"]),
    has_title=st.booleans(),
    has_gap=st.booleans(),
    is_gzipped=st.booleans(),
)
def test_every_way_of_saving_gives_the_same_total(
    cents, spell, saved, encoding, ending, has_title, has_gap, is_gzipped
):
    header = ["city", "zip", "amount"]
    body = [["Köln, West", f"0{1000 + n}", spell(Decimal(each) / 100)] for n, each in enumerate(cents)]
    rows = [*[["Sales report", "", ""], []] * has_title, header, body[0], *[[]] * has_gap, *body[1:]]
    records = [dict(zip(header, row, strict=True)) for row in body]
    if saved == "xlsx":
        name, data = "a.xlsx", workbook(Sales=rows)
    elif saved == "json":
        name, data = "a.json", json.dumps({"sales": records}).encode()
    elif saved == "jsonl":
        name, data = "a.jsonl", "\n".join(map(json.dumps, records)).encode()
    else:
        text = io.StringIO(newline="")
        csv.writer(text, delimiter=saved, lineterminator=ending).writerows(rows)
        name, data = "a.csv", text.getvalue().encode(encoding)
    if is_gzipped:
        name, data = f"{name}.gz", gzip.compress(data)
    found, _ = query(name, data, "SELECT sum(amount), count(*), min(zip) FROM t")
    assert found == [(Decimal(sum(cents)) / 100, len(cents), "01000")]


@pytest.mark.parametrize(
    ("text", "said"),
    [
        ("day,n\n03/04/2026,1\n05/04/2026,2", "03/04/2026"),
        ("item;n\na;1.234\nb;2.500", "1.234"),
        ("item,n\na,1\nb,2\nTotal,3", "otal"),
        ("item,n,m\na,1,1\nb,2\nc,3,3", "fewer cells"),
        ("item,n\na,1\nb,2\nc,3\nd,4\ne,ask Finance", "ask Finance"),
        ("item,amount\na,$1.2M\nb,$500K\nc,$900", "different units"),
        ("item,amount\na,10\nb,20\nc,5\nEverything,35", "may be a total"),
        ("item,amount\na,10\nb,20\nc,30\nAverage,20", "may be a total"),
        ("a,2000,rent\nb,150,food\nc,75,fuel", "taken for the header"),
        ("item,amount\na,10\nb,20\nc,30\n,60\n,20", "may be a total"),
        ("born,n\n15/01/65,1\n20/02/91,2", "read as 2065"),
        ("version,n\n3.9,1\n3.1,2\n3.10,3", "two versions"),
        ("day,n\n26/01/15,1\n26/01/16,2\n26/01/17,4", "year could come first"),
    ],
)
def test_what_is_in_doubt_is_said(text, said):
    assert said in doubts_of(tables_of("a.csv", text.encode())[0])


def test_the_model_is_told_a_unit():
    assert "is in $ M" in query("a.csv", b"item,amount\na,$1.2M\nb,$3.5M")[1]


def test_a_large_file_is_read_like_a_small_one():
    text = "item;amount\n" + "thing;1.234,50\n;\n" * 130_000
    assert query("a.csv", text.encode(), "SELECT sum(amount), count(*) FROM t")[0] == [(160_485_000, 130_000)]


def test_a_log_is_numbered_lines():
    assert query("a.log", b"one, 1\ntwo, 2\n")[0] == [(1, "one, 1"), (2, "two, 2")]


def test_an_archive_that_unpacks_past_the_limit_is_refused():
    file = io.BytesIO()
    with zipfile.ZipFile(file, "w", zipfile.ZIP_DEFLATED, compresslevel=1) as packed:
        packed.writestr("a.csv", bytes(251_000_000))
    with pytest.raises(Refusal, match="250 MB"):
        tables_of("a.zip", file.getvalue())
