"""One inbox item, taken through the engine."""

import asyncio
import time
from contextlib import ExitStack, suppress
from dataclasses import dataclass, replace

import structlog
from redis import RedisError

from bot.delivery.edit_sender import EditSender
from bot.delivery.extras import Extras
from bot.delivery.outbox import GIVE_UP_SECONDS
from bot.delivery.posting import Poster
from bot.delivery.progress import CardSink
from bot.delivery.receipts import show_session
from bot.delivery.stream import DraftStream
from bot.features import ThisTurn
from bot.slack.client import Slack, SlackError
from bot.slack.directory import Directory
from bot.slack.guests import Guests
from bot.store import inbox, runs
from bot.store.grounds import OUTDATED
from bot.store.inbox import Item
from bot.store.policy import Policy
from bot.store.runs import RunRecord
from bot.turns import automatic
from bot.turns.context import (
    LANGUAGE,
    RequestGone,
    ThreadNews,
    ThreadReader,
    audience_of,
    persona,
    situation,
)
from bot.turns.crash_isolation import CRASHES_ALLOWED
from bot.turns.engine import Engine
from bot.turns.gate import may_call, refusal
from bot.turns.mention_files import with_its_files
from bot.turns.replies import APPROVAL_IS_OPEN, ASSENT, describe_waiting, needs_no_turn, waiting_writes
from bot.turns.stopping import is_correction
from bot.turns.taking_back import CHANGED, TakingBack
from bot.turns.toolbox import Toolbox
from bot.views.forms import check_fits
from core.harness import Execution
from core.planexec import Question, RunRequest, RunResult, UnknownRun
from core.planexec.execution import Begin, Draft, Input, Output, Resume, Stop
from core.planexec.request import Correction
from core.records import UnreadableRecord
from core.store.history import RedisHistory
from core.store.lease import Lease, LeaseLost
from core.tasks import alongside
from core.text import urls_in
from core.tools import resolver
from core.waiting import watch_waits

log = structlog.get_logger()
ATTEMPTS_ALLOWED = 20  # however much progress each of them makes
_REQUEST_IS_GONE = "That request has been deleted, so I have not gone on with it."
_BARE_MENTION = (
    "(No words, only a mention. Help with what this thread is about; if nothing is asked, sum it up.)"
)


@dataclass
class Finished:
    """How a turn ended: with the engine's result, or else with a failure or a refusal."""

    item: Item
    run: RunRecord
    result: RunResult | None = None
    failure: str = ""
    refusal: str = ""  # mrkdwn
    read_up_to: str = ""
    private_note: str = ""  # mrkdwn, for the asker alone


def start_turn(lease: Lease, item: Item, run: RunRecord | None) -> RunRecord:
    run = run or RunRecord(id=item.run_id, origin=item.origin, started=time.time())
    run.attempts = run.attempts + 1 if run.item_id == item.id else 1
    run.status, run.item_id, run.problem, run.hindrance = "running", item.id, "", ""
    lease.write_soon(inbox.start(item), *runs.save_and_index(run, lease.database.retention))
    return run


