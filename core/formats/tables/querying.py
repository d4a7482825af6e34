"""Running a model's SQL over its sources, and nothing else."""

import json
import re
import signal
from collections.abc import Iterator, Sequence
from contextlib import contextmanager
from dataclasses import dataclass, replace

import duckdb

from core.formats import QUERY_SECONDS, Refusal
from core.formats.tables.database import Connection, connect, path_of, quoted
from core.formats.tables.loaded import Loaded, SourceFile, load, mentions, views_of
from core.formats.tables.notes import Note

SHOWN_ROWS = 200
_SHOWN_CHARACTERS = 12_000
_LONGEST_CELL = 400
_LONGEST_DESCRIPTION = 8000
_FIRST_ROWS = 3
_MOST_NOTES = 30
_ALL_COLUMNS = re.compile(r"(?:SELECT|DISTINCT|[,.])\s*\*|COLUMNS\s*\(|#\d|PIVOT|SUMMARIZE", re.IGNORECASE)
_NUMBER_TYPES = re.compile(r"U?(TINY|SMALL|BIG|HUGE)INT|U?INTEGER|FLOAT|DOUBLE|DECIMAL\(\d+,\d+\)")


@dataclass(frozen=True)
class Result:
    names: list[str]
    types: list[str]
    rows: list[list[str | None]]
    has_more: bool
    about_sources: str
    doubts: Sequence[tuple[str, str]] = ()  # each as a line for people, and its detail

    def is_number(self, place: int) -> bool:
        return bool(_NUMBER_TYPES.fullmatch(self.types[place]))

    def is_moment(self, place: int) -> bool:
        return bool(re.fullmatch(r"DATE|TIMESTAMP[\w ]*", self.types[place]))

    def reply(self, text: str, **more: str) -> str:
        """A job's reply: JSON with the `text` for the model, the `doubts`, and a line for each table."""
        tables = re.findall(r"^Table .*", self.about_sources, re.MULTILINE)
        return json.dumps(
            {"text": f"{self.about_sources}\n\n{text}", "doubts": self.doubts, "tables": tables, **more}
        )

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
    tables = [each for each in load(source) if not each.about.is_lines]
    sql = _open(tables, "UTC")
    parts = []
    for table in tables:
        first = _fetch(sql, f"FROM {quoted(table.name)} LIMIT {_FIRST_ROWS}", _FIRST_ROWS, "")
        parts.append(f"{_about(sql, table)}\nIts first rows:\n{first.shown(_FIRST_ROWS)}")
    return _fitted(parts, tables, asked="")


def query(sources: list[SourceFile], sql: str, zone: str) -> str:
    result = run(sources, sql, zone, SHOWN_ROWS)
    count = f"more than {SHOWN_ROWS}" if result.has_more else len(result.rows)
    text = f"Rows in the result: {count}\n{result.shown(SHOWN_ROWS)}"
    if "\\n" in sql or any("\n" in (cell or "") for row in result.rows for cell in row):
        text += "\nNote: \\n in a cell is a line break. Match it with chr(10): '\\n' is two characters."
    return result.reply(text)


def run(sources: Sequence[SourceFile], text: str, zone: str, most_rows: int) -> Result:
    with opened(sources, text, zone) as (sql, about, doubts):
        return replace(_fetch(sql, text, most_rows, about), doubts=doubts)


@contextmanager
def opened(
    sources: Sequence[SourceFile], text: str, zone: str, is_repeatable: bool = False
) -> Iterator[tuple[Connection, str, list[tuple[str, str]]]]:
    """For one query: a database, the tables in words, and the doubts that bear on it."""
    tables = [table for source in sources for table in load(source)]
    wanted = {each.saved_name: each for each in tables if each.saved_name and mentions(text, each.saved_name)}
    tables += [each.as_saved() for each in wanted.values()]
    sql = _open(tables, zone, is_repeatable)
    about = _fitted([_about(sql, table) for table in tables], tables, asked=text)
    signal.alarm(QUERY_SECONDS)
    try:
        for name, view in (pair for source in sources for pair in views_of(source).items()):
            sql.execute(f"CREATE VIEW IF NOT EXISTS {quoted(name)} AS {view}")
        _require_one_query(sql, text)
        yield sql, about, [doubt for table in tables for doubt in _doubts(table, text)]
    except duckdb.OutOfMemoryException:
        raise Refusal(
            "The query needs more memory than it may have. Filter or aggregate before a join."
        ) from None
    except duckdb.Error as error:
        raise Refusal(f"sql: {str(error)[:1500]}\n\n{about}") from None


