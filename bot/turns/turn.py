"""One inbox item, taken through the engine."""

import time
from contextlib import ExitStack, suppress
from dataclasses import dataclass
from functools import partial

import structlog
from redis import RedisError

from bot.delivery.posting import Poster
from bot.delivery.progress import CardSink
from bot.delivery.signs import show_session
from bot.delivery.stream import DraftStream
from bot.services import Services
from bot.slack.client import SlackError
from bot.slack.thread import Thread
from bot.store import inbox, policy, runs
from bot.store.inbox import Item
from bot.store.policy import Policy
from bot.store.runs import RunRecord
from bot.store.traces import RedisTraces
from bot.tools.audience import Audience
from bot.tools.toolbox import tool_outages, tool_sets
from bot.turns.context import LANGUAGE, Background, catch_up, persona, situation, words_of
from bot.turns.gate import pass_gate, refusal
from bot.turns.last_try import CRASHES_ALLOWED
from bot.views.forms import check_fits
from core.harness import Execution, Harness
from core.planexec import Control, Question, Runner, RunRequest, RunResult, UnknownRun
from core.planexec.execution import Begin, Draft, Input, Output, PlanexecHarness, Resume, Stop
from core.planexec.request import Correction
from core.records import UnreadableRecord
from core.store.history import RedisHistory
from core.store.lease import Lease, LeaseLost
from core.tasks import alongside
from core.text import urls_in
from core.tools import resolver

log = structlog.get_logger()
ATTEMPTS_ALLOWED = 20  # however much progress each of them makes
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


class Turn:
    """Also the handler of its own execution."""

    def __init__(self, services: Services, lease: Lease, poster: Poster, item: Item, run: RunRecord) -> None:
        self._services = services
        self._lease = lease
        self._item = item
        self._run = run
        self._sink = CardSink(services, lease, poster, run)
        self._stream = DraftStream(services, lease, run)
        self._finished = Finished(item, run)

    @classmethod
    async def open(cls, services: Services, lease: Lease, poster: Poster, item: Item) -> "Turn":
        thread = Thread.from_id(lease.conversation_id)
        run = await runs.get(services.database, item.run_id)
        run = run or RunRecord(id=item.run_id, thread=thread, ask=item.ask, started=time.time())
        run.attempts = run.attempts + 1 if run.item_id == item.id else 1
        run.status, run.item_id, run.problem = "running", item.id, ""
        await lease.write(inbox.start(thread, item), *runs.save_and_index(run, services.retention))
        return cls(services, lease, poster, item, run)

    async def take(self) -> Finished:
        finished, began = self._finished, time.monotonic()
        crashes = min(self._lease.crashes, self._run.attempts - 1)  # only those during this item
        log.info("turn_started", step=self._item.step.kind, attempt=self._run.attempts)
        try:
            if crashes >= CRASHES_ALLOWED or self._run.attempts > ATTEMPTS_ALLOWED:
                finished.failure = "its worker kept dying, so I gave up"
            else:
                await self._work()
        except (LeaseLost, RedisError):
            raise  # recovery goes on from the last checkpoint
        except SlackError as error:
            finished.failure = f"Slack would not tell me who is asking or where ({error})"
        except UnknownRun:
            finished.failure = "the conversation has moved on since then, so please ask again"
        except UnreadableRecord as error:
            finished.failure = str(error)
        except Exception as error:
            log.exception("turn_crashed")
            finished.failure = f"an internal error ({type(error).__name__})"
        self._run.seconds += time.monotonic() - began
        return finished

    async def on_message(self, message: Output) -> None:
        if isinstance(message, Draft):
            self._stream.update(message.text)
        else:
            self._finished.result = message

    async def on_complete(self) -> None:
        await self._sink.finish_posting()
        await self._stream.finish_sending()

    async def _work(self) -> None:
        services, run, step = self._services, self._run, self._item.step
        rules = await policy.load(services.database)
        audience = await Audience.of(run.ask.user, run.thread.channel, services.directory, rules.denied)
        place = audience.place
        words = await words_of(services, run.ask.text)
        if reason := refusal(run, step, rules, audience, words):
            self._finished.refusal = reason
            return
        run.view = audience.view
        background = Background()
        if isinstance(step, Begin | Resume):
            background = await catch_up(services, run, audience, before=self._item.id)
        outages = tool_outages(services, audience, rules)
        run.notices = list(dict.fromkeys(filter(None, [*run.notices, background.gap, *outages])))

        with ExitStack() as cleanup:
            sets = tool_sets(services, audience, rules, self._item.action_token, cleanup)
            control = Control()
            request = RunRequest(
                history_key=run.thread.history_key(run.view),
                trace_id=run.id,
                metadata={"person": run.ask.user, "channel": run.thread.channel},
                user_input=words or _BARE_MENTION,
                background=background.text,
                situation="\n".join([situation(run, audience), *outages]),
                links=[*urls_in(words), *background.links],
                system_prompt=persona(rules, place.id),
                language=LANGUAGE,
                known_tools={each.id: each.description for each in sets},
                tool_resolver=resolver(sets),
                allow_direct=True,
                allow_sub_agent_writes=True,
                confirm_writes=True,
                allow_question=True,
                on_question=_suspend,
                check_question=check_fits,
                sink=self._sink,
                control=control,
                before_call=partial(pass_gate, services.database, run.id, run.ask.user, place.id, control),
            )
            write_tools = {tool.name for each in sets for tool in each.tools if tool.writes}
            await self._execute(request, rules, write_tools)
        self._finished.read_up_to = background.read_up_to

    async def _execute(self, request: RunRequest, rules: Policy, write_tools: set[str]) -> None:
        services, lease, run = self._services, self._lease, self._run
        model, task_model = map(services.model, services.model_names(rules))
        traces = RedisTraces(lease.write, services.prices, services.retention, write_tools)
        runner = Runner(
            model, RedisHistory(services.database, lease), traces, services.budget, task_model=task_model
        )
        streams = services.settings.spadework_streaming and bool(run.thread.ts)
        harness: Harness[RunRequest, Input, Output] = PlanexecHarness(runner, lease, drafts=streams)
        execution = await harness.start(run.thread.id, request)
        await show_session(services, run, request.user_input)
        try:
            async with alongside(
                self._listen(execution), self._sink.keep_current(), self._stream.keep_current()
            ):
                execution.queue([self._item.step])
                await execution.run(self)
        finally:
            await execution.close()

    async def _listen(self, execution: Execution[Input, Output]) -> None:
        """Pass on Stop and the asker's replies. A reply that the run does not take in stays in the inbox."""
        services, run, offered = self._services, self._run, {self._item.id}
        while True:
            self._lease.bell.clear()
            with suppress(RedisError):
                if await runs.stopped_by(services.database, run.id):
                    return execution.queue([Stop()])
                for item in await inbox.pending(services.database, run.thread):
                    is_the_askers_reply = item.ask.user == run.ask.user and isinstance(item.step, Begin)
                    if is_the_askers_reply and item.id not in offered:
                        offered.add(item.id)
                        if words := await words_of(services, item.ask.text):
                            execution.queue([Correction(id=item.id, text=words, links=tuple(urls_in(words)))])
            await self._lease.bell.wait()


async def _suspend(question: Question) -> None:
    """No answers now: the run ends with its question, and a form resumes it."""
