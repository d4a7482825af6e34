"""The bot with one safeguard switched off, to show that the chaos run can fail."""

import sys

from bot.cli import main
from bot.delivery.posting import Poster
from core.store.lease import Lease


async def find_nothing(self, post):
    return []


async def write_unfenced(self, commands, earlier):
    if earlier:
        await earlier
    await self.database.write(*commands)


def never_hear_of_loss(self, wake_count, hear=Lease.hear):
    if wake_count >= 0:
        hear(self, wake_count)


if sys.argv.pop(1) == "fence":
    Lease._write = write_unfenced
    Lease.hear = never_hear_of_loss
else:
    Poster.find = find_nothing
main()
