"""A password has no shape to know it by, so this looks for one that is announced."""

import re

_ANNOUNCED = re.compile(
    r"(?<![a-z])(?P<noun>pass(?:word|wd|phrase|code)|pwd|(?:api|access|private|secret)[ _-]?(?:key|token)"
    r"|secret|token)(?![a-z])"
    r"(?=(?P<between>(?:[^.]|\.\S){0,50}?)(?:\bis\b:?|[:=])\s*(?P<value>\S+)(?P<rest>.*))",
    re.IGNORECASE,
)
_POINTS_ELSEWHERE = re.compile(r"https?:.*|[@#</].*|[\w.+-]+@[\w-]+(\.[a-z]+)+|1password", re.IGNORECASE)


def announces_a_secret(text: str) -> bool:
    for found in _ANNOUNCED.finditer(text):
        value = found["value"].strip("`\"'“”‘’.,;")
        if len(value) < 6 or _POINTS_ELSEWHERE.fullmatch(value):
            continue
        is_mixed = bool(re.search(r"[^\W\d]", value) and re.search(r"[\d!@$%^&*+]", value))
        # People also write of a token service or a secret store, so those two need a longer value.
        if found["noun"].lower() in ("secret", "token"):
            is_secret = is_mixed and len(value) >= 16
        elif found["between"].strip() or found["rest"].strip():
            is_secret = is_mixed
        else:  # "the password is Sunflower", but not "a password is required"
            is_secret = is_mixed or not found["value"].islower() or not found["value"][0].isalpha()
        if is_secret:
            return True
    return False
