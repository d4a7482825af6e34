"""Running a model's SQL over its sources, and nothing else."""

import json
import re
import signal
import zipfile
from collections.abc import Sequence
from dataclasses import dataclass
from typing import IO, TypedDict

import duckdb

from core.formats import QUERY_SECONDS, Refusal, whole
from core.formats.tables.database import Connection, connect, path_of, quoted, temporary

SHOWN_ROWS = 200
_SHOWN_CHARACTERS = 12_000
_LONGEST_CELL = 400
_LONGEST_DESCRIPTION = 8000
_FIRST_ROWS = 3
_MOST_NOTES = 30
_NUMBER_TYPES = re.compile(r"U?(TINY|SMALL|BIG|HUGE)INT|U?INTEGER|FLOAT|DOUBLE|DECIMAL\(\d+,\d+\)")


class SourceFile(TypedDict):
    table: str  # the name of its first table
    name: str
    file: int
    loaded: int  # an empty file at first, which then keeps its tables for later jobs
    columns: dict[str, str]  # if there are any, the file is JSON Lines of just these types


@dataclass(frozen=True)
class _Loaded:
    name: str
    label: str
    notes: list[str]
    is_lines: bool
    file: IO[bytes]


@dataclass(frozen=True)
class Result:
    names: list[str]
    types: list[str]
    rows: list[list[str | None]]
    has_more: bool
    about_sources: str

    def is_number(self, place: int) -> bool:
        return bool(_NUMBER_TYPES.fullmatch(self.types[place]))

    def is_moment(self, place: int) -> bool:
        return bool(re.fullmatch(r"DATE|TIMESTAMP[\w ]*", self.types[place]))

    def shown(self, most_rows: int) -> str:
        lines: list[str] = []
        room = _SHOWN_CHARACTERS
        header: list[str | None] = list(self.names)
        for row in [header, *self.rows[:most_rows]]:
            line = " | ".join("NULL" if cell is None else _cut(cell) for cell in row)
            if lines and (room := room - len(line)) < 0:
                break
            lines.append(line[:_SHOWN_CHARACTERS])
        is_whole = len(lines) > len(self.rows) and not self.has_more
        return "\n".join(
            lines if is_whole else [*lines, f"[Only the first {len(lines) - 1} rows are shown.]"]
        )


def describe(source: SourceFile) -> str:
    """Its tables, each with its first rows. Empty if it is only text."""
    tables = [each for each in _load(source) if not each.is_lines]
    sql = _open(tables, "UTC")
    parts = []
    for table in tables:
        first = _fetch(sql, f"FROM {quoted(table.name)} LIMIT {_FIRST_ROWS}", _FIRST_ROWS, "")
        parts.append(f"{_about(sql, table)}\nIts first rows:\n{first.shown(_FIRST_ROWS)}")
    return _fitted(parts, tables, asked="")


def query(sources: list[SourceFile], sql: str, zone: str) -> str:
    result = run(sources, sql, zone, SHOWN_ROWS)
    count = f"more than {SHOWN_ROWS}" if result.has_more else len(result.rows)
    text = f"{result.about_sources}\n\nRows in the result: {count}\n{result.shown(SHOWN_ROWS)}"
    if "\\n" in sql or any("\n" in (cell or "") for row in result.rows for cell in row):
        text += "\nNote: \\n in a cell is a line break. Match it with chr(10): '\\n' is two characters."
    return text


def run(sources: Sequence[SourceFile], text: str, zone: str, most_rows: int) -> Result:
    tables = [table for source in sources for table in _load(source)]
    sql = _open(tables, zone)
    about = _fitted([_about(sql, table) for table in tables], tables, asked=text)
    signal.alarm(QUERY_SECONDS)
    try:
        return _fetch(sql, _one_query(sql, text), most_rows, about)
    except duckdb.OutOfMemoryException:
        raise Refusal(
            "The query needs more memory than it may have. Filter or aggregate before a join."
        ) from None
    except duckdb.Error as error:
        raise Refusal(f"sql: {str(error)[:1500]}\n\n{about}") from None


def _one_query(sql: Connection, text: str) -> str:
    kinds = [each.type.name for each in sql.extract_statements(text)]
    if kinds not in (["SELECT"], ["MULTI"]):  # a PIVOT is the second kind
        raise Refusal("sql: give exactly one query, such as a SELECT. The sources cannot be changed.")
    return text


def _fetch(sql: Connection, text: str, most_rows: int, about: str) -> Result:
    relation = sql.sql(text)
    names, types = relation.columns, [str(each) for each in relation.types]
    as_text = ", ".join(f"#{place}::VARCHAR" for place in range(1, len(names) + 1))
    fetched = relation.limit(most_rows + 1).project(as_text).fetchall()
    rows = [[_tidy(cell, type) for cell, type in zip(row, types, strict=True)] for row in fetched[:most_rows]]
    return Result(names, types, rows, len(fetched) > most_rows, about)


