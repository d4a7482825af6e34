"""Reading from Slack what no event brought: a channel's past, and whatever was missed.

Both go from the newest message back, a page at a time. Each step is saved, so any worker can go on.
"""

import time
from functools import partial

import structlog

from bot.features.archive import coverage
from bot.features.archive.coverage import END, START, CatchUp, Coverage, Held, Page
from bot.features.archive.listings import (
    HISTORY,
    PAGE,
    REPLIES,
    Listings,
    fullest,
    lacking,
    shown_on_any_plan,
)
from bot.features.archive.message import DAY, start_of
from bot.slack.client import SlackError
from bot.store import runs
from core.store.rates import Rate
from core.types import Json

log = structlog.get_logger()
_CATCH_UP_SECONDS = 30 * DAY  # how far before a gap the top level is read again
_LIVELY_SECONDS = DAY  # a thread with a reply this shortly before a gap is read again, for its edits
# Slack promises its retries only over HTTP. So after a short gap, the likeliest places get a look anyway.
_BRIEF_CHANNELS, _BRIEF_THREADS = 10, 2
_REST_SECONDS = 300  # for a channel that Slack refuses
_SECOND_THOUGHT_SECONDS = 5


class Backfill:
    def __init__(self, listings: Listings) -> None:
        self._listings = listings
        self._store = listings.store
        self._replica = listings.replica
        self._resting_until: dict[str, float] = {}  # by method or channel
        self._liveliest: set[str] = set()

    async def step(self) -> bool:
        """False if there is nothing to do just now."""
        due, spent = await self._due(), set()
        if due:
            await self._replica.current()  # first, so that no call is spent without an index
        for channel in due:
            covered = channel.covered
            if covered.since != END and not covered.catch_up and self._is_behind(channel):
                covered.catch_up, covered.page = _new_catch_up(channel), None
            method = REPLIES if covered.page else HISTORY
            if method in spent or self._is_resting(channel.id) or self._is_resting(method):
                continue
            if await self._may_call(method):
                return await self._advance(channel, method)
            spent.add(method)
        return False

    async def _due(self) -> list[Held]:
        """Those that people have asked about come first, then catching up, and then the backfill."""
        channels = [each for each in (await coverage.held(self._store)).values() if not each.is_closed]
        # Without a listener, what is read now would have to be read again.
        if not channels or not channels[0].hearing.is_hearing or not channels[0].state.is_taking:
            return []
        self._liveliest = await self._store.liveliest_channels(_BRIEF_CHANNELS)
        due = [each for each in channels if each.needs_backfill or self._is_behind(each)]
        return sorted(
            due,
            key=lambda each: (
                each.asked_at if each.asked_at > each.covered.synced_at else 0,
                self._is_behind(each),
                each.id in self._liveliest,
                each.covered.since,
            ),
            reverse=True,
        )

    def _is_behind(self, channel: Held) -> bool:
        covered = channel.covered
        if channel.must_catch_up or covered.catch_up:
            return True
        is_wanted = channel.asked_at > covered.synced_at or channel.id in self._liveliest
        return (
            is_wanted
            and not channel.is_current
            and channel.hearing.missed_since(covered.synced_at) is not None
        )

    def _is_resting(self, name: str) -> bool:
        return time.monotonic() < self._resting_until.get(name, 0)

    async def _skip_imported(self, channel: Held, page: Page) -> None:
        """An import may have brought the replies since the page was read."""
        if channel.exported:
            index = await self._replica.current()
            ours = await self._replica.read(index.thread_sizes, channel.id, min(page.threads), END)
            page.threads = [each for each in page.threads if ours.get(each, ()) != page.sizes.get(each)]

    async def _may_call(self, method: str) -> bool:
        """Slack allows 50 calls of each method in a minute. While runs are working, most are left to them."""
        database = self._store.database
        is_busy = await database.redis.zcard(runs.RUNNING)
        if is_busy and not await Rate(f"archive:busy:{method}", per_minute=10, burst=8).allows(database):
            return False
        return await Rate(f"archive:{method}", per_minute=40, burst=8).allows(database)

    async def _advance(self, channel: Held, method: str) -> bool:
        covered, floor = channel.covered, start_of(channel.state.first_wanted_day)
        try:
            if covered.page is None:
                if covered.since == END:
                    covered.synced_at = time.time()
                if (page := await self._read_page(channel.id, covered, floor)) is None:
                    self._resting_until[channel.id] = time.monotonic() + _SECOND_THOUGHT_SECONDS
                    return False
                covered.page = page
            else:
                await self._skip_imported(channel, covered.page)
                if threads := covered.page.threads:
                    await self._listings.read_thread(channel.id, threads[0])
                    covered.page.sizes.pop(threads.pop(0), None)
        except SlackError as error:
            log.warning("backfill_postponed", channel=channel.id, code=error.code)
            if error.work_can_wait:
                self._resting_until[method] = time.monotonic() + (error.retry_after or 5)
            else:
                self._resting_until[channel.id] = time.monotonic() + _REST_SECONDS
            return False
        except (KeyError, TypeError, AttributeError, ValueError):  # it must not hold up the other channels
            self._resting_until[channel.id] = time.monotonic() + _REST_SECONDS
            raise
        if not covered.page.threads:
            _finish_page(covered, covered.page, floor)
        await coverage.save(self._store, channel.id, covered)
        return True

    async def _read_page(self, channel: str, covered: Coverage, floor: str) -> Page | None:
        """None if it was empty and should not have been, so that it is read again in a while."""
        before, asked_at = covered.catch_up.before if covered.catch_up else covered.since, time.time()
        index, replica = await self._replica.current(), self._replica
        # A message from after this time may reach us while Slack's list of messages is on its way.
        recently = f"{asked_at - 600:.6f}"
        newest = await replica.read(index.top_level_between, channel, recently, before)

        async def gone_from(page: Json) -> set[str]:
            oldest = _vouched_from(page, covered, before, floor)
            older = await replica.read(index.top_level_between, channel, oldest, min(before, recently))
            return lacking(page, [ts for ts in older + newest if ts >= oldest], asked_at)

        async def is_doubtful(page: Json) -> bool:
            return bool(await gone_from(page))

        ask = partial(self._listings.slack.once, HISTORY, channel=channel, latest=before, limit=PAGE)
        page = await fullest(ask, is_doubtful)
        messages, gone = [each for each in page["messages"] if each["ts"] >= floor], await gone_from(page)
        if gone and not page["messages"]:  # which proves nothing, so Slack is asked about each by itself
            await self._listings.read_thread(channel, max(gone))
            return None
        await self._listings.take(channel, messages, gone, asked_at, with_replies=False)

        await replica.current()
        vouched_from = _vouched_from(page, covered, before, floor)
        ours = await replica.read(index.thread_sizes, channel, vouched_from, before)
        return _what_is_left(page, messages, ours, covered, min(before, f"{asked_at:.6f}"), floor)


