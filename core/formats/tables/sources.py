"""The sheets in any part of a file."""

import re
from collections.abc import Iterator
from pathlib import PurePosixPath

from core.formats import Refusal
from core.formats.parts import Part, decoded
from core.formats.tables.columns import is_typed
from core.formats.tables.notes import Note, doubt
from core.formats.tables.records import lists_in_json
from core.formats.tables.separated import find_separator, head_of, rows_of
from core.formats.tables.sheet import Sheet

_FENCED = re.compile(r"\s*```\w*\n(.*)\n```\s*", re.DOTALL)
_STARTS_AS_JSON = re.compile(r"(?:\s|//[^\n]*\n|/\*.{0,2000}?\*/){0,200}+[\[{]", re.DOTALL)


def sheets_in(part: Part) -> Iterator[Sheet]:
    if part.kind == "workbook":
        from core.formats.tables.workbooks import sheets_of

        yield from sheets_of(part.data)
    elif part.kind == "html":
        from core.formats.pages import tables_in

        for number, rows in enumerate(tables := tables_in(decoded(part.data)), 1):
            yield Sheet(f"table {number}" if tables[1:] else "", rows)
    elif part.kind == "text":
        yield from _in_text(decoded(part.data), PurePosixPath(part.name.lower()).suffix)
    else:
        raise Refusal(
            part.problem or f"It is a document ({part.kind}) and not a table. Use read_file for it."
        )


def _in_text(text: str, ending: str) -> Iterator[Sheet]:
    if fenced := _FENCED.fullmatch(text):
        text = fenced[1]
    if not re.search(r"\S", text):
        raise Refusal("It is empty.")
    if _STARTS_AS_JSON.match(text) and ending not in (".csv", ".tsv"):
        try:
            yield from lists_in_json(text)
        except (ValueError, RecursionError) as error:
            problem = doubt(f"It is not valid JSON ({error}), so it was read as lines.")
            yield _as_lines(text, [problem] if ending in (".json", ".jsonl", ".ndjson") else [])
        return
    separator, share = find_separator(text)
    if stated := re.match(r'"?sep=(.)"?\n', text, re.IGNORECASE):
        text, separator = text[stated.end() - 1 :], stated[1]
    elif ending not in (".csv", ".tsv") and (ending == ".log" or not _is_a_table(text, separator, share)):
        yield _as_lines(text, [])
        return
    yield Sheet("", rows_of(text, separator), separator=separator)


def _is_a_table(text: str, separator: str, share: float) -> bool:
    rows = [row for row in head_of(text, separator) if len(row) > 1]
    has_values = any(is_typed(cell) for row in rows[1:] for cell in row)
    has_names = any(not any(map(is_typed, row)) for row in rows[:5])
    return share > 0.6 and has_names and (has_values or (share == 1 and separator != ","))


def _as_lines(text: str, notes: list[Note]) -> Sheet:
    lines = ([found[1]] for found in re.finditer(r"(?!\Z)([^\n]*)\n?", text))
    return Sheet("", lines, has_layout=False, is_lines=True, notes=notes)
