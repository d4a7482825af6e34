"""Holding each sentence of an answer against what it cites, and against all that was read."""

import re
from collections.abc import Iterator, Sequence
from dataclasses import dataclass
from functools import cached_property
from typing import Literal

from core.checks import vocabulary
from core.checks.arithmetic import follows, follows_from_table, is_a_slip_for, is_a_span_between
from core.checks.evidence import Evidence, Text
from core.checks.figures import Date, Figures, Number, Time, figures_in, spelled_out
from core.checks.sentences import Sentence, sentences_of
from core.checks.wording import QUOTATION, Identifier, identifiers_in, length_of, stands_in
from core.text import one_line
from core.words import COMMON

_SHORTEST_CITED, _SHORTEST_UNCITED = 3, 4  # words of a quotation; fewer are mostly a term or a label
_MOST_EARLIER = 6  # figures that a sentence may build on
_OPENS_BRACKETS = re.compile(r"[^\d(),.;]{0,12}\([^\d()]{0,14}")
_SMALL_COUNT = 10
_AFTER_A_STANDARD = re.compile(rf"(?i)\b(?:{vocabulary.STANDARDS})[ /]?$")
_A_FORMULA = re.compile(r"`=[^`]*`")  # for a spreadsheet, whose cells look like identifiers
# The sign of a figure that was worked out, in any language. The writer is told of it.
_AFTER_EQUALS = re.compile(r"[=≈][\s*]*(?:[A-Z]{1,3}[$ ]|[^\w\s])?\s?$")


@dataclass(frozen=True)
class Miss:
    kind: Literal["quotation", "identifier", "figure"]
    written: str
    cites: tuple[str, ...] = ()  # empty if it is nowhere in what was read


@dataclass(frozen=True)
class Checked:
    misses: list[Miss]
    also_from: list[str]  # the names of the files, tables and results that uncited sentences rest on


def check(answer: str, evidence: Evidence) -> Checked:
    sentences = list(sentences_of(answer))
    all_cited = [text for each in sentences for name in each.cites if (text := evidence.source(name))]
    misses: list[Miss] = []
    also_from: list[str] = []
    earlier = Figures([], [], [])
    for sentence in sentences:
        held = _Held(sentence, evidence, list(dict.fromkeys(all_cited)), earlier)
        if held.can_be_checked:
            misses += [*held.quotations(), *held.identifiers(), *(held.figures() if sentence.cites else ())]
        also_from += [] if sentence.cites else held.whole_sources()
        earlier = Figures([*earlier.numbers, *held.stated.numbers], [*earlier.times, *held.stated.times], [])
    return Checked(list(dict.fromkeys(misses)), list(dict.fromkeys(also_from)))


