"""The manual's table of what a message is, checked against the code for every combination."""

import itertools
import re

from bot.turns.kinds import Open, kind_of
from tests.support.world import ROOT

WORDS = {"stop": "Stop it, please!", "btw": "BTW, how far are you?", "names": "<@U2> look", "other": "try EU"}
# What each phrase of the table means.
SENT_AS = {"The shortcut": {"shortcut"}, "A mention": {"mention"}, "A plain reply": {"reply"}}
SAYS = {"Names someone else": {"names"}, "`stop`": {"stop"}, "Starts with `btw`": {"btw"}}
SITUATIONS = {
    "They have never addressed the bot here": lambda here: not here.has_joined,
    "They have no run, question or approval open": lambda here: not owns_something(here),
    "The bot has worked in this thread. In a DM, work is open": lambda here: (
        owns_something(here) or here.others_work or here.has_earlier_work
    ),
    "Their run is working or queued": lambda here: here.own_run,
    "The bot has asked them a question": lambda here: here.own_question,
    "Any": lambda here: True,
}


def owns_something(here):
    return here.own_run or here.own_question or here.own_approval


def by_the_manual(rows, trigger, words, here):
    for sent_as, says, situation, kind in rows:
        is_sent_so = sent_as == "Any" or trigger in SENT_AS[sent_as]
        if is_sent_so and (says == "Any" or words in SAYS[says]) and SITUATIONS[situation](here):
            return kind.lower()


def test_the_table_and_the_code_agree():
    table = (ROOT / "docs/using.md").read_text().split("## What a message is")[1].split("\n## ")[0]
    rows = re.findall(r"^\| (.+?) \| (.+?) \| (.+?) \| \*\*(.+?)\*\*", table, re.M)
    situations = [Open(*flags) for flags in itertools.product([False, True], repeat=6)]
    seen = set()
    for trigger, words, here in itertools.product(["shortcut", "mention", "reply"], WORDS, situations):
        seen.add(kind := kind_of(trigger, WORDS[words], here))
        assert kind == by_the_manual(rows, trigger, words, here), (trigger, words, here)
    assert seen == {"request", "correction", "answer", "stop", "side question", "talk"}
