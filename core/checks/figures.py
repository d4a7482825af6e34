"""The numbers, times and dates in a text, however they are written."""

import math
import re
from collections.abc import Iterator
from contextlib import suppress
from dataclasses import dataclass, replace
from itertools import pairwise

from core.checks import vocabulary
from core.checks.vocabulary import MONTHS, MULTIPLIERS, SECONDS_IN, ZONES

_MONTH = "|".join(sorted(MONTHS, key=len, reverse=True))
_DATE = re.compile(
    r"(?<![\d.])(?:\d{4}[-/](?P<m1>\d\d?)[-/](?P<d1>\d\d?)(?!\d)"
    r"|(?P<d2>\d\d?)[./](?P<m2>\d\d?)(?:[./](?:19|20)\d\d\b|\.(?= (?-i:[a-zäöü(])|,))"
    r"|(?:\d{4} ?年 ?)?(?P<m3>\d\d?) ?月 ?(?P<d3>\d\d?) ?[日号]"
    rf"|(?P<d4>\d\d?)(?:st|nd|rd|th|er|º|\.)? (?:of |de )?(?P<m4>{_MONTH})(?![^\W\d])\.?"
    r"(?:,? (?:de )?\d{4}\b)?"
    rf"|\b(?P<m5>{_MONTH})\.? (?P<d5>\d\d?)(?:st|nd|rd|th)?\b(?![:.,]\d)(?:, \d{{4}}\b)?)",
    re.IGNORECASE,
)
_TIME = re.compile(
    r"(?<![\d.:,])(?P<hour>[0-2]?\d)"
    r"(?:(?:[:h]| h |[時点]|\.(?=\d\d ?(?:uhr|uur|[ap]\.?m\b)))"
    r"(?P<minute>[0-5]\d)(?![\d.,]\d| ?min)(?::[0-5]\d(?:\.\d+)?)?分?"
    r"|(?= ?(?:[ap]\.?m\b|uhr\b|o.clock|時(?!間)|点)))"
    rf"(?: ?(?P<half>[ap])\.?m\b\.?)?(?: ?(?:uhr|uur))?(?: ?\(?(?P<zone>{'|'.join(ZONES)}|z)\b)?",
    re.IGNORECASE,
)
_NUMBER = re.compile(
    r"(?<![\d.])(?<!\d,)(?<![a-z_])(?<![a-z]-)"
    r"(?P<digits>\d{1,3}(?:[ \u00a0\u202f'’]\d{3})+(?:[.,]\d+)?(?!\d)|\d+(?:[.,]\d+)*)"
    r"(?:[ \u00a0\u202f-]?(?P<unit>%|ミリ秒|時間|小时|[\u3000-\u9fff\uac00-\ud7a3]"
    r"|[\u0900-\u0963]+|[a-zà-ÿа-я]{1,12}))?",
    re.IGNORECASE,
)
# It stands between two figures of one unit.
_UP_TO = re.compile(r" ?(?:[–→-]|to|and|or|bis|auf|und|à|et|a|y|e|tot|naar|から) ?")
_AND = re.compile(r"(?:,| and| und| et| y| e| en)? ?")  # as in "2 hours and 15 minutes"
_IN_WORDS = re.compile(
    r"(?P<word>[^\W\d]+)(?:(?<=ty)-(?P<ones>[a-z]+))?(?P<half> and a half)?(?=[ -](?P<unit>[^\W\d]+)|)"
)
_AN_OFFSET = re.compile(r"(?i)\b(?:utc|gmt) ?[+−-] ?\d\d?(?::\d\d)?")
_NEXT_CELL = re.compile(r",\w")
_LONGEST_NUMBER = 24


