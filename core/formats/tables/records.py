"""The records of a JSON or JSON Lines file, as rows of text."""

import json
from collections.abc import Iterator
from contextlib import suppress
from typing import Any

from core.formats.tables.columns import is_typed
from core.formats.tables.sheet import Sheet, as_cell
from core.text import storable

_DEEPEST_FIELD = 4  # deeper values stay JSON
_LONGEST_WITH_COMMENTS = 300_000  # characters; that parser is slow


def lists_in_json(text: str) -> Iterator[Sheet]:
    """Each has its names in its first row. Raises ValueError if the text is not JSON."""
    content = _parsed(text)
    lists = sorted(_lists(content, ""), key=lambda each: -len(each[1])) or [("", [content])]
    for name, items in lists:
        name = storable(name)
        if items and all(isinstance(item, list) for item in items):
            has_names = all(isinstance(each, str) and not is_typed(each) for each in items[0]) and items[1:]
            rows = [list(map(as_cell, item)) for item in items]
            yield Sheet(name, rows if has_names else [[], *rows], has_layout=False)
            continue
        records = [dict(_fields(item, "", _DEEPEST_FIELD)) for item in items]
        names = list(dict.fromkeys(name for record in records for name in record))
        rows = [names, *([record.get(name, "") for name in names] for record in records)]
        yield Sheet(name, rows, has_layout=False)


def _parsed(text: str) -> Any:
    try:
        return json.loads(text)
    except json.JSONDecodeError as error:
        if error.msg != "Extra data" or text[error.pos :].startswith(("//", "/*")):
            return _with_comments(text, error)
    lines = [_line_of_json(line, number) for number, line in enumerate(text.split("\n"), 1) if line.strip()]
    are_pages = all(isinstance(page, list) and all(isinstance(each, dict) for each in page) for page in lines)
    return [record for page in lines for record in page] if are_pages else lines


def _with_comments(text: str, error: ValueError) -> Any:
    """Or with trailing commas."""
    import json5

    if len(text) <= _LONGEST_WITH_COMMENTS:
        with suppress(ValueError):
            return json5.loads(text)
    raise error


def _line_of_json(line: str, number: int) -> Any:
    try:
        return json.loads(line)
    except json.JSONDecodeError as error:
        raise ValueError(f"{error.msg}: line {number} column {error.colno}") from None


def _lists(content: Any, name: str) -> Iterator[tuple[str, list[Any]]]:
    """An export often wraps its records, as in {"data": {"orders": [...]}}."""
    if isinstance(content, list) and (not name or any(isinstance(item, dict | list) for item in content)):
        yield name, content
    elif isinstance(content, dict):
        for key, value in content.items():
            yield from _lists(value, f"{name} {key}".strip())


def _fields(value: Any, name: str, depth: int) -> Iterator[tuple[str, str]]:
    if isinstance(value, dict) and depth:
        for key, inner in value.items():
            yield from _fields(inner, f"{name}.{key}" if name else key, depth - 1)
    else:
        yield name or "value", as_cell(value)
