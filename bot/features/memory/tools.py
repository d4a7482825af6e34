"""The `memory` tool set."""

from dataclasses import dataclass

from bot.config.logs import Scrubber
from bot.features import ThisTurn
from bot.features.memory import store
from bot.features.memory.drafting import new_fact, require_new
from bot.features.memory.fact import Fact, checked
from bot.features.memory.own_words import are_own_words
from bot.features.memory.passwords import may_hold_a_password
from bot.features.memory.retracting import retraction
from bot.features.memory.views import remembered, where_known
from bot.features.memory.visible_facts import VisibleFacts
from bot.slack.client import Slack
from bot.slack.markup import mentions_in, to_plain
from bot.views.answer import MOST_FOOTERS
from core.store.database import Database
from core.tools import Tool, ToolError, ToolOutput, tool
from core.tools.tool import AccessRefused, Preview, with_preview


@dataclass(frozen=True)
class Tools:
    turn: ThisTurn
    slack: Slack
    database: Database
    facts: VisibleFacts
    scrub: Scrubber

    def all(self) -> list[Tool]:
        return [
            with_preview(tool(self.remember), self._preview_remember),
            tool(self.recall, writes=False),
            with_preview(tool(self.forget_fact), self._preview_forget),
        ]

    async def remember(self, fact: str, replaces: str = "") -> str:
        """Keep one short fact for later conversations, when the asker wants that. Copy their own words
        exactly where those stand alone, without "remember that": it is then saved at once, and any other
        wording needs their approval. If it corrects a team note, give that note's id as `replaces`."""
        new, old = await self._draft(fact, replaces)
        is_own = await self._needs_no_click(new, old)
        if is_own and len(self.turn.answer.run.footers) >= MOST_FOOTERS:  # each must be shown with its Undo
            raise ToolError(f"One request can save {MOST_FOOTERS} facts. Ask them to send the rest again.")
        if is_own and old:
            new.earlier = old.model_copy(update={"earlier": None})
        await store.change(self.database, new.author, "corrected" if old else "saved", old, new)
        if is_own:
            await self.turn.answer.add_footer(f"fact:{new.id}", remembered(new))
        replaced = f" It has replaced note {old.id}." if old else ""
        return f"Saved. It is known {where_known(new.reach, self.turn.audience.place.label)}.{replaced}"

    async def recall(self, query: str) -> ToolOutput:
        """Search, by a few telling words, the facts that people have asked you to remember."""
        audience = self.turn.audience
        notes = (await self.facts.known_to(audience)).recall(query, audience.asker.zone)
        await self.turn.rest_on(notes.grounds)
        return ToolOutput(
            notes.text if notes.links else "No fact matches.", links=notes.links, transient=True
        )

    async def forget_fact(self, id: str) -> str:
        """Delete a remembered fact, by its id from the team notes or from recall."""
        old = await self._deletable(id)
        also = await retraction(self.slack, self.database, old)
        await store.change(self.database, self.turn.audience.asker.id, "deleted", old, None, also)
        return "It is deleted."

    async def _preview_remember(self, fact: str, replaces: str = "") -> Preview:
        new, old = await self._draft(fact, replaces)
        shown = {"fact": new.text, "known": where_known(new.reach, self.turn.audience.place.label)}
        if may_hold_a_password(new.text):
            shown["careful"] = (
                "If that holds a password, press Deny. I would tell it to anyone who asks there."
            )
        if old:
            shown[f"it replaces, everywhere, this from {old.author_name}"] = old.text
        return Preview("Remember a fact", shown, needs_approval=not await self._needs_no_click(new, old))

    async def _preview_forget(self, id: str) -> Preview:
        old = await self._deletable(id)
        return Preview("Forget a fact", {f"from {old.author_name}": old.text})

    async def _draft(self, text: str, replaces: str) -> tuple[Fact, Fact | None]:
        audience, origin = self.turn.audience, self.turn.origin
        new = new_fact(checked(text, self.scrub), audience, self.slack.identity, origin.thread, origin.ts)
        old = await self._find(replaces) if replaces.strip() else None
        # Colleagues may correct each other where a fact was said. Elsewhere that would only remove it.
        if old and (old.shelf != new.shelf or new.reach == "here"):
            await self._require_author_or_admin(old)
        if not old or old.shelf != new.shelf:
            await store.require_room(self.database, new.shelf)
        await require_new(new, self.facts, audience)
        return new, old

    async def _needs_no_click(self, new: Fact, old: Fact | None) -> bool:
        if self.turn.is_automatic or (old and (old.author, old.shelf) != (new.author, new.shelf)):
            return False
        if may_hold_a_password(new.text):
            return False
        typed = self.turn.origin.typed
        names = await self.turn.audience.directory.names(set(mentions_in(typed)) - {self.slack.identity.user})
        return are_own_words(new.text, to_plain(typed, names))

    async def _find(self, id: str) -> Fact:
        known = await self.facts.known_to(self.turn.audience)
        wanted = id.lower().removeprefix("id").strip("` ")
        if found := next((each for each in known.all() if each.id == wanted), None):
            await self.turn.rest_on([found.ground])  # its approval shows it
            return found
        raise ToolError("No such fact is known here. `recall` gives ids.")

    async def _deletable(self, id: str) -> Fact:
        fact = await self._find(id)
        await self._require_author_or_admin(fact)
        return fact

    async def _require_author_or_admin(self, fact: Fact) -> None:
        audience = self.turn.audience
        if fact.author != audience.asker.id and not await audience.directory.is_admin(audience.asker.id):
            raise AccessRefused(f"Only {fact.author_name} or an admin can remove that fact from here.")
