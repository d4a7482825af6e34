"""The run that a help desk starts for a message."""

from bot.features.automations.automation import Automation, Desk
from bot.slack.ground import of_messages
from bot.slack.origin import Automatic, Origin
from bot.store import inbox
from bot.store.inbox import Item
from core.types import Json

QUESTIONS_A_DAY = 200
SOLVED, HAND_OVER = "desk_solved", "desk_hand_over"
_LATEST_SECONDS = 3600  # after that, its writer has long looked elsewhere
_SITUATION = (
    "The asker posted this in a help channel, and did not name the assistant. An answer is posted only if it "
    "cites a source, so cite one only if it settles the question."
)


def is_a_question_for_a_desk(message: Json) -> bool:
    is_from_a_person = not message.get("bot_id") and message.get("user") not in (None, "USLACKBOT")
    return (
        is_from_a_person
        and message.get("thread_ts", message["ts"]) == message["ts"]
        and bool(message["text"].strip())
    )


def request_to_a_desk(automation: Automation, desk: Desk, message: Json) -> Item:
    ts = message["ts"]
    automatic = Automatic(
        situation=_SITUATION,
        mark="🤖 Automatic answer. No person has checked it.",
        automation=automation.id,
        due=float(ts),
        expires=float(ts) + _LATEST_SECONDS,
        grounds=tuple(of_messages(automation.channel, [message])),
        is_unasked=True,
        is_on_trial=desk.is_on_trial,
        buttons={SOLVED: "That solved it", HAND_OVER: "Ask a person"},
    )
    thread = automation.thread.model_copy(update={"ts": ts})
    origin = Origin(
        user=message["user"],
        thread=thread,
        trigger="helpdesk",
        ts=ts,
        text=message["text"],
        automatic=automatic,
    )
    return Item(id=ts, run_id=inbox.run_id_from(f"{automation.id}/{automation.revision}/{ts}"), origin=origin)
