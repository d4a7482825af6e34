"""Rate budgets that all processes share."""

from dataclasses import dataclass

from core.store.database import Argument, Database


@dataclass(frozen=True)
class Rate:
    name: str
    per_minute: float
    burst: int

    @property
    def arguments(self) -> tuple[Argument, ...]:
        return f"sw:rate:{self.name}", max(round(60_000 / self.per_minute), 1), self.burst

    async def allows(self, database: Database) -> bool:
        """For optional traffic: spend one call if the budget has it."""
        return bool(await database.script("spend", *self.arguments, 0))

    async def count(self, database: Database) -> None:
        """For required traffic, which goes at once and leaves less for the optional."""
        await database.script("spend", *self.arguments, 1)
