"""`/spadework memory`, its part of App Home, and their buttons."""

import re
import time
from collections.abc import Sequence
from contextlib import suppress
from dataclasses import dataclass
from itertools import islice

from bot.commands.lists import IN_HOME, home_part, open_dialog, require_owner
from bot.commands.parsing import Call
from bot.config.logs import Scrubber
from bot.delivery.private import Declined, confirm
from bot.features.memory import store
from bot.features.memory.fact import Fact, checked, is_of_a_dm
from bot.features.memory.ranking import Known
from bot.features.memory.retracting import retraction
from bot.features.memory.views import FIELD, edit_dialog, listed
from bot.features.memory.visible_facts import VisibleFacts
from bot.slack.audience import Audience
from bot.slack.client import Slack, SlackError
from bot.slack.directory import Channel, Directory
from bot.slack.markup import to_plain
from bot.slack.thread import is_dm
from bot.store import policy
from bot.store.interactions import Interaction
from bot.store.outbox import Content
from bot.views.blocks import PAGE, notice, page_of, short, typed_into
from core.store.database import Database
from core.types import Json

_HOW = "Tell me in words, such as _remember that staging is the eu-2 cluster_."


@dataclass(frozen=True)
class Controls:
    slack: Slack
    database: Database
    directory: Directory
    facts: VisibleFacts
    scrub: Scrubber

    async def command(self, call: Call) -> Content:
        call.take_one_of("list", "show")
        typed, known = to_plain(call.rest(), {}), await self._known(call.user, call.channel)
        parts = re.fullmatch(r"(.*?)\s*(\bpage\s+)?((?<!\S)\d{1,3})?", typed, re.I | re.S)
        assert parts
        words, page = parts[1], int(parts[3] or 1)
        facts = known.matching(words) if words else list(known.all())
        if page > 1 and not parts[2] and len(facts) <= (page - 1) * PAGE:  # no such page, so it is a word
            words, page, facts = typed, 1, known.matching(typed)
        shown, footer = page_of(facts, page, f"memory {short(words, 100)}".strip())
        if not facts:
            return notice("No fact matches." if words else f"I remember nothing here. {_HOW}")
        return notice("*What I remember here*", *_rows(shown, call.user, call.is_admin), *footer)

    async def home(self, user: str) -> list[Json]:
        facts = list(islice((await self._known(user)).all(), IN_HOME + 1))
        blocks = _rows(facts[:IN_HOME], user, bool(facts) and await self.directory.is_admin(user))
        return home_part("What I remember", blocks, _HOW, "memory", has_more=len(facts) > IN_HOME)

    async def undo(self, click: Interaction) -> None:
        fact = await self._own(click)
        await self._change(click, "undid", fact, fact.earlier)
        await confirm(self.slack, click, "The earlier fact is back." if fact.earlier else "It is forgotten.")

    async def delete(self, click: Interaction) -> None:
        await self._change(click, "deleted", await self._own(click), None)
        await confirm(self.slack, click, "It is forgotten.")

    async def edit(self, click: Interaction) -> None:
        await open_dialog(self.slack, click, edit_dialog(await self._editable(click), click))

    async def save(self, dialog: Interaction) -> None:
        old = await self._editable(dialog)
        text = checked(typed_into(dialog.state, FIELD), self.scrub)
        editor = await self.directory.person(dialog.user)
        new = old.model_copy(update={"text": text, "at": time.time(), "earlier": None})
        new.edited_by = "" if editor.id == old.author else editor.name
        if editor.is_guest or editor.is_external:  # they may have become one since they said it
            new.reach = "here"
        await self._change(dialog, "edited", old, new)
        await confirm(self.slack, dialog, "It is saved.")

    async def _change(self, click: Interaction, did: str, old: Fact, new: Fact | None) -> None:
        also = [] if did == "edited" else await retraction(self.slack, self.database, old)
        await store.change(self.database, click.user, did, old, new, also)

    async def _known(self, user: str, channel: str = "") -> Known:
        """Only that person sees the list, so outside the bot's channels it is the one of their DM."""
        place = Channel.from_slack({"id": "", "is_im": True})
        if channel and not is_dm(channel):
            with suppress(SlackError):
                place = await self.directory.channel(channel)
        denied = (await policy.load(self.database)).denied
        audience = Audience(await self.directory.person(user), place, self.directory, denied)
        return await self.facts.known_to(audience)

    async def _own(self, click: Interaction) -> Fact:
        if (fact := await store.get(self.database, click.value)) is None:
            raise Declined("That fact is gone already.")
        await require_owner(self.directory, click, fact.author)
        return fact

    async def _editable(self, click: Interaction) -> Fact:
        """A list may be older than its reader's leaving a channel."""
        fact = await self._own(click)
        has_approvers = "memory" in (await policy.load(self.database)).approvers
        if has_approvers and not await self.directory.is_admin(click.user):
            raise Declined("A change needs an approver. Mention me, and tell me the new fact.")
        if not is_of_a_dm(fact.shelf):
            is_open = (await self.directory.channel(fact.shelf)).is_public and fact.reach == "readers"
            if not is_open and not await self.directory.is_member(click.user, fact.shelf):
                raise Declined("Only a member of its channel can edit that fact.")
        return fact


def _rows(facts: Sequence[Fact], user: str, is_admin: bool) -> list[Json]:
    return [block for fact in facts for block in listed(fact, may_change=is_admin or fact.author == user)]