@dataclass(frozen=True)
class Number:
    written: str
    readings: tuple[tuple[float, float], ...]  # each a value, and the step to which it is rounded
    unit: str = ""
    is_rough: bool = False  # as in "about 1,200"
    start: int = 0
    part_of: "Number | None" = None  # the whole span, for each part of “2 h 15 min”

    def fits(self, source: "Number") -> bool:
        """Whether this may be the source's figure, rounded or in another unit."""
        if (source.part_of and self.fits(source.part_of)) or (self.part_of and self.part_of.fits(source)):
            return True
        factors = [1.0]
        if self.unit in vocabulary.PERCENT and source.unit not in vocabulary.PERCENT:
            factors.append(100)
        if self.unit in SECONDS_IN:  # a bare number may be in a column of milliseconds or seconds
            theirs = [SECONDS_IN[source.unit]] if source.unit in SECONDS_IN else [1, 0.001]
            converted = [each / SECONDS_IN[self.unit] for each in theirs]
            factors = converted if source.unit in SECONDS_IN else factors + converted
        if self.unit in vocabulary.BYTES and source.unit != self.unit:
            sizes = [vocabulary.BYTES[source.unit]] if source.unit in vocabulary.BYTES else range(4)
            factors += [
                base ** (each - vocabulary.BYTES[self.unit]) for each in sizes for base in (1e3, 1024.0)
            ]
        if self.unit != source.unit and len(re.sub(r"\D", "", self.written).strip("0")) > 2:
            factors += [100, 0.01, 1000, 0.001]  # as for cents, or kWh and MWh
        return any(self.rounds(value * factor) for value, _ in source.readings for factor in factors)

    def rounds(self, exact: float, readings: int = 4) -> bool:
        return any(
            abs(value - exact) <= self.room(value, step) * 1.0001 for value, step in self.readings[:readings]
        )

    def room(self, value: float, step: float) -> float:
        if self.is_rough:
            return max(step / 2, value * 0.03, min(_step_of_zeros(value), value * 0.1))
        return step / 2

    @property
    def value(self) -> float:
        """Its likeliest."""
        return self.readings[0][0] if self.readings else 0

    @property
    def is_a_share(self) -> bool:
        return self.unit in vocabulary.PERCENT


@dataclass(frozen=True)
class Time:
    written: str
    minutes: tuple[int, ...]  # after midnight; two if it may be in either half of the day
    zone: str = ""

    def fits(self, source: "Time", *, may_be_elsewhere: bool) -> bool:
        shifts = [0]
        if self.zone in ZONES and source.zone in ZONES:
            shifts = [ours - theirs for ours in ZONES[self.zone] for theirs in ZONES[source.zone]]
        elif may_be_elsewhere:
            shifts = [*range(0, 1440, 60), 330]
        return any(
            (a - b - shift) % 1440 == 0 for a in self.minutes for b in source.minutes for shift in shifts
        )


@dataclass(frozen=True)
class Date:
    written: str
    readings: frozenset[tuple[int, int]]  # month and day; 03/04 has two


@dataclass(frozen=True)
class Figures:
    numbers: list[Number]
    times: list[Time]
    dates: list[Date]


def figures_in(text: str) -> Figures:
    dates: list[Date] = []
    times: list[Time] = []

    def take_date(found: re.Match[str]) -> str:
        parts = {name[0]: part for name, part in found.groupdict().items() if part}
        month, day = MONTHS.get(parts["m"].lower()) or int(parts["m"]), int(parts["d"])
        readings = {(month, day), (day, month)} if found["m2"] and "/" in found[0] else {(month, day)}
        if not (readings := {each for each in readings if 0 < each[0] < 13 and 0 < each[1] < 32}):
            return found[0]
        dates.append(Date(found[0].rstrip("."), frozenset(readings)))
        return "¦" * len(found[0])

    def take_time(found: re.Match[str]) -> str:
        hour, half = int(found["hour"]), (found["half"] or "").lower()
        hours = [hour % 12 + 12 * (half == "p")] if half else [hour]
        if not half and 0 < hour < 12 and found["hour"][0] != "0":
            hours.append(hour + 12)
        zone = (found["zone"] or "").lower()
        minutes = tuple(60 * each + int(found["minute"] or 0) for each in hours)
        times.append(Time(found[0].replace("(", "").strip(), minutes, "utc" if zone == "z" else zone))
        return "¦" * len(found[0])

    if not re.search(r"\d", text):
        return Figures([], [], [])
    text = _TIME.sub(take_time, _DATE.sub(take_date, _AN_OFFSET.sub(lambda found: "¦" * len(found[0]), text)))
    return Figures(_joined(list(_numbers_in(text)), text), times, dates)


