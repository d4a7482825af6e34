"""What a column of text really holds, judged by all its values."""

import re
from collections.abc import Collection, Mapping
from dataclasses import dataclass, field
from datetime import datetime, time
from decimal import Decimal

from core.formats.tables.dates import DAY_FIRST, MONTH_FIRST, read_date
from core.formats.tables.notes import Note, doubt, examples
from core.formats.tables.numbers import Number, decimal_marks, is_code, read_number, units_of

TEXT = "VARCHAR"
NO_VALUE = "#NOT-COMPUTED"  # stands for a formula that was saved without its value
ERROR = re.compile(
    rf"#(?:DIV/0!|N/A|NAME\?|NULL!|NUM!|REF!|VALUE!|SPILL!|CALC!|NV|WERT!|BEZUG!)|Err:\d+|{NO_VALUE}"
)
_EMPTY = re.compile(r"[-–—.]+|null|nan|\\N", re.IGNORECASE)  # ways to write that a cell is empty
MISSING = re.compile(rf"{_EMPTY.pattern}|\?+|n/?a|n\.a\.|none|{ERROR.pattern}", re.IGNORECASE)
_FOOTNOTE = re.compile(r"(?<=[\d%)]) ?(?:[⁰¹²³⁴-⁹⁽⁾ᵃ-ᶻ*†‡]+|\^\(.{1,5}\))$")
_TWIN = re.compile(r"\d+\.\d*[1-9]0+")
_SHORT_DATE = re.compile(r"(\d\d)[-/.](?:0[1-9]|1[0-2])[-/.]([0-2]\d|3[01])(?!\d)")
_MOST_DIGITS, _MOST_DECIMALS = 18, 6


@dataclass
class Column:
    type: str = TEXT
    values: dict[str, str] = field(default_factory=dict)  # as DuckDB reads each; any other becomes NULL
    notes: list[Note] = field(default_factory=list)  # each completes "Column X …"
    keeps_original: bool = False  # in a further column, so that nothing is lost


def is_typed(cell: str) -> bool:
    return bool(_number_in(cell) or read_date(cell))


def _number_in(cell: str) -> Number | None:
    return read_number(_FOOTNOTE.sub("", cell))


def number_type(whole_digits: int, decimals: int) -> str:
    """Decimals where they fit, because their sums are exact."""
    if whole_digits + decimals > _MOST_DIGITS or decimals > _MOST_DECIMALS:
        return "DOUBLE"
    return f"DECIMAL(18,{decimals})" if decimals else "BIGINT"


def read_column(counts: Mapping[str, int], *, is_continental: bool) -> Column:
    """`counts` has each value with its number of rows. `is_continental` settles what the values do not."""
    present = {text: count for text, count in counts.items() if not MISSING.fullmatch(text)}
    half = sum(present.values()) / 2
    numbers = {text: number for text in present if (number := _number_in(text))}
    dates = {text: readings for text in present if text not in numbers and (readings := read_date(text))}
    if present and {text.lower() for text in present} <= {"true", "false"}:
        column = Column("BOOLEAN", {text: text for text in present})
    elif sum(present[text] for text in numbers) > half:
        column = _numbers(numbers, is_continental)
    elif sum(present[text] for text in dates) > half:
        column = _dates(dates, is_continental)
    else:
        column = Column()
    unread = {text: count for text, count in counts.items() if text not in column.values}
    column.notes += _about_unread(unread, column.type)
    column.keeps_original |= column.type != TEXT and any(text in present for text in unread)
    return column


def _about_unread(counts: Mapping[str, int], type: str) -> list[Note]:
    def cells(texts: Collection[str]) -> str:
        count = sum(counts[text] for text in texts)
        return "1 cell" if count == 1 else f"{count:,} cells"

    notes, effect = [], "" if type == TEXT else ", counted as empty"
    if errors := [text for text in counts if ERROR.fullmatch(text) and text != NO_VALUE]:
        notes.append(doubt(f"has {cells(errors)} with an error{effect}: {examples(errors)}"))
    if NO_VALUE in counts:
        notes.append(
            doubt(f"has {cells([NO_VALUE])} with a formula that was saved without its value{effect}")
        )
    others = [text for text in counts if not ERROR.fullmatch(text) and not _EMPTY.fullmatch(text)]
    if type != TEXT and others:
        kind = "a date" if type in ("DATE", "TIMESTAMP") else "a number"
        notes.append(doubt(f"has {cells(others)} without {kind}{effect}: {examples(others)}"))
    return notes


