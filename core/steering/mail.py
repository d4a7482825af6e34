"""Bounded first-in first-out mailboxes, as plain data so that they are saved with the run."""

from typing import Literal

from pydantic import BaseModel

MAILBOX_SIZE = 16
LONGEST_MAIL = 4000
PERSON = "the person"

MailKind = Literal["info", "context_update", "cancel"]


class Mail(BaseModel, frozen=True):
    id: str
    sender: str
    kind: MailKind
    text: str
    origin: str  # the call or the correction that sent it; a replayed call sends nothing new


class Mailbox(BaseModel):
    mail: list[Mail] = []
    read: int = 0

    @property
    def unread(self) -> list[Mail]:
        return self.mail[self.read :]

    @property
    def is_full(self) -> bool:
        return len(self.unread) >= MAILBOX_SIZE
