"""The check before every model call and tool call: has someone pressed Stop, or is a limit reached?"""

from bot.store import policy, usage
from core.planexec import Control, OutOfBudget
from core.store import keys
from core.store.database import Database

_WHOSE = {"overall": "the workspace's", "person": "your", "channel": "this channel's"}


async def pass_gate(database: Database, run_id: str, person: str, channel: str, control: Control) -> None:
    stop, stored_policy = await database.redis.mget(keys.stop(run_id), keys.POLICY)
    if stop:
        return control.stop()
    await check_limits(database, policy.read(stored_policy), person, channel)


async def check_limits(database: Database, rules: policy.Policy, person: str, channel: str) -> None:
    for scope, id in usage.scopes(person, channel):
        if limit := rules.limits.get(id) or rules.limits.get(scope):
            used = await usage.totals(database, (scope, id), usage.last_days(1))
            if (used.tokens if limit.unit == "tokens" else used.dollars) >= limit.amount:
                raise OutOfBudget(
                    f"{_WHOSE[scope]} daily limit of {limit} is used up; it resets at midnight UTC"
                )
