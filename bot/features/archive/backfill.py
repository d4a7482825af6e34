"""Reading from Slack what no event brought: a channel's past, and whatever was missed.

Both go from the newest message back, a page at a time. Each step is one call and is saved, so any worker can
go on from there.
"""

import time

import structlog

from bot.config.logs import Scrubber
from bot.features.archive import coverage
from bot.features.archive.coverage import END, START, CatchUp, Coverage, Page
from bot.features.archive.message import DAY, Change, Kept, deleted, is_worth_keeping, seen, start_of
from bot.features.archive.replica import Replica
from bot.features.archive.store import State, Store
from bot.slack.client import Slack, SlackError
from bot.store import runs
from core.store.rates import Rate
from core.types import Json

log = structlog.get_logger()
_HISTORY, _REPLIES = "conversations.history", "conversations.replies"
_PAGE = 999
_CATCH_UP_SECONDS = 30 * DAY  # how far before a gap the top level is read again
_LIVELY_SECONDS = DAY  # a thread with a reply this shortly before a gap is read again, for its edits
_LAG_SECONDS = 10  # by which Slack's history may be behind its events
_REST_SECONDS = 300  # for a channel that Slack refuses


class Backfill:
    def __init__(self, slack: Slack, store: Store, replica: Replica, scrub: Scrubber) -> None:
        self._slack = slack
        self._store = store
        self._replica = replica
        self._scrub = scrub
        self._resting_until: dict[str, float] = {}  # by method or channel

    async def step(self) -> bool:
        """False if there is nothing to do just now."""
        state = await self._store.state()
        if not state.is_hearing:  # what is read now would have to be read again
            return False
        due = [
            (channel, covered)
            for channel, covered in (await coverage.load_all(self._store)).items()
            if covered.synced_at < state.missed_until or covered.needs_backfill(state)
        ]
        due.sort(key=lambda each: (each[1].synced_at < state.missed_until, each[1].since), reverse=True)
        spent = set()
        if due:
            await self._replica.current()  # first, so that no call is spent without an index
        for channel, covered in due:
            if covered.since != END and covered.synced_at < state.missed_until and not covered.catch_up:
                covered.catch_up, covered.page = CatchUp(began=time.time()), None
            method = _REPLIES if covered.page else _HISTORY
            if method in spent or self._is_resting(channel) or self._is_resting(method):
                continue
            if await self._may_call(method):
                return await self._advance(channel, covered, state, method)
            spent.add(method)
        return False

    def _is_resting(self, name: str) -> bool:
        return time.monotonic() < self._resting_until.get(name, 0)

    async def _may_call(self, method: str) -> bool:
        """Slack allows 50 calls of each method in a minute. While runs are working, most are left to them."""
        database = self._store.database
        is_busy = await database.redis.zcard(runs.RUNNING)
        if is_busy and not await Rate(f"archive:busy:{method}", per_minute=10, burst=8).allows(database):
            return False
        return await Rate(f"archive:{method}", per_minute=40, burst=8).allows(database)

    async def _advance(self, channel: str, covered: Coverage, state: State, method: str) -> bool:
        try:
            if covered.page:
                await self._read_thread(channel, covered.page.threads[0])
                del covered.page.threads[0]
            else:
                if covered.since == END:
                    covered.synced_at = time.time()
                covered.page = await self._read_page(channel, covered, start_of(state.first_day))
        except SlackError as error:
            log.warning("backfill_postponed", channel=channel, code=error.code)
            if error.work_can_wait:
                self._resting_until[method] = time.monotonic() + (error.retry_after or 5)
            else:
                self._resting_until[channel] = time.monotonic() + _REST_SECONDS
            return False
        except (KeyError, TypeError, AttributeError, ValueError):  # it must not hold up the other channels
            self._resting_until[channel] = time.monotonic() + _REST_SECONDS
            raise
        if not covered.page.threads:
            _finish_page(covered, covered.page, start_of(state.first_day))
        await coverage.save(self._store, channel, covered)
        return True

    async def _read_page(self, channel: str, covered: Coverage, floor: str) -> Page:
        before, asked_at = covered.catch_up.before if covered.catch_up else covered.since, time.time()
        index = await self._replica.current()
        newest = await self._replica.read(index.top_level_between, channel, _recently(asked_at), before)
        page = await self._slack.once(_HISTORY, channel=channel, latest=before, limit=_PAGE)
        oldest = min((each["ts"] for each in page["messages"]), default=before)
        # On a free plan, Slack hides older messages. They have not been deleted.
        listed_from = oldest if page.get("has_more") or page.get("is_limited") else START
        messages = [each for each in page["messages"] if each["ts"] >= floor]
        older = await self._replica.read(
            index.top_level_between, channel, listed_from, min(before, _recently(asked_at))
        )
        await self._take(channel, messages, [ts for ts in older + newest if ts >= listed_from], asked_at)

        ours = await self._replica.read(index.thread_sizes, channel, max(listed_from, floor), before)
        lively = f"{covered.synced_at - _LIVELY_SECONDS:.6f}" if covered.catch_up else END
        threads = []
        for message in messages:
            size = (message.get("reply_count", 0), message.get("latest_reply", ""))
            if size != ours.get(message["ts"], (0, "")) or size[1] > lively:
                threads.append(message["ts"])
        threads += sorted(
            set(ours) - {each["ts"] for each in messages}, reverse=True
        )  # perhaps deleted whole
        has_hidden_past = bool(page.get("is_limited")) and not page.get("has_more")
        reaches = floor if oldest < floor else min(listed_from, f"{asked_at:.6f}")
        return Page(reaches=reaches, threads=threads, has_hidden_past=has_hidden_past)

    async def _read_thread(self, channel: str, root: str) -> None:
        index = await self._replica.current()
        kept = await self._replica.read(index.replies, channel, root)
        asked_at, messages = time.time(), []
        try:
            async for message in self._slack.each(
                _REPLIES, "messages", channel=channel, ts=root, limit=_PAGE, patience=0
            ):
                messages.append(message)
        except SlackError as error:
            if error.code != "thread_not_found":
                raise
        await self._take(channel, messages, kept, asked_at)

    async def _take(self, channel: str, listed: list[Json], kept: list[str], asked_at: float) -> None:
        """What we had `kept` before we asked, and Slack has not `listed`, was deleted."""
        changes: dict[str, Change] = {ts: deleted for ts in kept if float(ts) < asked_at - _LAG_SECONDS}
        for message in filter(is_worth_keeping, listed):
            changes[message["ts"]] = seen(Kept.from_slack(message, self._scrub), f"{asked_at:.6f}")
        await self._store.update(channel, changes)


def _recently(now: float) -> str:
    """A message from after this time may reach us while Slack's list of messages is on its way."""
    return f"{now - 600:.6f}"


def _finish_page(covered: Coverage, page: Page, floor: str) -> None:
    covered.page = None
    if catch_up := covered.catch_up:
        catch_up.before = page.reaches
        far_enough = max(covered.since, floor, f"{covered.synced_at - _CATCH_UP_SECONDS:.6f}")
        if page.has_hidden_past or page.reaches <= far_enough:
            covered.synced_at, covered.catch_up = catch_up.began, None
    else:
        covered.since, covered.has_hidden_past = page.reaches, page.has_hidden_past
