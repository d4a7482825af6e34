"""Holding a conversation's lease: work through its inbox, deliver each outcome, and let go."""

import asyncio
import time
from collections.abc import Callable, Sequence
from contextlib import suppress
from functools import partial

import structlog

from bot.delivery.edit_sender import EditSender
from bot.delivery.outbox import GIVE_UP_SECONDS, flush
from bot.delivery.posting import Poster, PosterFor
from bot.delivery.private import show_privately, tell_privately
from bot.delivery.receipts import show_session, take_receipt_back
from bot.delivery.stopping import stop_run
from bot.features import Feature
from bot.slack.client import Slack, SlackError
from bot.slack.directory import Directory
from bot.slack.thread import Thread
from bot.store import forgotten, inbox, outbox, policy, runs, threads
from bot.store.inbox import Item
from bot.store.meter import LeaseMeter
from bot.store.outbox import Post
from bot.store.policy import Policy
from bot.store.runs import RunRecord
from bot.turns.context import ThreadReader
from bot.turns.crash_isolation import CrashIsolation
from bot.turns.engine import Engine
from bot.turns.mention_files import with_its_files
from bot.turns.new_thread import move_to_a_thread, needs_a_thread
from bot.turns.outcome import commit_outcome
from bot.turns.replies import answers_a_form, needs_no_turn, withdraw_replaced
from bot.turns.turn import Finished, Turn, start_turn
from bot.views.blocks import notice
from core.continuation import Continue, coordinate
from core.jobs.queue import WorkQueue
from core.records import UnreadableRecord
from core.store.lease import Lease, LeaseLost, LeaseRenewer
from core.store.once import write_once
from core.tasks import Background, race

log = structlog.get_logger()
TURNS_PER_JOB = 5  # then the conversation queues again, so that others get a turn


