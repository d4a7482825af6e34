"""What a word is, and when two spellings are the same one, for everything that matches words."""

import unicodedata

import regex

# The scripts that are written without spaces, and Hangul, whose words take their particles without one.
_UNSPACED = r"[\p{scx=Han}\p{scx=Hira}\p{scx=Kana}\p{Hangul}\p{Thai}\p{Lao}\p{Khmer}\p{Myanmar}]"
_LETTER = r"[\p{L}\p{M}\p{N}]"  # in Hindi, say, the vowels are marks
UNSPACED = regex.compile(rf"(?:(?={_LETTER}){_UNSPACED})+")
WORD = regex.compile(rf"{_LETTER}+")
_SPACED_LETTER = rf"(?!{_UNSPACED}){_LETTER}"
# The marks that people leave out: accents, the vowels of Hebrew and Arabic, and those of emoji.
_OPTIONAL_MARK = regex.compile(r"[\u0300-\u036f\u0640\ufe00-\ufe0f\u20e3]|(?=\p{M})[\u0591-\u06ed]")
_LOOK_ALIKES = str.maketrans("łøđıٱ‘’‚“”„‐‑‒–—−", "lodiا'''\"\"\"------")


def folded(text: str) -> str:
    """Without letter case, accents and typography."""
    if text.isascii():
        return text.lower()
    bare = _OPTIONAL_MARK.sub(
        "", unicodedata.normalize("NFD", unicodedata.normalize("NFKC", text).casefold())
    )
    return unicodedata.normalize("NFC", bare).translate(_LOOK_ALIKES)


def spaced(text: str) -> str:
    """Unspaced text becomes overlapping pairs, in which a word is found without knowing where it starts."""

    def pairs(run: regex.Match[str]) -> str:
        return " ".join(["", *(run[0][at : at + 2] for at in range(max(len(run[0]) - 1, 1))), ""])

    return text if text.isascii() else UNSPACED.sub(pairs, text)


def words_in(text: str) -> list[str]:
    return WORD.findall(spaced(folded(text)))


def find_whole(words: str, text: str) -> int | None:
    """Where they start, but not inside a longer word. Both must be folded."""
    before = rf"(?<!{_SPACED_LETTER})" if regex.match(_SPACED_LETTER, words[:1]) else ""
    after = rf"(?!{_SPACED_LETTER})" if regex.match(_SPACED_LETTER, words[-1:]) else ""
    found = regex.search(before + regex.escape(words) + after, text)
    return found.start() if found else None
