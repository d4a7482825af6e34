"""Facts as people see them."""

from bot.features.memory.fact import LONGEST, Fact, Reach, is_of_a_dm
from bot.store.interactions import Interaction
from bot.views.blocks import actions, button, context, dialog, link, section, short, text_input, when
from bot.views.reports import place
from core.types import Json

FIELD = "fact"
_ESCAPED = 2500  # room for the longest fact, were it all ampersands


def where_known(reach: Reach, where: str) -> str:
    return {
        "readers": f"wherever {where} may be read",
        "members": f"in {where} and in its members' DMs",
        "here": f"only in {'this DM' if where == 'a DM' else where}",
    }[reach]


def _known(fact: Fact) -> str:
    return "only in your DM" if is_of_a_dm(fact.shelf) else where_known(fact.reach, place(fact.shelf))


def remembered(fact: Fact) -> Json:
    text = f"🧠 Remembered, {_known(fact)}: {short(fact.text, _ESCAPED)}"
    return section(text, button("Undo", "fact_undo", fact.key))


def listed(fact: Fact, *, may_change: bool) -> list[Json]:
    edited = f", edited by {short(fact.edited_by, 80)}" if fact.edited_by else ""
    about = f"<@{fact.author}>{edited} · {when(fact.at)} · {link(fact.link, 'source')} · known {_known(fact)}"
    text = section(f"{short(fact.text, _ESCAPED)}\n{about}")
    buttons = actions(
        button("Edit", "fact_edit", fact.key), button("Delete", "fact_delete", fact.key, "danger")
    )
    return [text, buttons] if may_change else [text]


def edit_dialog(fact: Fact, click: Interaction) -> Json:
    field = text_input(FIELD, "Fact", multiline=True, max_length=LONGEST, initial_value=fact.text)
    return dialog("fact_save", "Edit fact", click, field, context(f"It is known {_known(fact)}."))