def spelled_out(text: str) -> list[Number]:
    """Single words, and English ones such as "sixty-two" and "four and a half"."""
    found = []
    for match in _IN_WORDS.finditer(text.lower()):
        word, ones, unit = match["word"], match["ones"] or "", match["unit"] or ""
        if word in vocabulary.NUMBER_WORDS:
            half = 0.5 if match["half"] else 0.0
            value = vocabulary.NUMBER_WORDS[word] + vocabulary.NUMBER_WORDS.get(ones, 0) + half
            found.append(Number(f"{match[0]} {unit}".strip(), ((value, 0.1),), unit))
        elif word in vocabulary.FRACTIONS:
            found.append(Number("", ((vocabulary.FRACTIONS[word], 0.01),)))
    return found


def _numbers_in(text: str) -> Iterator[Number]:
    for found in _NUMBER.finditer(text):
        digits, unit = found["digits"], (found["unit"] or "").lower()
        if len(digits) > _LONGEST_NUMBER:
            continue
        readings = list(_readings_of(digits))
        if factor := MULTIPLIERS.get(unit):
            scaled = [(value * factor, step * factor) for value, step in readings]
            readings = [*scaled, *readings] if unit in ("m", "b") else scaled  # or minutes, or bytes
        is_rough = bool(vocabulary.ROUGHLY.search(text[max(found.start() - 22, 0) : found.start()].lower()))
        is_known = unit in vocabulary.PERCENT or unit in SECONDS_IN or unit in vocabulary.CURRENCIES or factor
        if readings:
            yield Number(found[0] if is_known else digits, tuple(readings), unit, is_rough, found.start())
        is_in_csv = text[found.start() - 1 : found.start()] == "," or _NEXT_CELL.match(text, found.end())
        if " " in digits or ("," in digits and (is_in_csv or not readings or digits.count(",") > 1)):
            # They may be several, as in a row of a table.
            for part in re.split(r"[ ,]", digits):
                yield Number("", tuple(_readings_of(part)), unit, is_rough, found.start())


def _joined(numbers: list[Number], text: str) -> list[Number]:
    """The first of a range gets the unit of the second, and the parts of a span of time get their sum."""
    for at, (first, second) in enumerate(pairwise(numbers)):
        if not first.written or not second.written or not second.readings:
            continue
        between = text[first.start + len(first.written) : second.start]
        small = "min" if second.unit == "m" else second.unit
        if SECONDS_IN.get(first.unit, 0) > SECONDS_IN.get(small, math.inf) and _AND.fullmatch(between):
            seconds = (
                first.readings[0][0] * SECONDS_IN[first.unit] + second.readings[-1][0] * SECONDS_IN[small]
            )
            span = Number("", ((seconds, SECONDS_IN[small]),), "s", first.is_rough)
            numbers[at : at + 2] = replace(first, part_of=span), replace(second, part_of=span)
        elif _UP_TO.fullmatch(between) and first.written[-1].isdigit() and second.unit not in MULTIPLIERS:
            numbers[at] = replace(numbers[at], unit=second.unit)
    return numbers


def _readings_of(digits: str) -> Iterator[tuple[float, float]]:
    digits = re.sub(r"[ \u00a0\u202f'’]", "", digits)
    for thousands, point in (",.", ".,"):
        whole, _, fraction = digits.partition(point)
        if re.fullmatch(rf"\d+|[1-9]\d{{0,2}}(?:\{thousands}\d{{2,3}})*\{thousands}\d{{3}}", whole):
            with suppress(ValueError):
                yield float(f"{whole.replace(thousands, '')}.{fraction or 0}"), 10.0 ** -len(fraction)


def _step_of_zeros(value: float) -> float:
    digits = f"{value:.0f}"
    return float(10 ** (len(digits) - len(digits.rstrip("0")))) if value >= 10 else 0
