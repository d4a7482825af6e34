"""A password has no fixed shape, so a word that could be one is shown to its writer before it is saved."""

import regex

from core.text import URL

_PIECE = regex.compile(r"[^\s\-_./:,;()\"'“”‘’`]{6,}")


def may_hold_a_password(text: str) -> bool:
    """Such as Heron2032! or hunter2, but not eu-2, INC-214, v2.41.0 or an address."""
    return any(
        piece.isdecimal() or (regex.search(r"\p{Ll}", piece) and regex.search(r"\d|\w[!$%^&*+#?]+\w", piece))
        for piece in _PIECE.findall(URL.sub(" ", text))
    )
