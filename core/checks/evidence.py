"""What a run has read, as a whole and source by source. Each text is parsed only when a check needs it."""

import re
from collections import defaultdict
from collections.abc import Sequence
from functools import cached_property

from core.checks.figures import Figures, figures_in, spelled_out
from core.checks.wording import Identifier, identifiers_in, is_quoted_from, letters_of
from core.references import NAMED_BLOCK, name_of
from core.text import URL

# How a tool says what the whole of its result is from.
_WHOLE_FROM = re.compile(r'^Source: (?:\[(m\d{7})\]|(\S+))|^<tool_output [^<>]*cite="(m\d{7})"', re.MULTILINE)
_POSTED_AT = re.compile(r"^\[m\d{7}\] \[[^\]]*\]|\(dated [\d-]+", re.MULTILINE)
_CELL_THAT_ENDS_IN_A_DIGIT = re.compile(r"[A-Za-z]-?\d{1,9},(?=\d)")  # as in "Q1,14208"
_LONG, _AROUND, _MOST_PLACES = 20_000, 1000, 300


class Text:
    def __init__(self, text: str) -> None:
        self.text = text

    @cached_property
    def lowered(self) -> str:
        return self.text.lower()

    def has_quotation(self, words: str) -> bool:
        """Of a long text, only the places with one of its longest words are looked at."""
        if len(self.text) < _LONG:
            return is_quoted_from(words, letters_of(self.text))
        longest = sorted(re.findall(r"\w{1,12}", words.lower()), key=len)[-3:]
        places = ([at.start() for at in re.finditer(re.escape(word), self.lowered)] for word in longest)
        starts = min(filter(None, places), key=len, default=list[int]())
        around = (self.lowered[max(start - _AROUND, 0) : start + _AROUND] for start in starts[:_MOST_PLACES])
        return any(is_quoted_from(words, letters_of(each)) for each in around)

    @cached_property
    def identifiers(self) -> list[Identifier]:
        return self._parsed[0]

    @cached_property
    def figures(self) -> Figures:
        found = figures_in(_CELL_THAT_ENDS_IN_A_DIGIT.sub(r"\g<0> ", self._parsed[1]))
        # A decimal at the end of a sentence looks like a German date.
        decimals = [each for date in found.dates for each in figures_in(date.written).numbers]
        return Figures([*found.numbers, *decimals, *spelled_out(self._parsed[1])], found.times, found.dates)

    @cached_property
    def posted(self) -> Figures:
        """When its messages were written."""
        return figures_in(" ".join(_POSTED_AT.findall(self.text)))

    @cached_property
    def _parsed(self) -> tuple[list[Identifier], str]:
        return identifiers_in(re.sub(r"\bm\d{7}\b", "", URL.sub("", _POSTED_AT.sub("", self.text))))


class Evidence:
    def __init__(
        self, results: Sequence[str], given: Sequence[str] = (), asked: str = "", *, is_whole: bool = True
    ) -> None:
        """`results` are the tools', `given` is all else that the writer was told, and `asked` the request.

        Without `is_whole`, something was read that is not at hand, such as a picture.
        """
        self.asked = Text(asked)
        self.has_results = bool(results)
        self.is_whole = is_whole
        self._texts = [*results, *given, asked]
        self._parts: defaultdict[str, list[str]] = defaultdict(list)
        self.wholes: list[str] = []  # the names of the sources that are all of a result, the latest first
        for text in self._texts:
            for block in NAMED_BLOCK.finditer(text):
                self._parts[block[1]].append(block[0])
        for result in results:
            for found in _WHOLE_FROM.finditer(result[:2000]):
                self.wholes.insert(0, name := found[1] or found[3] or name_of(found[2]))
                self._parts[name].append(result)
        self._sources: dict[str, Text] = {}

    @cached_property
    def everything(self) -> Text:
        return Text("\n".join(self._texts))

    def source(self, name: str) -> Text | None:
        """None if its own text is not at hand, as for a message that an earlier turn read."""
        if name in self._parts and name not in self._sources:
            self._sources[name] = Text("\n".join(dict.fromkeys(self._parts[name])))
        return self._sources.get(name)
