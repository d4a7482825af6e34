"""Dates and times as people write them."""

import re
from contextlib import suppress
from datetime import UTC, datetime, timedelta

DAY_FIRST, MONTH_FIRST = "day first", "month first"
_MONTHS = ["jan", "feb", "mar", "apr", "may", "jun", "jul", "aug", "sep", "oct", "nov", "dec"]
_TIME = (
    r"(?:(?:,? |T)(?P<hour>\d\d?):(?P<minute>\d\d)(?::(?P<second>\d\d(?:\.\d+)?))?"
    r"(?: ?(?P<half>[ap])m)?(?: ?(?P<zone>Z|UTC|GMT|[-+]\d\d(?::?\d\d)?))?)?"
)
_FORMS = [
    re.compile(date + _TIME, re.IGNORECASE)
    for date in (
        r"(?P<year>\d{4})[-/.](?P<month>\d\d?)[-/.](?P<day>\d\d?)",
        r"(?P<one>\d\d?)[-/.](?P<other>\d\d?)[-/.](?P<year>\d{4})",
        r"(?P<one>\d\d?)/(?P<other>\d\d?)/(?P<year>\d\d)",
        r"(?P<one>\d\d)[-.](?P<other>\d\d)[-.](?P<year>\d\d)",  # but 1.2.10 is a version
        r"(?P<day>\d\d?)\.?[- ](?P<name>[a-z]{3,9})\.?[- ](?P<year>\d{4}|\d\d)",
        r"(?P<name>[a-z]{3,9})\.? (?P<day>\d\d?),? (?P<year>\d{4})",
    )
]


def read_date(text: str) -> dict[str, datetime]:
    """Its readings, by the order of day and month. A time with a zone becomes UTC, and stays marked so."""
    found = next(filter(None, (form.fullmatch(text.replace("\u202f", " ")) for form in _FORMS)), None)
    if found is None:
        return {}
    parts, readings = found.groupdict(), {}
    for order, day, month in ((DAY_FIRST, "one", "other"), (MONTH_FIRST, "other", "one")):
        with suppress(ValueError, OverflowError):
            if "name" in parts:
                parts["month"] = _MONTHS.index(parts["name"][:3].lower()) + 1
            readings[order] = _moment(
                parts, int(parts.get("month") or parts[month]), int(parts.get("day") or parts[day])
            )
    return readings


def _moment(parts: dict[str, str], month: int, day: int) -> datetime:
    year, hour = int(parts["year"]), int(parts["hour"] or 0)
    if len(parts["year"]) == 2:
        year += 2000 if year < 70 else 1900
    if parts["half"]:
        hour = hour % 12 + (12 if parts["half"].lower() == "p" else 0)
    moment = datetime(year, month, day, hour, int(parts["minute"] or 0))  # noqa: DTZ001 - as the file has it
    moment += timedelta(seconds=float(parts["second"] or 0))
    if not parts["zone"]:
        return moment
    offset = parts["zone"] if parts["zone"][0] in "+-" else "Z"
    return datetime.fromisoformat(f"{moment.isoformat()}{offset}").astimezone(UTC)
