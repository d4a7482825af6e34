"""The connections and clients that one process shares."""

import asyncio
from collections.abc import AsyncIterator, Coroutine
from contextlib import AsyncExitStack, asynccontextmanager
from dataclasses import dataclass, field
from typing import Any

import aiohttp
from openai import AsyncOpenAI
from redis import RedisError

from bot.extensions import Extensions
from bot.logs import Scrubber
from bot.manifest import AGENT_SCOPE
from bot.prices import Prices
from bot.settings import Settings, SetupError
from bot.slack.client import Identity, Slack, SlackError, http_session
from bot.slack.directory import Directory
from bot.store.policy import Policy
from core.jobs.schedule import Schedule
from core.models.openai import OpenAIModel, openai_client
from core.planexec import Budget
from core.store.database import Database
from core.store.lease import LeaseKeeper
from core.store.rates import Rate
from core.tasks import log_failure
from core.tools.documents.helpers import Helpers

JOB_FUNCTION = "bot.turns.job.take_next_conversation"  # queued jobs hold this name: never change it
WORKER_PATIENCE = 30  # a run waits for a restarting Redis, rather than lose its calls in flight
LISTENER_PATIENCE = 0.25  # a listener must fail within Slack's three seconds, so that Slack retries


@dataclass
class Services:
    settings: Settings
    http: aiohttp.ClientSession
    slack: Slack
    identity: Identity
    directory: Directory
    openai: AsyncOpenAI
    prices: Prices
    extensions: Extensions
    scrub: Scrubber
    database: Database
    edits_waiting: asyncio.Event = field(default_factory=asyncio.Event)
    documents: Helpers = field(default_factory=Helpers)
    last_tries: asyncio.Lock = field(default_factory=asyncio.Lock)
    _models: dict[str, OpenAIModel] = field(default_factory=dict)
    _background: set[asyncio.Task[None]] = field(default_factory=set)

    def __post_init__(self) -> None:
        self.retention = self.settings.retention_seconds
        self.schedule = Schedule(self.database, JOB_FUNCTION, self.retention)
        self.leases = LeaseKeeper(self.database)
        self.is_agent = AGENT_SCOPE in self.identity.scopes
        self.edit_rate = Rate("edits", self.settings.spadework_edits_per_minute, burst=8)
        self.budget = Budget(
            tokens=self.settings.spadework_run_tokens,
            seconds=self.settings.spadework_run_timeout,
            tool_seconds=self.settings.spadework_tool_timeout,
            context_tokens=self.settings.spadework_context_tokens,
        )

    def model_names(self, policy: Policy) -> tuple[str, str]:
        """The planner's and the tasks'."""
        planner = policy.model or self.settings.spadework_model
        return planner, policy.task_model or self.settings.spadework_task_model or planner

    def model(self, name: str) -> OpenAIModel:
        if name not in self._models:
            self._models[name] = make_model(self.settings, self.openai, name)
        return self._models[name]

    async def is_admin(self, user: str) -> bool:
        return (
            user in self.settings.spadework_admins or (await self.directory.person(user, max_age=0)).is_admin
        )

    def in_background(self, work: Coroutine[Any, Any, None]) -> None:
        self._background.add(task := asyncio.create_task(work))
        task.add_done_callback(self._background.discard)
        task.add_done_callback(log_failure)

    async def finish_background(self) -> None:
        if self._background:
            await asyncio.wait(self._background, timeout=1)
        for task in self._background:
            task.cancel()


def make_client(settings: Settings) -> AsyncOpenAI:
    key = settings.openai_api_key
    return openai_client(
        key.get_secret_value() if key else None, settings.openai_base_url or "https://api.openai.com/v1/"
    )


def make_model(settings: Settings, client: AsyncOpenAI, name: str) -> OpenAIModel:
    effort = settings.spadework_reasoning_effort
    return OpenAIModel(
        client,
        name,
        settings.model_api,
        timeout=settings.spadework_model_timeout,
        effort=effort,
        patience=settings.spadework_outage_seconds,
    )


@asynccontextmanager
async def open_database(settings: Settings, patience: float) -> AsyncIterator[Database]:
    database = Database(settings.redis_address, patience=patience)
    try:
        try:
            async with asyncio.timeout(5):
                version = (await database.redis.info("server"))["redis_version"]
        except (RedisError, TimeoutError) as error:
            raise SetupError(
                f"Redis does not answer ({type(error).__name__}). Start it, or correct REDIS_URL."
            ) from None
        if int(str(version).split(".")[0]) < 7:
            raise SetupError(f"REDIS_URL leads to Redis {version}. Use Redis 7.0 or later, or Valkey.")
        yield database
    finally:
        await database.close()


async def identify(slack: Slack) -> Identity:
    for tries_left in (2, 1, 0):
        try:
            return await slack.identify()
        except SlackError as error:
            if not error.can_heal:
                fix = "Copy the Bot User OAuth Token again, and check SLACK_API_URL if it is set."
                raise SetupError(f"SLACK_BOT_TOKEN was refused by Slack ({error}). {fix}") from None
            await asyncio.sleep(min(error.retry_after, 5) or 0.5 * tries_left)
    raise SetupError("Slack does not answer. Check this machine's network, and SLACK_API_URL if it is set.")


@asynccontextmanager
async def open_services(settings: Settings, patience: float) -> AsyncIterator[Services]:
    extensions = Extensions(settings)
    async with AsyncExitStack() as stack:
        database = await stack.enter_async_context(open_database(settings, patience))
        http = await stack.enter_async_context(http_session())
        slack = Slack(settings.slack_bot_token.get_secret_value(), settings.slack_api_url, http)
        identity = await identify(slack)
        services = Services(
            settings=settings,
            http=http,
            slack=slack,
            identity=identity,
            directory=Directory(slack, identity),
            openai=await stack.enter_async_context(make_client(settings)),
            prices=Prices(settings.spadework_prices),
            extensions=extensions,
            scrub=Scrubber([*settings.secrets(), *extensions.secrets]),
            database=database,
        )
        stack.push_async_callback(services.finish_background)
        yield services
