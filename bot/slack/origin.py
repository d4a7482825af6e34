"""Where a run comes from. Its rights, its limits and its bill all follow from this one value."""

from typing import Any, Literal

from pydantic import BaseModel, ValidationInfo, model_validator

from bot.slack.thread import Thread

# A message in a DM counts as a mention. A reply is a message in a thread that does not name the bot.
Trigger = Literal["mention", "reply", "shortcut"]
# Only what a person types in the conversation can be about work that is open there.
TYPED: tuple[Trigger, ...] = ("mention", "reply")


class Origin(BaseModel, frozen=True):
    user: str  # whom the run acts for
    thread: Thread  # where its answer lands
    trigger: Trigger = "mention"
    ts: str  # of the message that stands for the request in that thread
    text: str  # the request, in Slack's markup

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
