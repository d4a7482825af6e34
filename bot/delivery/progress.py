"""The Slack Sink: engine events become one progress card, which is updated in place."""

import asyncio
import time
from collections.abc import Sequence

from bot.delivery.edit_sender import EditSender
from bot.delivery.posting import Poster, channel_rate
from bot.slack.client import SlackError
from bot.slack.directory import Directory
from bot.store import edits, runs
from bot.store.outbox import Post
from bot.store.runs import Row, RunRecord
from bot.views.card import card
from bot.views.safety import preview
from core.planexec import Phase, Sink, Task, TaskResult
from core.store.lease import Lease
from core.tasks import wait_at_most
from core.text import one_line

_NOTES_SHOWN = 3
_COALESCE_SECONDS = 0.2
_RETRY_SECONDS = 1


def card_post(run: RunRecord) -> Post:
    key = f"{run.id}:card"
    return Post(
        key=key,
        run_id=run.id,
        content=card(run),
        after=run.origin.before_posts,
        history_scope=run.history_scope,
        kind="card",
        tried_at=run.card_tried_at,
    )


async def show_results(directory: Directory, run: RunRecord, phases: Sequence[Phase]) -> None:
    """The last word on the rows comes from the result, whatever events a crash has swallowed."""
    if phases:
        run.card.rows = [
            await _row(directory, phase.number, task, phase.result_of(task.id))
            for phase in phases
            for task in phase.tasks
        ]
    for row in run.card.rows:
        if row.status == "running" and run.status != "waiting":
            row.status, row.line = "cancelled", ""


async def _row(directory: Directory, phase: int, task: Task | TaskResult, result: TaskResult | None) -> Row:
    row = Row(phase=phase, id=task.id, title=one_line(await directory.spelled_out(task.title), 120))
    if result:
        summary = await directory.spelled_out(result.summary)
        words = preview(summary, 200) if result.status == "completed" else result.error
        row.status, row.outcome, row.line = (
            result.status,
            result.outcome,
            one_line(result.caveat or words, 200),
        )
    return row


class CardSink(Sink):
    def __init__(
        self, lease: Lease, poster: Poster, edit_sender: EditSender, directory: Directory, run: RunRecord
    ) -> None:
        self._directory = directory
        self._edit_sender = edit_sender
        self._lease = lease
        self._poster = poster
        self._run = run
        self._phase = 0
        self._waits_ended_at: float | None = None
        run.card.waits = []
        self._changed = asyncio.Event()
        self._not_posting = asyncio.Event()
        self._not_posting.set()
        if run.card_ts or run.card_tried_at:
            self._changed.set()

    async def plan_proposed(self, round: int, reasoning: str, is_replan: bool, direct: bool) -> None:
        self._run.card.reasoning = one_line(await self._directory.spelled_out(reasoning), 500)
        if self._run.card.rows:  # a plan alone does not earn a card: it may be a plain reply
            self._changed.set()

    async def skills_chosen(self, ids: Sequence[str]) -> None:
        self._run.card.skills = list(dict.fromkeys([*self._run.card.skills, *ids]))
        self._changed.set()

    async def phase_started(self, phase: int, tasks: Sequence[Task]) -> None:
        self._phase = phase
        earlier = [row for row in self._run.card.rows if row.phase < phase]
        self._run.card.rows = earlier + [await _row(self._directory, phase, task, None) for task in tasks]
        self._changed.set()

    async def task_progress(self, task_id: str, line: str) -> None:
        for row in self._run.card.rows:
            if (row.phase, row.id, row.status) == (self._phase, task_id, "running"):
                row.line = line
                self._changed.set()

    async def task_finished(self, result: TaskResult) -> None:
        rows = self._run.card.rows
        for index, row in enumerate(rows):
            if (row.phase, row.id) == (self._phase, result.id):
                rows[index] = await _row(self._directory, self._phase, result, result)
                self._changed.set()

    async def notify(self, line: str) -> None:
        line = await self._directory.spelled_out(line)
        self._run.card.notes = [*self._run.card.notes, one_line(line, 250)][-_NOTES_SHOWN:]
        self._changed.set()

    async def correction_taken(self, text: str) -> None:
        self._run.card.corrections = [*self._run.card.corrections, one_line(text, 120)][-_NOTES_SHOWN:]
        self._changed.set()

    async def fell_back(self, reason: str) -> None:
        """The message that ends the turn gives the reason, so it earns no card."""

    def show_waits(self, reasons: list[str]) -> None:
        # A retry comes between two pauses. The line stays meanwhile, or it would use up the edit budget.
        self._waits_ended_at = None if reasons else time.monotonic()
        may_be_talk = self._run.origin.trigger == "reply" and not self._run.card_ts
        if reasons and reasons != self._run.card.waits and not may_be_talk:
            self._run.card.waits = reasons
            self._changed.set()
        elif not reasons:
            asyncio.get_running_loop().call_later(_RETRY_SECONDS + 0.01, self._clear_waits)

    def _clear_waits(self) -> None:
        ended_at = self._waits_ended_at
        if self._run.card.waits and ended_at and time.monotonic() - ended_at >= _RETRY_SECONDS:
            self._run.card.waits = []
            self._changed.set()

    async def tell_of_redis_outages(self) -> None:
        """Other edits pass through Redis, so this one goes straight to Slack."""
        while True:
            await self._lease.cut_off.wait()
            if self._run.card_ts:
                waiting = self._run.model_copy(deep=True)
                waiting.card.waits = ["Redis is not answering"]
                await self._edit_sender.send_at_once(waiting.thread.channel, waiting.card_ts, card(waiting))
                self._changed.set()  # that edit waits for Redis, and then takes the line away
            await self._lease.confirm()  # returns when Redis is back
            self._lease.cut_off.clear()

    async def keep_current(self) -> None:
        run, database = self._run, self._lease.database
        while True:
            await self._changed.wait()
            if run.card_ts:
                await asyncio.sleep(_COALESCE_SECONDS)
                self._changed.clear()
                edit = edits.put(run.thread.channel, run.card_ts, card(run), last=False)
                await self._lease.write(*runs.save(run, database.retention), *edit)
                self._edit_sender.wake()
                continue
            self._changed.clear()
            try:
                await self._post()
            except SlackError as error:
                if not error.can_heal:
                    run.card_tried_at = 0
                    return  # the answer does not depend on its card
                self._changed.set()
                await asyncio.sleep(error.retry_after or 1)

    async def finish_posting(self) -> None:
        """Lets a card that is on its way land above the answer. No answer waits longer than this."""
        await wait_at_most(self._not_posting, 1)

    async def _post(self) -> None:
        run, database = self._run, self._lease.database
        if run.card_tried_at:
            run.card_ts = await self._poster.find_card(card_post(run))
            run.card_tried_at = 0
            self._changed.set()
            return
        for budget in (channel_rate(run.thread.channel, required=False), self._edit_sender.card_rate):
            while not await budget.allows(database):  # noqa: ASYNC110 - other processes refill it
                await asyncio.sleep(1)
        self._not_posting.clear()
        try:
            run.card_tried_at = time.time()
            await self._lease.write(*runs.save(run, database.retention))
            run.card_ts = await self._poster.send(card_post(run))
            await self._lease.write(*runs.save(run, database.retention))
        except SlackError as error:
            if not error.maybe_applied:
                run.card_tried_at = 0
            raise
        finally:
            self._not_posting.set()
