"""What admins have decided. It is read afresh for each turn and call, so changes reach every process."""

from collections.abc import Callable
from typing import Literal

from pydantic import BaseModel, TypeAdapter

from bot.slack.thread import is_dm
from bot.store import audit
from core.records import Record, parse
from core.store.database import Database

KEY = "sw:policy"
DMS = "dms"  # stands for all direct messages in the channel lists
EVERYWHERE = "*"


class Limit(BaseModel, frozen=True):
    unit: Literal["tokens", "dollars"]
    amount: float

    def __str__(self) -> str:
        if self.unit == "tokens":
            return f"{self.amount:,.0f} tokens"
        dollars, cents = f"{self.amount:,.9f}".split(".")
        return f"${dollars}.{cents.rstrip('0').ljust(2, '0')}"


class Policy(Record):
    paused: bool = False
    pause_note: str = ""
    allowed: list[str] = []  # if there are any, the bot answers only there
    denied: list[str] = []  # neither answered in nor read
    limits: dict[str, Limit] = {}  # by "overall", "person", "channel", or one person's or channel's id
    tools: dict[str, dict[str, bool]] = {}  # by channel id or EVERYWHERE, then by tool set
    instructions: dict[str, str] = {}
    approvers: dict[str, list[str]] = {}  # by tool set: people and user groups, in Slack's markup
    groups: list[str] = []  # the ids of the user groups that an approved post may notify
    model: str = ""
    task_model: str = ""

    def answers_in(self, channel: str) -> bool:
        place = DMS if is_dm(channel) else channel
        return place not in self.denied and (not self.allowed or place in self.allowed)

    @property
    def answers_dms(self) -> bool:
        return self.answers_in(DMS)

    def tool_is_on(self, tool_set: str, channel: str, *, needs_opt_in: bool) -> bool:
        default = not needs_opt_in and self.tools.get(EVERYWHERE, {}).get(tool_set, True)
        return self.tools.get(channel, {}).get(tool_set, default)


_POLICY = TypeAdapter(Policy)


def read(raw: str | None) -> Policy:
    return parse(_POLICY, raw) if raw else Policy()


async def load(database: Database) -> Policy:
    return read(await database.redis.get(KEY))


async def change(
    database: Database, admin: str, description: str, edit: Callable[[Policy], object]
) -> Policy:
    """Two admins at once both get their way, and no change is made without its audit entry."""
    while True:
        before = await database.redis.get(KEY)
        policy = read(before)
        edit(policy)
        if policy == read(before):  # as after a double click
            return policy
        change = [("SET", KEY, policy.model_dump_json()), *audit.add(admin, description)]
        if await database.write_if({("GET", KEY): before or ""}, *change):
            return policy