def _tidy(cell: str | None, type: str) -> str | None:
    """A sum of doubles ends in digits that are only noise."""
    if cell is None or type not in ("DOUBLE", "FLOAT"):
        return cell
    return cell.removesuffix(".0") if abs(float(cell)) >= 1e11 else f"{float(cell):.13g}"


def _cut(cell: str) -> str:
    line = cell[: _LONGEST_CELL + 1].replace("\n", "\\n").replace("|", "\\|")
    return line if len(cell) <= _LONGEST_CELL else f"{line}…"


def _load(source: SourceFile) -> list[_Loaded]:
    with open(source["loaded"], "r+b", closefd=False) as kept:
        if not zipfile.is_zipfile(kept):
            _keep(source, kept)
        with zipfile.ZipFile(kept) as packed:
            tables: list[_Loaded] = []
            for number, about in enumerate(json.loads(packed.read("about"))):
                name = _table_name(source["table"], about["label"], [each.name for each in tables])
                label = ", ".join(filter(None, [source["name"], about["label"]]))
                file = temporary(packed.read(str(number)))
                tables.append(_Loaded(name, label, about["notes"], about["is_lines"], file))
            return tables


def _keep(source: SourceFile, kept: IO[bytes]) -> None:
    from core.formats.tables.loading import table_of_records, tables_of

    data = whole(source["file"])
    try:
        tables = (
            [table_of_records(data, source["columns"])]
            if source["columns"]
            else tables_of(source["name"], data)
        )
    except Refusal as refusal:
        raise Refusal(f"{source['name']}: {refusal}") from None
    except duckdb.OutOfMemoryException:
        raise Refusal(f"{source['name']} needs more memory than it may have. Ask for a part of it.") from None
    kept.seek(0)
    kept.truncate()
    with zipfile.ZipFile(kept, "w") as packed:
        about = [{"label": each.label, "notes": each.notes, "is_lines": each.is_lines} for each in tables]
        packed.writestr("about", json.dumps(about))
        for number, table in enumerate(tables):
            packed.writestr(str(number), table.parquet)
    kept.flush()


def _table_name(first: str, label: str, taken: Sequence[str]) -> str:
    if not taken:
        return first
    words = re.findall(r"\w+", re.sub(r"^\S*/|\.\w{2,7}\b", "", label).lower())
    name = "_".join([first, *words])[:60]
    return f"{name}_{len(taken) + 1}" if name in taken else name


def _open(tables: Sequence[_Loaded], zone: str) -> Connection:
    """A database that can reach these tables, and no other file and no network."""
    sql = connect()
    sql.execute("SET TimeZone = ?", [zone])
    for table in tables:
        try:
            sql.execute(f"CREATE VIEW {quoted(table.name)} AS FROM read_parquet('{path_of(table.file)}')")
        except duckdb.Error:
            raise Refusal(f"{table.label} is not a valid Parquet file.") from None
    sql.execute("SET allowed_paths = ?::VARCHAR[]", [[path_of(table.file) for table in tables]])
    sql.execute("SET enable_external_access = false; SET lock_configuration = true")
    return sql


def _about(sql: Connection, table: _Loaded) -> str:
    name = table.name if re.fullmatch(r"[A-Za-z]\w*", table.name) else quoted(table.name)
    relation = sql.view(quoted(table.name))
    rows, *filled = relation.aggregate("count(*), count(COLUMNS(*))").fetchall()[0]
    columns = [
        f"{quoted(column)} {type}" + (f" (NULL in {rows - count:,})" if count < rows else "")
        for column, type, count in zip(relation.columns, relation.types, filled, strict=True)
    ]
    notes = [f"Note: {note}" for note in table.notes]
    return "\n".join([f"Table {name} ({table.label}), {rows:,} rows: {', '.join(columns)}", *notes])


def _fitted(parts: Sequence[str], tables: Sequence[_Loaded], asked: str) -> str:
    """Every table is named, however many there are. Those that the query uses keep their warnings."""
    if sum(map(len, parts)) <= _LONGEST_DESCRIPTION:
        return "\n".join(parts)
    share, lines = _LONGEST_DESCRIPTION // len(parts), []
    for part, table in zip(parts, tables, strict=True):
        if len(part) <= share:
            lines.append(part)
            continue
        is_used = re.search(rf"(?<!\w){re.escape(table.name)}(?!\w)", asked, re.IGNORECASE)
        notes = sorted(table.notes, key=lambda note: not re.search("CHECK|AMBIGUOUS|Left out|NULL", note))
        shown = notes[: _MOST_NOTES if is_used else 2]
        lines += [f"{part.partition(chr(10))[0][:share]}… (use DESCRIBE)", *shown]
        if len(shown) < len(notes):
            lines.append(f"It has {len(notes) - len(shown):,} more notes.")
    return "\n".join(lines)
