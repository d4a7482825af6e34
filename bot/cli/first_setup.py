"""`spadework init`. Each value is saved as soon as it has worked, so it can be stopped and run again."""

import asyncio
import os
import secrets
import sys
from collections.abc import AsyncIterator, Callable
from contextlib import suppress
from pathlib import Path

import typer
from dotenv import set_key

from bot.cli.doctor import check_app_token, check_bot_token, check_redis, without_raising
from bot.cli.model_trial import try_models
from bot.config.logs import Scrubber, configure_logs
from bot.config.manifest import build_manifest, create_app_link
from bot.config.settings import Settings, SetupError, environment, given_settings, usable_settings
from bot.features import Finding

_ENV = Path(".env")
_BOT, _APP = "slack_bot_token", "slack_app_token"
_PREFIXES = {_APP: "xapp-", _BOT: "xoxb-"}
_WHERE = {
    _APP: "On the app's Basic Information page, make an app-level token with the scope connections:write.",
    _BOT: "Under Install App, install the app and copy the Bot User OAuth Token.",
}
_MODEL = (
    "openai_base_url",
    "openai_api_key",
    "anthropic_base_url",
    "anthropic_api_key",
    "spadework_model",
    "spadework_model_api",
)

_Check = Callable[[Settings], AsyncIterator[Finding]]


def set_up() -> None:
    values = given_settings(environment())
    configure_logs("critical", Scrubber(()))
    try:
        _set_up_slack(values)
        _set_up_model(values)
    except typer.Abort:
        raise SetupError("\nStopped. What has worked is in .env. Run `spadework init` to go on.") from None
    if "spadework_secret_key" not in values:
        _save({"spadework_secret_key": secrets.token_hex(32)}, "spadework_secret_key")
    with suppress(FileNotFoundError):
        _ENV.chmod(0o600)
    if not _works(values, check_redis, "redis_url"):
        raise SetupError("Slack and the model are set up. Mend Redis, then run `spadework up`.")
    _, faults = usable_settings(values)
    if faults:
        raise SetupError("\n".join(["Slack and the model are set up. Mend these first:", *faults.values()]))
    print(
        "\nIt is set up. Run `spadework up`. Then, in Slack, /invite @Spadework to a channel and mention it."
    )


def _set_up_slack(values: dict[str, str]) -> None:
    if _BOT not in values and _APP not in values:
        link = create_app_link(build_manifest())
        print(f"Open this link, choose your workspace and create the app:\n\n{link}")
    if values.get(_BOT, "").startswith("xapp-") and values.get(_APP, "").startswith("xoxb-"):
        print("SLACK_BOT_TOKEN and SLACK_APP_TOKEN were swapped, so I put each in its place.")
        values[_BOT], values[_APP] = values[_APP], values[_BOT]
    checks = {_APP: check_app_token, _BOT: check_bot_token}
    if "slack_signing_secret" in values and _APP not in values:  # HTTP, which needs no app-level token
        del checks[_APP]
    while checks:
        name = next(iter(checks))
        if name not in values:
            print(f"\n{_WHERE[name]}")
            token = _ask(f"{name.upper()} ({_PREFIXES[name]}…)", is_secret=True)
            other = _APP if name == _BOT else _BOT
            if token.startswith(_PREFIXES[other]) and other in checks:
                print(f"That one is {other.upper()}, so I use it there.")
                name = other
            values[name] = token
        if _works(values, checks[name], name, "slack_api_url"):
            _save(values, name)
            del checks[name]
        else:
            del values[name]


def _set_up_model(values: dict[str, str]) -> None:
    provider = _provider(values)
    if f"{provider}_api_key" not in values and f"{provider}_base_url" not in values:
        _ask_for_the_model(values)
    while not _works(values, _try_the_first_model, *_MODEL):
        _ask_for_the_model(values)
    _save(values, *_MODEL)


def _try_the_first_model(settings: Settings) -> AsyncIterator[Finding]:
    """No answer here could mend a fallback model. `doctor` tries that."""
    return try_models(settings.model_copy(update={"spadework_fallback_model": None}), [])


def _provider(values: dict[str, str]) -> str:
    return "anthropic" if values.get("spadework_model_api", "").lower() == "anthropic" else "openai"


def _ask_for_the_model(values: dict[str, str]) -> None:
    print("\nNow the model. Enter keeps what is in brackets.")
    before = _provider(values)
    usual = values.get("openai_base_url") if before == "openai" else ""
    server = _ask("OPENAI_BASE_URL, or the word openai or anthropic", usual or before)
    provider = "anthropic" if server.lower() == "anthropic" else "openai"
    if provider == "openai":
        values["openai_base_url"] = "" if server.lower() == "openai" else server
    if provider != before:
        values["spadework_model_api"] = "anthropic" if provider == "anthropic" else ""
        values["spadework_model"] = ""

    key = f"{provider}_api_key"
    values[key] = _ask(f"{key.upper()} (Enter keeps it as it is)", is_secret=True) or values.get(key, "")
    settings, _ = usable_settings(values)
    values["spadework_model"] = _ask("SPADEWORK_MODEL", settings.model_name)


def _ask(label: str, default: str = "", *, is_secret: bool = False) -> str:
    """People paste a value with its quotes, or the whole line of a .env file."""
    hidden = is_secret and sys.stdin.isatty()
    typed: str = typer.prompt(label, default, hide_input=hidden, show_default=bool(default))
    name = label.split()[0].rstrip(",")
    value = typed.strip().removeprefix(f"{name}=")
    return given_settings({"value": value}).get("value", default)


def _works(values: dict[str, str], check: _Check, *needs: str) -> bool:
    settings, faults = usable_settings(values)
    if "slack_api_url" in faults:
        raise SetupError(faults["slack_api_url"])

    async def run_check() -> list[Finding]:
        return [finding async for finding in without_raising(check(settings))]

    findings = [Finding("FAIL", faults[name]) for name in needs if name in faults]
    if not findings:
        findings = asyncio.run(run_check())
    scrub = Scrubber(settings.secrets())
    for finding in findings:
        print(f"{finding.level:5}{scrub(finding.text)}")
    return all(finding.level != "FAIL" for finding in findings)


def _save(values: dict[str, str], *names: str) -> None:
    before = given_settings(environment())
    for name in names:
        if (value := values.get(name, "")) != before.get(name, ""):
            try:
                _ENV.touch(0o600)
                _ENV.chmod(0o600)
                set_key(_ENV, name.upper(), value, quote_mode="never", encoding="utf-8")
            except OSError as error:
                raise SetupError(f".env cannot be written here ({error.strerror}).") from None
            if name.upper() in os.environ:
                print(
                    f"warn {name.upper()} is also in your environment, which wins over .env. Unset it there."
                )
