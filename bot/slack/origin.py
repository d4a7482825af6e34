"""Where a run comes from. Its rights, its limits and its bill all follow from this one value."""

from typing import Any, Literal

from pydantic import BaseModel, ValidationInfo, model_validator

from bot.slack.ground import MESSAGE, Ground
from bot.slack.thread import Thread

# A message in a DM counts as a mention. A reply is a message in a thread that does not name the bot.
Trigger = Literal["mention", "reply", "shortcut", "schedule", "watch", "helpdesk"]
# Only what a person types in the conversation can be about work that is open there.
TYPED: tuple[Trigger, ...] = ("mention", "reply")


_CLOCK_ERROR_SECONDS = 300


class Automatic(BaseModel, frozen=True):
    """What a run needs to know when nobody typed its request. See bot/turns/automatic.py."""

    situation: str  # why it runs now
    mark: str = ""  # mrkdwn, which stands above what it posts
    automation: str = ""  # the id of what started it
    switch: str = "automations"  # the tool set with which an admin switches such runs off
    due: float = 0  # when it should have begun, if that is known
    expires: float = 0  # if no worker has begun it by then, it is not begun
    about: str = ""  # the messages that set it off
    links: tuple[str, ...] = ()
    grounds: tuple[Ground, ...] = ()  # of `about`
    last_said: str = ""
    last_thread: str = ""  # the id of the conversation in which it said that
    last_scope: str = ""  # the history scope with which that was found
    # It answers a message that was not put to the bot: only if it is sure, and nobody else has replied.
    is_unasked: bool = False
    is_on_trial: bool = False  # only that message's writer is shown the answer
    buttons: dict[str, str] = {}  # under its answer: labels by action id. Their value is the run's id


class Origin(BaseModel, frozen=True):
    user: str  # whom the run acts for
    thread: Thread  # where its answer lands
    trigger: Trigger = "mention"
    ts: str  # of the message that stands for the request in that thread
    text: str  # the request, in Slack's markup
    typed: str = ""  # of that, only what its writer typed, without files, previews and forwards
    automatic: Automatic | None = None

    @property
    def before_posts(self) -> str:
        """A timestamp before all that the run posts. An automatic run's own may come from our clock."""
        return f"{float(self.ts) - _CLOCK_ERROR_SECONDS:.6f}" if self.automatic else self.ts

    @property
    def grounds(self) -> list[Ground]:
        """The request's own message, or those that set it off."""
        if self.automatic:
            return list(self.automatic.grounds)
        root = "" if self.thread.ts == self.ts else self.thread.ts
        return [Ground(MESSAGE, self.thread.channel, self.ts, self.user, root)]

    @property
    def metadata(self) -> dict[str, str]:
        """Goes with each of the run's calls, and tells the meter whom to bill."""
        return {"person": self.user, "channel": self.thread.channel}

    @model_validator(mode="before")
    @classmethod
    def _take_thread_from_reader(cls, stored: Any, info: ValidationInfo) -> Any:
        """An origin may be stored without its thread, which the key of its record then tells."""
        if isinstance(stored, dict) and info.context and "thread" not in stored:
            return {**stored, "thread": info.context["thread"]}
        return stored