class _Held:
    def __init__(
        self, sentence: Sentence, evidence: Evidence, all_cited: list[Text], earlier: Figures
    ) -> None:
        self._sentence = sentence
        self._evidence = evidence
        self._all_cited = all_cited
        self._earlier = earlier
        sources = [evidence.source(name) for name in sentence.cites]
        self._has_sources = bool(sources) and all(sources)
        self._sources = list(filter(None, sources)) if self._has_sources else [evidence.everything]
        # With nothing cited and no tool used, it speaks from general knowledge.
        self.can_be_checked = self._has_sources or (
            evidence.is_whole and bool(sources or evidence.has_results)
        )
        self._named, self._rest = identifiers_in(_A_FORMULA.sub("", sentence.text))
        self.stated = figures_in(re.sub(r"`[^`]*[a-z] [^`]*`", lambda code: "¦" * len(code[0]), self._rest))

    def _miss(self, kind: Literal["quotation", "identifier", "figure"], written: str) -> Miss:
        return Miss(kind, one_line(written, 120), tuple(self._sentence.cites) if self._has_sources else ())

    def quotations(self) -> Iterator[Miss]:
        sentence = self._sentence
        text = re.sub(r"`[^`]*`", lambda code: code[0].replace('"', " "), sentence.text)
        found = [(each.start(), each[each.lastindex or 0]) for each in QUOTATION.finditer(text)]
        if not found and sentence.is_block_quote and sentence.cites and not text.startswith(("—", "–", "-")):
            found = [(0, text)]
        for start, words in found:
            if length_of(words) < (_SHORTEST_CITED if sentence.cites else _SHORTEST_UNCITED):
                continue
            if not sentence.cites and (
                sentence.is_block_quote or vocabulary.PROPOSING.search(text[max(start - 30, 0) : start])
            ):
                continue
            if not any(each.has_quotation(words) for each in [*self._sources, self._evidence.asked]):
                yield self._miss("quotation", words)

    def identifiers(self) -> Iterator[Miss]:
        for each in self._named:
            if any(each.is_in(source.lowered) for source in self._sources):
                continue
            if each.is_in(self._evidence.everything.lowered):
                # It names the subject, unless the cited source has another in its place.
                is_wrong = self._has_rival(each) and not each.is_in(self._evidence.asked.lowered)
            elif each.kind == "symbol":  # which the writer may have made up for its own code
                is_wrong = self._has_sources
            elif each.kind in ("version", "name"):  # which may be general knowledge
                is_wrong = self._has_rival(each)
            else:
                is_wrong = True
            if is_wrong:
                yield self._miss("identifier", each.written)

    def _has_rival(self, wanted: Identifier) -> bool:
        lowered = self._sentence.text.lower()
        if not self._has_sources:
            start = re.match(r"v?(\d+\.|[A-Z]+_|E[A-Z]{3})", wanted.written)
            text = self._sources[0].text
            return bool(start and stands_in(text, start[1], not_after=[r"[\d.]"], not_before=r"\W|$"))
        others = (each for source in self._sources for each in source.identifiers)
        return any(each.family == wanted.family and not each.is_in(lowered) for each in others)

    def figures(self) -> Iterator[Miss]:
        wrong: list[Number | Time | Date] = [
            *self._unconfirmed_numbers(),
            *(each for each in spelled_out(self._rest) if self._contradicts(each)),
            *(each for each in self.stated.times if not self._has_time(each) and not self._is_a_result(each)),
            *(each for each in self.stated.dates if not self._has_date(each) and not self._is_a_result(each)),
        ]
        return (self._miss("figure", each.written) for each in wrong)

    def _is_a_result(self, moment: Time | Date) -> bool:
        return bool(_AFTER_EQUALS.search(self._rest.partition(moment.written)[0]))

    def _contradicts(self, spelled: Number) -> bool:
        """A number in words is often a manner of speaking, so it is wrong only beside another of its unit."""
        if spelled.readings[0][0] < 2 or spelled.unit in COMMON or not spelled.unit:
            return False
        rivals = [
            each
            for each in self._theirs
            if each.unit == spelled.unit and not any(x.fits(each) for x in self.stated.numbers)
        ]
        return (
            bool(rivals)
            and not any(map(spelled.fits, [*self._theirs, *self._evidence.asked.figures.numbers]))
            and not vocabulary.WORKED_OUT.search(self._sentence.text)
        )

    def _unconfirmed_numbers(self) -> list[Number]:
        """One that is confirmed may be an operand of the next."""
        stated = [each for each in self.stated.numbers if each.written]
        open_ones = [each for each in stated if not self._is_given(each)]
        while passed := [
            each for each in open_ones if self._is_derived(each, [x for x in stated if x not in open_ones])
        ]:
            open_ones = [each for each in open_ones if each not in passed]
        is_said_to_be = vocabulary.WORKED_OUT.search(self._sentence.text)
        # Of figures that are said to be worked out, the operands are still checked.
        return [
            each
            for each in open_ones
            if not is_said_to_be or self._has_a_rival(each) or self._is_a_slip(each)
        ]

    def _is_given(self, number: Number) -> bool:
        if any(map(number.fits, [*self._theirs, *self._evidence.asked.figures.numbers])):
            return True
        before = self._rest[: number.start]
        if _AFTER_A_STANDARD.search(before) or _AFTER_EQUALS.search(before):
            return True
        return self._is_of_a_moment(number)

    def _is_derived(self, number: Number, confirmed: Sequence[Number]) -> bool:
        if self._is_a_slip(number):
            return False
        if any(follows_from_table(number, each.text) for each in self._all_cited):
            return True
        stated = [*confirmed, *self._earlier.numbers[-_MOST_EARLIER:]]
        asked = self._evidence.asked.figures.numbers
        nearest = sorted(confirmed, key=lambda each: abs(each.start - number.start))
        just_before = [each for each in nearest if each.start < number.start][:2]
        if any(follows(number, each) for each in (just_before, confirmed, stated, [*confirmed, *asked])):
            return True
        # With a rival in the source, only what the answer itself states can explain it.
        few = self._theirs if self._has_sources and not (number.unit and self._has_a_rival(number)) else []
        if follows(number, [*confirmed, *few]) or follows(number, [*stated, *few]):
            return True
        times = [each for source in self._sources for each in [*source.figures.times, *source.posted.times]]
        if is_a_span_between(number, [*self.stated.times, *self._earlier.times[-2:], *times]):
            return True
        if any(self._is_the_same_in_brackets(number, each) for each in confirmed):
            return True
        return not self._has_a_rival(number) and self._is_from_elsewhere(number, confirmed)

    def _is_the_same_in_brackets(self, number: Number, other: Number) -> bool:
        """In a unit that is not known here, as in "650 kg (1,433 lb)"."""
        first, second = sorted((number, other), key=lambda each: each.start)
        between = self._rest[first.start + len(first.written) : second.start]
        units = [
            re.match(r"\s?([^\s\d()]+)", self._rest[each.start + len(each.written) :])
            for each in (first, second)
        ]
        are_other_units = all(units) and len({each[1] for each in units if each}) == 2
        return are_other_units and not number.is_a_share and bool(_OPENS_BRACKETS.fullmatch(between))

    @cached_property
    def _theirs(self) -> list[Number]:
        return [each for source in self._sources for each in source.figures.numbers]

    @cached_property
    def _unused(self) -> list[Number]:
        stated = [*self.stated.numbers, *self._earlier.numbers]
        return [each for each in self._theirs if each.written and not any(one.fits(each) for one in stated)]

    def _is_a_slip(self, number: Number) -> bool:
        return any(is_a_slip_for(number, each) for each in self._unused)

    def _has_a_rival(self, number: Number) -> bool:
        """The source has a figure that the answer does not, and that it may have meant."""
        return any(
            each.unit == number.unit and number.value / 3 <= each.value <= number.value * 3
            for each in self._unused
        )

    def _is_from_elsewhere(self, number: Number, confirmed: Sequence[Number]) -> bool:
        """The sentence's citation may be for another of its figures, or it may count its sources."""
        has_used_all = not self._unused
        if any(number.fits(each) for source in self._all_cited for each in source.figures.numbers):
            return bool(confirmed) or has_used_all
        text = self._evidence.everything.text
        if confirmed and stands_in(
            text, number.written, not_after=[r"[\w:.,-]"], not_before=r"[\w:]|[.,-]\d"
        ):
            return True
        is_a_count = number.value == len(self._sentence.cites) > 1 or (
            number.value <= _SMALL_COUNT and has_used_all
        )
        return is_a_count and number.written.isdigit()

    def _is_of_a_moment(self, number: Number) -> bool:
        """A year, an hour as the French write it, or part of a date in a form that is not known here."""
        value, sources = number.readings[0][0], [*self._sources, self._evidence.asked]
        if re.fullmatch(r"(19|20)\d\d", number.written):
            return any(number.written in each.text for each in sources)
        if number.unit == "h" and value.is_integer():
            return self._has_time(Time("", (int(value) * 60,)))
        written = [each for source in sources for date in source.figures.dates for each in date.readings]
        posted = [each for source in sources for date in source.posted.dates for each in date.readings]
        is_a_part = any(value in each for each in [*written, *posted])
        return number.written.isdigit() and (
            any(value == day for _, day in written) or (is_a_part and not self._has_a_rival(number))
        )

    def _has_time(self, time: Time) -> bool:
        sources = [*self._sources, self._evidence.asked]
        theirs = [each for source in sources for each in [*source.figures.times, *source.posted.times]]
        elsewhere = bool(time.zone or vocabulary.ANOTHER_ZONE.search(self._sentence.text))
        if any(
            time.fits(each, may_be_elsewhere=elsewhere or bool(each.zone and each.zone != self._zone))
            for each in theirs
        ):
            return True
        hours = [Number("", ((each / 60 % 12, 0),)) for each in time.minutes]  # as for "at nine"
        spelled = [
            each for source in sources for each in source.figures.numbers if not each.written[:1].isdigit()
        ]
        is_spelled = any(hour.fits(each) for hour in hours for each in spelled)
        return is_spelled or bool(vocabulary.WORKED_OUT.search(self._sentence.text))

    @property
    def _zone(self) -> str:
        """The asker's, in which the times of messages are given."""
        return next((each.zone for source in self._sources for each in source.posted.times), "utc")

    def _has_date(self, date: Date) -> bool:
        """It may be worked out from "tomorrow" or "on Friday", so it is wrong only beside another date."""
        written = [each for source in self._sources for each in source.figures.dates]
        posted = [each for source in self._sources for each in source.posted.dates]
        if any(
            date.readings & each.readings for each in [*written, *posted, *self._evidence.asked.figures.dates]
        ):
            return True
        unused = [each for each in written if not any(each.readings & x.readings for x in self.stated.dates)]
        ends = {
            (month, int(day))
            for each in written
            for month, _ in each.readings
            for source in self._sources
            for day in re.findall(rf"{re.escape(each.written)} ?[–-] ?(\d\d?)\b", source.text)
        }
        if date.readings & ends:  # of a range such as "May 14-17"
            return True
        if unused:
            return bool(vocabulary.WORKED_OUT.search(self._sentence.text))
        days = [30.5 * month + day for each in posted for month, day in each.readings]
        is_near = any(abs(30.5 * month + day - other) <= 14 for month, day in date.readings for other in days)
        return not posted or (
            is_near and any(vocabulary.A_DAY_IN_WORDS.search(each.text) for each in self._sources)
        )

    def whole_sources(self) -> list[str]:
        """The latest file, table or result that has each of its figures and identifiers."""
        wholes = [(name, text) for name in self._evidence.wholes if (text := self._evidence.source(name))]
        found = [
            next((name for name, text in wholes if each.is_in(text.lowered)), "") for each in self._named
        ]
        for number in self.stated.numbers:
            found.append(
                next((name for name, text in wholes if any(map(number.fits, text.figures.numbers))), "")
            )
        return list(filter(None, found))
