"""The sandbox, a model and the unmodified bot, started together."""

import asyncio
import os
import sys
import tempfile
import time
from collections.abc import AsyncIterator, Callable
from contextlib import AsyncExitStack, asynccontextmanager
from dataclasses import dataclass, field
from pathlib import Path
from subprocess import DEVNULL

import aiohttp

from bot.config.settings import SetupError, environment, given_settings
from bot.sandbox.loopback import serving
from bot.sandbox.model.calls import MODEL_NAME
from bot.sandbox.model.rule_model import RuleModel
from bot.sandbox.model.server import ModelServer
from bot.sandbox.page.routes import Page
from bot.sandbox.slack import sample
from bot.sandbox.slack.actor import Actor
from bot.sandbox.slack.block_rules import texts_in
from bot.sandbox.slack.sample_documents import HANDBOOK
from bot.sandbox.slack.server import Sandbox
from bot.sandbox.slack.workspace import Workspace
from bot.store.private_redis import find_server
from core.child_process import child_process
from core.tasks import alongside

# Nothing else is passed on: the demo must not touch a real workspace's Redis, data or tools.
_MODEL_SETTINGS = (
    "OPENAI_",
    "ANTHROPIC_API_KEY",
    "ANTHROPIC_BASE_URL",
    "SPADEWORK_FALLBACK_",
    "SPADEWORK_MODEL",
    "SPADEWORK_TASK_MODEL",
    "SPADEWORK_REASONING",
    "SPADEWORK_CONTEXT",
    "SPADEWORK_PRICES",
    "SPADEWORK_EMBEDDING_MODEL",
    "SPADEWORK_RUN_",
)
_STILL_READING = ("waiting to be read", "still reading", "catching up", "The rest takes")


@dataclass(frozen=True)
class Stage:
    sandbox: Sandbox
    model_label: str
    redis_url: str
    began: float = field(default_factory=time.time)


def configured_model() -> dict[str, str]:
    """The person's own model settings, or nothing if they have set up no model."""
    given = {name.upper(): value for name, value in given_settings(environment()).items()}
    provider = "ANTHROPIC" if given.get("SPADEWORK_MODEL_API", "").lower() == "anthropic" else "OPENAI"
    has_model = f"{provider}_API_KEY" in given or f"{provider}_BASE_URL" in given
    return {name: value for name, value in given.items() if has_model and name.startswith(_MODEL_SETTINGS)}


@asynccontextmanager
async def set_stage(
    model: dict[str, str], pace: float = 0.7, prepare: Callable[[Workspace], None] | None = None
) -> AsyncIterator[Stage]:
    """With no `model` settings, the stand-in is used. If the bot dies, the block ends with its last words."""
    find_server()
    label = (
        f"your model, {model.get('SPADEWORK_MODEL', 'the default one')}"
        if model
        else "a rule-based stand-in model"
    )
    async with AsyncExitStack() as stack:
        # Not under TMPDIR: a socket's path must be short.
        folder = Path(stack.enter_context(tempfile.TemporaryDirectory(prefix="spadework-", dir="/tmp")))
        sandbox = Sandbox(await stack.enter_async_context(aiohttp.ClientSession()))
        Page(sandbox, label).add_routes()
        await stack.enter_async_context(sandbox.running())
        sample.populate(sandbox.workspace)
        if prepare:
            prepare(sandbox.workspace)
        if not model:
            url = await stack.enter_async_context(
                serving(ModelServer(RuleModel(pace)).app, notice_hang_ups=True)
            )
            model = {
                "OPENAI_BASE_URL": f"{url}v1",
                "SPADEWORK_MODEL": MODEL_NAME,
                "SPADEWORK_EMBEDDING_MODEL": "off",
            }
        ours = ("SLACK_", "SPADEWORK_", "REDIS_", "OPENAI_", "ANTHROPIC_", "OTEL_", "BRAVE_", "TAVILY_")
        variables = {name: value for name, value in os.environ.items() if not name.upper().startswith(ours)}
        variables |= {
            **model,
            **sandbox.bot_settings,
            "PORT": "0",
            "SPADEWORK_HOST": "127.0.0.1",
            "SPADEWORK_DOCS": f"{HANDBOOK}={sandbox.workspace.url}handbook",
            "SPADEWORK_DATA_DIR": str(folder),
        }
        no_proxy = f"127.0.0.1,{os.environ.get('no_proxy') or os.environ.get('NO_PROXY', '')}"
        variables |= {"no_proxy": no_proxy, "NO_PROXY": no_proxy}
        log = stack.enter_context((folder / "bot.log").open("w+"))
        bot = await stack.enter_async_context(
            child_process(
                sys.executable, "-m", "bot", "up", cwd=folder, env=variables, stdout=DEVNULL, stderr=log
            )
        )

        guest = asyncio.current_task()
        assert guest

        async def watch() -> None:
            await bot.wait()
            guest.cancel()

        try:
            async with alongside(watch()):
                await sandbox.workspace.until(lambda: sandbox.event_delivery.sockets, timeout=None)
                sandbox.tiers.enforced = False  # setting up must not use the calls that a visitor needs
                await _open_the_help_desk(sandbox)
                await until_all_is_read(sandbox)
                sandbox.tiers.enforced = True
                yield Stage(sandbox, label, f"unix://{folder / 'redis.sock'}")
        except asyncio.CancelledError:
            if bot.returncode is None:
                raise
            guest.uncancel()
            log.seek(0)
            raise SetupError(log.read().strip().rpartition("\n")[2] or "The bot was stopped.") from None


async def _open_the_help_desk(sandbox: Sandbox) -> None:
    await _as_the_admin(sandbox, f"helpdesk <#{sample.HELP}> on <@{sample.SUPPORT}>")


async def until_all_is_read(sandbox: Sandbox) -> None:
    """By the archive. A question that came sooner would find nothing."""
    while True:
        report = await _as_the_admin(sandbox, "archive")
        if not any(words in report for words in _STILL_READING):
            return
        await asyncio.sleep(0.25)


async def _as_the_admin(sandbox: Sandbox, command: str) -> str:
    """The reply, which is not left on show."""
    workspace = sandbox.workspace
    admin = Actor(sandbox, workspace.users[sample.ADMIN])
    await admin.command(workspace.channels[sample.HELP], command)
    reply = " ".join(texts_in(await workspace.until(lambda: workspace.ephemerals, timeout=None)))
    workspace.ephemerals.clear()
    return reply
