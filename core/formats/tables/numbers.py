"""Numbers as people write them. What one value leaves open, the rest of its column may settle."""

import re
import unicodedata
from collections.abc import Collection
from dataclasses import dataclass
from decimal import Decimal

_CURRENCY = (
    r"[A-Z]{0,2}[$¢-¥₠-₿]|USD|EUR|GBP|CHF|JPY|CNY|INR|CAD|AUD|NZD|SEK|NOK|DKK|PLN|CZK|HUF|BRL|MXN|ZAR|SGD|HKD"
    r"|kr\.?|zł|Kč|Fr\.|Rs\.?|円|元"
)
_NUMBER = re.compile(
    rf"(?P<sign>[-+(]?) ?(?P<currency>{_CURRENCY})? ?(?P<inner_sign>[-(]?)"
    r"(?P<digits>\d(?:[\d.,' ]*\d)?|[.,]\d+)(?P<exponent>[eE][-+]?\d{1,2})?(?:[.,]-)?"
    rf"(?P<late_sign>[-)]?) ?(?P<unit>{_CURRENCY}|%|°?[^\W\d_]{{1,6}}(?:/[a-z]{{1,3}}|[23])?)?"
    r"(?P<last_sign>[-)]?)"
)
# By decimal mark. Indian grouping, as in 1,23,456, has pairs before the last three digits.
_FORMS = {
    ".": re.compile(r"(\d*|[1-9]\d{0,2}([,' ])(?:\d{3}\2)*\d{3}|[1-9]\d?(?:,\d\d)+,\d{3})(?:\.(\d+))?"),
    ",": re.compile(r"(\d*|[1-9]\d{0,2}([.' ])(?:\d{3}\2)*\d{3})(?:,(\d+))?"),
}
_SIGNS = {"": 1, "+": 1, "-": -1, "()": -1}
_IP_ADDRESS = re.compile(r"[12]\d\d(\.[12]\d\d){3}|\d\d?(\.[12]\d\d){3}")
_CODE = re.compile(r"0\d+|\+\d{8,}|\d{19,}")
_RAISED = re.compile(r"\d ?[⁰¹²³⁴-⁹₀-₉]")  # or else 9¹ would become 91
_LONGEST = 100  # characters; a far longer number would become infinity
_SPELLINGS = str.maketrans("−–’", "--'")


@dataclass(frozen=True)
class Number:
    readings: dict[str, Decimal]  # by decimal mark; two that differ mean that it is ambiguous
    unit: str

    @property
    def is_ambiguous(self) -> bool:
        return len(set(self.readings.values())) > 1

    def value(self, decimal_mark: str) -> Decimal:
        return self.readings.get(decimal_mark, next(iter(self.readings.values())))


def read_number(text: str) -> Number | None:
    if len(text) > _LONGEST or _RAISED.search(text):
        return None
    if not text.isascii():
        text = unicodedata.normalize("NFKC", text).translate(_SPELLINGS)
    if not (found := _NUMBER.fullmatch(text)) or _IP_ADDRESS.fullmatch(text):
        return None
    sign = _SIGNS.get("".join(found.group("sign", "inner_sign", "late_sign", "last_sign")))
    readings = {}
    for mark, form in _FORMS.items():
        if sign and (parts := form.fullmatch(found["digits"])):
            digits = re.sub(r"\D", "", parts[1]) or "0"
            fraction = f".{parts[3]}" if parts[3] else ""
            readings[mark] = sign * Decimal(f"{digits}{fraction}{found['exponent'] or ''}")
    # Both, since the M of $1.2M changes the amount.
    unit = " ".join(dict.fromkeys(filter(None, found.group("currency", "unit"))))
    return Number(readings, unit) if readings else None


def is_code(text: str) -> bool:
    """Such as a postcode or a phone number, which would change if it became a number."""
    return bool(_CODE.fullmatch(text))


def decimal_marks(numbers: Collection[Number]) -> set[str]:
    """The marks that some value proves."""
    return {mark for each in numbers if len(each.readings) == 1 for mark in each.readings}


def units_of(numbers: Collection[Number]) -> set[str]:
    """A currency may be left off some values. Any other unit, such as the k of 5k, may not."""
    units = {each.unit for each in numbers}
    return units - {""} if all(re.fullmatch(_CURRENCY, unit) for unit in units - {""}) else units