class ConversationJob:
    def __init__(
        self,
        lease: Lease,
        *,
        queue: WorkQueue,
        leases: LeaseRenewer,
        isolation: CrashIsolation,
        slack: Slack,
        directory: Directory,
        reader: ThreadReader,
        engine: Engine,
        edit_sender: EditSender,
        background: Background,
        poster_for: PosterFor,
        new_turn: Callable[[Lease, Poster, Item, RunRecord], Turn],
        features: Sequence[Feature],
    ) -> None:
        self._lease = lease
        self._database = lease.database
        self._thread = Thread.from_id(lease.conversation_id)
        self._queue = queue
        self._leases = leases
        self._isolation = isolation
        self._slack = slack
        self._directory = directory
        self._reader = reader
        self._engine = engine
        self._edit_sender = edit_sender
        self._background = background
        self._poster = poster_for(self._thread.model_copy(update={"ts": self._thread.root}), lease.confirm)
        self._new_turn = new_turn
        self._features = features
        self._meter = LeaseMeter(engine.meter, lease)
        self._first_items: list[Item] = []  # read together with the outbox

    async def run(self) -> None:
        lease = self._lease
        structlog.contextvars.bind_contextvars(conversation=lease.conversation_id)
        self._leases.held.add(lease)
        try:
            await race(self._work(), lease.raise_when_lost())
            await self._queue.release(lease)
        except asyncio.CancelledError:  # this worker is stopping
            await self._queue.release(lease, interrupted=True)
            raise
        except LeaseLost:
            log.warning("lease_lost")
            with suppress(SlackError):
                await self._poster.retract_double()
            await self._meter.count_open_calls(only_own=True)
        except SlackError as error:
            log.warning("work_postponed", code=error.code)
            await self._try_again_later()
        except UnreadableRecord as error:
            await self._report_unreadable(error)
            await self._try_again_later()
        finally:
            self._leases.held.discard(lease)

    async def _work(self) -> None:
        lease = self._lease
        async with self._isolation.admit(lease):
            inherited, self._first_items, _ = await asyncio.gather(
                outbox.waiting(self._database, self._thread),
                inbox.pending(self._database, self._thread),
                self._meter.count_open_calls(),
            )
            await flush(lease, self._slack, self._poster, inherited, inherited=True)
            outcome = await coordinate(
                self._thread, TURNS_PER_JOB, self._next, _log_turn, cancelled=self._was_stopped
            )
        if outcome.undelivered:
            await self._deliver(outcome.undelivered, hold=True)

    async def _next(
        self, finished: Finished | None, thread: Thread, turns_left: int
    ) -> Continue[Thread, Finished] | None:
        if finished:
            await self._deliver(finished)
        while items := await self._pending():
            is_void, run, rules, forgotten_at = await asyncio.gather(
                needs_no_turn(self._database, items[0]),
                runs.get(self._database, items[0].run_id),
                policy.load(self._database),
                forgotten.at(self._database, thread),
            )
            if is_void:
                await self._lease.write(inbox.remove(thread, items[0].id), self._lease.progress())
                continue
            if len(items) > 1:
                self._lease.wake.set()  # the turn then looks whether they are corrections
            item = await with_its_files(self._slack, self._database, self._reader.door, items[0])
            if run or not await answers_a_form(self._reader, self._engine, self._queue, self._lease, item):
                return Continue(partial(self._take, item, run, rules, forgotten_at))
            self._edit_sender.wake()
        return None

    async def _pending(self) -> list[Item]:
        items, self._first_items = self._first_items, []
        return items or await inbox.pending(self._database, self._thread)

    async def _take(
        self, item: Item, stored: RunRecord | None, rules: Policy, forgotten_at: str, thread: Thread
    ) -> tuple[Thread, Finished]:
        structlog.contextvars.bind_contextvars(run=item.run_id)
        run = start_turn(self._lease, item, stored)
        return thread, await self._new_turn(self._lease, self._poster, item, run).take(rules, forgotten_at)

    async def _was_stopped(self, finished: Finished) -> bool:
        has_answer = finished.result is not None and bool(finished.result.text)
        return has_answer and bool(await runs.stopped_by(self._database, finished.run.id))

    async def _deliver(self, finished: Finished, *, hold: bool = False) -> None:
        run, result = finished.run, finished.result
        if needs_a_thread(finished) and not hold and await self._moved_to_a_thread(finished):
            return
        if result and result.pending_write:  # first, so that a crash cannot leave both open
            await withdraw_replaced(self._queue, self._lease, run.origin, result.pending_write)
        posts = await commit_outcome(self._directory, self._features, self._lease, finished, hold=hold)
        await flush(self._lease, self._slack, self._poster, posts, inherited=False)
        if run.is_private and run.held and posts and not run.is_unasked and not hold:
            self._background.start(show_privately(self._slack, run))
        if finished.private_note:
            self._background.start(
                tell_privately(self._slack, run.thread, run.origin.user, notice(finished.private_note))
            )
        if (finished.private_note and not posts) or (run.status == "silent" and not run.origin.automatic):
            self._background.start(take_receipt_back(self._slack, run.origin))
        if run.status == "waiting" and (stopper := await runs.stopped_by(self._database, run.id)):
            # Stop came before there was a form to close.
            await stop_run(self._queue, run.thread, run.id, stopper)
        self._edit_sender.wake()
        await show_session(self._slack, self._database, run)
        await threads.prune_index(self._database, run.origin.user)
        if not run.is_open:
            for feature in self._features:
                await feature.after_run(run)

    async def _moved_to_a_thread(self, finished: Finished) -> bool:
        try:
            await move_to_a_thread(self._queue, self._lease, self._poster, finished)
        except SlackError as error:
            if error.work_can_wait and time.time() - finished.run.started < GIVE_UP_SECONDS:
                raise
            finished.failure = f"Slack refused my message ({error})"
        return not finished.failure

    async def _try_again_later(self) -> None:
        """Letting the lease lapse paces the next try. It must not count as a crash."""
        with suppress(LeaseLost):
            await self._lease.write(self._lease.progress())

    async def _report_unreadable(self, error: UnreadableRecord) -> None:
        """The work stays as it is, so that a newer worker can take it."""
        log.error("record_unreadable", problem=str(error))
        key = f"unreadable:{self._thread.id}"
        if await write_once(self._database, key):
            content = notice(f"I can't go on in this thread for now: {error}. Nothing was discarded.")
            with suppress(SlackError):
                await self._poster.post(
                    Post(key=key, run_id="", content=content, after="0"), maybe_posted=False
                )


def _log_turn(finished: Finished) -> None:
    result = finished.result
    outcome = result.status if result else "refused" if finished.refusal else "failed"
    problem = finished.failure or (result.fallback_reason if result else "")
    log.info("turn_ended", outcome=outcome, problem=problem, seconds=round(finished.run.seconds, 3))
