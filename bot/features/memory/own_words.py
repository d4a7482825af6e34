"""Whether a fact is what the asker has just written. Only then is it saved without a click."""

import re

from core.words import find_whole, folded

_QUOTED = re.compile(r"```.*?```|^>>>.*|^>[^\n]*", re.DOTALL | re.MULTILINE)
_IN_QUOTATION_MARKS = re.compile(
    r'(\bremember(?: that| this)?[:,]?\s*)?["“„«]([^"“”„«»]*)["”“»]', re.IGNORECASE
)
# A full stop or a question mark inside a word, as in an address, ends no sentence.
_QUESTION = re.compile(r"(?:(?<=[.!?]\s)|^)(?:[^.!?\n]|\.(?=\S)|\?(?=\w))*\?(?!\w)", re.MULTILINE)
_DECORATION = re.compile("[`*\"']")
_DENIED = re.compile(r"\b(never|not|no longer|cannot|(do|does|is|are|must|should|ca|wo)nt)\b[^.,;:!?]*$")


def are_own_words(fact: str, typed: str) -> bool:
    """`typed` is plain text. What it quotes, denies or only asks about is not something that it states."""
    words = _plain(fact).strip(" .!。")

    def unless_it_is_the_fact(quote: re.Match[str]) -> str:
        return "\0" if words in _plain(quote[2]) and not quote[1] else quote[0]

    stated = _IN_QUOTATION_MARKS.sub(unless_it_is_the_fact, _QUOTED.sub("\0", typed))
    stated = _plain(_QUESTION.sub(_unless_it_asks_to_remember, stated))
    if not words or (start := find_whole(words, stated)) is None:
        return False
    before = stated[:start][-200:]
    return not _DENIED.search(re.split(r"\b(?:remember|forget)\b", before)[-1])


def _unless_it_asks_to_remember(question: re.Match[str]) -> str:
    return question[0] if re.search(r"\b(can|could|will|please)\b.*\bremember\b", question[0], re.I) else "\0"


def _plain(text: str) -> str:
    return " ".join(_DECORATION.sub("", folded(text)).split())