class Turn:
    """Also the handler of its own execution."""

    _execution: Execution[Input, Output]
    _extras: Extras

    def __init__(
        self,
        lease: Lease,
        poster: Poster,
        item: Item,
        run: RunRecord,
        *,
        slack: Slack,
        directory: Directory,
        reader: ThreadReader,
        toolbox: Toolbox,
        taking_back: TakingBack,
        engine: Engine,
        edit_sender: EditSender,
    ) -> None:
        self._lease = lease
        self._database = lease.database
        self._item = item
        self._run = run
        self._slack = slack
        self._directory = directory
        self._reader = reader
        self._toolbox = toolbox
        self._taking_back = taking_back
        self._engine = engine
        self._sink = CardSink(lease, poster, edit_sender, directory, run)
        self._stream = DraftStream(slack, lease, run)
        self._finished = Finished(item, run)
        # An automatic run may end with nothing to say, so it shows nothing before that.
        self._is_unseen = run.origin.automatic is not None and isinstance(item.step, Begin)

    async def take(self, rules: Policy, forgotten_at: str) -> Finished:
        finished, began = self._finished, time.monotonic()
        crashes = 0 if self._lease.progressed.is_set() else self._lease.crashes  # those during this item
        log.info("turn_started", step=self._item.step.kind, attempt=self._run.attempts)
        try:
            if crashes >= CRASHES_ALLOWED or self._run.attempts > ATTEMPTS_ALLOWED:
                finished.failure = "its worker kept dying, so I gave up"
            else:
                with watch_waits(self._sink.show_waits):
                    async with alongside(self._show_card(), self._sink.tell_of_redis_outages()):
                        await self._work(rules, forgotten_at)
        except (LeaseLost, RedisError):
            raise  # recovery goes on from the last checkpoint
        except SlackError as error:
            if error.work_can_wait and time.time() - float(self._item.id) < GIVE_UP_SECONDS:
                self._run.attempts -= 1  # nothing was begun
                await self._lease.write(*runs.save(self._run, self._database.retention))
                raise  # the item stays in the inbox, and the conversation is queued again
            finished.failure = f"Slack would not tell me who is asking or where ({error})"
        except RequestGone:
            finished.refusal = _REQUEST_IS_GONE
            if self._run.origin.automatic:
                self._run.hindrance, finished.refusal = automatic.REQUEST_GONE
        except UnknownRun:
            finished.failure = "the conversation has moved on since then, so please ask again"
        except UnreadableRecord as error:
            finished.failure = str(error)
        except Exception as error:
            log.exception("turn_crashed")
            finished.failure = f"an internal error ({type(error).__name__})"
        self._run.seconds += time.monotonic() - began
        return finished

    async def _show_card(self) -> None:
        if not self._is_unseen:
            await self._sink.keep_current()

    async def on_message(self, message: Output) -> None:
        if isinstance(message, Draft):
            self._stream.update("" if self._run.is_private else message.text)
        else:
            self._finished.result = replace(message, text=await self._directory.spelled_out(message.text))

    async def on_complete(self) -> None:
        await self._sink.finish_posting()
        await self._stream.finish_sending()

    async def _work(self, rules: Policy, forgotten_at: str) -> None:
        run, step, origin = self._run, self._item.step, self._run.origin
        audience = await audience_of(self._directory, origin, rules, forgotten_at)
        words = await self._reader.words_of(origin.text)
        reason = refusal(run, step, rules, audience, words)
        if origin.automatic and run.attempts == 1 and not reason:
            run.hindrance, reason = await automatic.hindrance(
                run, origin.automatic, rules, audience, is_beginning=isinstance(step, Begin)
            )
        if reason or not await self._is_still_wanted():
            self._finished.refusal = reason or self._finished.refusal
            return
        run.history_scope = audience.history_scope
        basis, checked = await self._taking_back.settle(self._lease, self._item, run, audience)
        run.origin = await self._taking_back.without_a_removed_post(run.origin, audience)
        if run.origin != origin or self._item.step != step:
            step, origin, words = self._item.step, run.origin, await self._reader.words_of(run.origin.text)
        is_outdated = OUTDATED in basis.grounds
        news = ThreadNews()
        if isinstance(step, Begin | Resume):
            news = await self._reader.catch_up(run, audience, before=self._item.id)
        if run.origin.automatic:
            news = automatic.with_what_set_it_off(news, run.origin.automatic, run.history_scope)
        self._extras = Extras(self._lease, run, Guests(self._directory, audience.place), basis.grounds)
        waiting = await waiting_writes(self._database, origin) if isinstance(step, Begin) else []
        approvals = [await describe_waiting(self._database, *each, run) for each in waiting]
        run.is_private |= any(form.is_private for form, _ in waiting)
        run.is_private |= bool(origin.automatic and origin.automatic.is_on_trial)
        await self._extras.spare_guests(basis.grounds)
        await self._extras.rest_on([*origin.grounds, *news.grounds], also=checked)
        may_be_talk = origin.trigger == "reply" and isinstance(step, Begin)

        with ExitStack() as cleanup:
            this_turn = ThisTurn(audience, self._item.action_token, cleanup, origin.ts, extras=self._extras)
            tools = await self._toolbox.for_turn(this_turn, rules, only_reading=run.is_unasked)
            run.notices = list(dict.fromkeys(filter(None, [*run.notices, news.gap, *tools.outages])))
            sets, overview = tools.sets, await tools.overview() if news.is_first else ""
            notes, history = await asyncio.gather(
                tools.notes(f"{words}\n{news.about}"), RedisHistory(self._database).load(run.history_key)
            )
            request = RunRequest(
                history_key=run.history_key,
                trace_id=run.id,
                metadata=origin.metadata,
                user_input=words or _BARE_MENTION,
                background="\n".join([overview, news.text, *approvals]).strip(),
                situation="\n".join(
                    [situation(run, audience), *tools.outages, APPROVAL_IS_OPEN if waiting else ""]
                ).strip(),
                about=news.about,
                notes=notes.text,
                links=[*urls_in(words), *news.links, *notes.links],
                system_prompt=persona(rules, origin.thread.channel, tools.abilities),
                language=LANGUAGE,
                known_tools={each.id: each.description for each in sets},
                tool_resolver=resolver(sets),
                tool_guides={each.id: each.guide for each in sets if each.guide},
                skills=[each.id for each in sets if each.is_skill],
                use_planner=self._engine.plans,
                allow_direct=True,
                search_tool=tools.search_tool,
                allow_silence=self._is_unseen or (may_be_talk and not (waiting and ASSENT.fullmatch(words))),
                silence_rule=automatic.silence_rule(origin.automatic),
                steady_schema=True,
                check_answer=True,
                only_if_sure=run.is_unasked,
                allow_sub_agent_writes=True,
                confirm_writes=True,
                allow_question=not run.is_unasked,
                on_question=_suspend,
                check_question=check_fits,
                sink=self._sink,
                before_call=self._before_call,
                before_write=self._lease.confirm,
                no_model_because=CHANGED if is_outdated else "",
            )
            await self._execute(request, rules, history)
        self._finished.read_up_to = news.read_up_to
        if is_outdated and self._finished.result:  # or else the tasks' reports would stand in for an answer
            self._finished.result = replace(self._finished.result, text="")
        if self._finished.result and self._finished.result.text and not await self._is_still_wanted():
            await self._extras.rest_on([OUTDATED])  # its history has an answer that was never given

    async def _is_still_wanted(self) -> bool:
        if self._run.is_unasked and not await automatic.is_still_wanted(self._slack, self._run):
            self._run.hindrance, self._finished.refusal = automatic.NOT_WANTED
        return not self._finished.refusal

    async def _execute(self, request: RunRequest, rules: Policy, history: list[str]) -> None:
        run = self._run
        harness = self._engine.harness(
            self._lease,
            rules,
            {run.history_key: history},
            can_stream=bool(run.thread.ts) and not self._is_unseen,
        )
        self._execution = await harness.start(run.thread.id, request)
        await show_session(self._slack, self._database, run, request.user_input)
        try:
            async with alongside(self._listen(), self._stream.keep_current()):
                self._execution.queue([self._item.step])
                await self._execution.run(self)
        finally:
            await self._execution.close()
            del self._execution  # its request refers to us, and the cycle would keep the run in memory

    async def _before_call(self) -> None:
        try:
            if not await may_call(self._lease, self._run):
                self._execution.queue([Stop()])
        except RedisError:
            self._lease.lost.set()  # or else the engine would record the outage as a failed task
            raise

    async def _listen(self) -> None:
        """Pass on Stop and the asker's replies. A reply that the run does not take in stays in the inbox."""
        run, offered = self._run, {self._item.id}
        while True:
            await self._lease.wake.wait()
            self._lease.wake.clear()
            with suppress(RedisError, SlackError):
                if await runs.stopped_by(self._database, run.id):
                    return self._execution.queue([Stop()])
                for item in await inbox.pending(self._database, run.thread):
                    if is_correction(item, run.origin) and item.id not in offered:
                        offered.add(item.id)
                        if await needs_no_turn(self._database, item):
                            continue
                        whole = await with_its_files(self._slack, self._database, self._reader.door, item)
                        if words := await self._reader.current_words(whole.origin):
                            await self._extras.rest_on(whole.origin.grounds)
                            self._execution.queue(
                                [Correction(id=item.id, text=words, links=tuple(urls_in(words)))]
                            )


async def _suspend(question: Question) -> None:
    """No answers now: the run ends with its question, and a form resumes it."""
