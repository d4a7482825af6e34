"""Layouts that people really save. The sum is right, or else the person is warned."""

import csv
import io
import random
import zipfile
from datetime import timedelta
from decimal import Decimal

import pytest
import xlsxwriter

from core.formats.tables import plain
from core.formats.tables.database import temporary
from core.formats.tables.loading import Table, as_saved, tables_of
from tests.core.formats.test_formats_read import zipped
from tests.core.formats.test_tables import doubts_of, query, rows_of, workbook


def load(rows, name="a.csv"):
    return tables_of(name, rows.replace(" / ", "\n").encode())


def names_of(table):
    return [name for name, *_ in rows_of(table, "DESCRIBE t")]


@pytest.mark.parametrize(
    ("rows", "column", "count", "total"),
    [
        (",Payee,Amount / 2026-01-05,Rent,2000 / 2026-01-06,Food,35 / 2026-01-07,Fuel,41", "Amount", 3, 2076),
        ("Team,2025,2026 / Ops,2000,2000 / Sales,3100,2800 / HR,500,600", "2025", 3, 5600),
        ("Team,Score / Ops,absent / Dev,7 / HR,9", "Score", 3, 16),
        ("team,site,score / Ops,a,1 / Dev,b,2 / HR,,", "score", 3, 3),
        ("Invoice,Customer,Amount / INV-1,Acme,500 / INV-2,Beta,500 / ,Gamma,1000", "Amount", 3, 2000),
        ('id,text,amount / 1,"two / lines",10 / 2,b,20,late / 3,c,31', "amount", 3, 61),
        (",Q1,,Q2, / Team,Budget,Actual,Budget,Actual / Ops,1,2,3,4 / HR,5,6,7,8", "Q2 Actual", 2, 12),
        ("Rep,n / Ann,120 / Bob,235 / East Subtotal,355 / Cy,410 / Di,115 / West Subtotal,525", "n", 4, 880),
        ("Item,n / Desk,1200 / Chair,450 / Lamp,350 / Grand total incl. VAT,2000", "n", 3, 2000),
        ("Item,n / Desk,1200 / Chair,450 / ** Total **,1650", "n", 2, 1650),
        ("Name,n,Close / Ann,100,2026-01-01 / Cy,open,soon / Di,700,2026-03-01", "n", 3, 800),
        ("Name,n / Ann,100 / Bob,5 /  / Cy,TBD / Di,700", "n", 4, 805),
        ("Name,n / Ann,100 /  / Bob,5 /  / Cy,absent / Di,700", "n", 4, 805),
        ("Policy,Cover,n / A,Partial,100 / B,Total,250 / C,Partial,120 / D,Total,300", "n", 4, 770),
        ("Task,Owner,Status,n / A,Ann,Done,3 / B,Bob,Open,5 /  / C,Cy,, / D,Di,,", "n", 4, 8),
        ("Team,Sales,Sales / ,2025,2026 / Ops,10,20 / HR,1,2", "Sales 2026", 2, 22),
    ],
)
def test_no_row_is_lost_and_no_header_is_summed(rows, column, count, total):
    [table] = load(rows)
    assert rows_of(table, f'SELECT count(*), sum("{column}") FROM t') == [(count, total)]


def test_a_note_beside_a_list_of_names_is_no_header():
    assert len(rows_of(load("Name,Team, / Ann,Ops, / Bob,Dev,on leave / Cy,Dev,")[0])) == 3


@pytest.mark.parametrize(
    ("rows", "named"),
    [
        ("Rep,n / Ann,120 / Bob,235 / Average,177.5 / Min,120 / Max,235 / Count,2", "Rows 4, 5 and 7"),
        ("Kind,n / Home,1500 / Rent,1200 / Gas,300 / Food,600 / Shop,450 / Bar,150", "Rows 2 and 5"),
    ],
)
def test_rows_that_may_sum_up_the_others_are_named(rows, named):
    assert f"{named} may be totals" in doubts_of(load(rows)[0])


def test_stacked_tables_are_separate():
    sales, people = load("Region,Sales / N,100 / S,200 / E,50 /  /  / Team,Headcount / Ops,7 / Dev,12")
    assert rows_of(sales, "SELECT sum(Sales) FROM t") == [(350,)]
    assert rows_of(people, "SELECT sum(Headcount) FROM t") == [(19,)]
    assert "2 tables" in doubts_of(sales)


def test_a_stray_quotation_mark_affects_only_its_cell():
    [table] = load('item,n / "nails, long",1 / "a 5" nail",2 / "screws, short",3')
    assert rows_of(table) == [("nails, long", 1), ('a 5" nail', 2), ("screws, short", 3)]


