"""`spadework demo`: one conversation, played in the terminal."""

import asyncio
import sys

from rich.console import Console, Group
from rich.live import Live

from bot.delivery.posting import stamp_of
from bot.sandbox.slack import sample
from bot.sandbox.slack.actor import Actor, buttons_in
from bot.sandbox.slack.server import Sandbox
from bot.sandbox.slack.workspace import BOT, Channel
from bot.sandbox.stage import configured_model, set_stage
from bot.sandbox.terminal import draw, fill_in
from bot.slack.markup import escape
from core.types import Json


def labels(message: Json) -> set[str]:
    return {button["text"]["text"] for button in buttons_in(message)}


def is_card(message: Json) -> bool:
    return bool(stamp_of(message).get("key", "").endswith(":card"))


def ends_a_turn(message: Json) -> bool:
    """The earlier parts of a long answer, and a draft, end in Markdown."""
    is_ours = message.get("bot_id") == BOT and not is_card(message) and not message.get("files")
    return is_ours and message["blocks"][-1]["type"] != "markdown"


async def play(question: str | None, replies: list[str], keep_serving: bool) -> int:
    console = Console(highlight=False)
    async with set_stage(configured_model()) as stage:
        sandbox = stage.sandbox
        console.print(
            f"The real bot, in a fictional sandbox workspace, with {stage.model_label}.",
            style="bold",
            markup=False,
        )
        channel = sandbox.workspace.channels[sample.INCIDENTS]
        asker = Actor(sandbox, sandbox.workspace.users[sample.ONCALL])
        root, failed = None, False
        for text in [sample.QUESTION if question is None else question, *replies]:
            message = await asker.say(channel, f"@Spadework {escape(text)}".strip(), root)
            root = root or message["ts"]
            shown = {m["ts"] for m in channel.messages.values() if m["ts"] < message["ts"]}
            last = await _watch(console, sandbox, channel, root, shown)
            while labels(last) & {"Submit", "Approve"}:
                button, filled = await asyncio.to_thread(fill_in, console, last, sys.stdin.isatty())
                await asker.click(channel, last, button, filled)
                last = await _watch(console, sandbox, channel, root, shown)
            failed = failed or "Retry" in labels(last)
        if keep_serving:
            console.print(
                f"\nTry it yourself at [bold]{sandbox.workspace.url}[/bold]  (Ctrl-C ends the demo)"
            )
            await asyncio.Future()
    return int(failed)


async def _watch(console: Console, sandbox: Sandbox, channel: Channel, root: str, shown: set[str]) -> Json:
    """Draw the thread's new messages until the bot has had its say, and return its last message."""
    workspace, printed = sandbox.workspace, set()

    def print_new_states(messages: list[Json]) -> None:
        for message in messages:
            rows = [block for block in message.get("blocks", []) if block["type"] == "section"]
            if (state := (message["ts"], str(rows))) not in printed:
                printed.add(state)
                console.print(draw(workspace, message))

    with Live(console=console, auto_refresh=False, transient=True) as live:
        while True:
            thread = channel.thread(root)
            fresh = [message for message in (*thread, *workspace.ephemerals) if message["ts"] not in shown]
            last: Json | None = next(filter(ends_a_turn, reversed(fresh)), None)
            if last and not any("Stop" in labels(message) for message in thread):
                break
            if console.is_terminal:
                live.update(Group(*(draw(workspace, message) for message in fresh)), refresh=True)
            else:  # a log cannot be redrawn, so it gets each state of the card in turn
                print_new_states(
                    [message for message in fresh if is_card(message) or not message.get("bot_id")]
                )
            await workspace.next_change()
    print_new_states(fresh)
    shown.update(message["ts"] for message in fresh)
    return last
