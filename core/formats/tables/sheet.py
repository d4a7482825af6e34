"""Rows of text, which is what every format becomes before its tables are looked for."""

import json
import re
from collections.abc import Collection, Iterable, Mapping
from dataclasses import dataclass, field
from datetime import datetime, timedelta

from core.formats.tables.notes import Note, Row


@dataclass(frozen=True)
class Sheet:
    name: str
    rows: Iterable[Row]  # it may be possible to read them only once
    has_layout: bool = True  # or else its first row has the names, and every other is data
    is_lines: bool = False  # it is only text, such as a log
    separator: str = ""  # of a CSV file
    is_hidden: bool = False
    hidden_rows: Collection[int] = ()
    # By column and row: a sign that a cell's format shows, and that its value lacks.
    currencies: Mapping[int, Mapping[int, str]] = field(default_factory=dict)
    notes: list[Note] = field(default_factory=list)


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
        case timedelta():
            return f"{as_cell(round(value.total_seconds() / 3600, 10))} h"
        case datetime():
            return value.isoformat(" ")
    return str(value)
