"""Workbooks and JSON as rows of text, so that every format is then read by the same rules."""

import io
import json
import re
import zipfile
from collections.abc import Iterable, Iterator
from contextlib import suppress
from dataclasses import dataclass
from datetime import datetime
from typing import Any

from core.formats import Refusal
from core.formats.tables.numbers import read_number

_DEEPEST_FIELD = 4  # deeper values stay JSON


@dataclass(frozen=True)
class Sheet:
    name: str
    rows: list[list[str]]
    is_hidden: bool = False


def sheets_of(data: bytes) -> Iterator[Sheet]:
    """Those that hold anything, with the hidden ones last. A formula gives the value that was last saved."""
    import python_calamine as calamine

    try:
        workbook = calamine.CalamineWorkbook.from_filelike(io.BytesIO(data))
        listed = [each for each in workbook.sheets_metadata if each.typ == calamine.SheetTypeEnum.WorkSheet]
        for about in sorted(listed, key=lambda each: each.visible != calamine.SheetVisibleEnum.Visible):
            sheet = workbook.get_sheet_by_name(about.name)
            cells = sheet.to_python(skip_empty_area=False)
            _repeat_merged_labels(cells, sheet.merged_cell_ranges or [])
            if rows := [list(map(as_cell, row)) for row in cells]:
                yield Sheet(about.name, rows, about.visible != calamine.SheetVisibleEnum.Visible)
    except calamine.PasswordError:
        raise Refusal("The workbook has a password. Ask for a copy without one.") from None
    except calamine.CalamineError:
        raise Refusal(
            "It is damaged, has a password, or is an old .doc or .ppt. Ask for a newer format."
        ) from None


def currencies_in_formats(data: bytes) -> list[str]:
    """Of an xlsx file. A cell shows such a sign, but its value lacks it."""
    with suppress(zipfile.BadZipFile, KeyError), zipfile.ZipFile(io.BytesIO(data)) as packed:
        styles = packed.read("xl/styles.xml").decode(errors="replace")
        codes = " ".join(re.findall(r'formatCode="([^"]*)"', styles)).replace("[$", "")
        return sorted(set(re.findall(r"[$¢-¥₠-₿]|\b[A-Z]{3}(?=[]-])", codes)))
    return []


def _repeat_merged_labels(cells: list[list[Any]], merged: Iterable[Any]) -> None:
    """A label that is merged down several rows belongs to each. A number must still count once."""
    for (top, left), (bottom, _) in merged:
        if top < len(cells) and left < len(cells[top]) and not read_number(as_cell(cells[top][left])):
            for row in cells[top + 1 : bottom + 1]:
                row[left] = cells[top][left]


def as_cell(value: object) -> str:
    match value:
        case str():
            return value.strip()
        case None:
            return ""
        case bool() | list() | dict():
            return json.dumps(value, ensure_ascii=False)
        case float():
            text = f"{value:.15g}"  # as many digits as a spreadsheet shows
            # A further zero says that the point of 1.234 is no thousands mark.
            return f"{text}0" if re.fullmatch(r"-?[1-9]\d{0,2}\.\d{3}", text) else text
        case datetime():
            return value.isoformat(" ")
    return str(value)


def lists_in_json(text: str) -> Iterator[Sheet]:
    """The records of a JSON or JSON Lines file, under a header. Raises ValueError if it is neither."""
    try:
        content = json.loads(text)
    except json.JSONDecodeError as error:
        if error.msg != "Extra data":
            raise
        content = [
            _line_of_json(line, number) for number, line in enumerate(text.split("\n"), 1) if line.strip()
        ]
        if all(isinstance(page, list) and all(isinstance(each, dict) for each in page) for page in content):
            content = [record for page in content for record in page]
    lists = sorted(_lists(content, ""), key=lambda each: -len(each[1])) or [("", [content])]
    for name, items in lists:
        if all(isinstance(item, list) for item in items):
            yield Sheet(name, [list(map(as_cell, item)) for item in items])
            continue
        records = [dict(_fields(item, "", _DEEPEST_FIELD)) for item in items]
        names = list(dict.fromkeys(name for record in records for name in record))
        yield Sheet(name, [names, *([record.get(name, "") for name in names] for record in records)])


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
