"""Tables that invite a wrong figure: it is right, or the result warns of it."""

import io
import random
from email.message import EmailMessage

import pytest
import xlsxwriter

from core.formats import text_file
from core.formats.parts import parts_of
from core.formats.tables.database import temporary
from core.formats.tables.loading import tables_of
from core.formats.tables.querying import query as run_query
from tests.files.test_tables import query, workbook

SUM = "SELECT sum(amount)::DOUBLE FROM t"


@pytest.mark.parametrize(
    ("rows", "right"),
    [
        ("region,amount N,10 S,20 E,5 All,35", 35),
        ("region,amount N,10 S,20 E,5 総計,35", 35),
        ("region,amount N,10 S,20 E,5 Total(USD),35", 35),
        ("region,item,amount N,a,10 N,b,20 ,,30 S,c,5 S,d,6 ,,11 ,,41", 41),
        ("region,item,amount N,a,10 N,b,20 N_Total,,30 S,c,5 S_Total,,5 Grand_Total,,35", 35),
        ("date,amount ,35 2026-01-01,10 2026-01-02,20 2026-01-03,5", 35),
        ("item,note,amount a,,10 b,x,20 ,y,30 c,,40 ,,100", 100),
        ("item,amount a,10.33 b,10.33 c,10.33 d,10.33 e,10.33 ,51.67", 51.65),
        ("region,item,mean,sales E,a,2.5,100 ,b,3.5,200 E_Total,,3.0,300 W,c,1.5,50 W_Total,,1.5,50", 350),
        ("region,item,margin,sales N,a,20%,10 N,b,30%,20 ,,27%,30 S,c,10%,5 S,d,12%,6 ,,11%,11", 41),
        ("item,year,amount a,2025,10 b,2025,25 Total_2025,2025,35", 35),
        # These only look like totals.
        ("payee,amount Shell,40 Total_Wine,25 Aldi,25", 90),
        ("year,vendor,amount 2025,Shell,71 2025,Total,60 2025,BP,88 2025,Esso,33", 252),
        ("item,note,qty,price a,,3,9 b,x,1,4 c,y,2,7", 20),
        ("name,score a,5 b,3 ,8 c,2", 18),
        ("vendor,po,amount Shell,1,10 Total_Energies,,20 BP,3,50", 80),
        ("id,title,owner,amount 1,Login,al,3 2,Cart,bo,2 3,Fix_order_total,,9 4,Menu,al,1", 15),
        ("item,amount a,1 b,2 ,3 c,4 ,9 d,1", 20),
        # And these have an odd header.
        ("region,2025 N,10 S,1", 11),
        ("id,scores,n 1,3;4,3 2,5;6,4 3,1;2,7", 14),
        ("Umsatz,_Januar Name;Betrag,_EUR A;12,50 B;2,50", 15),
    ],
)
def test_the_sum_is_right(rows, right):
    text = rows.replace(" ", "\n").replace("_", " ")
    assert float(sum(row[-1] for row in query("a.csv", text.encode())[0])) == pytest.approx(right)


def test_no_row_of_an_ordinary_table_is_taken_for_a_total():
    dice = random.Random(1)
    for _ in range(25):
        rows = [
            f"{dice.choice(['a', 'b', 'c', 'All', '', 'Total', 'Total Care kit'])},{dice.randint(1, 5)}"
            for _ in range(60)
        ]
        text = "\n".join(["scope,amount", *rows, "a,1", "b,2", "c,3"])
        assert query("a.csv", text.encode(), "SELECT count(*) FROM t")[0] == [(63,)]


