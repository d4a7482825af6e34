"""Reading a file's tables into Parquet, with notes on whatever a reader must know to trust the numbers."""

import csv
import io
import re
from collections.abc import Iterable, Iterator, Sequence
from contextlib import suppress
from dataclasses import dataclass, field, replace
from itertools import chain, islice
from pathlib import PurePosixPath

import duckdb

from core.formats import Refusal
from core.formats.parts import Part, decoded, parts_of
from core.formats.tables.casting import typed
from core.formats.tables.columns import is_typed
from core.formats.tables.database import Connection, connect, path_of, quoted, temporary
from core.formats.tables.layout import HEAD_ROWS, Layout, Row, find_layout, find_separator, head_of, rows_of
from core.formats.tables.sheets import currencies_in_formats, lists_in_json, sheets_of

MOST_ROWS = 5_000_000
MOST_COLUMNS = 1000
MOST_TABLES = 100
LARGE = 2_000_000  # characters; past this, DuckDB reads a regular file by itself
_FENCED = re.compile(r"\s*```\w*\n(.*)\n```\s*", re.DOTALL)


@dataclass(frozen=True)
class Table:
    parquet: bytes
    label: str = ""  # its sheet or member, if the file has several
    notes: list[str] = field(default_factory=list)
    is_lines: bool = False  # it is only text, such as a log
    is_remark: bool = False  # a sheet with a few lines of words, such as “Read me”


def tables_of(name: str, data: bytes) -> list[Table]:
    """Real tables come first, so that a README in a zip does not take the file's own name."""
    parts, tables, skipped = parts_of(name, data), [], []
    for part in parts:
        try:
            for table in _tables(connect(), part):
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
    tables[0].notes.extend(skipped[:10])
    return tables


def table_of_records(lines: bytes, columns: dict[str, str]) -> Table:
    """For JSON Lines that we wrote ourselves, in which there is nothing to guess."""
    types = ", ".join(f"{quoted(name)}: '{type}'" for name, type in columns.items())
    with temporary(lines) as file:
        query = f"FROM read_json('{path_of(file)}', format = 'newline_delimited', columns = {{{types}}})"
        return Table(_as_parquet(connect(), query))


def _tables(sql: Connection, part: Part) -> Iterator[Table]:
    if part.kind == "parquet":
        yield Table(part.data)
    elif part.kind == "workbook":
        signs = currencies_in_formats(part.data)
        for sheet in sheets_of(part.data):
            if any(map(any, sheet.rows)):
                notes = ["This sheet is hidden."] if sheet.is_hidden else []
                if len(signs) > 1:
                    notes.append(f"CHECK: cells are formatted in {', '.join(signs)}, which no value shows.")
                is_remark = len(sheet.rows) < 20 and not any(
                    any(row[1:]) or is_typed(row[0]) for row in sheet.rows
                )
                yield replace(_from_rows(sql, sheet.rows, notes), label=sheet.name, is_remark=is_remark)
    elif part.kind == "text":
        yield from _in_text(sql, part)
    else:
        raise Refusal(
            part.problem or f"It is a document ({part.kind}) and not a table. Use read_file for it."
        )


def _in_text(sql: Connection, part: Part) -> Iterator[Table]:
    text, note = decoded(part.data)
    notes, ending = [note] if note else [], PurePosixPath(part.name.lower()).suffix
    if fenced := _FENCED.fullmatch(text):
        text = fenced[1]
    if not re.search(r"\S", text):
        raise Refusal("It is empty.")
    if re.match(r"\s*[\[{]", text) and ending not in (".csv", ".tsv"):
        try:
            for sheet in lists_in_json(text):
                table = _from_rows(sql, sheet.rows, list(notes), is_json=True)
                yield replace(table, label=_well_formed(sheet.name))
            return
        except (ValueError, RecursionError) as error:
            if ending in (".json", ".jsonl", ".ndjson"):
                notes.append(f"It is not valid JSON ({error}), so it is loaded as lines.")
            yield _from_lines(sql, text, notes)
            return
    separator, share = find_separator(text)
    if stated := re.match(r'"?sep=(.)"?\n', text, re.IGNORECASE):
        text, separator = text[stated.end() :], stated[1]
    elif ending not in (".csv", ".tsv") and (
        ending == ".log" or not _looks_like_a_table(text, separator, share)
    ):
        yield _from_lines(sql, text, notes)
        return
    yield _from_separated(sql, text, separator, notes)


def _looks_like_a_table(text: str, separator: str, share: float) -> bool:
    head = head_of(text, separator)
    layout = find_layout(head)
    has_values = any(is_typed(cell) for row in head[layout.first_row :] for cell in row)
    return share > 0.6 and bool(layout.names) and (has_values or (share == 1 and separator != ","))


def _from_lines(sql: Connection, text: str, notes: list[str]) -> Table:
    lines = text.removesuffix("\n").split("\n")
    _load(sql, ([str(number), line] for number, line in enumerate(lines, 1)), 2)
    query = "SELECT c0::BIGINT AS line, coalesce(c1, '') AS text FROM raw"
    return Table(_as_parquet(sql, query), notes=notes, is_lines=True)


def _from_separated(sql: Connection, text: str, separator: str, notes: list[str]) -> Table:
    layout = find_layout(head_of(text, separator))
    if len(text) > LARGE and layout.first_row == 1 and all(layout.names):
        with suppress(duckdb.InvalidInputException):  # it is irregular, so each row must be looked at
            _load_csv(sql, text.encode(), len(layout.names), separator, has_header=True)
            is_empty = " AND ".join(f"c{place} IS NULL" for place in range(len(layout.names)))
            sql.execute(f"DELETE FROM raw WHERE {is_empty}")
            if _is_all_data(sql, layout.names):
                return _finish(sql, layout.names, separator, notes)
    try:
        return _from_rows(sql, rows_of(text, separator), list(notes), separator)
    except csv.Error:
        notes.append("CHECK: its quotation marks do not pair up, so they were read as ordinary characters.")
        return _from_rows(sql, rows_of(text, separator, has_quotes=False), notes, separator)


