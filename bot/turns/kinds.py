"""What a message is, by who wrote it, where, and what is open there. docs/using.md has the same table.

The listener asks, to know where to put a message. A worker asks again when it takes the message up,
because a run may have ended or asked a question in between.
"""

import re
from dataclasses import dataclass
from typing import Literal

from bot.slack.markup import mentions_in
from bot.slack.origin import TYPED, Trigger

Kind = Literal["request", "correction", "answer", "stop", "side question", "talk"]
SIDE_QUESTION = re.compile(r"[\W_]*btw\b\W*(\w.*)", re.IGNORECASE | re.DOTALL)
_STOP = re.compile(
    r"[\W_]*((please|ok|okay|just)\W+)*(stop|cancel|abort)"
    r"(\W+(it|that|this|the|now|please|run|job|work|working|all|everything))*[\W_]*",
    re.IGNORECASE,
)


@dataclass(frozen=True)
class Open:
    """What is open in a conversation, as it concerns one writer."""

    has_joined: bool = True  # they have addressed the bot here before
    own_run: bool = False  # working, or queued
    own_question: bool = False
    own_approval: bool = False
    others_work: bool = False
    has_earlier_work: bool = False  # where others read along; a DM is private as it is


def kind_of(trigger: Trigger, words: str, here: Open) -> Kind:
    """`words` are as typed, without the bot's own name."""
    is_plain_reply = trigger == "reply"
    has_own_work = here.own_run or here.own_question or here.own_approval
    if trigger not in TYPED:
        return "request"
    if is_plain_reply and (not here.has_joined or names_someone(words)):
        return "talk"
    if says_stop(words):
        return "talk" if is_plain_reply and not has_own_work else "stop"
    if SIDE_QUESTION.match(words) and (has_own_work or here.others_work or here.has_earlier_work):
        return "side question"
    if here.own_run:
        return "correction"
    if here.own_question:
        return "answer"
    return "request"


def says_stop(words: str) -> bool:
    return len(words) < 40 and bool(_STOP.fullmatch(words))


def names_someone(words: str) -> bool:
    return bool(mentions_in(words)) or "<!subteam^" in words