@pytest.mark.parametrize(
    ("text", "said"),
    [
        ("item,amount\na,$1.2M\nb,$500K\nc,$900", "different units"),
        ("item,amount\na,$1.2M\nb,$3.5M", "is in $ M"),
        ("item,amount\na,10\nb,20\nc,5\nEverything,35", "may be totals"),
        ("item,amount\na,10\nb,20\nc,30\nAverage,20", "may be totals"),
        ("a,2000,rent\nb,150,food\nc,75,fuel", "taken for the header"),
        ("item,amount\na,10\nb,20\nc,30\n,60\n,20", "may be totals"),
        ("born,n\n15/01/65,1\n20/02/91,2", "read as 2065"),
        ("version,n\n3.9,1\n3.1,2\n3.10,3", "two versions"),
        ("day,n\n26/01/15,1\n26/01/16,2\n26/01/17,4", "year could come first"),
    ],
)
def test_a_doubt_is_said(text, said):
    assert said in query("a.csv", text.encode())[1]


def test_a_merged_amount_counts_once_and_currencies_in_formats_are_said():
    file = io.BytesIO()
    with xlsxwriter.Workbook(file, {"in_memory": True}) as book:
        sheet = book.add_worksheet()
        for number, row in enumerate(
            [["order", "item", "amount"], ["x", "p"], ["x", "q"], ["y", "r"], ["z", "s"]]
        ):
            sheet.write_row(number, 0, row)
        sheet.merge_range(1, 2, 2, 2, "100")
        sheet.write_number(3, 2, 5, book.add_format({"num_format": "[$€-407]#,##0"}))
        sheet.write_number(4, 2, 7, book.add_format({"num_format": "[$¥-411]#,##0"}))
    found, notes = query("a.xlsx", file.getvalue(), SUM)
    assert found == [(112,)] and "formatted in ¥, €," in notes


def test_a_queried_sheet_keeps_its_warnings_among_many():
    header = ["region", *(f"cost centre number {number}" for number in range(12))]
    rows = [header, *([name, *["$10"] * 12] for name in ("N", "S", "E", "Average"))]
    with temporary(workbook(**{f"m{number}": rows for number in range(14)})) as file, temporary() as kept:
        file.flush()
        source = {
            "table": "t",
            "name": "a.xlsx",
            "file": file.fileno(),
            "loaded": kept.fileno(),
            "columns": {},
        }
        about = (
            run_query([source], "SELECT 1 FROM t_m3", "UTC").partition("Table t_m3")[2].partition("Table")[0]
        )
    assert "use DESCRIBE" in about and "may be totals" in about


@pytest.mark.parametrize("odd_row", ["Generated by X,,\n", "a,b,n\nthing,x,1\n"])
def test_a_large_file_drops_a_footer_and_a_second_header_too(odd_row):
    rows = f"thing,{'x' * 200},1\n" * 11_000
    [(count, total)], _ = query("a.csv", f"a,b,n\n{rows}{odd_row}".encode(), "SELECT count(*), sum(n) FROM t")
    assert count == total


def test_json_pages_are_joined_and_its_groups_keep_their_names():
    assert query("a.json", b'[{"a":1},{"a":2}]\n[{"a":5},{"a":4}]\n', "SELECT count(*) FROM t")[0] == [(4,)]
    tables = tables_of("a.json", b'{"2025": {"rows": [{"n": 1}]}, "2026": {"rows": [{"n": 5}]}}')
    assert [table.label for table in tables] == ["2025 rows", "2026 rows"]


def test_an_attachment_inside_the_html_part_is_found():
    inner, outer = EmailMessage(), EmailMessage()
    inner.set_content("<p>Hello</p>", subtype="html")
    inner.add_attachment(b"a,n\nx,1\n", maintype="text", subtype="csv", filename="a.csv")
    outer.set_content("Hello")
    outer.make_alternative()
    outer.attach(inner)
    assert [part.name for part in parts_of("a.eml", outer.as_bytes())] == ["headers", "body", "a.csv"]


def test_a_search_in_a_file_ignores_accents():
    assert "1 matches" in text_file.read("Zürich office\n".encode(), "", False, 1, "zurich")


def test_a_cover_sheet_and_a_row_of_units_are_no_data():
    rows = [["item", "count", "amount"], ["", "-", "$"], ["a", 1, 10], ["b", 2, 25]]
    data = workbook(Cover=[["Exported by the shop"]], Sales=rows)
    assert query("a.xlsx", data, "SELECT count(*), sum(amount) FROM t")[0] == [(2, 35)]
