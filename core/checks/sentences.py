"""An answer as sentences, each with what it cites."""

import re
from collections.abc import Iterator
from dataclasses import dataclass

from core.checks.vocabulary import PROPOSING
from core.checks.wording import QUOTATION
from core.references import name_of, names_in
from core.text import URL, urls_in

_CODE_BLOCK = re.compile(r"(?ms)^[ \t>]*(```+|~~~+).*?(?:^[ \t>]*\1|\Z)")
_LINK = re.compile(r"\[([^\[\]\n]{0,600})\]\(((?:[^()\s]|\([^()\s]{0,200}\)){1,2000})\)")
_NAMES = re.compile(r"\[?\bm\d{7}\b\]?")
_MARKER = re.compile(r"^[ \t>]*(?:#{1,6} |[-*+] |\d{1,3}[.)] )?")
# A citation that follows a full stop belongs to the sentence before it.
_END = re.compile(
    r"(?:(?<!\d)(?<!\b\w)(?<!\bca)[.]|(?<=\d\d\d)\.|[!?])\**(?: ?\[m\d{7}\])*"
    r"\s+(?!\[m\d{7}\])(?=[^a-z\d(])|[。।]"
)
_UNBROKEN = re.compile(rf"{_LINK.pattern}|{QUOTATION.pattern}|`[^`\n]*`")


@dataclass(frozen=True)
class Sentence:
    text: str  # without its links
    cites: list[str]  # by name; see core/references.py
    is_block_quote: bool = False


def sentences_of(answer: str) -> Iterator[Sentence]:
    """Without the blocks of code, which the writer may have written itself."""
    lines = [line for line in _CODE_BLOCK.sub("", answer).split("\n") if line.strip(" >")]
    for number, line in enumerate(lines):
        if line.lstrip().startswith(">"):
            # Its source is named in it, or just before or after.
            beside = [each for each in lines[max(number - 1, 0) : number + 2] if each != line]
            if (
                number
                and PROPOSING.search(_plain(lines[number - 1])[:40])
                and not lines[number - 1].startswith(">")
            ):
                beside = []
            cites = _cited_by(line) or [name for each in beside for name in _cited_by(each)]
            yield Sentence(_plain(_MARKER.sub("", line)), cites, is_block_quote=not _cited_by(line))
        else:
            yield from (Sentence(_plain(each), _cited_by(each)) for each in _split(_MARKER.sub("", line)))


def _split(line: str) -> Iterator[str]:
    masked, start = _UNBROKEN.sub(lambda found: "X" * len(found[0]), line), 0
    for end in _END.finditer(masked):
        rest = line[end.end() :]
        if not _LINK.fullmatch(rest.strip("(). ")):  # or else that is only its source
            yield line[start : end.end()]
            start = end.end()
    yield line[start:]


def _cited_by(text: str) -> list[str]:
    return [*names_in(text), *map(name_of, urls_in(_LINK.sub(r"\1 \2 ", text)))]


def _plain(text: str) -> str:
    return URL.sub("", _NAMES.sub("", _LINK.sub(r"\1", text))).replace("**", "")
