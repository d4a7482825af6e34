"""The copies of an approval that named approvers get in a DM. bot/interactions/approvers.py sends them."""

from pydantic import TypeAdapter

from bot.store import interactions
from bot.store.forms import Form
from bot.store.interactions import Interaction
from bot.store.outbox import Content
from core.records import Record, parse
from core.store.database import Command, Database

SEND, REDRAW = "send_copies", "redraw_copies"
_SECONDS = 86_400  # as long as an interaction is kept


class _Outcome(Record):
    content: Content


_OUTCOME = TypeAdapter(_Outcome)


def key(nonce: str) -> str:
    """By approver: the copy's channel and timestamp, or nothing while it is on its way."""
    return f"sw:form:{nonce}:copies"


def _outcome_key(nonce: str) -> str:
    return f"sw:form:{nonce}:outcome"


def _later(kind: str, form: Form) -> list[Command]:
    origin = form.origin
    return interactions.store(
        Interaction(kind=kind, user=origin.user, thread=origin.thread, value=form.nonce)
    )


def send(form: Form) -> list[Command]:
    return _later(SEND, form) if form.approvers else []


def close(form: Form, record: Content) -> list[Command]:
    """Store this together with the form's end."""
    if not form.approvers:
        return []
    outcome = ("SET", _outcome_key(form.nonce), _Outcome(content=record).model_dump_json(), "EX", _SECONDS)
    return [outcome, *_later(REDRAW, form)]


async def outcome(database: Database, nonce: str) -> Content | None:
    raw = await database.redis.get(_outcome_key(nonce))
    return parse(_OUTCOME, raw).content if raw else None


def let_expire(nonce: str) -> Command:
    return ("EXPIRE", key(nonce), _SECONDS)
