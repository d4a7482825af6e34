"""`spadework doctor`: try every part of a set-up for real, and give the fix for whatever fails."""

from collections.abc import AsyncIterator, Callable, Mapping
from contextlib import ExitStack, suppress
from datetime import UTC
from functools import partial

from redis import RedisError, ResponseError

from bot.cli.model_trial import try_models
from bot.cli.wiring import open_features
from bot.config.logs import Scrubber
from bot.config.manifest import CHANNEL_EVENTS, OPTIONAL_SCOPES, SCOPES
from bot.config.settings import Settings, SetupError
from bot.features import Finding, ThisTurn
from bot.listeners.transport import socket_address
from bot.slack.audience import Audience
from bot.slack.client import Slack, SlackError, http_session
from bot.slack.directory import Channel
from bot.slack.person import Person
from bot.store.connection import eviction_policy, open_database
from bot.store.policy import Policy
from bot.store.private_redis import find_server
from bot.turns.toolbox import Toolbox, TurnTools
from core.store.faults import describe

# The settings that name something to load, each with its value for nothing.
_LOADED: dict[str, object] = {"spadework_skills": None, "spadework_tools": [], "spadework_mcp_config": None}
_OF_THE_MODELS = ("openai_", "anthropic_", "spadework_fallback_", "spadework_model_api")
_REDIS_SETTINGS = {
    "appendonly": ("yes", "a restart loses conversations and accepted work"),
    "appendfsync": ("always", "a power cut can lose the last second of accepted work"),
    "maxmemory-policy": ("noeviction", "Redis may discard conversations when it is full"),
}


async def examine(settings: Settings, faults: Mapping[str, str]) -> AsyncIterator[Finding]:
    """`faults` are the settings that are missing or not valid. Whatever does not need them is still tried."""
    for fault in faults.values():
        yield Finding("FAIL", fault)
    has_model = not any(name.startswith(_OF_THE_MODELS) for name in faults)
    checks: list[tuple[Callable[[Settings], AsyncIterator[Finding]], set[str]]] = [
        (check_bot_token, {"slack_bot_token", "slack_api_url"}),
        (check_app_token, {"slack_app_token", "slack_api_url"}),
        (check_redis, {"redis_url"}),
        (partial(_features, has_model=has_model), set()),
    ]
    for check, needs in checks:
        if not needs & faults.keys():
            async for finding in without_raising(check(settings)):
                yield finding


async def without_raising(check: AsyncIterator[Finding]) -> AsyncIterator[Finding]:
    try:
        async for finding in check:
            yield finding
    except SetupError as error:
        yield Finding("FAIL", str(error))
    except SlackError as error:
        yield Finding("FAIL", f"Slack does not answer ({error}). Check this machine's network.")


async def check_bot_token(settings: Settings) -> AsyncIterator[Finding]:
    async with http_session() as http:
        slack = Slack.as_bot(settings, http)
        await slack.sign_in()
    identity = slack.identity
    yield Finding("ok", f"The bot token works in {identity.url}")
    if missing := [scope for scope in SCOPES if scope not in identity.scopes]:
        lacks = ", ".join(f"{scope} (to {SCOPES[scope]})" for scope in missing)
        yield Finding(
            "warn" if set(missing) <= OPTIONAL_SCOPES else "FAIL",
            f"The app lacks {lacks}. Paste in `spadework manifest`, then reinstall the app.",
        )
        if "reactions:read" in missing:  # a token cannot see the events, but they came with that scope
            events = ", ".join(CHANNEL_EVENTS)
            yield Finding("warn", f"The app probably lacks the events {events}. That step adds them.")
    else:
        yield Finding("ok", "Every scope in the manifest is granted")


async def check_app_token(settings: Settings) -> AsyncIterator[Finding]:
    settings.require_a_way_in()
    if not settings.slack_app_token:
        yield Finding("ok", "HTTP mode. Slack itself tests the signing secret when you save the request URL")
        return
    async with http_session() as http:
        await socket_address(Slack(settings.slack_app_token.get_secret_value(), settings.slack_api_url, http))
    yield Finding("ok", "The app token opens Socket Mode")


async def check_redis(settings: Settings) -> AsyncIterator[Finding]:
    if not settings.redis_url:
        yield Finding("ok", f"No REDIS_URL, so `spadework up` runs {find_server()}, with persistence on")
        return
    async with open_database(settings, patience=0) as database:
        try:
            await database.probe()
            yield Finding("ok", "Redis answers, and takes writes")
        except RedisError as error:
            yield Finding("FAIL", describe(error))
        for name, (wanted, risk) in _REDIS_SETTINGS.items():
            actual = await eviction_policy(database) if name == "maxmemory-policy" else None
            with suppress(ResponseError):
                actual = (await database.redis.config_get(name)).get(name) or actual
            if actual is None:
                yield Finding(
                    "warn", f"Redis hides its {name}. Check with your provider that it is {wanted}."
                )
            elif actual == wanted:
                yield Finding("ok", f"Redis has {name} {wanted}")
            else:
                yield Finding(
                    "warn" if name == "appendfsync" else "FAIL",
                    f"Redis has {name} {actual}, so {risk}. Put `{name} {wanted}` in redis.conf.",
                )


async def _features(settings: Settings, has_model: bool) -> AsyncIterator[Finding]:
    """Checks the features, and then the models, which are tried with the features' real tools."""
    tools = TurnTools([], {}, [], Scrubber(()))
    findings: list[Finding] = []
    can_embed = has_model and settings.server_for("chat").is_named
    if not can_embed and not settings.spadework_embedding_model.startswith("local:"):
        # Or else its key would go to the default address.
        settings = settings.model_copy(update={"spadework_embedding_model": "off"})
    while True:
        try:
            tools = await _examine_features(settings, findings)
            break
        except SetupError as error:
            findings.append(Finding("FAIL", str(error)))
            # Go on without the setting that it names, so that one run finds every fault.
            name = next(
                (each for each in _LOADED if each.upper() in str(error) and getattr(settings, each)), ""
            )
            if not name:
                break
            settings = settings.model_copy(update={name: _LOADED[name]})
    if has_model:
        async for finding in try_models(settings, tools.sets, tools.search_tool):
            yield finding
    for finding in findings:
        yield finding


async def _examine_features(settings: Settings, findings: list[Finding]) -> TurnTools:
    """Adds to `findings`, and returns the features' tools."""
    async with open_features(settings) as (features, directory):
        findings += [finding for feature in features for finding in await feature.examine()]
        nobody = Audience(Person("U0", "doctor", UTC), Channel.from_slack({"id": "C0"}), directory)
        with ExitStack() as cleanup:
            tools = await Toolbox(features, Scrubber(())).for_turn(ThisTurn(nobody, "", cleanup), Policy())
            if names := ", ".join(tools.given_way):
                why = "a tool or tool set of yours has the same name. Rename yours to have both."
                findings.append(Finding("warn", f"The built-in {names} are left out, because {why}"))
            return tools
