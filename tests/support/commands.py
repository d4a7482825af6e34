"""The table of subcommands, for tests that only read it."""

from unittest.mock import Mock

from bot.interactions.admin.commands import Commands, subcommands

COMMANDS = Commands(None, None, None, subcommands(Mock(), Mock(), Mock(), Mock(), Mock()))
SUBCOMMANDS = COMMANDS.table