@pytest.mark.parametrize(
    ("sign", "city"), [("€", "Bonn"), ("£", "Leeds"), ("", "München"), ("€", "A Coruña")]
)
def test_the_plain_csv_of_excel_keeps_its_signs_and_letters(sign, city):
    text = f"city,amount\r\n{city},{sign}120.50\r\nRome,{sign}300.00\r\n"
    assert query("a.csv", text.encode("cp1252"))[0] == [(city, Decimal("120.5")), ("Rome", 300)]


def book_with(write):
    file = io.BytesIO()
    with xlsxwriter.Workbook(file, {"in_memory": True}) as book:
        sheet = book.add_worksheet()
        for number, row in enumerate([["name", "n"], ["a", 10], ["b", 20], ["c", 5]]):
            sheet.write_row(number, 0, row)
        write(book, sheet)
    return file.getvalue()


def with_a_mark(book, sheet):
    sheet.write_rich_string("B4", "9", book.add_format({"font_script": 1}), "1")


@pytest.mark.parametrize(
    ("write", "total", "said"),
    [
        (lambda book, sheet: sheet.write_formula("B4", "=1/0", value="#DIV/0!"), 30, "#DIV/0!"),
        (lambda book, sheet: sheet.write_formula("B4", "=B2+1"), 30, "saved without its value"),
        (lambda book, sheet: sheet.set_row(2, options={"hidden": True}), 35, "Row 3 was hidden"),
        (with_a_mark, 39, "“9¹”"),
    ],
)
def test_what_only_a_spreadsheet_program_shows_is_said(write, total, said):
    [table] = tables_of("a.xlsx", book_with(write))
    assert rows_of(table, "SELECT sum(n) FROM t") == [(total,)] and said in doubts_of(table)


def test_a_formula_without_any_value_is_said():
    with zipfile.ZipFile(io.BytesIO(book_with(lambda _, sheet: sheet.write("B4", "=B2+1")))) as packed:
        members = {
            name: packed.read(name).replace(b"<v>0</v></c></row>", b"</c></row>")
            for name in packed.namelist()
        }
    assert "saved without its value" in doubts_of(tables_of("a.xlsx", zipped(**members))[0])


def test_hidden_rows_can_be_left_out_by_a_query():
    data = book_with(lambda book, sheet: sheet.set_row(2, options={"hidden": True}))
    assert query("a.xlsx", data, "SELECT sum(n) FROM t WHERE NOT is_hidden_row")[0] == [(15,)]


@pytest.mark.parametrize(
    ("format", "value", "total", "unit"),
    [("[h]:mm", timedelta(hours=30, minutes=30), 91.5, "h"), ("0.0%", 0.125, 37.5, "%")],
)
def test_durations_and_percentages_are_numbers_with_a_unit(format, value, total, unit):
    def write(book, sheet):
        sheet.write_column("B2", [value] * 3, book.add_format({"num_format": format}))

    found, notes = query("a.xlsx", book_with(write), "SELECT sum(n) FROM t")
    assert found == [(total,)] and f"is in {unit}" in notes


def test_a_percentage_in_a_csv_file_is_the_same_number():
    assert query("a.csv", b"name,n\na,12.5%\nb,12.5%\nc,12.5%", "SELECT sum(n) FROM t")[0] == [(37.5,)]


@pytest.mark.parametrize(
    ("name", "text"),
    [
        ("a.xls", "<table><tr><th>name<th>n<tr><td>a<td>10<tr><td>b<td>25</table>"),
        ("a.html", "<table><tr><th>name<th>n<tr><td><p>a</p><td>1<b>0</b><tr><td>b<td>25</table>"),
        ("a.json", '// exported\n[{"name": "a", "n": 10}, /* late */ {"name": "b", "n": 25},]'),
    ],
)
def test_a_table_in_a_loose_format_is_loaded(name, text):
    assert query(name, text.encode())[0] == [("a", 10), ("b", 25)]


def test_json_has_no_layout_to_guess():
    [table] = load('[{"name": "a", "n": 1}, {"name": "b", "n": 2}, {"name": "Total", "n": 3}]', "a.json")
    assert len(rows_of(table)) == 3 and not table.notes


def test_every_cell_can_be_had_as_it_was_saved():
    data = b"Sales report\n\nname,n\na,007\nTotal,7\n"
    saved = Table(as_saved("a.csv", data, tables_of("a.csv", data)[0].sheet))
    assert names_of(saved) == ["row", "A", "B"]
    assert rows_of(saved) == [(1, "Sales report", None), (3, "name", "n"), (4, "a", "007"), (5, "Total", "7")]


