"""Slack's own search operators, which people and models type into a query."""

import calendar
import re
from contextlib import suppress
from dataclasses import dataclass, field
from datetime import date, timedelta

from core.tools import ToolError

_OPERATOR = re.compile(
    r"""["“][^"“”]*["”]"""  # a phrase is left alone
    r"""|(?<!\S)(?P<name>in|from|after|before|on|during|has|hasmy|is|with|to|creator):"""
    r"""(?:\s(?=[#@<\d]))?(?P<value><[^<>]*>|@?["“][^"“”]*["”]|[^\s"“]+)""",
    re.IGNORECASE,
)
_MONTHS = {
    name.lower(): number
    for names in (calendar.month_name, calendar.month_abbr)
    for number, name in enumerate(names)
}


@dataclass
class Operators:
    words: str = ""  # what is left of the query
    channels: list[str] = field(default_factory=list)
    author: str = ""
    since: str = ""  # both are days that count
    until: str = ""
    ignored: list[str] = field(default_factory=list)


def operators_in(query: str, today: date) -> Operators:
    found = Operators()

    def take(match: re.Match[str]) -> str:
        if not match["name"]:
            return match[0]
        name, value = match["name"].lower(), match["value"].strip('@"“”,')
        if name == "in":
            found.channels.append(value)
        elif name == "from":
            found.author = value
        elif name in ("after", "before", "on", "during"):
            first, last = _days_of(name, value, today)
            if name != "before":
                found.since = str(last + timedelta(days=1) if name == "after" else first)
            if name != "after":
                found.until = str(first - timedelta(days=1) if name == "before" else last)
        else:
            found.ignored.append(match[0])
        return ""

    found.words = " ".join(_OPERATOR.sub(take, query).split())
    return found


def _days_of(name: str, value: str, today: date) -> tuple[date, date]:
    """The first and the last. A month without a year is the latest of that name."""
    value = value.lower().replace("/", "-")
    if value in ("today", "yesterday"):
        day = today if value == "today" else today - timedelta(days=1)
        return day, day
    if month := _MONTHS.get(value):
        year = today.year - 1 if month > today.month else today.year
        value = f"{year}-{month}"
    with suppress(ValueError):
        if re.fullmatch(r"(19[7-9]|2\d\d)\d(-\d\d?){0,2}", value):
            year, *rest = map(int, value.split("-"))
            if len(rest) == 2:
                return date(year, rest[0], rest[1]), date(year, rest[0], rest[1])
            first, last = (rest[0], rest[0]) if rest else (1, 12)
            return date(year, first, 1), date(year, last, calendar.monthrange(year, last)[1])
    raise ToolError(
        f"query: after {name}: give a date such as 2026-03-01, a month, a year, today or yesterday."
    )
