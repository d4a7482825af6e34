"""The Bolt app."""

import asyncio
import logging
import time
from collections.abc import Awaitable, Callable, Sequence
from typing import Any

import structlog
from slack_bolt import BoltResponse
from slack_bolt.async_app import AsyncApp
from slack_bolt.authorization import AuthorizeResult
from slack_bolt.request.async_request import AsyncBoltRequest
from slack_sdk.web.async_client import AsyncWebClient

from bot.config.manifest import CHANNEL_EVENTS, FILE_EVENTS
from bot.features import Feature
from bot.listeners.clicks import Clicks
from bot.listeners.heartbeat import Heartbeat
from bot.listeners.messages import Messages
from bot.slack.client import Slack
from core.types import Json

log = structlog.get_logger()
_FEATURES_SECONDS = 2  # of the three in which Slack wants its acknowledgement


def build_app(
    slack: Slack, messages: Messages, clicks: Clicks, heartbeat: Heartbeat, features: Sequence[Feature]
) -> AsyncApp:
    identity = slack.identity

    async def authorize() -> AuthorizeResult:
        # Bolt's default would call auth.test before the first ack.
        return AuthorizeResult(
            enterprise_id=None, team_id=identity.team, bot_user_id=identity.user, bot_id=identity.bot
        )

    app = AsyncApp(
        name="spadework",
        logger=logging.getLogger("slack_bolt"),
        client=AsyncWebClient(base_url=slack.web.base_url, session=slack.http),
        authorize=authorize,
        request_verification_enabled=False,  # transport.py has done it, before anything was parsed
        attaching_conversation_kwargs_enabled=False,
        ignoring_self_events_enabled=False,  # features hear them; Messages leaves them alone
        process_before_response=True,  # the ack waits for the listener, and so for its commit
    )

    async def refuse_the_ack(error: Exception, body: Json, **_: Any) -> BoltResponse:
        if body.get("type") == "event_callback":
            heartbeat.note_refused_event()
        log.error("event_not_acked", exc_info=(type(error), error, error.__traceback__))
        return BoltResponse(status=500)

    async def tell_features(event: Json) -> None:
        async with asyncio.timeout(_FEATURES_SECONDS):
            for feature in features:
                await feature.hear(event)

    async def on_message(event: Json, request: AsyncBoltRequest) -> None:
        await messages.on_message(event, request)  # first, so that a mention waits for nothing else
        await tell_features(event)

    async def notice_dropped_events(
        body: Json, request: AsyncBoltRequest, next_: Callable[[], Awaitable[None]]
    ) -> BoltResponse | None:
        """Past 30,000 events an hour, Slack sends this in place of the rest. Bolt has no listener for it."""
        if body.get("type") == "app_rate_limited":
            log.error("slack_is_dropping_events")
            await heartbeat.note_dropped_minute(float(body.get("minute_rate_limited") or time.time()))
            return BoltResponse(status=200)
        if not (retries := list(request.headers.get("x-slack-retry-num", []))):
            heartbeat.event_at = time.time()
        elif retries == ["3"]:
            await heartbeat.note_last_retry(float(body.get("event_time") or time.time()))
        await next_()
        return None

    app.error(refuse_the_ack)
    app.use(notice_dropped_events)
    app.event("app_mention")(messages.on_message)
    app.event("message")(on_message)
    for name in (*CHANNEL_EVENTS, *FILE_EVENTS):
        app.event(name)(tell_features)
    clicks.listen_on(app)
    return app
