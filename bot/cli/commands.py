"""The `spadework` command. Each subcommand imports only what it needs, so that errors come quickly."""

import asyncio
import gc
import os
import signal
import sys
import traceback
from collections.abc import Coroutine
from pathlib import Path
from typing import Annotated, Any, NoReturn

import typer
import uvloop

from bot.config.settings import SetupError, environment, load_settings, usable_settings

app = typer.Typer(
    help="A self-hosted Slack agent.",
    no_args_is_help=True,
    add_completion=False,
    pretty_exceptions_enable=False,
)


def main() -> None:
    gc.disable()  # until `_run`, since collecting during imports finds nothing and slows the start
    try:
        app()
    except SetupError as error:
        sys.exit(str(error))


def _run(work: Coroutine[Any, Any, int | None], if_interrupted: int = 0) -> NoReturn:
    """Run until the work ends or a signal cancels it, then exit without waiting for a hung tool."""
    gc.freeze()
    gc.enable()
    loop = uvloop.new_event_loop()
    task = loop.create_task(work)
    for number in (signal.SIGTERM, signal.SIGINT):
        loop.add_signal_handler(number, lambda: task.cancelling() or task.cancel())
    try:
        code = loop.run_until_complete(task) or 0
    except asyncio.CancelledError:
        code = if_interrupted
    except SetupError as error:
        print(error, file=sys.stderr)
        code = 1
    except Exception:
        traceback.print_exc()
        code = 1
    sys.stdout.flush()
    sys.stderr.flush()
    os._exit(code)


def _run_bot(*, listen: bool, work: bool) -> None:
    settings = load_settings()
    from bot.cli.processes import run_bot

    _run(run_bot(settings, listen=listen, work=work))


@app.command()
def init() -> None:
    """Set up step by step: create the Slack app, check each token and the model, and write .env."""
    from bot.cli.first_setup import set_up

    set_up()


@app.command()
def up() -> None:
    """Run the listener and a worker together, with a private Redis unless REDIS_URL is set."""
    _run_bot(listen=True, work=True)


@app.command()
def serve() -> None:
    """Run a listener: it takes Slack's events, clicks and commands."""
    _run_bot(listen=True, work=False)


@app.command()
def worker() -> None:
    """Run a worker: it carries out runs."""
    _run_bot(listen=False, work=True)


@app.command()
def demo(
    question: Annotated[
        str | None, typer.Argument(help="Ask this instead of the sample question, then exit.")
    ] = None,
    reply: Annotated[
        list[str] | None, typer.Option(help="Reply in the thread afterwards. May be repeated.")
    ] = None,
    serve: Annotated[
        bool | None,
        typer.Option(help="Keep serving the sandbox's page. [default: on a terminal, with no question]"),
    ] = None,
) -> None:
    """Run the real bot against a fictional sandbox workspace."""
    from bot.sandbox.demo import play

    if serve is None:
        serve = sys.stdout.isatty() and question is None
    _run(play(question, reply or [], serve))


@app.command("eval")
def evaluation(
    cases: Annotated[list[int] | None, typer.Argument(help="Only the cases with these numbers.")] = None,
    baseline: Annotated[bool, typer.Option(help="Also run them through one plain tool loop.")] = False,
    min_score: Annotated[str, typer.Option(help="Exit with 1 below this share, such as 0.8 or 80%.")] = "0",
) -> None:
    """Score your model on requests in a fictional workspace."""
    from bot.sandbox.evaluation.scoring import evaluate

    _run(evaluate(cases or [], baseline, min_score))


@app.command()
def doctor() -> None:
    """Check the tokens, scopes, Redis, model and tools."""
    settings, faults = usable_settings(environment())
    from bot.cli.doctor import examine
    from bot.config.logs import Scrubber, configure_logs

    async def report() -> int:
        scrub, failed = Scrubber(settings.secrets()), False
        configure_logs("error", scrub)
        async for finding in examine(settings, faults):
            print(f"{finding.level:5}{scrub(finding.text)}", flush=True)
            failed = failed or finding.level == "FAIL"
        return int(failed)

    _run(report())


@app.command()
def login(server: Annotated[str, typer.Argument(help="Its name in SPADEWORK_MCP_CONFIG.")]) -> None:
    """Sign in to an MCP server, with one account that everyone's requests will use."""
    settings = load_settings()
    from bot.cli.processes import log_in

    _run(log_in(settings, server), if_interrupted=130)


@app.command()
def manifest(
    url: Annotated[
        str | None, typer.Option(help="The public https address, for HTTP instead of Socket Mode.")
    ] = None,
    agent: Annotated[
        bool, typer.Option(help="Use Slack's agent surface. Guests cannot use such apps.")
    ] = False,
    public_url: Annotated[
        str, typer.Option(help="SPADEWORK_PUBLIC_URL, if people connect their own accounts.")
    ] = "",
) -> None:
    """Print the Slack app's manifest, and a link that creates the app from it."""
    from bot.config.manifest import as_yaml, build_manifest, create_app_link

    if url is not None and not url.strip().startswith("https://"):
        raise SetupError("--url must start with https://, because Slack sends events to nothing else.")
    built = build_manifest(url and url.strip(), agent=agent, public_url=public_url.strip())
    print(as_yaml(built), end="")
    print(f"\nCreate the app: {create_app_link(built)}", file=sys.stderr)


archive = typer.Typer(help="The messages that are kept for search.", no_args_is_help=True)
app.add_typer(archive, name="archive")


@archive.command("import")
def import_export(file: Annotated[Path, typer.Argument(help="The zip file that Slack exported.")]) -> None:
    """Load a Slack export, for the channels that the bot is in."""
    settings = load_settings()
    from bot.cli.processes import import_into_archive

    _run(import_into_archive(settings, file), if_interrupted=130)


@app.command()
def trace(run: Annotated[str, typer.Argument(help="The id on the run's card.")]) -> None:
    """Show a run's calls as a timeline, with tokens and cost."""
    settings = load_settings()
    from bot.store import runs, traces
    from bot.store.connection import open_database
    from bot.views.reports import timeline, trace_totals, usage_line
    from core.records import UnreadableRecord

    async def show() -> None:
        async with open_database(settings, patience=0) as database:
            try:
                record = await runs.get(database, run.strip(" `").lower())
                if record is None:
                    raise SetupError(f"There is no run {run}. `/spadework runs` lists the latest.")
                events = await traces.load(database, record.id)
            except UnreadableRecord as error:
                raise SetupError(f"Run {run} cannot be shown: {error}.") from None
        lines = [f"Run {record.id}: {record.status} {record.problem}", *timeline(events, with_content=True)]
        text = "\n".join([*lines, usage_line(trace_totals(events))])
        # A tool's text must not steer the terminal.
        print("".join(c for c in text if c.isprintable() or c == "\n"))

    _run(show())
