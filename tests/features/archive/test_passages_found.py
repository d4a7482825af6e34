"""What a document says is in a passage, under its own heading and place."""

import pytest

from core.formats.passages import line_of, passages_of, title_in


def place_of(words, text):
    [found] = [each for each in passages_of(text) if words in text[each.start : each.end]]
    return found.heading, found.place


def test_a_short_answer_and_a_heading_that_stands_alone_are_kept():
    text = "# Rules\n\n## Per diem\n\n55\n\n## Closed on 24 December\n\n## Pets\n\nNo.\n\n## Ask Anna"
    assert place_of("55", text) == ("Rules › Per diem", "per-diem")
    assert all(place_of(each, text) for each in ("24 December", "No.", "Ask Anna"))
    assert len(passages_of(text)) == 4


@pytest.mark.parametrize("code", ["```make deploy```", "````md\n```\n# Sample\n```\n````"])
def test_the_heading_after_code_is_the_right_one(code):
    text = f"# Guide\n## Deploy\n{code}\n## Roll back\nPress the red button."
    assert place_of("red button", text) == ("Guide › Roll back", "roll-back")


@pytest.mark.parametrize("anchor", [" {#food}", "[¶](https://docs.example/travel#food)", " [#](#food)"])
def test_a_heading_that_names_its_anchor_is_cited_by_it(anchor):
    text = f"# Travel\n\nBook early.\n\n## Meals{anchor}\n\nThe per diem is 55."
    assert place_of("55", text) == ("Travel › Meals", "food")
    assert line_of(text, "food") == 5


def test_asciidoc_has_its_own_headings():
    text = "= Guide\n\n== Deploy\n\n[source,sh]\n----\nmake deploy\n----\n\nThen wait an hour.\n"
    assert title_in(text) == "Guide"
    assert place_of("an hour", text)[0] == "Guide › Deploy"
