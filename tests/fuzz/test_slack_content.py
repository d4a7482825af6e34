"""Messages in the shapes that Slack sends, with any optional field missing or null."""

from hypothesis import strategies as st

from bot.features.archive.words import indexed
from bot.slack.block_text import block_lines
from bot.slack.content import content_of
from bot.slack.markup import escape, mentions_in, to_plain
from tests.fuzz.fuzzing import fuzz, texts

MARKUP = texts("<@U1>", "<@U", "<#C1|", "<!here", "<https://a.b|", "&lt;", "&amp;", "aaBb", *"<>|&@#!: \na障")
WORDS = st.sampled_from(["", "a", "a|b", "two\nlines", "<@U1> &amp; “障”"])
NUMBERS = st.integers(0, 20)


def some(kind=None, **fields):
    optional = {name: value | st.none() for name, value in fields.items()}
    return st.fixed_dictionaries({"type": st.sampled_from(kind.split())} if kind else {}, optional=optional)


def few(items):
    return st.lists(items, max_size=2)


TEXT = some("mrkdwn plain_text raw_text markdown", text=WORDS)
INLINE = st.one_of(
    some("text link", text=WORDS, url=WORDS, style=some(strike=st.booleans(), code=st.booleans())),
    some("user channel emoji broadcast unheard_of", channel_id=WORDS, name=WORDS, range=WORDS, value=WORDS),
)
PARAGRAPH = some("rich_text_section rich_text_quote rich_text_preformatted", elements=few(INLINE))
LIST = some(
    "rich_text_list", elements=few(PARAGRAPH), indent=NUMBERS, offset=NUMBERS, style=st.just("ordered")
)
RICH_TEXT = some("rich_text", elements=few(PARAGRAPH | LIST))
OPTION = some(text=TEXT, value=WORDS)
CONTROL = some("button checkboxes static_select", text=TEXT, options=few(OPTION), initial_option=OPTION)
POINTS = few(some(label=WORDS, value=NUMBERS))
CHART = some(series=few(some(name=WORDS, data=POINTS)), segments=POINTS, axis_config=some(x_label=WORDS))
BLOCKS = few(
    st.one_of(
        RICH_TEXT,
        some("section actions unheard_of", text=TEXT, fields=few(TEXT), elements=few(CONTROL)),
        some("table", caption=WORDS, rows=few(few(st.none() | TEXT | RICH_TEXT))),
        some("data_visualization", title=WORDS, chart=CHART),
    )
)
FILES = few(
    st.sampled_from([{"mode": "tombstone"}, {"mode": "hidden_by_limit"}])
    | some(
        name=WORDS,
        title=WORDS,
        preview=WORDS,
        filetype=st.just("email"),
        to=few(some(address=WORDS)),
        attachments=few(some(filename=WORDS)),
        transcription=some(preview=some(content=WORDS)),
    )
)
ATTACHMENT = st.deferred(
    lambda: (
        some(title=WORDS, from_url=WORDS, fallback=WORDS, fields=few(some(title=WORDS, value=NUMBERS)))
        | some(
            is_share=st.just(True),
            text=WORDS,
            files=FILES,
            message_blocks=few(some(message=some(blocks=BLOCKS))),
            attachments=few(ATTACHMENT),
        )
    )
)
MESSAGES = some(text=WORDS, bot_id=st.just("B1"), blocks=BLOCKS, attachments=few(ATTACHMENT), files=FILES)


@fuzz(MESSAGES, inputs=80)
def test_a_message_keeps_its_text_and_names_each_file(message):
    content = content_of(message)
    assert set((message.get("text") or "").split()) <= set(content.split())
    assert content.count("[file ") + content.count("[a file ") >= len(message.get("files") or [])


@fuzz(MARKUP, st.integers(0, 3000), inputs=40)
def test_the_words_of_a_table_are_found_at_any_depth(text, depth):
    block = {"type": "table", "rows": [[{"type": "raw_text", "text": text}, None]]}
    for _ in range(depth):
        block = {"type": "unheard_of", "elements": [block]}
    [row] = block_lines(block)
    assert row == "| " + " ".join(escape(text).split()).replace("|", "\\|") + " |  |"


@fuzz(MARKUP, inputs=100)
def test_escaped_text_comes_back_as_it_was_and_mentions_nobody(text):
    assert to_plain(escape(text), {}) == text and not mentions_in(escape(text))
    assert to_plain(f"{text} <@U9>", {"U9": "Ann"}).endswith(" @Ann")
    assert "walrus" in indexed(f"{text} Walrus").split()
