"""What a subcommand of `/spadework` is made of. The spine and the features both offer some."""

from collections.abc import Awaitable, Callable
from dataclasses import dataclass

from bot.commands.parsing import Call
from bot.store.outbox import Content


@dataclass(frozen=True)
class Subcommand:
    arguments: str
    does: str
    run: Callable[[Call], Awaitable[list[str] | Content]]
    for_everyone: bool = False
