import re

import pytest
from hypothesis import given
from hypothesis import strategies as st

from bot.delivery.stream import safe_draft
from bot.sandbox.slack.block_rules import check_blocks
from bot.slack.origin import Origin
from bot.slack.thread import Thread
from bot.store.forms import Form
from bot.store.runs import Card, Row, RunRecord
from bot.views.answer import markdown_messages
from bot.views.card import card
from bot.views.forms import check_fits, closed_form, open_form
from bot.views.safety import MARKDOWN, make_safe
from bot.views.split import split_markdown
from core.planexec import Answer, Question
from core.text import urls_in

GOOD = "https://ok.example/a_(b)?x=1&y=2"
ORIGIN = Origin(user="U1", thread=Thread.from_id("T:C:1"), ts="1.0", text="")
FRAGMENTS = [
    "[",
    "]",
    "(",
    ")",
    "](",
    "<",
    ">",
    "!",
    "`",
    "```",
    "\n",
    "\n\n",
    " ",
    "    ",
    "\\",
    "|",
    "> ",
    "- ",
    ": ",
    "@",
    "x",
    '"',
]
FRAGMENTS += [
    "here",
    "<!here>",
    "!channel>",
    "<@U1>",
    GOOD,
    "https://evil.example/s",
    "//evil.example",
    "[a]: ",
    "[a]",
    "&#58;",
    "http",
]
HOSTILE = st.lists(st.sampled_from(FRAGMENTS), max_size=25).map("".join)


def live_links(markdown):
    children = [token for block in MARKDOWN.parse(markdown) for token in block.children or []]
    return {
        token.attrs.get("href", token.attrs.get("src"))
        for token in children
        if token.type in ("link_open", "image")
    }


@given(HOSTILE)
def test_no_markdown_can_ping_or_link_elsewhere(text):
    for message in markdown_messages(text, [GOOD]):
        safe = message.blocks[0]["text"]
        assert live_links(safe) <= {GOOD}
        assert not re.search(r"<!(here|channel)|<@U|(?<!\w)@here\b", safe + message.text)
        prose = [
            token.content
            for block in MARKDOWN.parse(safe)
            for token in block.children or []
            if token.type == "text"
        ]
        assert not any("https://evil" in text for text in prose)


@given(HOSTILE)
def test_no_chunking_of_a_stream_can_ping_or_link(text):
    sent = ""
    for end in range(len(text) + 1):
        if (draft := safe_draft(text[:end])).startswith(sent):
            sent = draft
        assert not live_links(sent) and not re.search(r"<[!@]|://|(?<!\w)@here", sent)


@pytest.mark.parametrize(
    ("written", "shown"),
    [
        (f"See [the **page**]({GOOD}), or {GOOD}.", f"See [the **page**]({GOOD}), or <{GOOD}>."),
        (f"<{GOOD}|page>", f"[page]({GOOD})"),
        ("[docs](https://made.up/x)", "docs (`made[.]up/x`)"),
        ("Try made.up/x?q=1 or api.example.com.", "Try `made[.]up/x?q=1` or `api.example.com`."),
        (
            "Edit config.py, v2.41.0 and a/b.txt if a < b > c & d",
            "Edit `config.py`, v2.41.0 and a/b.txt if a < b > c & d",
        ),
        ("Mail ops@acme.com of handlers[name](event)", "Mail ops@acme.com of handlers\\[name](event)"),
        ("[ERROR]: refused", "\\[ERROR]: refused"),
        ("Run:\n\n    curl https://any.where/ @file", "Run:\n\n```\ncurl https://any.where/ @file\n```"),
        (
            "```sh\ncurl https://any.where/ @data <!DOCTYPE\n```",
            "```sh\ncurl https://any.where/ @data <!DOCTYPE\n```",
        ),
        ("Run `curl https://any.where/`", "Run `curl https://any.where/`"),
    ],
)
def test_ordinary_markdown_survives(written, shown):
    assert make_safe(written, [GOOD]) == shown


WORDS = st.lists(st.sampled_from(["alpha", "béta", "x" * 150, "**bold**"]), min_size=1, max_size=12).map(
    " ".join
)
LINES = st.lists(WORDS, min_size=1, max_size=8).map("\n".join)
BLOCKS = (
    LINES
    | LINES.map("```py\n{}\n```".format)
    | WORDS.map("# {}".format)
    | LINES.map(lambda text: "- item\n  ~~~\n  " + text.replace("\n", "\n  ") + "\n  ~~~")
)


@given(st.lists(BLOCKS, max_size=8).map("\n\n".join), st.integers(100, 600))
def test_splitting_loses_nothing_and_leaves_no_fence_open(markdown, limit):
    def letters(text):
        return re.sub(r"```py|```|~~~|\s", "", text)

    parts = split_markdown(markdown, limit)
    assert letters("".join(parts)) == letters(markdown)
    assert all(
        0 < len(part) <= limit and part.count("```") % 2 == part.count("~~~") % 2 == 0 for part in parts
    )


def test_many_headings_do_not_exceed_slacks_block_count():
    assert [part.count("#") for part in split_markdown("\n\n".join(["# h"] * 100))] == [40, 40, 20]


ANY_TEXT = st.builds(
    lambda text, times: text * times,
    st.text("a<&>* \n", min_size=1, max_size=5),
    st.sampled_from([1, 40, 2000]),
)
ROWS = st.builds(Row, phase=st.integers(1, 8), id=st.just("t"), title=ANY_TEXT, line=ANY_TEXT)


@given(
    st.lists(ROWS, max_size=5),
    st.lists(ANY_TEXT, max_size=3),
    ANY_TEXT,
    st.sampled_from(["running", "waiting", "answered", "stopped"]),
)
def test_slack_accepts_every_card(rows, notes, reasoning, status):
    earlier = [row.model_copy(update={"phase": 0}) for row in rows] * 7
    state = Card(reasoning=reasoning, rows=earlier + rows, notes=notes)
    check_blocks(card(RunRecord(id="r", origin=ORIGIN, started=0, status=status, card=state)).blocks)


@given(ANY_TEXT.filter(str.strip), st.integers(2, 100), st.integers(1, 5))
@pytest.mark.long
def test_slack_accepts_every_form_that_the_planner_may_ask(text, option_count, item_count):
    options = [f"{text}{number}{text}" for number in range(option_count)]
    question = Question(
        reason=text,
        items=[{"id": str(n), "text": text, "type": "select", "options": options} for n in range(item_count)],
    )
    form = Form(nonce="n", run_id="r", origin=ORIGIN, subject=question)
    check_blocks(
        closed_form(
            form, "Answered", [Answer(id=str(n), choice=options[0]) for n in range(item_count)]
        ).blocks
    )
    try:
        check_fits(question)
    except ValueError:
        return
    check_blocks(blocks := open_form(form).blocks)
    assert len({option["text"]["text"] for option in blocks[1]["element"]["options"]}) == option_count


@pytest.mark.parametrize(
    "url",
    [
        "https://k.example/pkg/__init__.py",
        "https://k.example/app#/?_g=(time:(from:'2026-03-01',to:now))",
        "https://k.example/v/abc_",
    ],
)
def test_an_awkward_url_stays_whole_and_live(url):
    text = f"见 {url}。或 [this]({url}).\n\n```\nif a<b: pass\n```"
    assert urls_in(text) == [url]
    [message] = markdown_messages(text, [url])
    assert live_links(message.blocks[0]["text"]) == {url} and "a<b" in message.blocks[0]["text"]
