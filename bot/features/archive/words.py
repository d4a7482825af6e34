"""Turning a message into the words that are indexed, and a question into a query for them."""

import re
from collections.abc import Mapping, Sequence
from dataclasses import dataclass, field

import regex

from bot.slack.markup import unescape
from core.words import COMMON, UNSPACED, WORD, folded, spaced

_MOST_TERMS = 24
# These two start with the letter and then look back, which is several times faster over a million messages.
_BEFORE_VERSION = re.compile(r"v(?<!\wv)(?=\d)")
_JOINED = re.compile(r"[A-Z](?<=[a-z]{2}[A-Z])[a-z]")
_CAMEL_JOINT = re.compile(r"(?<=[a-z]{2})(?=[A-Z][a-z])")
_PHRASE = re.compile(r'["“„«「]([^"“”„«»「」]+)["”“»」]')
_COMPOUND = regex.compile(rf"{WORD.pattern}(?:[-_./:@']{WORD.pattern})*")


def _folded(text: str) -> str:
    """SQLite's tokenizer then sees to English endings."""
    return _BEFORE_VERSION.sub("", folded(text))


def indexed(markup: str) -> str:
    text = unescape(markup)
    if _JOINED.search(text):  # so that "pool timeout" finds PoolTimeout
        joined = [word for word in WORD.findall(text) if _JOINED.search(word)]
        text = " ".join([text, *(_CAMEL_JOINT.sub(" ", word) for word in joined)])
    text = _folded(text)
    # The last character of a run starts no pair, and may be a word by itself.
    endings = [] if text.isascii() else [run[-1] for run in UNSPACED.findall(text) if len(run) > 1]
    return " ".join([spaced(text), *endings])


@dataclass(frozen=True)
class Words:
    terms: list[str]  # any of them may match
    phrases: list[str]  # each must
    people: Mapping[str, Sequence[str]] = field(default_factory=dict)  # the ids that a term may stand for

    @property
    def all(self) -> list[str]:
        return [*self.phrases, *self.terms]

    def for_term(self, term: str) -> str:
        """A mention holds only its person's id."""
        ids = self.people.get(term)
        return f"({' OR '.join(map(quoted, [term, *ids]))})" if ids else quoted(term)

    @property
    def match(self) -> str:
        """For FTS5. Only letters and digits get in, and always in quotes, so it cannot be a syntax error."""
        any_term = " OR ".join(map(self.for_term, self.all))
        return " AND ".join([*map(quoted, self.phrases), f"({any_term})"])


def quoted(term: str) -> str:
    parts = WORD.findall(spaced(term))
    is_one_character = len(term) == 1 and UNSPACED.match(term)
    return f'"{" ".join(parts)}"' + ("*" if is_one_character else "")


def words_of(question: str) -> Words:
    phrases = [_folded(each).strip() for each in _PHRASE.findall(question) if WORD.search(_folded(each))]
    rest = _PHRASE.sub(" ", question)
    rest = " ".join([rest, *(_CAMEL_JOINT.sub("-", word) for word in rest.split() if _JOINED.search(word))])
    terms = []
    for word in _COMPOUND.findall(spaced(_folded(rest))):
        word = word if word in COMMON else word.removesuffix("'s")
        parts = WORD.findall(word)
        if word in COMMON or "'" not in word:
            terms.append(word)
        # The parts of "checkout-api" count by themselves, but not those of "2.41.0" or "INC-214".
        if word not in COMMON and len(parts) > 1 and not re.search(r"\d", word):
            terms += [part for part in parts if len(part) > 1]
    telling = [term for term in terms if term not in COMMON]
    return Words(
        list(dict.fromkeys(telling if telling or phrases else terms))[:_MOST_TERMS], phrases[:_MOST_TERMS]
    )
