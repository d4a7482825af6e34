"""Whether a fact is what the asker has just written. Only then is it saved without a click."""

import re

_QUOTED = re.compile(r"```.*?```|^>>>.*|^>[^\n]*", re.DOTALL | re.MULTILINE)
_QUESTION = re.compile(r"(?:(?<=[.!?]\s)|^)(?:[^.!?\n]|\.(?=\S))*\?", re.MULTILINE)
_DECORATION = re.compile("[`*\"“”'‘’]")


def are_own_words(fact: str, typed: str) -> bool:
    """`typed` is plain text. What it quotes, or only asks about, is not something that its writer states."""
    stated = _QUESTION.sub(_unless_it_asks_to_remember, _QUOTED.sub("\0", typed))
    words = _plain(fact).strip(" .!")
    return bool(words and re.search(rf"(?<!\w){re.escape(words)}(?!\w)", _plain(stated)))


def _unless_it_asks_to_remember(question: re.Match[str]) -> str:
    return question[0] if re.search(r"\b(can|could|will|please)\b.*\bremember\b", question[0], re.I) else "\0"


def _plain(text: str) -> str:
    return " ".join(_DECORATION.sub("", text).casefold().split())
