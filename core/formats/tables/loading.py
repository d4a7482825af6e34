"""Reading a file's tables into Parquet, with notes on whatever a reader must know to trust the numbers."""

from collections.abc import Iterator
from dataclasses import dataclass, field, replace
from itertools import islice

from core.formats import Refusal
from core.formats.parts import Part, parts_of
from core.formats.tables.casting import typed, unique
from core.formats.tables.database import Connection, connect, path_of, quoted, temporary
from core.formats.tables.grid import Grid, grid_of, letters_of
from core.formats.tables.layout import Layout, find_tables
from core.formats.tables.notes import Note, doubt, rows_named, was
from core.formats.tables.sheet import Sheet
from core.formats.tables.sources import sheets_in
from core.text import storable

MOST_TABLES = 100
HIDDEN_COLUMN = "is_hidden_row"


@dataclass(frozen=True)
class Table:
    parquet: bytes
    label: str = ""  # its sheet or member, if the file has several
    notes: list[Note] = field(default_factory=list)
    is_lines: bool = False  # it is only text, such as a log
    is_remark: bool = False  # a few lines of words, such as a sheet called “Read me”
    sheet: tuple[int, int] | None = None  # for `as_saved`; None if there was no layout to find
    ends: str = ""  # that sheet's first and last rows, if its layout left a doubt


def tables_of(name: str, data: bytes) -> list[Table]:
    """Real tables come first, so that a README in a zip does not take the file's own name."""
    parts, tables, skipped = parts_of(name, data), [], []
    for place, part in enumerate(parts):
        try:
            for table in _tables(connect(), part, place):
                member = part.name if len(parts) > 1 else ""
                tables.append(replace(table, label=" ".join(filter(None, [member, table.label]))))
                if len(tables) > MOST_TABLES:
                    break
        except Refusal as refusal:
            if len(parts) == 1:
                raise
            skipped.append(f"{part.name} is not loaded. {refusal}")
        if len(tables) > MOST_TABLES:
            raise Refusal(f"It holds more than {MOST_TABLES} tables, the most that are loaded.")
    if not tables:
        raise Refusal(" ".join(["It holds no table.", *skipped[:5]]))
    tables.sort(key=lambda table: (table.is_lines, table.is_remark))
    tables[0].notes.extend(map(Note, skipped[:10]))
    return tables


def as_saved(name: str, data: bytes, sheet: tuple[int, int]) -> bytes:
    """Every cell as text, with the row's number and the column's letters."""
    part = parts_of(name, data)[sheet[0]]
    grid = grid_of(next(islice(sheets_in(part), sheet[1], None)))
    columns = ", ".join(f"{id} AS {quoted(letters_of(place))}" for place, id in enumerate(grid.columns))
    with grid.file:
        return _as_parquet(connect(), f'SELECT n AS "row", {columns} FROM {grid.source}')


def table_of_records(lines: bytes, columns: dict[str, str]) -> Table:
    """For JSON Lines that we wrote ourselves, in which there is nothing to guess."""
    types = ", ".join(
        f"{quoted(name)}: '{type.replace(chr(39), chr(39) * 2)}'" for name, type in columns.items()
    )
    with temporary(lines) as file:
        query = f"FROM read_json('{path_of(file)}', format = 'newline_delimited', columns = {{{types}}})"
        return Table(_as_parquet(connect(), query))


def _tables(sql: Connection, part: Part, part_place: int) -> Iterator[Table]:
    if part.kind == "parquet":
        yield Table(part.data)
        return
    for place, sheet in enumerate(sheets_in(part)):
        grid = grid_of(sheet)
        with grid.file:
            if sheet.has_layout:
                yield from (replace(each, sheet=(part_place, place)) for each in _laid_out(sql, sheet, grid))
            else:
                yield _as_it_is(sql, sheet, grid)


def _as_it_is(sql: Connection, sheet: Sheet, grid: Grid) -> Table:
    if sheet.is_lines:
        query = f"SELECT n AS line, coalesce(c0, '') AS text FROM {grid.source}"
        return Table(_as_parquet(sql, query), notes=sheet.notes, is_lines=True)
    sql.execute(f"CREATE OR REPLACE TABLE raw AS SELECT * EXCLUDE size FROM {grid.source} WHERE n > 1")
    names = [storable(grid.lines[0].cell(place)) for place in range(grid.width)]
    columns, notes = typed(sql, names, "", has_totals=False)
    if not columns:
        raise Refusal("It holds no table.")
    return Table(_as_parquet(sql, f"SELECT {', '.join(columns)} FROM raw"), sheet.name, notes)