def _new_catch_up(channel: Held) -> CatchUp:
    synced_at = channel.covered.synced_at
    gap_began = 0 if channel.missed_until > synced_at else channel.hearing.missed_since(synced_at) or 0
    return CatchUp(began=time.time(), gap_began=gap_began, is_brief=not channel.must_catch_up)


def _gap_began(covered: Coverage, catch_up: CatchUp) -> float:
    return max(covered.synced_at, catch_up.gap_began)


def _far_enough(covered: Coverage, catch_up: CatchUp, floor: str) -> str:
    back_to = _gap_began(covered, catch_up) - (_LIVELY_SECONDS if catch_up.is_brief else _CATCH_UP_SECONDS)
    return max(covered.listed_from, floor, f"{max(back_to, 0):017.6f}")


def _vouched_from(page: Json, covered: Coverage, before: str, floor: str) -> str:
    """From here on, a message that the page lacks has been deleted.

    Below the oldest that it lists, that holds only for what Slack has listed before and does not now hide.
    """
    oldest = max(min((each["ts"] for each in page["messages"]), default=before), floor)
    may_go_on = page.get("has_more") or page.get("is_limited") or covered.has_hidden_past
    if may_go_on or not covered.catch_up:
        return oldest
    return min(oldest, max(_far_enough(covered, covered.catch_up, floor), shown_on_any_plan()))


def _what_is_left(
    page: Json,
    messages: list[Json],
    ours: dict[str, tuple[int, str]],
    covered: Coverage,
    before: str,
    floor: str,
) -> Page:
    listed = {each["ts"]: (each.get("reply_count", 0), each.get("latest_reply", "")) for each in messages}
    sizes = {root: size for root, size in listed.items() if size != ours.get(root, (0, ""))}
    lively: list[str] = []
    if catch_up := covered.catch_up:
        since = f"{_gap_began(covered, catch_up) - _LIVELY_SECONDS:017.6f}"
        lively = [root for root, (_, latest) in listed.items() if latest > since]
        lively.sort(key=lambda root: listed[root][1], reverse=True)
        lively = lively[:_BRIEF_THREADS] if catch_up.is_brief else lively
    perhaps_deleted = sorted(ours.keys() - listed.keys(), reverse=True)

    oldest = min((each["ts"] for each in page["messages"]), default=before)
    is_last = not page.get("has_more")
    has_hidden_past = is_last and bool(page.get("is_limited"))  # as on a free plan
    if oldest < floor:
        reaches = floor
    elif is_last and not has_hidden_past:
        reaches = START
    else:
        reaches = oldest
    return Page(
        reaches=reaches,
        threads=list(dict.fromkeys([*sizes, *lively, *perhaps_deleted])),
        sizes={root: size for root, size in sizes.items() if root not in lively},
        has_hidden_past=has_hidden_past,
        begins=oldest if is_last else START,
    )


def _finish_page(covered: Coverage, page: Page, floor: str) -> None:
    covered.page = None
    if catch_up := covered.catch_up:
        catch_up.before = page.reaches
        if page.has_hidden_past or page.reaches <= _far_enough(covered, catch_up, floor):
            covered.synced_at, covered.catch_up = catch_up.began, None
    else:
        covered.since, covered.begins = page.reaches, page.begins
        covered.has_hidden_past = page.has_hidden_past
