"""The bot with one safeguard switched off, to show that the chaos run can fail."""

import sys

from bot.cli import main
from bot.delivery.posting import Poster
from core.store.lease import Lease


async def find_nothing(self, post):
    return []


async def write_unfenced(self, commands):
    await self.database.write(*commands)


if sys.argv.pop(1) == "fence":
    Lease._write = write_unfenced
    Lease.hear = lambda self, wake_count: None
else:
    Poster.find = find_nothing
main()