def _is_all_data(sql: Connection, names: Row) -> bool:
    """False if it may have a footer or a second header."""
    last = sql.execute("FROM raw ORDER BY rowid DESC LIMIT 1").fetchone()
    if last is None or (len(names) > 2 and not any(last[1:])):
        return False
    return not sql.execute("FROM raw WHERE c0 = ? LIMIT 1", [names[0]]).fetchone()


def _from_rows(
    sql: Connection, rows: Iterable[Row], notes: list[str], separator: str = "", is_json: bool = False
) -> Table:
    rows = iter(rows)
    head = list(islice(rows, HEAD_ROWS))
    if not any(map(any, head)):
        raise Refusal(f"Its first {HEAD_ROWS} rows are empty.")
    layout = Layout(head[0], 1) if is_json and not any(map(is_typed, head[0])) else find_layout(head)
    width = max(_used_width(row) for row in ([layout.names] if layout.names else head))
    body = _Body(layout.names, width, is_ragged_a_fault=bool(separator))
    _load(sql, body.rows(chain(head[layout.first_row :], rows), layout.first_row + 1), width + 1)
    return _finish(
        sql, [*_padded(layout.names, width), ""], separator, [*notes, *layout.notes, *body.notes()]
    )


class _Body:
    """The rows under the header, all of one width. A last column takes whatever stands beyond it."""

    def __init__(self, names: Row, width: int, is_ragged_a_fault: bool) -> None:
        self._names = names
        self._width = width
        self._is_ragged_a_fault = is_ragged_a_fault
        self._odd: dict[str, list[int]] = {}
        self._footer: list[str] = []

    def rows(self, rows: Iterable[Row], first_number: int) -> Iterator[Row]:
        width = self._width
        held: list[tuple[int, Row]] = []  # lone remarks, which are a footer if no data follows
        for number, row in enumerate(rows, first_number):
            if not any(row):
                continue
            if row == self._names:
                self._odd.setdefault("repeat the header, and were skipped", []).append(number)
            elif width > 2 and len(held) < 10 and not any(row[1:]) and not is_typed(row[0]):
                held.append((number, row))
            else:
                yield from (self._even(*each) for each in held)
                held.clear()
                yield self._even(number, row)
        self._footer = [row[0] for _, row in held]

    def _even(self, number: int, row: Row) -> Row:
        width = self._width
        if len(row) == width:
            return [*row, ""]
        if beyond := ", ".join(filter(None, row[width:])):
            problem = f"have cells beyond the header, kept in column{width + 1}; their values may be shifted"
            self._odd.setdefault(problem, []).append(number)
        elif len(row) < width and self._is_ragged_a_fault:
            self._odd.setdefault("have fewer cells than the header", []).append(number)
        return [*_padded(row, width), beyond]

    def notes(self) -> list[str]:
        notes = [
            f"CHECK: these rows ({len(numbers):,}) {problem}: {', '.join(map(str, numbers[:5]))}."
            for problem, numbers in self._odd.items()
        ]
        return (
            [*notes, f"Skipped below the table: {' / '.join(self._footer)[:300]}"] if self._footer else notes
        )


def _padded(row: Row, width: int) -> Row:
    return [*row, *[""] * width][:width]


def _used_width(row: Row) -> int:
    return max((place for place, cell in enumerate(row, 1) if cell), default=0)


def _load(sql: Connection, rows: Iterable[Row], width: int) -> None:
    regular = io.TextIOWrapper(io.BytesIO(), "utf-8", errors="replace", newline="")
    csv.writer(regular).writerows(islice(rows, MOST_ROWS + 1))
    regular.seek(0)
    _load_csv(sql, regular.buffer.read(), width, ",", has_header=False)


def _load_csv(sql: Connection, data: bytes, width: int, separator: str, *, has_header: bool) -> None:
    if width > MOST_COLUMNS + 1:
        raise Refusal(f"It has more than {MOST_COLUMNS:,} columns, the most that are loaded.")
    columns = ", ".join(f"c{place}: 'VARCHAR'" for place in range(width))
    with temporary(data) as file:
        [[count]] = sql.execute(
            f"""CREATE OR REPLACE TABLE raw AS FROM read_csv(
                ?, columns = {{{columns}}}, delim = ?, header = ?, auto_detect = false,
                quote = '"', escape = '"', max_line_size = 16000000, buffer_size = 16000000
            )""",
            [path_of(file), separator, has_header],
        ).fetchall()
    if count > MOST_ROWS:
        raise Refusal(f"It has more than {MOST_ROWS:,} rows, the most that are loaded.")


def _well_formed(name: str) -> str:
    """JSON can hold half an emoji, which DuckDB refuses."""
    return name.encode(errors="replace").decode()


def _finish(sql: Connection, names: Sequence[str], separator: str, notes: list[str]) -> Table:
    query, more_notes = typed(sql, [_well_formed(name) for name in names], separator)
    return Table(_as_parquet(sql, query), notes=[*notes, *more_notes])


def _as_parquet(sql: Connection, query: str) -> bytes:
    with temporary() as file:
        sql.execute(f"COPY ({query}) TO '{path_of(file)}' (FORMAT parquet, USE_TMP_FILE false)")
        file.seek(0)
        return file.read()
