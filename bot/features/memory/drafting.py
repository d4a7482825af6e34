"""A new fact, with the checks that hold however it is taught."""

import time
from hashlib import sha256

from bot.features.memory.fact import Fact, reach_of, shelf_of
from bot.features.memory.visible_facts import VisibleFacts
from bot.slack.audience import Audience
from bot.slack.client import Identity
from bot.slack.thread import Thread
from core.tools import ToolError


def new_fact(text: str, audience: Audience, identity: Identity, thread: Thread, ts: str) -> Fact:
    """`ts` is that of the message which stands for its source."""
    return Fact(
        # Two tasks that save the same words for one request save one fact.
        id=sha256(f"{thread.id} {ts} {text.casefold()}".encode()).hexdigest()[:8],
        text=text,
        shelf=shelf_of(audience),
        reach=reach_of(audience),
        author=audience.asker.id,
        author_name=audience.asker.name,
        at=time.time(),
        link=identity.permalink(audience.place.id, ts, thread.root),
        thread=thread.id,
    )


async def require_new(new: Fact, facts: VisibleFacts, audience: Audience) -> None:
    for group in (await facts.known_to(audience)).here:
        if any(
            each.text.casefold() == new.text.casefold() and each.reach == new.reach for each in group.facts
        ):
            raise ToolError("That fact is already remembered here.")
