"""Counters for each UTC day: overall, and by person, channel and model."""

from collections import Counter
from collections.abc import Mapping, Sequence
from datetime import UTC, datetime, timedelta

from pydantic import BaseModel

from core.models import Usage
from core.store.database import Command, Database

DAYS_KEPT = 400
_TOTALS = "sw:totals"  # since the first start, for /metrics
OVERALL = ("overall", "all")
Scope = tuple[str, str]  # such as ("person", "U123")


class Totals(BaseModel):
    calls: int = 0
    input_tokens: int = 0
    output_tokens: int = 0
    cached_tokens: int = 0
    cache_write_tokens: int = 0
    nanodollars: int = 0
    unpriced_calls: int = 0
    helpful: int = 0
    unhelpful: int = 0

    @classmethod
    def of_call(cls, usage: Usage, dollars: float | None) -> "Totals":
        return cls(
            calls=1,
            nanodollars=round((dollars or 0) * 1e9),
            unpriced_calls=int(dollars is None and usage.total > 0),
            **usage.model_dump(),
        )

    @classmethod
    def sum(cls, parts: Sequence[Mapping[str, int | str]]) -> "Totals":
        total: Counter[str] = Counter()
        for part in parts:
            total.update({name: int(value) for name, value in part.items()})
        return cls.model_validate(total)

    @property
    def tokens(self) -> int:
        return self.input_tokens + self.output_tokens

    @property
    def dollars(self) -> float:
        return self.nanodollars / 1e9


def _counters(day: str, scope: str, id: str) -> str:
    return f"sw:usage:{day}:{scope}:{id}"


def _ranking(day: str, scope: str) -> str:
    return f"sw:usage-ranking:{day}:{scope}"


def last_days(count: int) -> list[str]:
    today = datetime.now(UTC).date()
    return [str(today - timedelta(days=back)) for back in range(count)]


def scopes(person: str, channel: str) -> list[Scope]:
    return [OVERALL, ("person", person), ("channel", channel)]


def add(to: Sequence[Scope], totals: Totals) -> list[Command]:
    [day], lifetime = last_days(1), DAYS_KEPT * 86_400
    amounts = totals.model_dump(exclude_defaults=True)
    commands: list[Command] = [("HINCRBY", _TOTALS, name, amount) for name, amount in amounts.items()]
    for scope, id in to:
        counters, ranking = _counters(day, scope, id), _ranking(day, scope)
        commands += [("HINCRBY", counters, name, amount) for name, amount in amounts.items()]
        commands += [("ZINCRBY", ranking, totals.tokens, id)]
        commands += [("EXPIRE", key, lifetime, "NX") for key in (counters, ranking)]
    return commands


def count_run(status: str) -> Command:
    return ("HINCRBY", _TOTALS, f"runs:{status}", 1)


async def lifetime_counters(database: Database) -> dict[str, int]:
    return {name: int(value) for name, value in (await database.redis.hgetall(_TOTALS)).items()}


async def totals(database: Database, scope: Scope, days: Sequence[str]) -> Totals:
    return Totals.sum(await database.read(*(("HGETALL", _counters(day, *scope)) for day in days)))


async def heaviest(database: Database, scope: str, days: Sequence[str], count: int) -> dict[str, Totals]:
    ranked = await database.redis.zunion([_ranking(day, scope) for day in days])
    return {id: await totals(database, (scope, id), days) for id in reversed(ranked[-count:])}
