"""Showing a slow answer while it is written.

The stream is only a draft. The outbox later replaces it with the real message, so a crash, a retry
by the model or a stream that Slack closes early cannot lose or repeat anything.
"""

import asyncio
import re
import time
from contextlib import suppress

from bot.slack.client import Slack, SlackError
from bot.slack.markup import with_names
from bot.store import runs
from bot.store.runs import RunRecord
from bot.views.safety import defuse
from core.references import without_citations
from core.store.lease import Lease
from core.store.rates import Rate
from core.tasks import wait_at_most

WORTH_STREAMING_AFTER = 1.5
LONGEST_DRAFT_BYTES = 9000
_STARTS = Rate("stream-starts", per_minute=12, burst=4)
_APPENDS = Rate("stream-appends", per_minute=80, burst=10)
_LINK = re.compile(r"!?\[([^\[\]]*)\]\([^()\s]*\)")
_UNFINISHED_LINK = re.compile(r"!?\[[^\[\]\n]{0,200}\Z")


def safe_draft(text: str) -> str:
    """Whole words only and no links, so that nothing harmful can form across two chunks."""
    words = text[: max(text.rfind(" "), text.rfind("\n")) + 1]
    words = with_names(words, {})  # the finished answer has the names
    return defuse(_LINK.sub(r"\1", without_citations(_UNFINISHED_LINK.sub("", words))))


class DraftStream:
    def __init__(self, slack: Slack, lease: Lease, run: RunRecord) -> None:
        self._slack = slack
        self._lease = lease
        self._run = run
        self._text = ""
        self._began = 0.0
        self._writing = asyncio.Event()
        self._not_sending = asyncio.Event()
        self._not_sending.set()

    def update(self, text: str) -> None:
        if not self._text:
            self._began = time.monotonic()
        self._text = text
        self._writing.set()

    async def keep_current(self) -> None:
        if self._run.stream_tried_at:  # before a crash; that draft waits to be replaced
            return
        while not self._text or time.monotonic() - self._began < WORTH_STREAMING_AFTER:
            if not self._text:
                self._writing.clear()
                await self._writing.wait()
            await asyncio.sleep(self._began + WORTH_STREAMING_AFTER - time.monotonic())
        sent = ""
        with suppress(SlackError):
            while len((draft := safe_draft(self._text)).encode()) < LONGEST_DRAFT_BYTES:
                is_news = draft.startswith(sent) and draft[len(sent) :].strip()
                if is_news and await (_APPENDS if sent else _STARTS).allows(self._lease.database):
                    self._not_sending.clear()
                    try:
                        await (self._append(draft[len(sent) :]) if sent else self._start(draft))
                    finally:
                        self._not_sending.set()
                    sent = draft
                await asyncio.sleep(0.7)

    async def finish_sending(self) -> None:
        await wait_at_most(self._not_sending, 3)

    async def _start(self, text: str) -> None:
        run, database = self._run, self._lease.database
        run.stream_tried_at = time.time()
        await self._lease.write(*runs.save(run, database.retention))
        await self._lease.confirm()
        recipient = {"recipient_user_id": run.origin.user, "recipient_team_id": run.thread.team}
        try:
            started = await self._slack.once(
                "chat.startStream", **run.thread.address, **recipient, markdown_text=text
            )
        except SlackError as error:
            if not error.maybe_applied:
                run.stream_tried_at = 0
            raise
        run.stream_ts = started["ts"]
        await self._lease.write(*runs.save(run, database.retention))

    async def _append(self, text: str) -> None:
        await self._lease.confirm()
        run = self._run
        await self._slack.once(
            "chat.appendStream", channel=run.thread.channel, ts=run.stream_ts, markdown_text=text
        )
