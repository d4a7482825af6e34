"""People search without the accents that others write."""

import re
import unicodedata

_ACCENT = re.compile("[\u0300-\u036f]")  # not the marks of other scripts, which change a letter altogether
_WITH_A_STROKE = str.maketrans("łøđı", "lodi")


def without_accents(lower_case: str) -> str:
    bare = _ACCENT.sub("", unicodedata.normalize("NFD", lower_case))
    return unicodedata.normalize("NFC", bare).translate(_WITH_A_STROKE)
