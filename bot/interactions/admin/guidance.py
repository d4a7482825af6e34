"""`/spadework instructions`. Where a typed command could mean two things, it saves nothing and says so."""

import re
from contextlib import suppress
from dataclasses import dataclass

from bot.commands.parsing import BadArgument, Call
from bot.delivery.private import Declined, reply
from bot.slack.client import Slack, SlackError
from bot.slack.directory import Directory
from bot.slack.markup import to_plain
from bot.store import policy
from bot.store.interactions import Interaction
from bot.store.outbox import Content
from bot.store.policy import EVERYWHERE, Policy
from bot.views.blocks import short
from bot.views.guidance import LONGEST_INSTRUCTIONS, guidance, guidance_dialog
from bot.views.reports import name_of
from core.store.database import Database

_CLEAR = ("clear", "reset", "none", "remove", "delete", "off")
_SHOW = ("show", "list")
_VERBS = "|".join([*_CLEAR, *_SHOW, "edit"])
_PLACE = r"<#[^<>]*>|#[^\s:]+|here\b|everywhere\b|[CG](?=\w*\d)(?-i:[A-Z0-9]{4,})"
_VERB_FIRST = re.compile(rf"({_VERBS})\s+(?:for\s+|in\s+)?({_PLACE})", re.IGNORECASE)
_PLACE_FIRST = re.compile(rf"({_PLACE})(.*)", re.IGNORECASE | re.DOTALL)
# Such as "clear all" or "show me the instructions", but not "show times in UTC".
_COMMAND_OR_GUIDANCE = re.compile(
    rf"({_VERBS})(\s+(me|my|the|old|current|of|all|every(thing|where)|it|them|this|these|instructions?"
    r"|guidance|channels?|here|for|in|now|please))+",
    re.IGNORECASE,
)
# After a place, each of these starts a sentence of its own, so the place is not part of one.
_NEW_SENTENCE = re.compile(
    rf"\s*(\Z|[:\n\"“‘„«•]|(?i:{_VERBS})\W*\Z)"
    r"|\s+(?!I\b)[A-Z']"
    r"|\s+((always|never|please|only|just|do not|don.t) )*"
    r"(answer|ask|assume|avoid|be|check|cite|explain|give|include|keep|link|mention|name|prefer|quote|reply"
    r"|respond|say|speak|start|treat|use|write)\b"
)


@dataclass(frozen=True)
class Guidance:
    slack: Slack
    database: Database
    directory: Directory

    async def command(self, call: Call) -> Content:
        where = await _take_place(call)
        typed, text = call.text.strip(), to_plain(call.rest(), {})
        word = typed.lower().rstrip(".!? ")
        if word in ("", "edit"):
            with suppress(SlackError):  # too late for a dialog; the reply has a button for it
                await self._open_dialog(where, call.trigger_id, call.response_url)
        if word in ("", "edit", *_SHOW):
            general = "" if where == EVERYWHERE else await self._present(EVERYWHERE)
            return guidance(where, name_of(where), await self._present(where), everywhere=general)
        if _COMMAND_OR_GUIDANCE.fullmatch(word):
            raise BadArgument(
                f"I can't tell if “{short(text, 80)}” is a command or guidance. Clear or show one place at a "
                "time, as in `instructions everywhere clear`, or put guidance in quotes."
            )
        if len(text) > LONGEST_INSTRUCTIONS:
            raise BadArgument(f"That is {len(text):,} characters, and the most is {LONGEST_INSTRUCTIONS:,}.")
        return await self._set(call.user, where, "" if word in _CLEAR else text)

    async def edit(self, interaction: Interaction) -> None:
        await self._require_admin(interaction)
        await self._open_dialog(interaction.value, interaction.trigger_id, interaction.response_url)

    async def save(self, interaction: Interaction) -> None:
        await self._require_admin(interaction)
        changed = await self._set(interaction.user, interaction.state["where"], interaction.value)
        await reply(self.slack, interaction, changed)

    async def _require_admin(self, interaction: Interaction) -> None:
        if not await self.directory.is_admin(interaction.user):
            raise Declined("`instructions` is for admins.")

    async def _present(self, where: str) -> str:
        return (await policy.load(self.database)).instructions.get(where, "")

    async def _open_dialog(self, where: str, trigger_id: str, response_url: str) -> None:
        dialog = guidance_dialog(where, name_of(where), await self._present(where), response_url)
        await self.slack.once("views.open", trigger_id=trigger_id, view=dialog)

    async def _set(self, admin: str, where: str, text: str) -> Content:
        replaced = ""

        def change(rules: Policy) -> None:
            nonlocal replaced
            replaced = rules.instructions.pop(where, "")
            if text:
                rules.instructions[where] = text

        description = f"instructions for {name_of(where)} {'set' if text else 'cleared'}"
        rules = await policy.change(self.database, admin, description, change)
        general = "" if where == EVERYWHERE else rules.instructions.get(EVERYWHERE, "")
        return guidance(where, name_of(where), text, replaced, general)


async def _take_place(call: Call) -> str:
    """Leaves the guidance, or a word such as "clear", in the call."""
    if found := _VERB_FIRST.fullmatch(call.text.strip()):
        call.text = f"{found[2]} {found[1]}"
    if not (found := _PLACE_FIRST.fullmatch(call.text.strip())):
        return call.channel
    place, rest = found.groups()
    if not _NEW_SENTENCE.match(rest):
        if place in ("Here", "Everywhere"):  # the first word of a sentence
            return call.channel
        whole, name = short(to_plain(call.text, {}), 1200), short(to_plain(place, {}), 80)
        raise Declined(
            f"Is “{name}” the place, or the first word of your guidance? Nothing was changed. "
            f"Put a colon after the place, as in `instructions {name}: …`. "
            f"To save all of it for this channel, send:\n`/spadework instructions here: {whole}`"
        )
    call.text = place
    where = await call.take_place() or call.channel
    call.text = rest.lstrip(": ")
    return where
