"""A private run: one that has read something that a guest in its channel may not."""

from bot.store.outbox import Content
from bot.store.runs import RunRecord
from bot.views.blocks import actions, button, context, notice, short
from core.types import Json

WHY = "a guest here may not see all that I read for it"
# Slack does not say in which thread a private note was clicked, so each button's value does.
IN_THREAD = " in:"


def in_its_place(run: RunRecord) -> Content:
    """What the thread sees. A private note is gone after a reload, so the button sends it again."""
    asker = f"<@{run.origin.user}>"
    what = {
        "answered": f"I have answered {asker} privately",
        "waiting": f"{asker}, I am waiting for you. I have asked privately",
        "stopped": f"This was stopped. The rest is for {asker} alone",
    }.get(run.status, f"I couldn't finish this. I have told {asker} more privately")
    return notice(f"{what}, because {WHY}.", actions(button("Show it to me", "show_privately", run.id)))


def for_the_asker(run: RunRecord) -> list[Content]:
    notes = [
        Content(
            text=post.content.text,
            blocks=[_for_a_note(each, run) for each in post.content.blocks if _fits(each)],
        )
        for post in run.held
        if not post.attachment
    ]
    if any(post.kind == "form" for post in run.held):
        return notes
    names = ", ".join(short(post.attachment.name, 100) for post in run.held if post.attachment)
    why = (
        "I am on trial in this channel" if run.origin.automatic and run.origin.automatic.is_on_trial else WHY
    )
    where = "under your message" if run.is_unasked else "here"
    hint = f"Only you see this, because {why}. *Share* posts it {where}{f', with {names}' if names else ''}."
    share = _for_a_note(actions(button("Share", "show_answer", run.id, "primary")), run)
    return [*notes[:-1], Content(text=notes[-1].text, blocks=[*notes[-1].blocks, context(hint), share])]


def _fits(block: Json) -> bool:
    return bool(block["type"] != "context_actions")


def _for_a_note(block: Json, run: RunRecord) -> Json:
    def tagged(element: Json) -> Json:
        if element.get("type") != "button":
            return element
        return {**element, "value": f"{element['value']}{IN_THREAD}{run.thread.ts}"}

    if block["type"] == "actions":
        return {**block, "elements": [*map(tagged, block["elements"])]}
    return {**block, "accessory": tagged(block["accessory"])} if "accessory" in block else block
