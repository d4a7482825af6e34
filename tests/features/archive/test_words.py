"""Which query finds which text, in the real index."""

from types import SimpleNamespace

import pytest
from hypothesis import given
from hypothesis import strategies as st

from bot.features.archive.index import Index
from bot.features.archive.index_writing import Update
from bot.features.archive.message import Archived
from bot.features.archive.words import words_of
from bot.slack.archived import Query


def finds(query, text):
    index = Index(":memory:", SimpleNamespace(bot="B0", user="U0"))
    index.create()
    index.apply([Update("C1:19675", {"1700000000.000100": Archived(v=1, text=text).stored()}, True)], "0-1")
    words = words_of(query)
    return bool(
        (words.terms or words.phrases) and index.matches(words, index.counts(words), Query(query, ["C1"]))
    )


@pytest.mark.parametrize(
    ("query", "text", "other"),
    [
        ("Why did the deploys fail?", "deployed, then it was failing", "why did the cat"),
        ("resume", "Résumé", "summary"),
        ("नीति", "नई नीति आई", "नाता और नेता"),
        ("النظام", "تعطل النِّظَام أمس", "تعطل الخادم"),
        ("STRASSE", "Straße", "Gasse"),
        ("ＡＰＩ", "the api", "the app"),
        ("障害", "昨日の決済障害について", "昨日の会議について"),
        ("数据库为什么慢", "主数据库很慢", "午饭吃面"),
        ("ERR_CONN_42", "got err_conn_42 again", "got ERR_CONN_43, 42 times"),
        ("INC-214", "see inc-214.", "INC-188 took 214 s"),
        ("2.41.0", "live: v2.41.0", "v2.40.0 and 41"),
        ("v2.41", "2.41.3 is out", "v2.4"),
        ("pool timeout", "raised PoolTimeout", "raised KeyError"),
        ("PoolTimeout", "the pool had a timeout", "nothing"),
        ("checkout-api", "checkout is slow", "search is slow"),
        ("“pool size” staging", "the pool size is 5", "the size of the staging pool"),
        ("the team's on-call", "which team?", "it's the one on here"),
        ("to be or not to be", "not to be", "whatever"),
        ("R&D", "R&amp;D budget", "amp"),
        ('NEAR(a b) OR "unclosed * ^ text:', "unclosed", "other"),
    ],
)
def test_a_query_finds_its_text_and_not_the_other(query, text, other):
    assert finds(query, text) and not finds(query, other)


@given(
    st.text(
        st.sampled_from("\"'*^:()-+{}_., \0“”「」障éß\u0301ำ½a1") | st.characters(codec="utf-8"), max_size=20
    )
)
def test_no_query_is_a_syntax_error_or_hides_a_word_beside_it(text):
    assert finds(f"walrus {text}", f"walrus {text}")


@pytest.mark.parametrize(
    ("query", "found"),
    [
        ("checkout walrus", {"walrus"}),
        ("checkout timeout walrus", {"walrus", "checkout timeout"}),
        ("checkout", {"checkout", "checkout again", "checkout timeout"}),
        ("checkout narwhal", {"checkout", "checkout again", "checkout timeout"}),
        ("checkout secret", {"checkout", "checkout again", "checkout timeout"}),
    ],
)
def test_one_frequent_word_makes_a_hit_only_if_nothing_else_does(monkeypatch, query, found):
    monkeypatch.setattr("bot.features.archive.full_text.FREQUENT", 3)
    texts = ["checkout", "checkout again", "checkout timeout", "timeout", "timeout again", "walrus"]
    by_time = {f"170000000{number}.000100": text for number, text in enumerate(texts)}
    index = Index(":memory:", SimpleNamespace(bot="B0", user="U0"))
    index.create()
    readable = Update(
        "C1:19675", {ts: Archived(v=1, text=text).stored() for ts, text in by_time.items()}, True
    )
    private = Update("C2:19675", {"1700000009.000100": Archived(v=1, text="secret").stored()}, True)
    index.apply([readable, private], "0-1")
    assert {
        by_time[match.ts]
        for match in index.matches(words_of(query), index.counts(words_of(query)), Query(query, ["C1"]))
    } == found
