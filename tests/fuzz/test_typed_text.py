"""What people and models type: commands, citations and search queries."""

import math
import re
from contextlib import suppress
from types import SimpleNamespace

import pytest
from hypothesis import example

from bot.commands.parsing import BadArgument, Call, parse_limit
from bot.delivery.private import Declined
from bot.features.archive.index import Index
from bot.features.archive.index_writing import Update
from bot.features.archive.message import Archived
from bot.features.archive.words import words_of
from bot.interactions.admin.guidance import _take_place
from bot.slack.archived import Query
from bot.slack.roster import Matches
from bot.store.policy import EVERYWHERE, Limit
from core.references import mentioned_in, name_of, with_links, without_citations
from tests.fuzz.fuzzing import fuzz, run, texts

COMMANDS = texts(
    *("<@U123|ann>", "<#C123|ops>", "<#C123|>", "U1234", "C1234", "@ann", "#ops", "here", "everywhere"),
    *("page", "run", "0123456789ab", "clear", "in", "never ", "&amp;", "&lt;", *' ,;:.<>|&@#*`"“”1٣UC'),
)


async def _nobody(name):
    return Matches([], False, 0, True)


async def _no_channel(name):
    return None


def call_of(text):
    directory = SimpleNamespace(roster=SimpleNamespace(find=_nobody), channel_named=_no_channel)
    return Call(directory, "U0", "C0", text)


@fuzz(COMMANDS, inputs=100)
def test_an_argument_is_taken_from_the_text_or_refused(text):
    for take in (Call.take_person, Call.take_place, _take_place):
        with suppress(BadArgument, Declined):
            id = run(take(call_of(text)))
            assert id in (None, "C0", EVERYWHERE) or (id in text and re.fullmatch(r"\w+", id))
    with suppress(BadArgument):
        assert 0 < call_of(text).take_page() < 1_000_000
    with suppress(BadArgument):
        assert call_of(text).take_run_id() in text.lower()
    assert call_of(text).rest() in text
    call = call_of(text)
    word = call.take()
    assert word in text and len(call.text) <= len(text) - len(word)


@fuzz(texts(*"0159٣.,_ $kmb-e", "000", "usd", "tokens", "million", "/day"), inputs=100)
@example("9" * 400)
@example("$" + "9" * 400)
def test_a_limit_can_be_stored_and_read_again_or_is_refused(text):
    with suppress(BadArgument, Declined):
        limit = parse_limit(text)
        assert 0 <= limit.amount < math.inf
        assert Limit.model_validate_json(limit.model_dump_json()) == limit


LINK = "https://acme.slack.com/archives/C1/p1700000000000100"
NAME = name_of(LINK)
ANSWERS = texts(
    *(NAME, f"[{NAME}]", f"({NAME})", "m1", "[m1]", "m0000000", "m1,", "[words]", "```", "https://", "a.b"),
    *"[]()`,; \n'm1",
)


@fuzz(ANSWERS, inputs=100)
def test_a_citation_becomes_only_a_link_that_was_given(text):
    linked = with_links(text, [LINK], {}, keep_unknown=True)
    assert linked.count(LINK) <= text.count(NAME)
    assert (linked == text) == (LINK not in linked)
    assert len(without_citations(text)) <= len(text)
    assert with_links(text, [], {}, keep_unknown=True) == text
    assert mentioned_in(text, [LINK]) in ([], [LINK] * (NAME in text))
    assert mentioned_in(f"{text} {LINK}.", [LINK]) == [LINK]


@pytest.fixture(scope="module")
def index():
    index = Index(":memory:", SimpleNamespace(bot="B0", user="U0"))
    index.create()
    index.apply(
        [Update("C1:19675", {"1700000000.000100": Archived(v=1, text="walrus").stored()}, True)], "0-1"
    )
    return index


QUERIES = texts(
    *("AND", "OR", "NOT", "NEAR(", "text:", "the", "it's", "PoolTimeout", "v2", '"a" ', "\ud83d"),
    *"\"“”「」'*^:()-+{}_., a障ำﷺ",
)


@fuzz(QUERIES, inputs=100, seconds=3)  # ﷺ becomes 18 characters
def test_sqlite_accepts_every_query_and_only_a_phrase_can_hide_a_match(index, text):
    words = words_of(f"walrus {text}")
    found = index.matches(words, index.counts(words), Query(text, ["C1"]))
    assert found or words.phrases
    if (alone := words_of(text)).terms or alone.phrases:
        assert not index.matches(alone, index.counts(alone), Query(text, ["C1"]))
