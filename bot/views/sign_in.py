"""Asking a person to sign in to an account of theirs, or to allow its use in this thread."""

from bot.store.outbox import Content
from bot.views.blocks import actions, button, link, notice, short
from core.planexec.result import PendingSignIn


def described(wanted: PendingSignIn) -> str:
    return f"*Use your {short(wanted.account, 100)} account*\n{short(wanted.terms, 300)}"


def open_sign_in(wanted: PendingSignIn, asker: str, nonce: str) -> Content:
    ask, go_on = "may I do this?", button("Approve", "approve", nonce, "primary")
    if wanted.link:
        ask = "I need you to sign in, and have sent you a private link."
        go_on = button("Send the link again", "show_write", nonce)
    return notice(f"<@{asker}>, {ask} {described(wanted)}", actions(go_on, button("Deny", "deny", nonce)))


def link_note(wanted: PendingSignIn) -> str:
    return f"{described(wanted)}\n{link(wanted.link, 'Connect')}, and I will go on by myself."
