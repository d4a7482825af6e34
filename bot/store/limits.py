"""Daily limits on what model calls may cost."""

import asyncio

from bot.store import policy, usage
from core.planexec import OutOfBudget
from core.store.database import Database

USED_UP = "is used up; it resets at midnight UTC"
_WHOSE = {"overall": "the workspace's", "person": "your", "channel": "this channel's"}


async def check_limits(database: Database, rules: policy.Policy, person: str, channel: str) -> None:
    limits = {
        (scope, id): limit
        for scope, id in usage.scopes(person, channel)
        if (limit := rules.limits.get(id) or rules.limits.get(scope))
    }
    totals = await asyncio.gather(*(usage.totals(database, each, usage.last_days(1)) for each in limits))
    for ((scope, _), limit), used in zip(limits.items(), totals, strict=True):
        if (used.tokens if limit.unit == "tokens" else used.dollars) >= limit.amount:
            raise OutOfBudget(f"{_WHOSE[scope]} daily limit of {limit} {USED_UP}")