def _laid_out(sql: Connection, sheet: Sheet, grid: Grid) -> Iterator[Table]:
    layouts = find_tables(grid.lines)
    is_remark = len(grid.lines) < 20 and all(
        len(each.filled) == 1 and not each.figures for each in grid.lines
    )
    for number, layout in enumerate(layouts, 1):
        names = [*layout.names, *[""] * grid.width][: grid.width]
        notes = [*layout.notes, *_load_rows(sql, sheet, grid, layout)]
        columns, of_columns = typed(sql, names, sheet.separator, has_totals=True)
        if len(layouts) > 1:
            where = f"rows {layout.first:,} to {layout.last:,}"
            notes.insert(
                0, doubt(f"It has {len(layouts)} tables, one below another. This one is in {where}.")
            )
        ends = _ends_of(grid) if any(each.is_doubt and not each.column for each in notes + of_columns) else ""
        notes += [*of_columns, *sheet.notes, *_about_looks(sql, sheet, layout, unique(names), columns)]
        label = f"{sheet.name} table {number}".strip() if number > 1 else sheet.name
        parquet = _as_parquet(sql, f"SELECT {', '.join(columns)} FROM raw")
        yield Table(parquet, label, notes, is_remark=is_remark or layout.last < layout.first, ends=ends)


def _load_rows(sql: Connection, sheet: Sheet, grid: Grid, layout: Layout) -> list[Note]:
    """Into `raw`."""
    rows = f"FROM {grid.source} WHERE n BETWEEN {layout.first} AND {layout.last}"
    sql.execute(f"CREATE OR REPLACE TABLE raw AS {rows}")

    def numbers(condition: str, *values: str | None) -> list[int]:
        return [n for [n] in sql.execute(f"SELECT n FROM raw WHERE {condition}", values).fetchall()]

    notes, width = [], len(layout.names)
    if len([cell for cell in layout.repeated if cell]) > 1:
        cells = [cell or None for cell in [*layout.repeated, *[""] * grid.width][: grid.width]]
        if repeats := numbers(" AND ".join(f"{id} IS NOT DISTINCT FROM ?" for id in grid.columns), *cells):
            sql.execute("DELETE FROM raw WHERE n IN (SELECT unnest(?))", [repeats])
            notes.append(doubt(f"{rows_named(repeats)} {was(repeats)} left out, as the header over again."))
    if sheet.separator and width:
        is_longer = " OR ".join(f"{id} IS NOT NULL" for id in grid.columns[width:]) or "false"
        if longer := numbers(is_longer):
            notes.append(
                doubt(f"{rows_named(longer)} had more cells than the header, so values may be shifted.")
            )
        if shorter := numbers(f"size BETWEEN 2 AND {width - 1}"):
            notes.append(
                doubt(f"{rows_named(shorter)} had fewer cells than the header, so values may be shifted.")
            )
    sql.execute("ALTER TABLE raw DROP size")
    return notes


def _about_looks(
    sql: Connection, sheet: Sheet, layout: Layout, names: list[str], columns: list[str]
) -> list[Note]:
    """If there are hidden rows, it adds a column that tells them."""
    notes = [doubt("This sheet is hidden in the workbook.")] if sheet.is_hidden else []
    for place, by_row in sheet.currencies.items():
        signs = sorted({sign for number, sign in by_row.items() if layout.first <= number <= layout.last})
        if signs and place < len(names):
            many = " They were not converted." if signs[1:] else ""
            text = f"Column “{names[place][:60]}” is formatted in {', '.join(signs)}.{many}"
            notes.append(Note(text, is_doubt=bool(many), column=names[place]))
    if sheet.hidden_rows:
        sql.execute("CREATE OR REPLACE TABLE hidden AS SELECT unnest(?) AS n", [list(sheet.hidden_rows)])
        if hidden := [n for [n] in sql.execute("SELECT n FROM raw JOIN hidden USING (n)").fetchall()]:
            sql.execute(
                "ALTER TABLE raw ADD is_hidden BOOLEAN; UPDATE raw SET is_hidden = n IN (FROM hidden)"
            )
            columns.append(f"is_hidden AS {HIDDEN_COLUMN}")
            text = f"{rows_named(hidden)} {was(hidden)} hidden or filtered out, and read like the others."
            notes.append(doubt(text, f"The column {HIDDEN_COLUMN} tells them."))
    return notes


def _ends_of(grid: Grid) -> str:
    shown = grid.lines if len(grid.lines) <= 14 else [*grid.lines[:8], *grid.lines[-5:]]
    cells = (
        (each, " | ".join(" ".join(cell.split())[:40] for cell in each.cells[: max(each.filled) + 1]))
        for each in shown
    )
    return "\n".join(f"{line.number}: {text[:240]}" for line, text in cells)


def _as_parquet(sql: Connection, query: str) -> bytes:
    with temporary() as file:
        sql.execute(f"COPY ({query}) TO '{path_of(file)}' (FORMAT parquet, USE_TMP_FILE false)")
        file.seek(0)
        return file.read()