def _doubts(table: Loaded, query: str) -> list[tuple[str, str]]:
    """Those that may bear on its result."""
    takes_all = not re.search(r"\bSELECT\b", query, re.IGNORECASE) or _ALL_COLUMNS.search(query)
    return [
        (f"{table.label}: {note.text}", note.detail)
        for note in (table.about.notes if table.is_in(query) else ())
        if note.is_doubt and (takes_all or not note.column or mentions(query.replace('""', '"'), note.column))
    ]


def _require_one_query(sql: Connection, text: str) -> None:
    kinds = [each.type.name for each in sql.extract_statements(text)]
    if kinds not in (["SELECT"], ["MULTI"]):  # a PIVOT is the second kind
        raise Refusal("sql: give exactly one query, such as a SELECT. The sources cannot be changed.")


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


def _open(tables: Sequence[Loaded], zone: str, is_repeatable: bool = False) -> Connection:
    """A database that can reach these tables, and no other file and no network."""
    sql = connect()
    sql.execute("SET TimeZone = ?", [zone])
    if is_repeatable:  # threads race, which settles ties and a bare LIMIT differently each time
        sql.execute("SET threads = 1")
    for table in tables:
        try:
            sql.execute(f"CREATE VIEW {quoted(table.name)} AS FROM read_parquet('{path_of(table.file)}')")
        except duckdb.Error:
            raise Refusal(f"{table.label} is not a valid Parquet file.") from None
    sql.execute("SET allowed_paths = ?::VARCHAR[]", [[path_of(table.file) for table in tables]])
    sql.execute("SET enable_external_access = false; SET lock_configuration = true")
    return sql


def _in_sql(name: str) -> str:
    return name if re.fullmatch(r"[A-Za-z]\w*", name) else quoted(name)


def _as_line(note: Note) -> str:
    return f"{'Doubt' if note.is_doubt else 'Note'}: {note.text} {note.detail}".strip()


def _about(sql: Connection, table: Loaded) -> str:
    relation = sql.view(quoted(table.name))
    rows, *filled = relation.aggregate("count(*), count(COLUMNS(*))").fetchall()[0]
    columns = [
        f"{quoted(column)} {type}" + (f" (NULL in {rows - count:,})" if count < rows else "")
        for column, type, count in zip(relation.columns, relation.types, filled, strict=True)
    ]
    lines = [f"Table {_in_sql(table.name)} ({table.label}), {rows:,} rows: {', '.join(columns)}"]
    lines += map(_as_line, table.about.notes)
    if table.saved_name:
        lines.append(f"Every cell as it was saved, as text: {_in_sql(table.saved_name)}, with row, A, B…")
    if table.about.ends and table.saved_name.startswith(f"{table.name}_as"):
        lines.append(f"If the table is not what these rows show, query that instead:\n{table.about.ends}")
    return "\n".join(lines)


def _fitted(parts: Sequence[str], tables: Sequence[Loaded], asked: str) -> str:
    """Every table is named, however many there are. Those that the query uses keep their warnings."""
    if sum(map(len, parts)) <= _LONGEST_DESCRIPTION:
        return "\n".join(parts)
    share, lines = _LONGEST_DESCRIPTION // len(parts), []
    for part, table in zip(parts, tables, strict=True):
        if len(part) <= share or (table.is_in(asked) and len(part) <= _LONGEST_DESCRIPTION / 2):
            lines.append(part)
            continue
        notes = sorted(table.about.notes, key=lambda note: not note.is_doubt)
        shown = list(map(_as_line, notes[: _MOST_NOTES if table.is_in(asked) else 2]))
        lines += [f"{part.partition(chr(10))[0][:share]}… (use DESCRIBE)", *shown]
        if len(shown) < len(notes):
            lines.append(f"It has {len(notes) - len(shown):,} more notes.")
    return "\n".join(lines)
