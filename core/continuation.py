"""One bounded driver for "run again, or stop?" loops."""

from collections.abc import Awaitable, Callable
from dataclasses import dataclass
from typing import Generic, Literal, TypeVar

Exchange = TypeVar("Exchange")
Result = TypeVar("Result")


@dataclass(frozen=True)
class Continue(Generic[Exchange, Result]):
    """A request for one more run, which takes the exchange so far and returns it extended."""

    run: Callable[[Exchange], Awaitable[tuple[Exchange, Result]]]
    observer: Callable[[Result], None] | None = None


@dataclass(frozen=True)
class Outcome(Generic[Exchange, Result]):
    ending: Literal["stopped", "exhausted", "undelivered"]
    exchange: Exchange
    undelivered: Result | None = None


async def coordinate(
    start: Exchange,
    additional_turns: int,
    next: Callable[[Result | None, Exchange, int], Awaitable[Continue[Exchange, Result] | None]],
    observer: Callable[[Result], None] | None = None,
    *,
    cancelled: Callable[[Result], Awaitable[bool]] | None = None,
) -> Outcome[Exchange, Result]:
    """Ask `next` what to do: first with no result, then once for each result.

    A result for which `cancelled` says yes is not shown to `next`; it comes back as undelivered.
    """
    if additional_turns < 0:
        raise ValueError("additional_turns must not be negative")
    exchange, turns_left = start, additional_turns
    request = await next(None, exchange, turns_left)
    while request is not None:
        if turns_left == 0:
            return Outcome("exhausted", exchange)
        turns_left -= 1
        exchange, result = await request.run(exchange)
        for observe in (request.observer, observer):
            if observe:
                observe(result)
        if cancelled and await cancelled(result):
            return Outcome("undelivered", exchange, result)
        request = await next(result, exchange, turns_left)
    return Outcome("stopped", exchange)
