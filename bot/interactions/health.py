"""Would a mention be answered now, and if not, why? /healthz and `/spadework status` both ask here."""

import asyncio
import time
from dataclasses import dataclass

from redis import RedisError

from bot.slack.client import Slack, SlackError
from bot.store import loops, model_health
from bot.views.blocks import duration
from core.jobs.queue import Backlog, WorkQueue
from core.store.faults import describe

BAD_TOKEN = "Slack refuses my token ({error}). Reinstall the app, set SLACK_BOT_TOKEN again, and restart me."
LONGEST_WAIT_SECONDS = 300
_ASK_SLACK_EVERY_SECONDS = 5
_SLACK_SECONDS = 2


@dataclass(frozen=True)
class Report:
    redis: bool
    slack: bool
    workers: int
    problems: list[str]


class Health:
    def __init__(self, slack: Slack, queue: WorkQueue) -> None:
        self._slack = slack
        self._queue = queue
        self._slack_problem, self._asked_slack_at = "", float("-inf")

    async def check(self) -> Report:
        database, workers, redis_problem, others = self._queue.database, 0, "", []
        try:
            backlog = await self._queue.backlog()
            workers, others = backlog.workers, _problems_of(backlog)
            if model_error := await model_health.lasting_error(database):
                others.append(f"The latest calls to the model all failed: {model_error}.")
            others += await loops.troubles(database)
            await database.probe()
        except RedisError as error:
            redis_problem, others = describe(error), []  # without Redis, workers only seem to be gone
        slack_problem = await self._ask_slack()
        problems = [each for each in (redis_problem, slack_problem, *others) if each]
        return Report(not redis_problem, not slack_problem, workers, problems)

    async def _ask_slack(self) -> str:
        if time.monotonic() - self._asked_slack_at >= _ASK_SLACK_EVERY_SECONDS:
            self._asked_slack_at = time.monotonic()
            try:
                async with asyncio.timeout(_SLACK_SECONDS):
                    await self._slack.once("auth.test")
                self._slack_problem = ""
            except TimeoutError:
                self._slack_problem = f"Slack did not answer within {_SLACK_SECONDS} s."
            except SlackError as error:
                if error.bad_token:
                    self._slack_problem = BAD_TOKEN.format(error=error)
                elif not error.throttled:
                    self._slack_problem = f"Calls to Slack fail ({error})."
        return self._slack_problem


def _problems_of(backlog: Backlog) -> list[str]:
    if not backlog.workers:
        return ["No worker is alive. Nothing is answered until `spadework worker` runs."]
    if backlog.suspended:
        return ["The workers are suspended. Run `rq resume`."]
    if backlog.oldest_seconds > LONGEST_WAIT_SECONDS:
        return [f"A request has waited {duration(backlog.oldest_seconds)} for a worker. Start more of them."]
    return []