def _numbers(numbers: Mapping[str, Number], is_continental: bool) -> Column:
    if any(map(is_code, numbers)):
        return Column()
    units = units_of(numbers.values())
    if len(units) > 1:
        named = examples([unit or "none" for unit in sorted(units)])
        return Column(notes=[doubt(f"is left as text, because its values have different units: {named}")])
    column, marks = Column(), decimal_marks(numbers.values())
    mark = min(marks) if len(marks) == 1 else "," if is_continental else "."
    if len(marks) != 1 and (unclear := [text for text, each in numbers.items() if each.is_ambiguous]):
        taken, other = (numbers[unclear[0]].value(each) for each in (mark, ",."[mark == ","]))
        column.notes.append(
            doubt(f"reads two ways: “{unclear[0]}” was taken for {taken:f}, but may be {other:f}")
        )
        column.keeps_original = True
    elif len(marks) == 2:
        column.notes.append(doubt("mixes decimal points and decimal commas"))
    if twin := next(
        (text for text in numbers if _TWIN.fullmatch(text) and text.rstrip("0") in numbers), None
    ):
        column.notes.append(
            doubt(f"has “{twin}” and “{twin.rstrip('0')}”, which are one number, but two versions")
        )
        column.keeps_original = True
    if marked := [text for text in numbers if _FOOTNOTE.search(text)]:
        column.notes.append(doubt(f"has raised marks, which were taken for footnotes: {examples(marked)}"))
        column.keeps_original = True
    column.notes += [Note(f"is in {unit}") for unit in units if unit]
    values = {text: each.value(mark) for text, each in numbers.items()}
    column.values = {text: f"{value:f}" for text, value in values.items()}
    column.type = number_type(
        max(each.adjusted() + 1 for each in values.values()), max(map(_decimals, values.values()))
    )
    return column


def _decimals(value: Decimal) -> int:
    return max(-int(value.as_tuple().exponent), 0)


def _dates(dates: Mapping[str, Mapping[str, datetime]], is_continental: bool) -> Column:
    column = Column()
    orders = {order for readings in dates.values() if len(readings) == 1 for order in readings}
    unclear = [text for text, readings in dates.items() if len(set(readings.values())) > 1]
    has_dots = bool(unclear) and "." in unclear[0][:3]
    order = min(orders) if len(orders) == 1 else DAY_FIRST if is_continental or has_dots else MONTH_FIRST
    if len(orders) != 1 and unclear:
        taken = dates[unclear[0]][order]
        other = next(each for each in dates[unclear[0]].values() if each != taken)
        choice = f"was taken for {_spelled(taken)}, but may be {_spelled(other)}"
        column.notes.append(doubt(f"reads two ways: “{unclear[0]}” {choice}"))
        column.keeps_original = True
    elif _may_start_with_the_year(dates):
        text, readings = next(iter(dates.items()))
        taken = readings.get(order) or next(iter(readings.values()))
        column.notes.append(
            doubt(f"reads two ways: “{text}” was taken for {_spelled(taken)}, but its year could come first")
        )
        column.keeps_original = True
    moments = {text: readings.get(order) or next(iter(readings.values())) for text, readings in dates.items()}
    if far := [text for text, each in moments.items() if each.year >= 2040 and str(each.year) not in text]:
        column.notes.append(
            doubt(f"reads two ways: the year of “{far[0]}” was read as {moments[far[0]].year}")
        )
    if any(each.tzinfo for each in moments.values()):
        column.notes.append(Note("is in UTC"))
    has_times = any(each.time() != time() for each in moments.values())
    column.type = "TIMESTAMP" if has_times else "DATE"
    column.values = {text: each.replace(tzinfo=None).isoformat() for text, each in moments.items()}
    return column


def _may_start_with_the_year(texts: Collection[str]) -> bool:
    """Nearly every 15/01/26 could, so this asks whether its first part changes less than its last."""
    found = [each for text in texts if (each := _SHORT_DATE.match(text))]
    return len(found) == len(texts) and len({each[1] for each in found}) < len({each[2] for each in found})


def _spelled(moment: datetime) -> str:
    return f"{moment.day} {moment:%B} {moment.year}"
