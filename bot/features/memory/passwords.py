"""A password has no shape to know it by, so this looks for one that is announced."""

import re

_NOUN = re.compile(
    r"(?<![a-z])(?:pass(?:word|wd|phrase|code)|pwd|(?:api|access|private|secret)[ _-]?(?:key|token)"
    r"|secret|token)(?![a-z])",
    re.IGNORECASE,
)
_VALUE = re.compile(r"(?:\bis\b:?|[:=])\s*(?=(\S+)(.*))", re.IGNORECASE)
_FURTHEST = 50  # characters between the two
_PLACE = re.compile(r"https?:.*|//.*|~?(/[a-z\d._-]+)+|1[pP]assword")
_NAME_IN_A_VAULT = re.compile(r"[a-z\d._-]+(/[a-z\d._-]+)+")
_PERSON_OR_CHANNEL = re.compile(r"[@#][a-z][a-z\d._-]*|<[@#].*>|[a-z\d.+-]+@[a-z\d-]+(\.[a-z]+)+")


def announces_a_secret(text: str) -> bool:
    for noun in _NOUN.finditer(text):
        sentence = re.split(r"\.\s", text[noun.end() :], maxsplit=1)[0]
        for found in _VALUE.finditer(sentence):
            is_bare = not sentence[: found.start()].strip() and not found[2].strip()
            if found.start() <= _FURTHEST and _is_secret(noun[0].lower(), found[1], is_bare):
                return True
    return False


def _is_secret(noun: str, written: str, is_bare: bool) -> bool:
    """`is_bare` if the sentence says no more than that the one is the other."""
    value = written.strip("`\"'“”‘’.,;")
    if len(value) < 6 or _PLACE.fullmatch(value) or (_PERSON_OR_CHANNEL.fullmatch(value) and not is_bare):
        return False
    is_mixed = bool(re.search(r"[^\W\d]", value) and re.search(r"[\d!@$%^&*+]", value))
    if noun in ("secret", "token"):  # people also write of a token service or a secret store
        return is_mixed and len(value) >= 16 and not _NAME_IN_A_VAULT.fullmatch(value)
    # "The password is Sunflower", but not "a password is required".
    return is_mixed or (is_bare and not (written.islower() and written[0].isalpha()))
