"""An automation: an owner, a place, an instruction and a trigger, with what it has done so far."""

from collections.abc import Mapping
from typing import Any, Literal

from pydantic import BaseModel, model_validator

from bot.features.automations.times import Timetable
from bot.slack.markup import to_plain, unescape
from bot.slack.thread import Thread, is_dm
from bot.store.usage import Totals
from core.records import Record
from core.words import find_whole, folded, words_in

LONGEST_INSTRUCTION = 2000

Outcome = Literal[
    "none", "answered", "undone", "silent", "waiting", "stopped", "failed", "skipped", "sent", "in doubt"
]
# Format 1 stored such words in place of the outcome.
_WORDS: dict[Outcome, str] = {
    "none": "has not run",
    "undone": "could not make a change",
    "silent": "had nothing to say",
    "waiting": "asked its owner",
    "stopped": "was stopped",
    "sent": "was sent",
    "in doubt": "may not have been sent",
    "skipped": "was skipped, because ",
}


class Watch(Record):
    containing: str = ""
    reaction: str = ""  # without one, it watches for new messages
    since: float = 0  # when it was made, edited or resumed; catching up goes back no further
    people: dict[str, str] = {}  # the names that `containing` may hold, by id, since a mention has only that

    def matches(self, markup: str, names: Mapping[str, str] = {}) -> bool:
        """All the words must be there, whole, in any order and letter case."""
        text = folded(f"{unescape(markup)}\n{to_plain(markup, {**names, **self.people})}")
        return all(find_whole(word, text) is not None for word in folded(self.containing).split())

    @property
    def in_words(self) -> str:
        words = f" with “{self.containing}”" if self.containing else ""
        if self.reaction:
            return f"When a message{words} gets :{self.reaction}:"
        return f"For each new message{words}"


def emoji_name(reaction: str) -> str:
    """Without its skin tone, and under the name that Slack's events use."""
    name = reaction.strip(": ").partition("::")[0].lower()
    return {"thumbsup": "+1", "thumbsdown": "-1"}.get(name, name)


class Desk(BaseModel):
    """What makes a watch a help desk. Its runs are for each message's writer, and not for its owner."""

    helpers: list[str]  # in Slack's markup: the people and user groups that a question is handed over to
    is_on_trial: bool = False  # only a question's writer is shown the answer


class Firing(BaseModel):
    """A run that was started, and whose outcome is not taken in yet."""

    run_id: str
    thread: Thread
    item_id: str


class Automation(Record):
    id: str
    revision: int = 0  # every change raises it, and is made only to the revision that was read
    owner: str
    owner_name: str
    thread: Thread  # where it was set up, or else the channel that it watches or answers in
    instruction: str
    timetable: Timetable | None = None
    watch: Watch | None = None
    desk: Desk | None = None
    recipient: str = ""  # of a reminder, whose instruction is sent to them word for word
    set_up_in: str = ""  # the channel in which it was asked for; earlier versions did not store that

    sending_since: float = 0  # a reminder is on its way
    due: float = 0
    paused: str = ""  # why
    is_wanted_now: bool = False
    firing: Firing | None = None
    starts: list[float] = []  # of its runs in the last 24 hours
    posted_at: float = 0  # when its latest run had its answer ready
    ended_at: float = 0  # and when that was taken in
    outcome: Outcome = "none"
    skipped_because: str = ""
    failures: int = 0  # in a row
    echoes: int = 0  # runs that an app set off just after the one before, with no other cause between
    last_hit: str = ""  # the timestamp of the latest message that it ran for
    last_said: str = ""
    last_scope: str = ""
    last_thread: str = ""  # the id of the conversation in which it said that
    last_began: float = 0  # the start of the run that said it
    waiting: dict[str, int] = {}  # its runs that wait for its owner, each with its number of calls so far
    spent: Totals = Totals()

    @model_validator(mode="before")
    @classmethod
    def _read_outcome_in_words(cls, stored: Any) -> Any:
        for outcome, words in _WORDS.items():
            if (said := stored.get("outcome", "")).startswith(words):
                return {**stored, "outcome": outcome, "skipped_because": said.removeprefix(words)}
        return stored

    @property
    def outcome_in_words(self) -> str:
        """It completes "Last time it …"."""
        if self.desk and self.starts and self.outcome == "none":  # it does not wait to see how a run ends
            return "took a question"
        words = _WORDS.get(self.outcome, self.outcome)
        return words + self.skipped_because if self.outcome == "skipped" else words

    @property
    def is_on_trial(self) -> bool:
        return self.desk is not None and self.desk.is_on_trial

    @property
    def job(self) -> object:
        """Two automations with the same would do everything twice."""
        if self.watch:
            when: object = set(folded(self.watch.containing).split()), self.watch.reaction
        else:
            when = self.timetable, self.owner, self.recipient
        return self.channel, when, words_in(self.instruction)

    @property
    def starts_a_thread(self) -> bool:
        """Each time that its schedule is due. A one-off goes on where it was set up, if it answers there."""
        return bool(self.timetable and (self.timetable.cron or not (self.thread.ts or is_dm(self.channel))))

    @property
    def reaches_others(self) -> bool:
        """It writes to someone else, or in another channel than it was asked for in."""
        if self.recipient:
            return self.recipient != self.owner
        if self.set_up_in:
            return self.set_up_in != self.channel
        return bool(self.timetable and not self.thread.ts and not is_dm(self.channel))

    @property
    def channel(self) -> str:
        return self.thread.channel

    @property
    def trigger(self) -> Timetable | Watch:
        trigger = self.timetable or self.watch
        assert trigger
        return trigger
