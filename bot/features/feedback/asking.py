"""The dialog that follows Not helpful."""

import time
from collections.abc import Awaitable, Callable
from contextlib import suppress
from dataclasses import dataclass

from bot.commands.lists import open_dialog
from bot.delivery.private import Declined, tell_privately
from bot.features.feedback import store
from bot.features.feedback.store import Dislike
from bot.slack.client import Slack, SlackError
from bot.slack.thread import Thread
from bot.store.interactions import Interaction
from bot.store.outbox import Content
from bot.store.runs import RunRecord
from bot.views.blocks import context, dialog, plain, short, text_input, typed_into
from core.store.database import Database
from core.tools import ToolError
from core.types import Json

SAVE = "feedback_save"
_REASON, _RIGHT, _SHOW = "reason", "right_answer", "show"
# It takes a person, a conversation, a message and a fact, and returns a block that says what was kept.
Teach = Callable[[str, Thread, str, str], Awaitable[Json]]


@dataclass(frozen=True)
class Asking:
    slack: Slack
    database: Database
    teach: Teach | None

    async def ask_why(self, run: RunRecord, click: Interaction) -> None:
        dislike = Dislike(
            run_id=run.id,
            user=click.user,
            asker=run.origin.user,
            thread=run.thread,
            ts=click.ts,
            at=time.time(),
        )
        if not await store.get(self.database, dislike.id):
            await store.put(self.database, dislike)
        fields = [
            text_input(_REASON, "What was wrong? Admins will read this.", multiline=True, max_length=500)
        ]
        if self.teach:
            fields.append(text_input(_RIGHT, "If you know the right answer", multiline=True, max_length=500))
            fields.append(
                context("Write it as a whole sentence. I will remember it as a fact, in your name.")
            )
        if click.user == run.origin.user:
            fields.append(_whether_to_show())
        with suppress(SlackError):  # it is optional, and Slack gives it only three seconds
            opened_by = click.model_copy(update={"value": dislike.id})
            await open_dialog(self.slack, click, dialog(SAVE, "Not helpful", opened_by, *fields))

    async def save(self, saved: Interaction) -> None:
        if (dislike := await store.get(self.database, saved.value)) is None or dislike.user != saved.user:
            raise Declined("I no longer have that answer.")
        chosen = ((saved.state.get(_SHOW) or {}).get("input") or {}).get("selected_option") or {}
        dislike.reason = typed_into(saved.state, _REASON)
        dislike.shows_question = chosen.get("value") == "yes" and dislike.user == dislike.asker
        await store.put(self.database, dislike)
        if self.teach and (right := typed_into(saved.state, _RIGHT)):
            try:
                kept = await self.teach(saved.user, dislike.thread, dislike.ts, right)
            except ToolError as error:
                raise Declined(f"{_RIGHT}: {short(str(error), 300)}") from None
            place = dislike.thread.place_for_note(dislike.ts)
            await tell_privately(self.slack, place, saved.user, Content(text="Remembered.", blocks=[kept]))


def _whether_to_show() -> Json:
    options = [{"text": plain(label), "value": label.lower()} for label in ("Yes", "No")]
    return {
        "type": "input",
        "block_id": _SHOW,
        "label": plain("If this is a DM or a private channel, may admins read your question?"),
        "element": {"type": "static_select", "action_id": "input", "options": options},
        "optional": True,
    }
