"""The `spadework` command, and the one place where the bot's parts are put together."""

from bot.cli.commands import main

__all__ = ["main"]
