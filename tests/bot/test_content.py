"""Whatever a person can see in a message, the model can read."""

import pytest

from bot.slack.content import content_of
from bot.slack.markup import to_plain


def read(**message):
    return to_plain(content_of(message), {"U1": "oncall"})


def text(words, **style):
    return {"type": "text", "text": words, "style": style}


def section(*elements, kind="section"):
    return {"type": f"rich_text_{kind}", "elements": [text(e) if isinstance(e, str) else e for e in elements]}


def rich(*elements):
    return {"type": "rich_text", "elements": list(elements)}


def raw(words):
    return {"type": "raw_text", "text": words}


def plain(words):
    return {"type": "plain_text", "text": words}


@pytest.mark.parametrize("empty", [None, raw(""), {"type": "raw_text"}, rich(section())])
@pytest.mark.parametrize("pasted", [False, True])
def test_a_table_keeps_its_rows_columns_and_empty_cells(empty, pasted):
    rows = [
        [rich(section("Name")), raw("Paid"), raw("Owed")],
        [raw("Ann"), {"type": "raw_number", "value": 100}, empty],
        [raw("Bob | <b>"), empty, {"type": "raw_number", "value": 0}],
    ]
    blocks = [{"type": "table", "rows": rows, "column_settings": [{"align": "left"}]}]
    where = (
        {"attachments": [{"blocks": blocks, "fallback": "[no preview]"}]} if pasted else {"blocks": blocks}
    )
    assert read(text="Look:", **where).split("\n") == [
        "Look:",
        "| Name | Paid | Owed |",
        "| Ann | 100 |  |",
        "| Bob \\| <b> |  | 0 |",
    ]


def test_a_shared_message_is_quoted_with_its_author_table_and_files():
    original = [rich(section("it is down")), {"type": "table", "rows": [[raw("EU"), raw("down")]]}]
    shared = {
        "is_share": True,
        "author_name": "support",
        "channel_id": "C1",
        "from_url": "https://a.example/archives/C1/p1",
        "text": "it is down",
        "message_blocks": [{"message": {"blocks": original}}],
        "files": [{"id": "F1", "name": "a.log", "size": 3}],
    }
    assert read(text="see this", attachments=[shared]).split("\n") == [
        "see this",
        "[shared message from support in <#C1> (https://a.example/archives/C1/p1)]",
        "> it is down",
        "> | EU | down |",
        "> [file F1: a.log, 3 bytes]",
    ]


def test_an_apps_rich_text_keeps_its_structure():
    steps = {"type": "rich_text_list", "style": "ordered", "offset": 1, "elements": [section("drain")]}
    inner = {"type": "rich_text_list", "style": "bullet", "indent": 1, "elements": [section("EU first")]}
    inline = section(
        text("Friday", strike=True),
        " <Monday> ",
        {"type": "user", "user_id": "U1"},
        {"type": "emoji", "name": "fire"},
        {"type": "date", "timestamp": 1, "fallback": " 3 March "},
        {"type": "canvas", "file_id": "F2", "label": "Runbook"},
        {"type": "message_mention", "channel_id": "C1", "url": "https://a.example/p1", "text": " there"},
    )
    body = rich(inline, steps, inner, section("a\nb", kind="quote"), section("x < y", kind="preformatted"))
    assert read(bot_id="B1", blocks=[body]).split("\n") == [
        "~Friday~ <Monday> @oncall:fire: 3 March [file F2: Runbook, linked] there (https://a.example/p1)",
        *("2. drain", "  • EU first", "> a", "> b", "```", "x < y", "```"),
    ]


CHART = {"type": "line", "series": [{"name": "p99", "data": [{"label": "Mon", "value": 0}]}]}
OPTIONS = [{"text": plain("Drained"), "value": "a"}, {"text": plain("Told"), "value": "b"}]
SEEN = {
    "chart": (
        {"type": "data_visualization", "title": "Latency", "chart": CHART},
        "Chart: Latency\np99: Mon = 0",
    ),
    "card": ({"type": "carousel", "elements": [{"type": "card", "body": plain("Body")}]}, "Body"),
    "container": ({"type": "container", "child_blocks": [{"type": "alert", "text": plain("Hot")}]}, "Hot"),
    "plan": ({"type": "plan", "tasks": [{"title": "Roll back", "status": "error"}]}, "Roll back\nerror"),
    "data table": ({"type": "data_table", "caption": "Sums", "rows": [[raw("a"), None]]}, "Sums\n| a |  |"),
    "ticked": (
        {"type": "checkboxes", "options": OPTIONS, "initial_options": OPTIONS[:1]},
        "[x] Drained\n[ ] Told",
    ),
    "menu": ({"type": "static_select", "options": OPTIONS, "initial_option": OPTIONS[1]}, "Told"),
    "button": ({"type": "button", "text": plain("Ack"), "value": "machinery"}, "[button: Ack]"),
    "unknown": ({"type": "next_year", "parts": [{"heading": plain("New")}]}, "New"),
}


@pytest.mark.parametrize("name", SEEN)
def test_each_kind_of_block_gives_what_it_shows(name):
    assert read(bot_id="B1", blocks=[SEEN[name][0]]) == SEEN[name][1]


def test_attachments_emails_clips_and_missing_files():
    fields = [{"title": "Region", "value": "EU"}, {"title": "Errors", "value": 0}]
    assert (
        read(attachments=[{"fields": fields}, {"fallback": "only this"}])
        == "Region: EU\nErrors: 0\nonly this"
    )
    email = {
        "filetype": "email",
        "subject": "Late",
        "from": [{"address": "a@b.example"}],
        "plain_text": "Sorry",
    }
    assert "From: a@b.example Subject: Late, beginning: Sorry" in read(files=[email])
    assert "transcript begins: Hello" in read(files=[{"transcription": {"preview": {"content": "Hello"}}}])
    assert "it was deleted" in read(files=[{"id": "F1", "mode": "tombstone"}])


def test_content_is_found_at_any_depth_and_only_once():
    deep = section("see")
    for _ in range(3000):
        deep = {"type": "rich_text_list", "elements": [deep]}
    assert read(bot_id="B1", text="", blocks=[rich(deep)]) == "• see"
    assert read(text="a &lt;b&gt;", blocks=[rich(section("a <b>"))]) == "a <b>"
