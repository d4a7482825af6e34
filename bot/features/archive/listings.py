"""Bringing the archive into line with what Slack lists.

An absence is weak evidence: Slack has odd moments, and a free plan hides old messages. So a listing that
lacks something of ours is asked for twice, and a deletion that is inferred from it can be undone.
"""

import time
from collections.abc import Awaitable, Callable, Collection
from dataclasses import dataclass
from functools import partial

from bot.features.archive import coverage
from bot.features.archive.coverage import Coverage
from bot.features.archive.message import DAY, Archived, Change, absent, checked, is_worth_keeping, seen
from bot.features.archive.replica import Replica
from bot.features.archive.store import Store
from bot.slack.client import Slack, SlackError
from bot.store import grounds
from core.types import Json

HISTORY, REPLIES = "conversations.history", "conversations.replies"
PAGE = 999
_NEVER_HIDDEN_DAYS = 85  # a free plan shows 90
_LAG_SECONDS = 10  # by which Slack's history may be behind its events


async def fullest(ask: Callable[[], Awaitable[Json]], is_doubtful: Callable[[Json], Awaitable[bool]]) -> Json:
    """A page, or the fuller of two if the first is doubtful, or is empty for no stated reason."""
    first = await ask()
    is_explained = first["messages"] or first.get("is_limited") or first.get("error")
    if is_explained and not await is_doubtful(first):
        return first
    return max(first, await ask(), key=lambda page: (len(page["messages"]), bool(page.get("is_limited"))))


def shown_on_any_plan() -> str:
    """Slack hides nothing from this time on, so whatever is wrongly taken for deleted there can come back."""
    return f"{time.time() - _NEVER_HIDDEN_DAYS * DAY:.6f}"


def lacking(page: Json, ours: Collection[str], asked_at: float) -> set[str]:
    listed = {each["ts"] for each in page["messages"]}
    return {ts for ts in ours if ts not in listed and float(ts) < asked_at - _LAG_SECONDS}


@dataclass(frozen=True)
class Listings:
    slack: Slack
    store: Store
    replica: Replica

    async def take(
        self, channel: str, listed: list[Json], gone: Collection[str], asked_at: float, *, with_replies: bool
    ) -> None:
        changes: dict[str, Change] = dict.fromkeys(gone, absent)
        for message in await self.store.door.admit(channel, list(filter(is_worth_keeping, listed))):
            is_checked = with_replies or not message.get("reply_count")
            changes[message["ts"]] = seen(Archived.from_slack(message), asked_at, is_checked=is_checked)
        reworded: set[str] = set()

        def noting(ts: str, old: Archived | None) -> Archived | None:
            if (new := changes[ts](old)) and old and not old.gone and new.text != old.text:
                reworded.add(ts)
            return new

        await self.store.update(channel, {ts: partial(noting, ts) for ts in changes})
        # No event has told of these, and a history may rest on what they said.
        database = self.store.database
        noted = [each for ts in reworded for each in grounds.note_change(channel, ts, database.retention)]
        if noted:
            await database.write(*noted)

    async def read_thread(self, channel: str, root: str) -> None:
        """Its messages then count as checked, unless Slack's answers settle nothing."""
        index = await self.replica.current()
        ours, asked_at = await self.replica.read(index.timestamps_in, channel, root), time.time()

        async def lacks_some(page: Json) -> bool:
            return bool(page["messages"] and lacking(page, ours, asked_at))

        page = await fullest(lambda: self._replies(channel, root), lacks_some)
        if listed := page["messages"]:
            gone = [ts for ts in lacking(page, ours, asked_at) if ts >= listed[0]["ts"]]
            return await self.take(channel, listed, gone, asked_at, with_replies=True)

        # Was it deleted, or does Slack not go back so far?
        nearest = await self.slack.once(HISTORY, channel=channel, latest=root, inclusive="true", limit=1)
        if not nearest["messages"] and nearest.get("is_limited"):
            await self.store.update(channel, dict.fromkeys(ours, checked(asked_at)))
            return
        if nearest["messages"]:
            is_gone = nearest["messages"][0]["ts"] < root
        else:
            covered = await coverage.load(self.store, channel) or Coverage()
            is_gone = "error" in page and root >= max(covered.listed_from, shown_on_any_plan())
        if is_gone:
            await self.take(channel, [], lacking(page, ours, asked_at), asked_at, with_replies=True)

    async def _replies(self, channel: str, root: str) -> Json:
        listed = self.slack.each(REPLIES, "messages", channel=channel, ts=root, limit=PAGE, patience=0)
        try:
            return {"messages": [each async for each in listed]}
        except SlackError as error:
            if error.code != "thread_not_found":
                raise
            return {"messages": [], "error": error.code}
