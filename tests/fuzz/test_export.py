"""An export may have been edited, made by another program, or damaged on its way."""

import io
import json
import re

from hypothesis import example
from hypothesis import strategies as st

from bot.config.logs import Scrubber
from bot.config.settings import SetupError
from bot.features.archive.export import Export, open_zip
from bot.features.archive.message import read
from bot.slack.door import Door
from tests.fuzz.fuzzing import damaged, fuzz, json_values, texts, zip_of, zipped
from tests.fuzz.test_slack_content import MESSAGES

TS = "1700000000.000100"


def imported(data):
    """The number of messages that would be stored, with any complaint."""
    door, messages, problems = Door(None, None, Scrubber([])), {}, []
    try:
        export = Export(open_zip(io.BytesIO(data)))
    except SetupError as error:
        return str(error)
    for day, _ in export.days:
        try:
            messages |= export.messages_in(day, lambda entry: {**entry, "text": door.words_of(entry)}, 0)
        except SetupError as error:
            problems.append(str(error))
    for ts, each in messages.items():
        assert re.fullmatch(r"[0-9]{10}\.[0-9]{6}", read(each.stored()).thread or ts)
    return "\n".join([f"Added {len(messages)} message", *problems])


def files_of(entry, channel=None):
    return {
        "channels.json": json.dumps([channel or {}, {"id": "C1", "name": "café"}]),
        "café/2023-11-14.json": json.dumps([entry, {"ts": "1700000001.000000", "text": "good"}]),
    }


def nested(depth):
    block = None
    for _ in range(depth):
        block = {"type": "button", "text": block}
    return [block]


WORDS = st.sampled_from([TS, "", "1", "1x", "\ud83d", "\0", "../a", "tombstone", "١٧٠٠٠٠٠٠٠٠.٠٠٠١٠٠"])
KEYS = st.sampled_from(["type", "text", "elements", "rows", "ts", "name", "mode", "is_share", "fields"])
ANYTHING = WORDS | json_values(WORDS, KEYS)
FIELDS = st.sampled_from(
    [
        *("ts", "thread_ts", "subtype", "text", "user", "bot_id", "bot_profile", "username", "edited"),
        *("blocks", "attachments", "files", "reactions"),
    ]
)
REACTION = st.fixed_dictionaries({"name": WORDS, "count": st.integers()}, optional={"users": ANYTHING})
ENTRIES = st.one_of(
    st.dictionaries(FIELDS, ANYTHING, max_size=2),
    st.fixed_dictionaries({"reactions": st.lists(REACTION, max_size=2)}),
    st.fixed_dictionaries({"blocks": st.integers(0, 400).map(nested)}),
    st.fixed_dictionaries({"text": texts("-----BEGIN ", "PRIVATE KEY-----", "://", "xoxb-", "sk-", *"A:@ ")}),
    MESSAGES,
).map(lambda fields: {"ts": TS, **fields})
CHANNEL = st.fixed_dictionaries({"id": ANYTHING, "name": ANYTHING})


@fuzz(zipped(st.builds(files_of, ENTRIES, CHANNEL)), inputs=60)
@example(zip_of(files_of({"ts": TS, "reactions": [{"name": "\ud83d", "count": 1}]})))
@example(zip_of(files_of({"ts": TS, "thread_ts": "1x", "text": "a"})))
@example(zip_of(files_of({"ts": "١٧٠٠٠٠٠٠٠٠.٠٠٠١٠٠", "thread_ts": TS, "text": "a"})))
def test_an_odd_entry_does_not_stop_the_import_of_the_others(data):
    assert re.match("Added [12] message", imported(data))


@fuzz(damaged(zipped(st.just(files_of({"ts": TS})))), inputs=100)
def test_a_damaged_zip_is_imported_or_explained(data):
    assert re.search("Added|not a whole zip|not an export|was left out|cannot be read", imported(data))
