"""The table of subcommands, for tests that only read it."""

from unittest.mock import Mock

from bot.cli.wiring import list_features
from bot.config.settings import load_settings
from bot.interactions.admin.commands import Commands, subcommands

COMMANDS = Commands(None, None, None, subcommands(*[Mock()] * 6))
for feature in list_features(
    load_settings({"SLACK_BOT_TOKEN": "xoxb-a", "OPENAI_API_KEY": "a"}), *[Mock()] * 5
):
    COMMANDS.table |= feature.commands
SUBCOMMANDS = COMMANDS.table
