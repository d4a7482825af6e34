"""The identifiers and the quotations in a text."""

import re
from collections.abc import Sequence
from dataclasses import dataclass

from core.checks.vocabulary import STANDARDS
from core.words import folded

_IDENTIFIER = re.compile(
    r"(?<![A-Za-z0-9_])(?:"
    r"(?P<code>[A-Z][A-Z0-9]{0,14}(?:[-_][A-Z0-9]{1,20}){0,4}[-_]\d[A-Z0-9]{0,19}(?:-[A-Z0-9]{1,9})?"
    r"|[A-Z]{1,8}\d{3,9}|0x[0-9a-fA-F]{4,16})"
    r"|(?P<name>[A-Z]{2,20}(?:_[A-Z0-9]{1,20}){1,8}|E[A-Z]{5,15})"
    r"|(?<=`)(?P<symbol>[a-z][a-z0-9]{0,30}(?:_[a-z0-9]{1,30}){1,8}(?:\.[a-z]{1,5})?)(?=`)"
    r"|(?P<number>[#!]\d{2,9})"
    r"|(?<!\d\.)(?P<version>v?\d{1,4}(?:\.\d{1,5}){2,3}|v\d{1,4}\.\d{1,4})"
    r"(?:-(?:rc|beta|alpha)\.?\d*)?(?![.,]\d)"
    r"|(?P<commit>(?=[0-9a-f]{0,39}[a-f])(?=[0-9a-f]{0,39}\d)[0-9a-f]{7,40})"
    r")(?![A-Za-z0-9_])"
)
_NO_VERSION = re.compile(r"[1-9]\d{0,2}(\.\d{3})+|\d\d?\.\d\d?\.(19|20)\d\d")  # but an amount, or a date
_A_STANDARD = re.compile(rf"(?i)(?:{STANDARDS})[-_]?\d")
QUOTATION = re.compile(
    r'"([^"\n]{1,600})"|[“„]([^“”„\n]{1,600})[”“]|«([^«»\n]{1,600})»|「([^「」\n]{1,600})」'
)
_LEFT_OUT = re.compile(r"\.\.\.|…|\[[^\[\]]*\]")
_NO_LETTER = re.compile(r"[\W_]+")


@dataclass(frozen=True)
class Identifier:
    written: str
    kind: str

    @property
    def family(self) -> str:
        """Two of one family are easily taken for each other."""
        return re.split(r"[-_\d]", self.written)[0] if self.kind in ("code", "name") else self.kind

    def is_in(self, lowered: str) -> bool:
        """A commit or a version may be given by its start."""
        bare = self.written.lower().lstrip({"number": "#!", "version": "v"}.get(self.kind, ""))
        if self.kind == "commit":
            return bare in lowered
        return stands_in(lowered, bare, not_after=(r"\d", r"\d\."), not_before=r"\d")


def stands_in(text: str, wanted: str, *, not_after: Sequence[str], not_before: str) -> bool:
    """The pattern starts with the wanted text itself, which is many times faster than with what is before."""
    literal = re.escape(wanted)
    behind = "".join(f"(?<!{each}{literal})" for each in not_after)
    return bool(re.search(f"{literal}{behind}(?!{not_before})", text))


def identifiers_in(text: str) -> tuple[list[Identifier], str]:
    """Also returns the text, with each of them masked."""
    found: list[Identifier] = []

    def take(match: re.Match[str]) -> str:
        kind = next(name for name, part in match.groupdict().items() if part)
        if _NO_VERSION.fullmatch(match[0]):
            return match[0]
        if not _A_STANDARD.match(match[0]):
            found.append(Identifier(match[0], kind))
        return "¦" * len(match[0])

    rest = _IDENTIFIER.sub(take, text)
    return found, rest


def letters_of(text: str) -> str:
    """So that a quotation is found whatever its case, spacing, punctuation and emphasis."""
    return _NO_LETTER.sub("", folded(text))


def is_quoted_from(quotation: str, letters: str) -> bool:
    at = 0
    for part in map(letters_of, _LEFT_OUT.split(quotation)):
        at = letters.find(part, at)
        if at < 0:
            return False
    return True


def length_of(quotation: str) -> int:
    """In words, or about that for a script without spaces."""
    return max(len(quotation.split()), sum(ord(each) > 0x2E80 for each in quotation) // 2)
