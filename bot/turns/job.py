"""The RQ job: take a conversation's lease, work through its inbox, and let go."""

import asyncio
from contextlib import suppress
from contextvars import ContextVar
from functools import partial

import structlog
from redis import RedisError

from bot.delivery.outbox import flush
from bot.delivery.posting import Poster
from bot.delivery.signs import show_session
from bot.logs import configure_logs
from bot.services import WORKER_PATIENCE, Services, open_services
from bot.settings import load_settings
from bot.slack.client import SlackError
from bot.slack.thread import Thread
from bot.store import inbox, outbox, runs, threads
from bot.store.inbox import Item
from bot.store.outbox import Post
from bot.turns.last_try import alone_on_last_try
from bot.turns.replies import answers_a_form
from bot.turns.settle import settle
from bot.turns.stopping import stop_run
from bot.turns.turn import Finished, Turn
from bot.views.blocks import notice
from core.continuation import Continue, coordinate
from core.records import UnreadableRecord
from core.store.lease import Lease, LeaseLost
from core.store.once import write_once
from core.tasks import alongside, race

log = structlog.get_logger()
TURNS_PER_JOB = 5  # then the conversation queues again, so that others get a turn


class Slots:
    """A worker's run slots. The last few are kept for people who have nothing running."""

    def __init__(self, services: Services) -> None:
        concurrency = services.settings.spadework_concurrency
        self.services = services
        self.taken = 0
        self._for_anyone = concurrency - min(concurrency // 4, 5)

    @property
    def open_to_anyone(self) -> int:
        return self._for_anyone - self.taken


WORKER_SLOTS: ContextVar[Slots] = ContextVar("slots")


async def take_next_conversation() -> None:
    if slots := WORKER_SLOTS.get(None):
        return await _claim_and_work(slots)
    # A stock `rq worker` gives each job a process and a loop of its own.
    async with open_services(load_settings(), WORKER_PATIENCE) as services:
        configure_logs(services.settings.spadework_log_level, services.scrub)
        async with services.extensions.connected(), alongside(services.leases.run()):
            await _claim_and_work(Slots(services))


async def _claim_and_work(slots: Slots) -> None:
    crowded = slots.open_to_anyone <= 0
    slots.taken += 1
    try:
        if lease := await slots.services.schedule.claim(crowded=crowded):
            await ConversationJob(slots.services, lease).run()
    except RedisError as error:
        log.warning("job_abandoned", error=type(error).__name__)  # its lease lapses, and recovery takes it
    finally:
        slots.taken -= 1


class ConversationJob:
    def __init__(self, services: Services, lease: Lease) -> None:
        self._services = services
        self._lease = lease
        self._thread = Thread.from_id(lease.conversation_id)
        self._poster = Poster(services, self._thread, lease.confirm)

    async def run(self) -> None:
        services, lease = self._services, self._lease
        structlog.contextvars.bind_contextvars(conversation=lease.conversation_id)
        services.leases.held.add(lease)
        try:
            await race(self._work(), lease.raise_when_lost())
            await services.schedule.release(lease)
        except asyncio.CancelledError:  # this worker is stopping
            await services.schedule.release(lease, interrupted=True)
            raise
        except LeaseLost:
            log.warning("lease_lost")
            with suppress(SlackError):
                await self._poster.retract_double()
        except SlackError as error:
            log.warning("delivery_postponed", code=error.code)
            await self._try_again_later()
        except UnreadableRecord as error:
            await self._report_unreadable(error)
            await self._try_again_later()
        finally:
            services.leases.held.discard(lease)

    async def _work(self) -> None:
        services, lease = self._services, self._lease
        async with alone_on_last_try(lease, services.last_tries):
            await flush(services, lease, self._poster, await outbox.waiting(lease), inherited=True)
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
        while items := await inbox.pending(self._services.database, thread):
            if not await answers_a_form(self._services, self._lease, items[0]):
                return Continue(partial(self._take, items[0]))
        return None

    async def _take(self, item: Item, thread: Thread) -> tuple[Thread, Finished]:
        structlog.contextvars.bind_contextvars(run=item.run_id)
        turn = await Turn.open(self._services, self._lease, self._poster, item)
        return thread, await turn.take()

    async def _was_stopped(self, finished: Finished) -> bool:
        has_answer = finished.result is not None and bool(finished.result.text)
        return has_answer and bool(await runs.stopped_by(self._services.database, finished.run.id))

    async def _deliver(self, finished: Finished, *, hold: bool = False) -> None:
        services = self._services
        posts = await settle(services, self._lease, finished, hold=hold)
        await flush(services, self._lease, self._poster, posts, inherited=False)
        run = finished.run
        if run.status == "waiting" and (stopper := await runs.stopped_by(services.database, run.id)):
            # Stop came before there was a form to close.
            await stop_run(services, run.thread, run.id, stopper)
        services.edits_waiting.set()
        await show_session(services, run)
        await threads.prune_index(services.database, run.ask.user)

    async def _try_again_later(self) -> None:
        """Letting the lease lapse paces the next try. It must not count as a crash."""
        with suppress(LeaseLost):
            await self._lease.write(self._lease.progress())

    async def _report_unreadable(self, error: UnreadableRecord) -> None:
        """The work stays as it is, so that a newer worker can take it."""
        log.error("record_unreadable", problem=str(error))
        key = f"unreadable:{self._thread.id}"
        if await write_once(self._services.database, key):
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
