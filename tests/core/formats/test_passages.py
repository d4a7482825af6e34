from itertools import pairwise

from hypothesis import given
from hypothesis import strategies as st

from core.formats.passages import line_of, passages_of, title_in

LINES = [
    "# One",
    "## Two",
    "```",
    "Title",
    "=====",
    "",
    "word " * 150,
    "[PDF page 2]",
    "---",
    "é😀 text here",
]


@given(st.lists(st.sampled_from(LINES), max_size=25))
def test_passages_are_in_order_lose_no_prose_and_their_places_can_be_found(lines):
    text = "\n".join(lines)
    passages = passages_of(text)
    assert all(one.end <= other.start for one, other in pairwise(passages))
    assert sum(text[each.start : each.end].count("word") for each in passages) == text.count("word")
    assert all(line_of(text, each.place) for each in passages if each.place)


def test_a_comment_in_code_is_no_heading_and_a_repeated_heading_has_its_own_place():
    text = "# Guide\n## Steps\nDo this first.\n```\n# comment\n```\n## Steps\nDo that afterwards."
    assert [(each.heading, each.place) for each in passages_of(text)] == [
        ("Guide › Steps", "steps"),
        ("Guide › Steps", "steps-1"),
    ]
    assert title_in(text) == "Guide"
