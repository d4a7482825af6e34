"""`spadework doctor`: try every part of a set-up for real, and give the fix for whatever fails."""

from collections.abc import AsyncIterator

from redis import ResponseError

from bot.cli.wiring import list_features
from bot.config.manifest import SCOPES
from bot.config.settings import Settings, SetupError
from bot.features import Finding
from bot.listeners.transport import socket_address
from bot.slack.client import Slack, SlackError, http_session
from bot.store.connection import open_database
from bot.store.private_redis import find_server
from bot.turns.models import Models
from core.models import Message, Model, ModelError, ModelRequest, ToolSpec
from core.planexec.plan import Offer
from core.planexec.prompts import render
from core.store.database import Database

_REDIS_SETTINGS = {
    "appendonly": ("yes", "a restart loses conversations and accepted work"),
    "appendfsync": ("always", "a power cut can lose the last second of accepted work"),
    "maxmemory-policy": ("noeviction", "Redis may discard conversations when it is full"),
}


async def examine(settings: Settings) -> AsyncIterator[Finding]:
    for check in (_slack, _socket_mode, _redis, _models, _features):
        try:
            async for finding in check(settings):
                yield finding
        except SetupError as error:
            yield Finding("FAIL", str(error))
        except SlackError as error:
            yield Finding("FAIL", f"Slack does not answer ({error}). Check this machine's network.")


async def _slack(settings: Settings) -> AsyncIterator[Finding]:
    async with http_session() as http:
        slack = Slack(settings.slack_bot_token.get_secret_value(), settings.slack_api_url, http)
        await slack.sign_in()
    identity = slack.identity
    yield Finding("ok", f"The bot token works in {identity.url}")
    if missing := [scope for scope in SCOPES if scope not in identity.scopes]:
        lacks = ", ".join(f"{scope} (to {SCOPES[scope]})" for scope in missing)
        yield Finding(
            "FAIL", f"The app lacks {lacks}. Paste in `spadework manifest`, then reinstall the app."
        )
    else:
        yield Finding("ok", "Every scope in the manifest is granted")


async def _socket_mode(settings: Settings) -> AsyncIterator[Finding]:
    settings.require_a_way_in()
    if not settings.slack_app_token:
        yield Finding("ok", "HTTP mode. Slack itself tests the signing secret when you save the request URL")
        return
    async with http_session() as http:
        await socket_address(Slack(settings.slack_app_token.get_secret_value(), settings.slack_api_url, http))
    yield Finding("ok", "The app token opens Socket Mode")


async def _redis(settings: Settings) -> AsyncIterator[Finding]:
    if not settings.redis_url:
        yield Finding("ok", f"No REDIS_URL, so `spadework up` runs {find_server()}, with persistence on")
        return
    async with open_database(settings, patience=0) as database:
        yield Finding("ok", f"Redis {(await database.redis.info('server'))['redis_version']} answers")
        for name, (wanted, risk) in _REDIS_SETTINGS.items():
            try:
                actual = (await database.redis.config_get(name)).get(name)
            except ResponseError:
                yield Finding(
                    "warn", f"Redis hides its {name}. Check with your provider that it is {wanted}."
                )
                continue
            if actual == wanted:
                yield Finding("ok", f"Redis has {name} {wanted}")
            else:
                yield Finding(
                    "warn" if name == "appendfsync" else "FAIL",
                    f"Redis has {name} {actual}, so {risk}. Put `{name} {wanted}` in redis.conf.",
                )


async def _models(settings: Settings) -> AsyncIterator[Finding]:
    models = Models(settings)
    async with models.client:
        for name in dict.fromkeys(filter(None, [settings.spadework_model, settings.spadework_task_model])):
            model = models.named(name)
            try:
                if name == settings.spadework_model:
                    yield await _try_a_plan(model)
                yield await _try_a_tool(model)
            except ModelError as error:
                fix = "Check OPENAI_API_KEY, OPENAI_BASE_URL, SPADEWORK_MODEL_API and the account's billing."
                yield Finding("FAIL", f"{name}: {error}. {error.detail[:200]} {fix}")
            if not models.prices.knows(name):
                yield Finding(
                    "warn",
                    f"{name} has no known price. To see costs, set SPADEWORK_PRICES={name}=INPUT/OUTPUT.",
                )


async def _try_a_plan(model: Model) -> Finding:
    offer = Offer(tool_ids=[], direct=True, question=False, finalize=False, round=1)
    flags = {"allow_direct": True, "allow_question": False, "can_write": False, "confirm_writes": False}
    system = render("planner", persona="A helpful assistant.", language="English", tool_sets={}, **flags)
    request = ModelRequest(
        system, [Message(role="user", text="<request>\nthanks\n</request>")], schema=offer.schema()
    )
    try:
        offer.parse((await model.complete(request)).message.text)
    except ValueError as fault:
        return Finding(
            "FAIL", f"{model.name} gave an invalid plan ({fault}). Choose a stronger SPADEWORK_MODEL."
        )
    return Finding("ok", f"{model.name} gives a valid plan under the JSON schema")


async def _try_a_tool(model: Model) -> Finding:
    spec = ToolSpec("list_channels", "List the Slack channels.", {"type": "object", "properties": {}})
    ask = Message(role="user", text="Which channels are there? Call list_channels.")
    reply = await model.complete(ModelRequest(render("task", loops=2, can_write=False), [ask], [spec]))
    if any(call.name == spec.name for call in reply.message.tool_calls):
        return Finding("ok", f"{model.name} calls tools")
    fix = "Choose a model that can, and turn tool calls on in its server (vLLM: --enable-auto-tool-choice)."
    return Finding("FAIL", f"{model.name} did not call a tool when told to. {fix}")


async def _features(settings: Settings) -> AsyncIterator[Finding]:
    async with http_session() as http:
        slack = Slack(settings.slack_bot_token.get_secret_value(), settings.slack_api_url, http)
        for feature in list_features(settings, slack, Database(settings.redis_address, patience=0)):
            for finding in await feature.examine():
                yield finding