@pytest.mark.parametrize(
    ("last", "is_plain"),
    [
        ("2026-02-01,Bonn,1.25", True),
        (",Total,{total}", False),
        ("2026-02-01,Everything,{total}", False),
        ('2026-02-01,Bonn,"1,25"', False),
        ("2026-02-01,#REF!,1.25", False),
        ("day,city,amount", False),
        ("Generated by the shop", False),
    ],
)
def test_the_quick_way_gives_the_same_table_or_gives_up(last, is_plain, monkeypatch):
    monkeypatch.setattr(plain, "LARGE", 1000)
    amounts = [Decimal(number * 37 % 900 + 1) / 4 for number in range(400)]
    rows = [f"2026-01-{at % 28 + 1:02},city {'abc'[at % 3]},{each:.2f}" for at, each in enumerate(amounts)]
    data = "\n".join(["day,city,amount", *rows, last.format(total=sum(amounts))]).encode()
    with temporary(data) as file:
        file.flush()
        assert plain.write_parquet("a.csv", file.fileno(), quick := io.BytesIO()) == is_plain
    assert not is_plain or rows_of(Table(quick.getvalue())) == query("a.csv", data)[0]


TEAMS = ["Ops", "Köln", "Niño", "Sales", "Café", "Legal", "Design", "Support"]
ODDITIES = ("title", "years", "two rows", "like years", "sparse", "subtotals", "total", "second", "footer")


def a_table(dice, oddities):
    """Its rows as they are saved, and the sum of its last column."""
    amounts = range(1990, 2030) if "like years" in oddities else range(100, 90_000)
    width = dice.choice([2, 4]) if "two rows" in oddities else dice.randint(1, 3)
    body = [[team, *dice.choices(amounts, k=width)] for team in dice.sample(TEAMS, dice.randint(3, 8))]
    if "sparse" in oddities:
        for row in dice.sample(body, 2):
            row[dice.randrange(len(row))] = ""

    def sums(label, rows):
        return [label, *(sum(row[place] or 0 for row in rows) for place in range(1, width + 1))]

    names = [2022, 2023, 2024, 2025] if "years" in oddities else ["Budget", "Actual", "Plan", "Spent"]
    rows = [["Yearly report"], []] * ("title" in oddities)
    if "two rows" in oddities:
        rows += [["", "Q1", "", "Q2", ""][: width + 1], ["Team", *(names[:2] * 2)[:width]]]
    else:
        rows.append([dice.choice(["Team", "Team", ""]) if oddities else "Team", *names[:width]])
    if "subtotals" in oddities:
        rows += [*body[:2], sums("Subtotal", body[:2]), *body[2:], sums("Subtotal", body[2:])]
    else:
        rows += body
    rows += [sums(dice.choice(["Total", "TOTAL:", "Summe", "All teams", ""]), body)] * ("total" in oddities)
    rows += [[], ["Source: the finance team"]] * ("footer" in oddities)
    if "second" in oddities:
        header = dice.choice([["Site", "Desks"], ["Site", 2025, 2026], ["Site", "Desks", "Rooms"]])
        rows += [*[[]] * dice.randint(1, 2), header]
        rows += [[site, *dice.choices(range(1, 90), k=len(header) - 1)] for site in ("North", "South")]
    return rows, sums("", body)[-1], width


def saved(dice, rows):
    if dice.random() < 0.2:
        return "a.xlsx", workbook(Sheet=rows)
    text, widest = io.StringIO(newline=""), max(map(len, rows)) if dice.random() < 0.5 else 0
    writer = csv.writer(text, delimiter=dice.choice(",;\t"), lineterminator=dice.choice(["\n", "\r\n"]))
    writer.writerows([*row, *[""] * (widest - len(row))] for row in rows)
    return "a.csv", text.getvalue().encode(dice.choice(["utf-8", "utf-8-sig", "utf-16", "cp1252"]))


def outcome(seed, oddities=None):
    """Whether the sum is right, and the doubts."""
    dice = random.Random(seed)
    oddities = dice.sample(ODDITIES, dice.randint(1, 4)) if oddities is None else oddities
    rows, total, width = a_table(dice, oddities)
    table = tables_of(*saved(dice, rows))[0]
    found = [row[width] if row[width:] else None for row in rows_of(table)]
    return sum(each for each in found if isinstance(each, int)) == total, doubts_of(table)


def test_however_a_table_is_laid_out_its_sum_is_right_or_the_person_is_warned():
    outcomes = {seed: outcome(seed) for seed in range(80)}
    assert [seed for seed, (is_right, doubts) in outcomes.items() if not is_right and not doubts] == []
    # Warning of everything would pass that.
    assert sum(is_right for is_right, _ in outcomes.values()) > 0.8 * len(outcomes)


@pytest.mark.parametrize("oddities", [[], ["title"], ["two rows"]])
def test_a_clean_table_draws_no_warning(oddities):
    assert {outcome(seed, oddities) for seed in range(15)} == {(True, "")}
