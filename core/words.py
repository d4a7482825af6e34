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
COMMON = frozenset(
    """a about after again all also am an and any anybody anyone anything are as at be because been before
    being but by can could did do does doing don't didn't doesn't ever for from get got had has have he her
    here his how i if in into is isn't it it's its just me my no not of on or our out per please she should
    so some someone than that the their them then there these they this those to up us was wasn't
    we were what what's when where which while who who's whom why will with would you your
    de des du en est et la le les que qui un une el los las por der die das ein eine ist und wir""".split()  # noqa: SIM905
)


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
